import { Hono } from 'hono'
import { describe, expect, test, vi } from 'vitest'
import { createApp } from '../../src/entries/node.ts'

const BROWSER = 'text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8'
const ID = '0'.repeat(32)
const FAILING = 'f'.repeat(32)
const store = {
  async get(key) {
    if (key.includes(FAILING)) throw new Error('The disk is gone')
    return undefined
  },
}
const config: any = { apiKey: 'key', signingKey: 'k'.repeat(32), onAnswer() {}, store }
const titleOf = async (response) => /<h1>(.*)<\/h1>/.exec(await response.text())?.[1]

describe.each([
  ['alone', createApp(config), ''],
  ['mounted', new Hono().route('/a2ui', createApp(config)), '/a2ui'],
])('an app that is %s', (_, app, base) => {
  test.each([
    ['GET', `/v1/snapshots/${ID}.html).`, 404, 'This link is not available'],
    ['GET', `/v1/snapshots/${ID}.pn`, 404, 'This link is not available'],
    ['GET', `/v1/snapshots/${ID}.png/`, 404, 'This link does not work'],
    ['GET', `/v1/snapshots/${ID}.json`, 401, 'This page is private'],
    ['GET', `/v1/snapshots/${FAILING}.html`, 503, 'Something went wrong'],
    ['GET', '/v1/snaps', 404, 'This link does not work'],
    ['GET', '/v1/answer/', 404, 'This link does not work'],
    ['GET', '/v1/answer/AbC.', 403, 'This link does not work'],
    ['GET', '/v1/render', 404, 'This link does not work'],
    ['GET', '/assets/nothing.js', 404, 'This link does not work'],
    ['POST', '/v1/render', 401, 'This page is private'],
  ])('answers %s %s with a page for a browser, and JSON for a program', async (method, path, status, title) => {
    vi.spyOn(console, 'error').mockImplementation(() => {})
    const ask = (accept) => app.request(base + path, { method, headers: { accept } })
    const [page, json] = [await ask(BROWSER), await ask('application/json')]
    expect([page.status, await titleOf(page), page.headers.get('vary')]).toEqual([
      status,
      title,
      'Accept, Accept-Language',
    ])
    expect([json.status, json.headers.get('vary')]).toEqual([status, 'Accept'])
    expect(await json.json()).toHaveProperty('error.code')
  })
})

test("a path outside the API gets a page in the reader's language", async () => {
  const page = await createApp().request('/v', { headers: { accept: BROWSER, 'accept-language': 'de' } })
  expect([page.status, await page.text()]).toEqual([404, expect.stringContaining('Unter dieser Adresse')])
})

test('a program that posts for HTML still gets its diagnostics', async () => {
  const request = { method: 'POST', body: 'No card', headers: { accept: 'text/html' } }
  expect(await (await createApp().request('/v1/render?format=html', request)).json()).toHaveProperty(
    'error.code',
    'no_a2ui',
  )
})

test('a host keeps its own routes and its own 404', async () => {
  const host = new Hono().route('/', createApp()).get('/v1/orders', (c) => c.text('Orders'))
  host.notFound((c) => c.text('Not ours', 404))
  expect(await (await host.request('/v1/orders')).text()).toBe('Orders')
  expect(await (await host.request('/about')).text()).toBe('Not ours')
})
