import { Hono } from 'hono'
import { expect, test } from 'vitest'
import { createApp } from '../../src/entries/node.ts'
import { hello, surface, text } from '../support/messages.ts'

const post = (app, path, body: any = hello, headers = {}) =>
  app.request(path, { method: 'POST', headers, body: typeof body === 'string' ? body : JSON.stringify(body) })
const app = createApp()

test.each([
  ['json', 'application/json', '"dataModel":{}'],
  ['html', 'text/html', '<!doctype html>'],
  ['text', 'text/plain', 'Hello'],
  ['svg', 'image/svg+xml', '<svg'],
  ['png', 'image/png', 'PNG'],
])('format=%s, with its warnings counted', async (format, type, content) => {
  const response = await post(app, `/v1/render?format=${format}`, surface([text('root', 'Hello', { odd: 1 })]), {
    'content-type': 'application/x-www-form-urlencoded',
  })
  expect(response.headers.get('content-type')).toContain(type)
  expect(response.headers.get('a2ui-warnings')).toBe('1')
  expect(await response.text()).toContain(content)
})

test.each([
  'widht=3',
  'width=wide',
  'width=5',
  'width=',
  'scale=9',
  'format=gif',
  'theme=blue',
  'locale=no_such',
  'timeZone=Mars',
  'until=-1',
  'strict=maybe',
  'link=javascript:1',
  'constructor=1',
])('%s is a 400 that names the option', async (query) => {
  const response = await post(app, `/v1/render?${query}`)
  expect(response.status).toBe(400)
  expect((await response.json()).error).toEqual({
    code: 'invalid_option',
    message: expect.stringContaining(`\`${query.split('=')[0]}\``),
  })
})

test('failures have the designed shape and status', async () => {
  const failure = async (response) => [(await response).status, (await (await response).json()).error.code]
  expect(await failure(post(app, '/v1/render', 'no'))).toEqual([400, 'no_a2ui'])
  expect(await failure(post(app, '/v1/render', [hello[0]]))).toEqual([422, 'nothing_to_draw'])
  expect(await failure(app.request('/v1/nowhere'))).toEqual([404, 'not_found'])
  expect(await failure(app.request('/assets/..%2f..%2fpackage.json'))).toEqual([404, 'not_found'])
})

test('validate answers 200 for invalid input', async () => {
  expect(await (await post(app, '/v1/validate')).json()).toEqual({ valid: true, diagnostics: [] })
  expect(await (await post(app, '/v1/validate', [hello[0]])).json()).toMatchObject({
    valid: false,
    diagnostics: [{ code: 'missing_root' }],
  })
})

test('a page has no script, and a policy that allows none', async () => {
  const response = await post(app, '/v1/render?format=html')
  expect(response.headers.get('content-security-policy')).toMatch(/^default-src 'none'(?!.*script-src)/)
  expect(await response.text()).not.toContain('<script')
})

test('mounted under a path, the app points to its own assets', async () => {
  const mounted = new Hono().route('/ui', createApp())
  const { css } = await (await post(mounted, '/ui/v1/render')).json()
  const font = /url\("([^"]+)"/.exec(css)[1]
  expect(font).toMatch(/^http:\/\/localhost\/ui\/assets\/fonts\//)
  expect((await mounted.request(font)).headers.get('content-type')).toBe('font/woff2')
})

test('with a key, rendering needs it and health does not', async () => {
  const keyed = createApp({ apiKey: 'k3y' })
  for (const path of ['/v1/render', '/v1/validate']) {
    const statuses = await Promise.all(
      ['', 'Bearer no', 'Bearer k3y'].map(
        async (authorization) => (await post(keyed, path, hello, { authorization })).status,
      ),
    )
    expect(statuses).toEqual([401, 401, 200])
  }
  expect((await keyed.request('/healthz')).status).toBe(200)
})

test('reached on an address other than loopback, it needs a key or to be made public', async () => {
  const outside = (config) =>
    createApp(config).request(
      '/v1/render',
      { method: 'POST', body: JSON.stringify(hello) },
      { incoming: { socket: { localAddress: '203.0.113.5' } } },
    )
  expect((await (await outside({})).json()).error.message).toContain('A2UI_PUBLIC')
  expect((await outside({ public: true })).status).toBe(200)
})
