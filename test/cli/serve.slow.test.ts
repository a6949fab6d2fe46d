import { once } from 'node:events'
import { existsSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { hello, surface, text } from '../support/messages.ts'
import { samePixels } from '../support/pixels.ts'
import { scratch, startNode } from '../support/processes.ts'

// `Held` keeps its thread busy until the test lets it go, so that no test depends on speed.
const CONFIG = `
import { existsSync, writeFileSync } from 'node:fs'
import { defineCatalog, defineComponent } from 'a2ui-ssr/catalog'
import * as z from 'zod'

const component = (name, view) => defineComponent({ name, schema: z.object({}), view })
function hold() {
  writeFileSync('held', '')
  while (!existsSync('released')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10)
  return 'released'
}
const components = [
  component('Held', hold),
  component('Exit', () => process.exit(3)),
  component('Glutton', () => { for (const kept = []; ; ) kept.push(new Array(1e6).fill(0.5)) }),
]
export default { catalogs: [defineCatalog({ id: 'mine', name: 'mine', components })] }`

const only = (component) => surface([{ id: 'root', component }], undefined, { catalogId: 'mine' })

async function serve(...flags) {
  const cwd = scratch()
  writeFileSync(join(cwd, 'config.ts'), CONFIG)
  const server = await startNode(['--config', 'config.ts', '--threads', '1', ...flags], { cwd })
  onTestFinished(() => server.stop('SIGKILL'))
  return {
    ...server,
    picture: (input) => server.post('/v1/render?format=png', input),
    /** The lane gives it back for its padding, before any view runs. */
    large: (input, signal?) =>
      fetch(`${server.url}/v1/render?format=png`, {
        method: 'POST',
        body: JSON.stringify(input) + ' '.repeat(2_000_000),
        signal,
      }),
    held: () => vi.waitUntil(() => existsSync(join(cwd, 'held')), 60_000),
    release: () => writeFileSync(join(cwd, 'released'), ''),
  }
}

test('while pictures wait, HTML and /healthz are answered, and past the queue comes 503', async () => {
  const server = await serve('--queue', '2')
  const first = server.picture(only('Held'))
  await server.held()
  const more = [1, 2, 3].map(() => server.large(hello))
  const refused = await Promise.race(more)
  expect([refused.status, refused.headers.get('retry-after')]).toEqual([503, '1'])
  expect((await refused.json()).error).toMatchObject({ code: 'busy', message: expect.stringContaining('--queue') })
  expect((await fetch(`${server.url}/healthz`)).status).toBe(200)
  await vi.waitFor(async () => expect((await server.picture(hello)).status).toBe(200), 20_000)
  expect(await (await server.post('/v1/render?format=html', hello)).text()).toContain('Hello')
  server.release()
  expect((await Promise.all([first, ...more])).map(({ status }) => status).sort()).toEqual([200, 200, 200, 503])
})

test.each([
  ['Held', 'was stopped after 5 s', ['--timeout', '5']],
  ['Exit', 'crashed', ['--timeout', '3600']],
  ['Glutton', 'crashed', []],
])('a thread lost to %s is replaced, and what waited behind it is drawn', async (component, words, flags) => {
  const server = await serve(...flags)
  const before = await (await server.large(hello)).arrayBuffer()
  const lost = server.picture(only(component))
  if (component === 'Held') await server.held()
  const behind = server.large(hello)
  expect([(await lost).status, (await (await lost).json()).error]).toEqual([
    503,
    { code: 'thread_failed', message: expect.stringContaining(words) },
  ])
  for (const answer of [await behind, await server.large(hello)])
    expect(samePixels(await answer.arrayBuffer(), before)).toBe(true)
})

test('SIGTERM refuses new connections, and finishes the requests in flight', async () => {
  const server = await serve()
  const inFlight = server.picture(only('Held'))
  await server.held()
  const exitCode = server.stop('SIGTERM')
  await vi.waitFor(() => expect(fetch(`${server.url}/healthz`)).rejects.toThrow(), 60_000)
  server.release()
  expect((await (await inFlight).arrayBuffer()).byteLength).toBeGreaterThan(100)
  expect([(await inFlight).status, await exitCode]).toEqual([200, 0])
})

test("each request logs one line without the caller's data, and gets Server-Timing by stage", async () => {
  const server = await serve()
  const secret = surface([text('root', 'SECRET', { SECRET: 1 })])
  const picture = await server.post('/v1/render?format=png&open=SECRET', secret, { authorization: 'Bearer SECRET' })
  const { id } = await (await server.post('/v1/snapshots', secret)).json()
  await fetch(`${server.url}/v1/snapshots/${id}.png`)
  await server.post('/v1/render?format=SECRET', secret)
  await fetch(`${server.url}/v1/SECRET`)
  await server.stop()

  const stages = ['read', 'apply', 'resolve', 'view', 'assets', 'layout', 'raster', 'encode', 'total']
  expect(picture.headers.get('server-timing').replace(/;dur=[\d.]+/g, '')).toBe(stages.join(', '))
  expect(server.log()).not.toMatch(new RegExp(`SECRET|${id}`))
  const [, ...lines] = server.log().trim().split('\n')
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { method: 'POST', route: '/v1/render', status: 200, format: 'png', warnings: 2, ms: expect.any(Number) },
    { route: '/v1/snapshots', status: 201 },
    { route: '/v1/snapshots/:file', status: 200 },
    { status: 400, error: 'invalid_option' },
    { route: 'unknown', status: 404 },
  ])
})

test('--quiet logs nothing', async () => {
  const server = await serve('--quiet')
  await server.picture(hello)
  await server.stop()
  expect(server.log().trim().split('\n')).toHaveLength(1)
})

test('a picture whose client has gone leaves the queue, and is never drawn', async () => {
  const server = await serve('--queue', '1')
  const first = server.picture(only('Held'))
  await server.held()
  const client = new AbortController()
  const send = () => server.large(only('Exit'), client.signal)
  // One is refused only when the other is in the queue.
  expect((await Promise.race([send(), send()])).status).toBe(503)
  client.abort()
  await vi.waitUntil(() => server.log().includes('request_aborted'), 20_000)
  const next = server.large(hello)
  server.release()
  expect([(await first).status, (await next).status]).toEqual([200, 200])
  expect(server.log()).not.toContain('thread_failed')
})

async function stalledUpload({ url }, headers) {
  const upload = request(`${url}/v1/render`, { method: 'POST', headers: { expect: '100-continue', ...headers } })
  await once(
    upload.on('error', () => {}),
    'continue',
  )
  upload.write('[')
  return upload
}

test.each([{ 'content-length': 99 }, {}])('an aborted upload is no failure of the server: %o', async (headers) => {
  const server = await serve()
  const upload = await stalledUpload(server, headers)
  upload.destroy()
  await vi.waitUntil(() => server.log().includes('"status"'), 20_000)
  expect(server.log()).toContain('"status":400,"error":"request_aborted"')
})

test('a stalled upload does not outlive SIGTERM', async () => {
  const server = await serve()
  await stalledUpload(server, { 'content-length': 99 })
  expect(await server.stop('SIGTERM')).toBe(0)
})

test('the server goes on when its log pipe closes', async () => {
  const server = await serve()
  server.child.stdout.destroy()
  server.child.stderr.destroy()
  for (let count = 0; count < 3; count++) expect((await server.picture(hello)).status).toBe(200)
})
