import { h } from 'preact'
import { expect, onTestFinished, test, vi } from 'vitest'
import * as z from 'zod'
import {
  action,
  basicCatalog,
  basicComponents,
  checks,
  children,
  defineCatalog,
  defineComponent,
  dynamic,
  extendComponent,
} from '../../src/entries/catalog.ts'
import { createApp, createRenderer, readAction } from '../../src/entries/node.ts'
import { button, codes, column, surface, text } from '../support/messages.ts'
import { dataUri, solidPng } from '../support/pixels.ts'

const signingKey = 'a key for the tests of chat forms'
const view = () => 'drawn'
const name = dynamic(z.string())
const catalog = defineCatalog({
  id: 'urn:test:chat',
  name: 'chat',
  protocolVersion: '0.9',
  extends: [basicCatalog],
  components: [
    defineComponent({
      name: 'Order',
      schema: z.object({ name, approve: action() }),
      view,
      chat: ({ name, approve }, { service }) => [
        { type: 'facts', facts: [{ label: service, value: name }] },
        { type: 'button', label: 'Approve', action: approve },
      ],
    }),
    defineComponent({ name: 'Panel', schema: z.object({ name, children: children(), foot: name }), view }),
    defineComponent({
      name: 'Section',
      schema: z.object({ children: children() }),
      plainHtml: true,
      view: ({ children: [shown] }) => h('div', {}, h('h2', {}, 'Head'), shown, h('p', {}, 'Foot')),
    }),
    defineComponent({ name: 'Pill', schema: z.object({ name, press: action() }), view }),
    defineComponent({ name: 'Entry', schema: z.object({ label: name, value: name, checks: checks() }), view }),
    defineComponent({ name: 'Broken', schema: z.object({}), view, chat: () => JSON.parse('{') }),
    extendComponent(basicComponents.Text, {
      name: 'Shout',
      toBase: (props) => ({ ...props, text: props.text.toUpperCase() }),
    }),
  ],
})
const renderer = createRenderer({ signingKey, catalogs: [catalog] })
const custom = (components, data?) => surface(components, data, { catalogId: catalog.id })
const data = (components) => surface(components, undefined, { catalogId: 'urn:a2ui-ssr:catalog:data:1' })
const chart = (id, value = 3) => ({
  id,
  component: 'Chart',
  title: 'Sales',
  labels: ['May'],
  series: [{ values: [value] }],
})
const storeIn = (kept) => ({
  get: async (key) => kept.get(key),
  put: async (key, bytes) => void kept.set(key, bytes),
  delete: async (key) => void kept.delete(key),
  list: async () => [],
})
const event = { event: { name: 'go' } }

async function teams(input, options?, using = renderer) {
  const { card, warnings } = await using.teams(input, options)
  return { json: JSON.stringify(card), warnings }
}

test('a component gives its own form, and an extension inherits a built-in one', async () => {
  const { json, warnings } = await teams(
    custom(
      column({ id: 'a', component: 'Order', name: 'Desk', approve: event }, text('b', 'loud', { component: 'Shout' })),
    ),
  )
  expect(json).toMatch(/teams.*Desk.*a2uiToken.*LOUD/)
  expect(warnings).toEqual([])
})

test('with no form, a container keeps its children in place, and controls still work', async () => {
  const { json, warnings } = await teams(
    custom(
      [
        { id: 'root', component: 'Panel', name: 'Above', children: ['note', 'go'], foot: 'Below' },
        { id: 'note', component: 'Entry', label: 'Note', value: { path: '/note' } },
        { id: 'go', component: 'Pill', name: 'Send', press: event },
      ],
      { note: 'soon' },
    ),
  )
  expect(json).toMatch(/Above.*Input\.Text.*soon.*a2uiToken.*Below/)
  expect(warnings.map(({ componentId }) => componentId)).toEqual(['root', 'note', 'go'])
})

test('a form that throws costs only its own place', async () => {
  const { json, warnings } = await teams(custom(column({ id: 'a', component: 'Broken' }, text('b', 'After'))))
  expect(json).toContain('After')
  expect(codes(warnings)).toEqual(['view_failed'])
})

test('every tab and a closed modal are written out', async () => {
  const tabs = ['one', 'two'].map((child) => ({ title: `Tab ${child}`, child }))
  const { json } = await teams(
    surface(
      column(
        [{ id: 'tabs', component: 'Tabs', tabs }, text('one', 'First'), text('two', 'Second')],
        [
          { id: 'modal', component: 'Modal', trigger: 'open', content: 'in' },
          text('open', 'More'),
          text('in', 'Inside'),
        ],
      ),
    ),
  )
  expect(json).toMatch(/Tab one.*First.*Tab two.*Second.*More.*Inside/)
})

test('with no key, a button opens `link` or is text, with a warning', async () => {
  const input = surface(column(button('go', 'Approve', 'approve')))
  const linked = await teams(input, { link: 'https://example.com/answer' }, createRenderer())
  const bare = await teams(input, {}, createRenderer())
  expect(linked.json).toContain('https://example.com/answer')
  expect(bare.json).toContain('Approve')
  expect(bare.json).not.toContain('Action.')
  for (const { warnings } of [linked, bare]) expect(codes(warnings)).toContain('chat_loss')
})

