import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { conversation, squared, tables } from '../support/large.ts'
import { hello, surface } from '../support/messages.ts'
import { scratch, startNode } from '../support/processes.ts'

// `Held` keeps the pool's one thread busy until the test lets it go, so that no test depends on speed.
const CONFIG = `
import { existsSync, writeFileSync } from 'node:fs'
import { defineCatalog, defineComponent } from 'a2ui-ssr/catalog'
import * as z from 'zod'
function view() {
  writeFileSync('held', '')
  while (!existsSync('released')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10)
  return 'released'
}
const components = [defineComponent({ name: 'Held', schema: z.object({}), view })]
export default { catalogs: [defineCatalog({ id: 'mine', name: 'mine', components })] }`

const cwd = scratch()
let server: any
let held: Promise<Response>
const release = () => writeFileSync(join(cwd, 'released'), '')

const sides = (input) => ({ before: hello, after: input })
const manyWords = squared(100)
const LARGE = {
  page: ['/v1/render?format=html', manyWords],
  text: ['/v1/render?format=text', manyWords],
  table: ['/v1/render?format=json', tables.Table(5000, 5)],
  transcript: ['/v1/render?format=html&transcript=true', conversation(250)],
  validation: ['/v1/validate', manyWords],
  stream: ['/v1/stream', manyWords],
  pixels: ['/v1/render?format=png&width=1000&height=1000&scale=3', hello],
  pdf: ['/v1/render?format=pdf', tables.Table(150, 8)],
  snapshot: ['/v1/snapshots?width=1000&height=1000&scale=3', hello],
  diff: ['/v1/diff', sides(tables.Table(180, 5))],
}
const answers: any = {}
const finished = []

beforeAll(async () => {
  writeFileSync(join(cwd, 'config.ts'), CONFIG)
  server = await startNode(['--config', 'config.ts', '--threads', '1', '--timeout', '600'], { cwd })
  held = server.post('/v1/render?format=png', surface([{ id: 'root', component: 'Held' }], null, { catalogId: 'mine' }))
  await vi.waitUntil(() => existsSync(join(cwd, 'held')), 60_000)
  for (const [name, [path, body]] of Object.entries(LARGE))
    answers[name] = server.post(path, body).then(async (response) => {
      const text = await response.text()
      finished.push(name)
      return { ok: response.ok, text }
    })
})
afterAll(() => server?.stop('SIGKILL'))

test.each([
  ...['html', 'json', 'text', 'png', 'pdf', 'email', 'slack'].map((format) => [`/v1/render?format=${format}`, hello]),
  ['/v1/render?format=png&transcript=true', conversation(1)],
  ['/v1/validate', hello],
  ['/v1/stream', hello],
  ['/v1/snapshots', hello],
  ['/v1/diff?format=png', sides(hello)],
])('small work at %s passes all the large work', async (path, body) => {
  const response = await server.post(path, body)
  expect(await response.text()).not.toContain('"error"')
  expect([response.ok, finished]).toEqual([true, []])
})

test('large work that was begun and given up is answered whole', async () => {
  release()
  expect((await held).status).toBe(200)
  for (const name of Object.keys(LARGE)) expect((await answers[name]).ok, name).toBe(true)
  expect((await answers.text).text).toBe(`${(await createRenderer().text(manyWords)).text}\n`)
  expect(JSON.parse((await answers.validation).text)).toEqual({ valid: true, diagnostics: [] })
  const events = (await answers.stream).text.trim().split('\n\n')
  expect(events.at(-1)).toContain('event: done')
  expect(JSON.parse(events.at(-2).split('data: ')[1]).html.match(/>Word</g)).toHaveLength(10_000)
})
