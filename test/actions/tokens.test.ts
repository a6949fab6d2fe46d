import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { h } from 'preact'
import { getDocumentProxy } from 'unpdf'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import * as z from 'zod'
import { LYNX_IDENTITY } from '../../catalog/identities.ts'
import { action, defineCatalog, defineComponent } from '../../src/entries/catalog.ts'
import { createApp, createRenderer, readAction } from '../../src/entries/node.ts'

const config = { signingKey: 'a key for tests, of 32 characters' }
const newKey = 'the next key, which is as long as the first'
const link = 'https://host.example/{action}?t={token}'
const BASIC = 'https://a2ui.org/specification/v0_9/catalogs/basic/catalog.json'

const card = (components, value = {}, create = {}) => [
  { version: 'v0.9', createSurface: { surfaceId: 's', catalogId: BASIC, ...create } },
  { version: 'v0.9', updateComponents: { surfaceId: 's', components } },
  { version: 'v0.9', updateDataModel: { surfaceId: 's', path: '/', value } },
]
const root = (...parts) => [{ id: 'root', component: 'Column', children: parts.map(({ id }) => id) }, ...parts]
const press = (name, context = {}, more = {}) => ({
  id: name,
  component: 'Button',
  label: name,
  action: { event: { name, context } },
  ...more,
})
const input = (component, id, more = {}) => ({ id, component, label: id, value: { path: `/form/${id}` }, ...more })
const required = (id) => [
  { condition: { call: 'required', args: { value: { path: `/form/${id}` } } }, message: `Give a ${id}` },
]
const options = ['a', 'b,c', 'd'].map((value) => ({ label: value, value }))

const form = card(
  root(
    input('TextField', 'note', { checks: required('note') }),
    input('CheckBox', 'urgent'),
    input('Slider', 'count', { min: 1, max: 9 }),
    input('ChoicePicker', 'tags', { options, variant: 'multipleSelection' }),
    input('DateTimeInput', 'when', { enableDate: true, enableTime: true }),
    press('approve', { form: { path: '/form' } }),
    press('reject', { id: 7 }),
  ),
  { form: { note: 'Old', urgent: false, tags: [] } },
)
const entered = { note: 'Fine', urgent: true, count: 3, tags: ['a', 'b,c'], when: '2027-03-04T09:30:00+01:00' }

const tokensIn = (text): any =>
  Object.fromEntries([...text.matchAll(/host\.example\/(\w+)\?t=([\w-]+)/g)].map(([, name, token]) => [name, token]))
const tokensOf = async (messages, more = {}) =>
  tokensIn((await createRenderer({ ...config, ...more }).email(messages, { link, timeZone: 'Europe/Paris' })).html)
const read = (payload, more = {}): Promise<any> => readAction(payload, { ...config, ...more })
const contextOf = async (payload) => (await read(payload)).action.context

afterEach(() => void vi.useRealTimers())

test('each button has its own token, and one card has one id', async () => {
  const { approve, reject } = await tokensOf(form)
  const rejected = await read({ token: reject })
  expect(rejected).toEqual({
    expiresAt: expect.stringMatching(/^20.*Z$/),
    version: 'v0.9',
    action: {
      name: 'reject',
      surfaceId: 's',
      sourceComponentId: 'reject',
      timestamp: expect.any(String),
      context: { id: 7 },
    },
    id: (await read({ token: approve })).id,
  })
  expect((await read({ token: (await tokensOf(form)).reject })).id).not.toBe(rejected.id)
  expect(await contextOf({ token: approve })).toEqual({ form: { note: 'Old', urgent: false, tags: [], count: 1 } })
})

