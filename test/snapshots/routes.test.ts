import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { createApp } from '../../src/entries/node.ts'
import { column, create, hello, surface, text, update, write } from '../support/messages.ts'
import { pixelsOf, solidPng } from '../support/pixels.ts'
import { ROOT, scratch } from '../support/processes.ts'

const KEY = { authorization: 'Bearer k' }

function open(config = {}) {
  const store = scratch()
  const app = createApp({ apiKey: 'k', store, ...config })
  const post = (path, body, headers: any = KEY) =>
    app.request(`/v1/snapshots${path}`, { method: 'POST', headers, body: JSON.stringify(body) })
  const stored = (folder = 'snapshots') =>
    readdirSync(join(store, folder)).map((name) => readFileSync(join(store, folder, name), 'utf8'))
  const read = async (url, headers = {}) => (await app.request(url, { headers })).text()
  return { app, store, post, stored, read, make: async (body, path = '') => (await post(path, body)).json() }
}

afterEach(() => void vi.useRealTimers())

test('a snapshot has its size, alt text and URLs, and its page unfurls', async () => {
  const { app, post, read } = open({ publicUrl: 'https://cards.example' })
  const response = await post('?width=300', surface(column(text('a', '# A "<title>"'), text('b', 'word '.repeat(500)))))
  const { id, urls, width, height, alt } = await response.json()
  expect([response.status, alt.length]).toEqual([201, 2000])
  expect(urls.png).toMatch(/^https:\/\/cards\.example\/v1\/snapshots\/[0-9a-f]{32}\.png$/)
  expect(pixelsOf(await (await app.request(urls.png)).arrayBuffer())).toMatchObject({ width, height })
  expect(await read(urls.html)).toContain(
    `<meta property="og:image" content="${urls.png.replace(/png$/, 'preview.png')}"`,
  )
  expect(await read(urls.html)).toContain('og:title" content="A &quot;&lt;title>&quot;"')
  expect((await app.request(`/v1/snapshots/${id}.gif`)).status).toBe(404)
})

test('the link preview is 1200 × 630 and opaque, and fetches no image again', async () => {
  const fetch = vi.fn(async () => new Response(solidPng([255, 0, 0])))
  const { app, make } = open({ imageHosts: ['cdn.example'], fetch })
  const input = surface([{ id: 'root', component: 'Image', url: 'https://cdn.example/a.png' }])
  const { id } = await make(input, '?background=transparent')
  const { width, height, data } = pixelsOf(await (await app.request(`/v1/snapshots/${id}.preview.png`)).arrayBuffer())
  const middle = 4 * (315 * 1200 + 600)
  expect([width, height, data[3], ...data.subarray(middle, middle + 3)]).toEqual([1200, 630, 255, 255, 0, 0])
  expect(fetch).toHaveBeenCalledTimes(1)
})

test('the id shows the card and nothing more; the rest needs the key', async () => {
  const { app, make, post, read, stored } = open()
  const field = (path) => ({ id: 'root', component: 'TextField', label: 'Code', variant: 'obscured', value: { path } })
  const input = [
    ...surface([field('/code')], { code: 'hunter1', salary: 'unshown' }),
    write('/code', 'hunter2'),
    create({ surfaceId: 't' }),
    update([field('/c')], 't'),
    write('/c', 'hunter3', 't'),
  ]
  const { id, urls } = await make(input, '?surface=s')
  for (const url of [urls.html, urls.text]) expect(await read(url)).toMatch(/^(?![\s\S]*unshown)[\s\S]*Code/)
  expect(await read(urls.json, KEY)).toContain('unshown')
  expect(stored()[0]).not.toContain('hunter')
  const refused = [
    app.request(urls.json),
    app.request(urls.json.replace('.json', '%2Ejson')),
    post('', hello, {}),
    post(`/${id}/messages`, hello, {}),
    app.request(`/v1/snapshots/${id}`, { method: 'DELETE' }),
  ]
  expect((await Promise.all(refused)).map(({ status }) => status)).toEqual([401, 401, 401, 401, 401])
  expect((await app.request(`/v1/snapshots/${id}`, { method: 'DELETE', headers: KEY })).status).toBe(204)
  expect([(await app.request(urls.png)).status, stored()]).toEqual([404, []])
})