test.each(['slack', 'teams'])('%s has no secret, and no control when it is read-only', async (service) => {
  const field = (id, variant) => ({ id, component: 'TextField', label: id, variant, value: { path: `/${id}` } })
  const input = surface(column(field('user', 'shortText'), field('pin', 'obscured'), button('go', 'Go', 'go')), {
    user: 'Ada',
    pin: 'hunter22',
  })
  const live = JSON.stringify(await renderer[service](input))
  const still = JSON.stringify(await renderer[service](input, { readOnly: true }))
  const control = /"type":"(input|button|Input\.|Action\.)/
  expect(live).toMatch(control)
  expect(still).not.toMatch(control)
  expect(still).toContain('Ada')
  expect(live + still).not.toContain('hunter22')
})

test('pictures are stored once each, up to a limit, and the rest is text', async () => {
  const stored: string[] = []
  const storing = createRenderer({
    limits: { chatPictures: 2 },
    storePicture: ({ alt }) => `https://example.com/${stored.push(alt)}.png`,
  })
  const image = {
    id: 'photo',
    component: 'Image',
    url: dataUri('image/png', solidPng([255, 0, 0])),
    description: 'Red',
  }
  const { json, warnings } = await teams(data(column(chart('a'), chart('b'), image, chart('c', 77))), {}, storing)
  expect(stored).toEqual([expect.stringContaining('Sales'), 'Red'])
  expect(json).toMatch(/1\.png.*1\.png.*2\.png.*77/)
  expect(warnings).toMatchObject([{ componentId: 'c', message: expect.stringContaining('chatPictures') }])
})

test.each([
  [{ publicUrl: 'https://cards.example.com', apiKey: 'k' }, 1],
  [{ publicUrl: 'http://localhost:8787', apiKey: 'k' }, 0],
  [{}, 0],
  [{ publicUrl: 'https://cards.example.com', public: true }, 0],
])('a server with %j stores %i pictures of a chart', async (config, count) => {
  const kept = new Map()
  const app = createApp({ store: storeIn(kept), log: false, ...config })
  const body = JSON.stringify(data([chart('root')]))
  const headers = 'apiKey' in config ? { authorization: 'Bearer k' } : undefined
  const message = await (await app.request('/v1/render?format=teams', { method: 'POST', body, headers })).text()
  const paths = JSON.stringify(JSON.parse(message).card).match(/\/v1\/snapshots\/\w+\.png/g) ?? []
  expect(Object.keys(JSON.parse(message))).toEqual(['card', 'warnings', ...(count ? ['pictures'] : [])])
  expect(message).toContain('Sales')
  expect([kept.size, paths.length]).toEqual([count, count])
  for (const path of paths) expect((await app.request(path)).headers.get('content-type')).toBe('image/png')
})

test('a stored picture expires, or is deleted by its id', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  onTestFinished(() => void vi.useRealTimers())
  const kept = new Map()
  const app = createApp({ store: storeIn(kept), log: false, publicUrl: 'https://cards.example.com', apiKey: 'k' })
  const headers = { authorization: 'Bearer k' }
  const body = JSON.stringify(data(column(chart('a'), chart('b', 4))))
  const response = await app.request('/v1/render?format=teams&expiresIn=60', { method: 'POST', body, headers })
  const { card, pictures } = await response.json()
  const statuses = () => Promise.all(pictures.map(async ({ url }) => (await app.request(url)).status))
  expect(pictures.map(({ url }) => url)).toEqual(card.body.map(({ url }) => url))
  expect(pictures[0].expiresAt).toBe(new Date(Date.now() + 60_000).toISOString())
  await app.request(`/v1/snapshots/${pictures[0].id}`, { method: 'DELETE', headers })
  expect(await statuses()).toEqual([404, 200])
  vi.setSystemTime(Date.now() + 60_000)
  expect([await statuses(), kept.size]).toEqual([[404, 404], 0])
})

test.each(['slack', 'teams'])(
  'in %s, a button that reads a secret opens the page, which asks for it',
  async (service) => {
    const field = (id, variant) => ({ id, component: 'TextField', label: id, variant, value: { path: `/${id}` } })
    const context = { user: { path: '/user' }, pin: { path: '/pin' } }
    const go = button('go', 'Sign in', 'go', { action: { event: { name: 'go', context } } })
    const input = surface(column(field('user', 'shortText'), field('pin', 'obscured'), go, button('no', 'No', 'no')), {
      user: 'Ada',
      pin: 'hunter22',
    })
    const { warnings, ...message } = await renderer[service](input, { link: 'https://example.com/answer/{token}' })
    const json = JSON.stringify(message)
    const [token, ...others] = json.match(/(?<=example\.com\/answer\/)[^"]+/g)
    expect([warnings, others]).toEqual([[], []])
    expect(json).toMatch(/Ada.*Asked after you choose “Sign in”.*(a2uiToken|a2ui:1)/)
    expect(json).not.toMatch(/"type":"(input|Input\.)|hunter22/)
    const { action } = await readAction({ token, values: { pin: '1234' } }, { signingKey })
    expect(action.context).toEqual({ user: 'Ada', pin: '1234' })
  },
)

test('a store that fails is an error, and does not pass for a broken view', async () => {
  const failing = createRenderer({ storePicture: () => Promise.reject(new Error('full')) })
  await expect(failing.teams(data([chart('root')]))).rejects.toMatchObject({ code: 'store_failed' })
})

test("a plain view's words surround the children that it shows", async () => {
  const { json, warnings } = await teams(
    custom([
      { id: 'root', component: 'Section', children: ['go', 'b'] },
      ...button('go', 'Go', 'go'),
      text('b', 'Unseen'),
    ]),
  )
  expect(json).toMatch(/Head.*a2uiToken.*Foot/)
  expect(json).not.toContain('Unseen')
  expect(warnings.at(-1)?.message).toContain('hides')
})