test("a host's form, Slack and Teams give the same typed values", async () => {
  const { approve: token } = await tokensOf(form)
  const values = { note: 'Fine', urgent: 'on', count: '3', tags: ['a', 'b,c'], when: '2027-03-04T09:30' }
  const inputs = {
    note: { value: 'Fine' },
    urgent: { selected_options: [{ value: 'true' }] },
    count: { value: '3' },
    tags: { selected_options: [{ value: 'a' }, { value: '#1' }] },
    when: { selected_date_time: Date.parse(entered.when) / 1000 },
  }
  const slack = {
    type: 'block_actions',
    token: 'of Slack',
    actions: [{ action_id: 'a2ui:0', value: token }],
    state: { values: Object.fromEntries(Object.entries(inputs).map(([name, one]) => [name, { [name]: one }])) },
  }
  const value = {
    a2uiToken: token,
    note: 'Fine',
    urgent: 'true',
    count: 3,
    tags: 'a,#1',
    when: '2027-03-04',
    'when.time': '09:30',
  }
  const encoded = String(new URLSearchParams({ payload: JSON.stringify(slack) }))
  for (const payload of [{ token, values }, slack, encoded, { type: 'message', value }])
    expect(await contextOf(payload)).toEqual({ form: entered })
})

test.each([
  [{ note: '' }, 'Give a note'],
  [{ note: { a: 1 } }, 'Enter text'],
  [{ count: '10' }, 'Enter 9 or less'],
  [{ tags: ['z'] }, 'Choose from the options'],
  [{ when: '2027-02-30T10:00' }, 'Enter a complete date and time'],
])('%j fails the action that reads it, and no other', async (values, message) => {
  const { approve, reject } = await tokensOf(form)
  await expect(read({ token: approve, values })).rejects.toMatchObject({
    status: 422,
    diagnostics: [{ message, componentId: Object.keys(values)[0] }],
  })
  expect(await contextOf({ token: reject, values })).toEqual({ id: 7 })
})

test('an input that Teams leaves out was emptied', async () => {
  const { approve } = await tokensOf(form)
  await expect(read({ value: { a2uiToken: approve } })).rejects.toThrow('Give a note')
})

test("a button's own checks hold, and only inputs can be written", async () => {
  const { go: token } = await tokensOf(
    card(
      root(
        input('TextField', 'name'),
        input('Metric', 'total'),
        press('go', { total: { path: '/form/total' } }, { checks: required('name') }),
      ),
      { form: { total: 5 } },
    ),
  )
  await expect(read({ token })).rejects.toThrow('Give a name')
  await expect(read({ token, values: { name: 'Al', total: 9 } })).rejects.toThrow('total')
  expect(await contextOf({ token, values: { name: 'Al' } })).toEqual({ total: 5 })
})

test('a changed, foreign, expired or disallowed token is refused, and an earlier key still opens', async () => {
  const { reject: token } = await tokensOf(form, { tokenLifetime: 60 })
  const refusal = (code) => ({ status: 403, code })
  for (const [index, letter] of [...token].entries()) {
    const changed = token.slice(0, index) + (letter === 'A' ? 'B' : 'A') + token.slice(index + 1)
    await expect(read({ token: changed })).rejects.toMatchObject(refusal('invalid_token'))
  }
  for (const short of ['', 'AQ', 'é', token.slice(0, -4)])
    await expect(read({ token: short })).rejects.toMatchObject(refusal('invalid_token'))
  await expect(read({ token }, { signingKey: newKey })).rejects.toMatchObject(refusal('invalid_token'))
  await expect(read({ token }, { actions: ['approve'] })).rejects.toMatchObject(refusal('action_not_allowed'))
  await expect(read({ token }, { signingKey: newKey, previousSigningKey: config.signingKey })).resolves.toBeDefined()
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 62_000 })
  await expect(read({ token })).rejects.toMatchObject(refusal('expired_token'))
})

test('a short key seals nothing, and may still be the previous one', async () => {
  const { reject: token } = await tokensOf(form)
  await expect(read({ token }, { signingKey: 'short' })).rejects.toThrow(/32/)
  await expect(read({ token }, { previousSigningKey: 'short' })).resolves.toBeDefined()
})