test('being public does not open the store', async () => {
  const app = createApp({ public: true, store: scratch() })
  expect(
    (
      await app.request(
        '/v1/snapshots',
        { method: 'POST', body: JSON.stringify(hello) },
        { incoming: { socket: { localAddress: '203.0.113.5' } } },
      )
    ).status,
  ).toBe(401)
})

test('appending makes a new snapshot, keeps the options, and writes only if all is accepted', async () => {
  const { make, post, read, stored } = open()
  const first = await make(surface([text('root', { path: '/s' })], { s: 'pending' }), '?strict=true&width=200')
  const second = await make([write('/s', 'approved')], `/${first.id}/messages`)
  expect([await read(first.urls.text), await read(second.urls.text), second.width]).toEqual([
    'pending\n',
    'approved\n',
    400,
  ])
  const refused = await post(`/${second.id}/messages`, [write('/s', 'x'), update([{ id: 'root', component: 'Text' }])])
  expect([refused.status, (await refused.json()).diagnostics[0].messageIndex, stored().length]).toEqual([422, 1, 2])
})

test('a page keeps the image that it was made with', async () => {
  const { make, read } = open({ imageHosts: ['cdn.example'], fetch: async () => new Response(solidPng([255, 0, 0])) })
  const { urls } = await make(
    surface(
      column(...['cdn', 'other'].map((id) => ({ id, component: 'Image', url: `https://${id}.example/a.png?a=1&b=2` }))),
    ),
  )
  expect((await read(urls.html)).match(/(?<=<img src=")[^;"]+/g)).toEqual(['data:image/png', 'data:,'])
})

test('caches must ask before each use, and what has expired is really removed', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  const { app, make, stored } = open()
  const [seen] = [await make(hello, '?expiresIn=100'), await make(hello, '?expiresIn=100')]
  vi.advanceTimersByTime(40_000)
  const { headers } = await app.request(seen.urls.png)
  expect(headers.get('cache-control')).toBe('public, no-cache')
  expect((await app.request(seen.urls.png, { headers: { 'if-none-match': headers.get('etag') } })).status).toBe(304)
  vi.advanceTimersByTime(60_000)
  const cached = { headers: { 'if-none-match': headers.get('etag') } }
  expect([(await app.request(seen.urls.png, cached)).status, stored().length]).toEqual([404, 1])
  await make(hello)
  expect([stored().length, stored('expiry')]).toEqual([1, []])
})

test('a full disk or a broken store is a clear 503', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  const full = { put: () => Promise.reject(Object.assign(new Error('/private/path'), { code: 'ENOSPC' })) }
  const blocked = join(scratch(), 'file')
  writeFileSync(blocked, '')
  for (const [store, words] of [
    [full, 'the disk is full'],
    [blocked, 'ENOTDIR'],
  ]) {
    const response = await open({ store }).post('', hello)
    expect([response.status, (await response.json()).error]).toEqual([
      503,
      { code: 'store_failed', message: expect.stringContaining(words as string) },
    ])
  }
})

test('a record of format version 1 opens whole, and can be continued', async () => {
  const { app, store, make, read } = open()
  cpSync(join(ROOT, 'test/fixtures/store-v1'), store, { recursive: true })
  const [id] = readdirSync(join(store, 'snapshots'))
  const { outputs } = JSON.parse(readFileSync(join(store, 'snapshots', id), 'utf8'))
  for (const extension of ['html', 'txt', 'json'])
    expect(await read(`/v1/snapshots/${id}.${extension}`, KEY)).toBe(outputs[extension])
  expect(Buffer.from(await (await app.request(`/v1/snapshots/${id}.png`)).arrayBuffer()).toString('base64')).toBe(
    outputs.png,
  )
  expect((await make([write('/status', 'approved', 'release')], `/${id}/messages`)).alt).toContain('Status: approved')
})

test.each(['{"formatVersion":1,"id', 'null', '{"formatVersion":1}'])(
  'the damaged record %s can be deleted',
  async (damaged) => {
    const { app, store, make, stored, read } = open()
    const { id, urls } = await make(hello)
    writeFileSync(join(store, 'snapshots', id), damaged)
    expect(await read(urls.text)).toContain('damaged')
    expect((await app.request(`/v1/snapshots/${id}`, { method: 'DELETE', headers: KEY })).status).toBe(204)
    expect(stored()).toEqual([])
  },
)
