import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { definitionOf, FORMATS } from '../../src/render/formats.ts'
import { surface } from '../support/messages.ts'
import { scratch, startNode } from '../support/processes.ts'

// The component fails on a thread, so a strict render's status tells where it was drawn.
const CONFIG = `
import { isMainThread } from 'node:worker_threads'
import { defineCatalog, defineComponent } from 'a2ui-ssr/catalog'
import * as z from 'zod'
const draw = () => {
  if (!isMainThread) throw new Error('on a thread')
  return 'on the main thread'
}
const Where = defineComponent({ name: 'Where', description: 'Where', schema: z.object({}), view: draw, text: draw })
export default { strict: true, catalogs: [defineCatalog({ id: 'where', name: 'where', components: [Where] })] }
`

test('`serve` sends a format to a thread if its row says so', async () => {
  const file = join(scratch(), 'config.ts')
  writeFileSync(file, CONFIG)
  const server = await startNode(['--config', file, '--threads', '1'])
  onTestFinished(() => server.stop())
  const input = surface([{ id: 'root', component: 'Where' }], undefined, { catalogId: 'where' })
  for (const format of FORMATS) {
    const response = await server.post(`/v1/render?format=${format}`, input)
    const outcome = response.ok ? 'on the main thread' : (await response.json()).error.message
    expect(outcome, format).toContain(definitionOf(format).usesThread ? 'on a thread' : 'on the main thread')
  }
})