test('a token holds no secret, and no data that its action does not read', async () => {
  const parts = root(input('TextField', 'pin', { variant: 'obscured' }), press('go', { all: { path: '/form' } }))
  const noise = Array.from({ length: 300 }, (_, index) => Math.sin(index))
  const { go: token } = await tokensOf(card(parts, { form: { pin: 'hunter2' }, noise }))
  expect(token.length).toBeLessThan(600)
  await expect(read({ token })).rejects.toMatchObject({ status: 422 })
  expect(await contextOf({ token, values: { pin: '12' } })).toEqual({ all: { pin: '12' } })
})

test('each row of a list has its own data and id', async () => {
  const list = { id: 'root', component: 'Column', children: { path: '/rows', componentId: 'go' } }
  const messages = card([list, press('go', { n: { path: 'n' } })], { rows: [{ n: 1 }, { n: 2 }] })
  const { text } = await createRenderer(config).email(messages, { link })
  const answers = await Promise.all([...text.matchAll(/^go: .*t=(.+)$/gm)].map(([, token]) => read({ token })))
  expect(answers.map((answer) => answer.action.context)).toEqual([{ n: 1 }, { n: 2 }])
  expect(answers[0].id).not.toBe(answers[1].id)
})

test('two surfaces with the same input each get their own entry', async () => {
  const first = card(root(input('TextField', 'note'), press('go', { note: { path: '/form/note' } })))
  const second = JSON.parse(JSON.stringify(first).replaceAll('"s"', '"t"').replaceAll('"go"', '"stop"'))
  const { go, stop } = await tokensOf([...first, ...second])
  const value = { note: 'One', 'note-s1': 'Two' }
  expect(await contextOf({ value: { ...value, a2uiToken: go } })).toEqual({ note: 'One' })
  expect(await contextOf({ value: { ...value, a2uiToken: stop } })).toEqual({ note: 'Two' })
})

test("a date keeps its `outputFormat`, and a stand-in's choice its type", async () => {
  const day = input('DateTimeInput', 'day', { enableDate: true, outputFormat: 'DD/MM/YYYY' })
  const size = input('Dropdown', 'size', { options: [1, 2].map((value) => ({ label: `Size ${value}`, value })) })
  const parts = root(day, size, press('go', { form: { path: '/form' } }))
  const { go: token } = await tokensOf(
    card(parts, { form: { day: '01/02/2027', size: 1 } }, { catalogId: LYNX_IDENTITY.id }),
  )
  const values = { day: '2027-03-04', size: '2' }
  expect(await contextOf({ token, values })).toEqual({ form: { day: '04/03/2027', size: 2 } })
})

test('`sendDataModel` sends the model beside the action', async () => {
  const { go: token } = await tokensOf(
    card(root(input('TextField', 'note'), press('go')), { n: 1 }, { sendDataModel: true }),
  )
  const { metadata } = await read({ token, values: { note: 'Hi' } })
  expect(metadata.a2uiClientDataModel.surfaces).toEqual({ s: { n: 1, form: { note: 'Hi' } } })
})

test('{token} needs a key, a read-only card gets none, and one that cannot fit is a warning', async () => {
  await expect(createRenderer().email(form, { link })).rejects.toThrow('A2UI_SIGNING_KEY')
  const renderer = createRenderer(config)
  expect(JSON.stringify(await renderer.email(form, { link, readOnly: true }))).not.toContain('host.example')
  const noise = Array.from({ length: 1000 }, (_, index) => Math.sin(index))
  const { html, warnings } = await renderer.email(card(root(press('go', { noise }))), { link })
  expect(html).not.toContain('host.example')
  expect(warnings.at(-1)).toMatchObject({ code: 'action_not_sealed', componentId: 'go' })
})

const Offer = defineComponent({
  name: 'Offer',
  plainHtml: true,
  schema: z.object({ buyAction: action(), skipAction: action() }),
  view: () => ['Buy', 'Skip'].map((label) => h('button', { type: 'button' }, label)),
})
const catalogs = [defineCatalog({ id: 'shop', name: 'shop', components: [Offer] })]
const offer = card(
  [{ id: 'root', component: 'Offer', buyAction: press('approve').action, skipAction: press('reject').action }],
  {},
  { catalogId: 'shop' },
)

