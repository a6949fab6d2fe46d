import { connect } from 'node:net'
import { text } from 'node:stream/consumers'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { createApp } from '../../src/entries/node.ts'
import { hello } from '../support/messages.ts'
import { scratch, startNode, startWorker } from '../support/processes.ts'

/** Sends a request as it is written, since `fetch` lets a caller set neither Host nor the version of HTTP. */
async function answerTo(url, lines) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1')
  socket.write([...lines, 'Connection: close', '', ''].join('\r\n'))
  return text(socket)
}

describe.each([
  ['Node', () => startNode([])],
  ['workerd', () => startWorker([])],
])('with no key, on %s', (runtime, start) => {
  let server: any
  let get: string
  beforeAll(async () => {
    server = await start()
    get = `GET /v1/snapshots/${(await (await server.post('/v1/snapshots', hello)).json()).id}.json`
  })
  afterAll(() => server?.stop())

  test.each(['https://other.example', 'null', 'http://localhost.other.example'])('%s is refused', async (origin) => {
    const response = await server.post('/v1/render', hello, { origin })
    expect([response.status, (await response.json()).error.message]).toEqual([
      403,
      expect.stringContaining('A2UI_API_KEY'),
    ])
    expect((await fetch(`${server.url}/assets/client.js`, { headers: { origin } })).status).toBe(200)
  })

  test.each(['http://localhost:5173', 'http://[::1]:3000'])('%s is served', async (origin) => {
    expect((await server.post('/v1/render', hello, { origin })).status).toBe(200)
  })

  test.each(['forwarded', 'x-forwarded-for', 'x-forwarded-proto', 'x-real-ip', 'via'])(
    'a request with %s is from a proxy',
    async (header) => {
      const response = await server.post('/v1/render', hello, { [header]: '127.0.0.1' })
      expect([response.status, (await response.json()).error.message]).toEqual([
        401,
        expect.stringContaining('Set A2UI_API_KEY'),
      ])
    },
  )

  test.runIf(runtime === 'Node')('another Host, and HTTP/1.0, are from a proxy', async () => {
    const { host, port } = new URL(server.url)
    expect(await answerTo(server.url, [`${get} HTTP/1.1`, `Host: ${host}`])).toMatch(/^HTTP\/1.1 200/)
    for (const lines of [
      [`${get} HTTP/1.1`, 'Host: proxy.example'],
      [`${get} HTTP/1.1`, `Host: rebound.example:${port}`],
      [`${get} HTTP/1.0`, `Host: ${host}`],
    ])
      expect(await answerTo(server.url, lines)).toMatch(/^HTTP\/1.1 401.*Set A2UI_API_KEY/s)
  })
})

test('a public URL on another host needs a key', async () => {
  const post = async (publicUrl) =>
    (await createApp({ publicUrl, log: false }).request('/v1/render', { method: 'POST', body: JSON.stringify(hello) }))
      .status
  expect([await post('https://cards.example'), await post('http://localhost:3000')]).toEqual([401, 200])
})

test('a key admits any origin, and `public` admits it only to render', async () => {
  const post = async (config, path) => {
    const headers = { origin: 'https://other.example', authorization: 'Bearer k' }
    const app = createApp({ store: scratch(), log: false, ...config })
    return (await app.request(path, { method: 'POST', headers, body: JSON.stringify(hello) })).status
  }
  expect(await post({ apiKey: 'k' }, '/v1/render')).toBe(200)
  expect(await post({ public: true }, '/v1/render')).toBe(200)
  expect(await post({ public: true }, '/v1/snapshots')).toBe(403)
})
