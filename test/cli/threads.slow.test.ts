import { execFileSync } from 'node:child_process'
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { hello, surface } from '../support/messages.ts'
import { scratch, startNode } from '../support/processes.ts'

// `Held` keeps its thread busy for good, and a thread that starts after that never gets ready.
const CONFIG = `
import { existsSync, writeFileSync } from 'node:fs'
import { defineCatalog, defineComponent } from 'a2ui-ssr/catalog'
import * as z from 'zod'
const hang = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)
if (existsSync('frozen')) hang()
function view() {
  writeFileSync('held', '')
  hang()
}
const components = [defineComponent({ name: 'Held', schema: z.object({}), view })]
export default { catalogs: [defineCatalog({ id: 'mine', name: 'mine', components })] }`

async function serve(flags, options = {}) {
  const server = await startNode(flags, options)
  onTestFinished(async () => void (await server.stop('SIGKILL')))
  return server
}

test('small pictures do not wait for a thread that has yet to start', async () => {
  const cwd = scratch()
  writeFileSync(join(cwd, 'config.ts'), CONFIG)
  const server = await serve(['--config', 'config.ts', '--threads', '2', '--timeout', '600'], { cwd })
  const draw = async (input) => (await server.post('/v1/render?format=png', input)).status
  draw(surface([{ id: 'root', component: 'Held' }], null, { catalogId: 'mine' })).catch(() => {})
  await vi.waitUntil(() => existsSync(join(cwd, 'held')), 60_000)
  expect(await draw(hello)).toBe(200)
  writeFileSync(join(cwd, 'frozen'), '')
  expect(await Promise.all([hello, hello, hello].map(draw))).toEqual([200, 200, 200])
})

test('a Takumi process that hangs costs one picture', async () => {
  const server = await serve(['--threads', '1', '--timeout', '5'])
  const draw = () => server.post('/v1/render?format=png&engine=takumi', hello)
  await expect.poll(async () => (await draw()).status, { timeout: 60_000 }).toBe(200)
  process.kill(Number(execFileSync('ps', ['-o', 'pid=', '--ppid', String(server.child.pid)])), 'SIGSTOP')
  expect((await (await draw()).json()).error).toMatchObject({
    code: 'draw_failed',
    message: expect.stringContaining('stopped after 5 s'),
  })
  await expect.poll(async () => (await draw()).status, { timeout: 60_000 }).toBe(200)
})