test.each([
  ['built-in', form],
  ['plain', offer],
])('%s buttons are links in an email, a PDF and a stored page', async (_, messages) => {
  const store = mkdtempSync(join(tmpdir(), 'a2ui-'))
  onTestFinished(() => rmSync(store, { recursive: true }))
  const app = createApp({ ...config, catalogs, store, log: false })
  const post = (path, body) => app.request(path, { method: 'POST', body: JSON.stringify(body) })
  const { urls }: any = await (await post(`/v1/snapshots?link=${encodeURIComponent(link)}`, messages)).json()
  const renderer = createRenderer({ ...config, catalogs })
  const page = await (await getDocumentProxy((await renderer.pdf(messages, { link })).pdf)).getPage(1)
  for (const output of [
    await (await app.request(urls.html)).text(),
    (await page.getAnnotations()).map(({ url }) => url).join(' '),
    (await renderer.email(messages, { link })).html,
  ]) {
    const tokens = tokensIn(output)
    for (const name of ['approve', 'reject'])
      expect(await (await post('/v1/actions', { token: tokens[name] })).json()).toMatchObject({ action: { name } })
  }
  expect(await (await app.request(urls.json)).text()).not.toContain('host.example')
})

test('the route needs the API key, and names what it cannot read', async () => {
  const app = createApp({ ...config, apiKey: 'k', log: false })
  const post = async (body, key = 'k') =>
    (await app.request('/v1/actions', { method: 'POST', body, headers: { authorization: `Bearer ${key}` } })).status
  expect(await post('{"token":"x"}', 'wrong')).toBe(401)
  expect(await post('{"token":"x"}')).toBe(403)
  for (const body of ['', '{', '{}', 'payload=1', '{"token":"x","values":1}', '{"type":"block_actions"}'])
    expect(await post(body)).toBe(400)
})

test('a token of format version 1 still opens', async () => {
  const token =
    'Aa7IpSFKhBHiSsDUFY-ZR-Ybw5v1xjcL_97kwFJmHHeqvLQ4RH6WY0KPm4Jl3exUbTxJFyMRBn6S9OOP_J_RcTHO-Uw5spuvJampBmCQCW4XSw3NiNejdyZB4RFBSPqCqez_q6q38reGjcZ9pIrrNKMipO_XmilSNSa2MCTXjyXbM8CFopKoOpasF2qisDiGZYe7FS5ekFTuvgEcBliZGB4rf2TUxmqjex_9dwvl1BUfaRhpJ_L5cgBdIQsWb8wzOpRXtACp3ddH2vwJdhigyVWwL6QR2RlANjpPBcV6AHzqtapaNv0GSnwzR1ApGWSJz7-YAx87nw'
  expect(await contextOf({ token, values: { note: 'Yes' } })).toEqual({ id: 4411, note: 'Yes' })
})

test.each([
  ['Slider', {}],
  ['TextField', { variant: 'number' }],
])('a %s that was emptied in Slack does not keep its number', async (component, more) => {
  const answer = async (checks) => {
    const field = input(component, 'count', { ...more, checks })
    const messages = card(root(field, press('go', { count: { path: '/form/count' } })), { form: { count: 5 } })
    const { go } = tokensIn(JSON.stringify(await createRenderer(config).email(messages, { link })))
    const state = { values: { count: { count: { type: 'plain_text_input', value: null } } } }
    return readAction({ type: 'block_actions', actions: [{ action_id: 'a2ui:go', value: go }], state }, config)
  }
  await expect(answer(required('count'))).rejects.toMatchObject({ status: 422, message: 'Give a count' })
  expect((await answer([])).action.context.count ?? '').toBe('')
})

test('a public server with no API key signs nothing', async () => {
  const body = JSON.stringify(card(root(press('approve'))))
  const app = createApp({ ...config, public: true, log: false })
  const response = await app.request(`/v1/render?format=email&${new URLSearchParams({ link })}`, {
    method: 'POST',
    body,
  })
  expect([response.status, (await response.json()).error.code]).toEqual([401, 'key_not_configured'])
})
