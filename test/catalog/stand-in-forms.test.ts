import { expect, test } from 'vitest'
import { createApp, createRenderer, readAction } from '../../src/entries/node.ts'
import { ANSWERING, documentOf, linksIn, posting } from '../support/answers.ts'
import { codes, surface, surface1 } from '../support/messages.ts'
import { scratch } from '../support/processes.ts'

const config = { signingKey: 'a key for tests, of 32 characters' }
const renderer = createRenderer(config)
const send = (context?) => ({ event: { name: 'send', context } })
const root = (props) => [{ id: 'root', component: 'HireForm', title: 'Hire a bike', ...props }]
const form = (props, data?) => surface(root(props), data)

async function answer(input, values, name = 'send') {
  const { html } = await renderer.email(input, { link: 'https://host.example/{action}?t={token}' })
  const token = new RegExp(`host.example/${name}\\?t=([\\w.-]+)`).exec(html)?.[1]
  return ((await readAction({ token, values }, config)) as any).action.context
}

const fields = [
  { name: 'rider', label: 'Rider', type: 'text', required: true },
  { name: 'days', label: 'Days', type: 'number', defaultValue: 2 },
  { name: 'size', type: 'select', value: 54, options: [50, 54].map((value) => ({ label: `${value} cm`, value })) },
  { name: 'helmet', label: 'Helmet', type: 'checkbox' },
  { name: 'from', label: 'From', type: 'date' },
  { name: 'shop', type: 'hidden', value: 'quay' },
]
const untouched = { days: '2', size: 54, helmet: false, from: '', shop: 'quay' }

test.each([
  ['v0.9', surface],
  ['1.0', surface1],
])('a form has inputs, and its action sends each under its name: %s', async (_, build) => {
  const input = build(root({ fields, submitLabel: 'Hire', action: send({ id: 7 }) }))
  const { surfaces, warnings } = await renderer.json(input)
  expect(surfaces[0].html.match(/(?<=<input[^>]* type=")\w+/g)?.join()).toBe('text,number,radio,radio,checkbox,date')
  expect(warnings).toMatchObject([{ message: expect.stringMatching(/It is drawn as Form\.$/) }])
  expect(await answer(input, { rider: 'Ida' })).toEqual({ id: 7, rider: 'Ida', ...untouched })
  const values = { rider: 'Ida', days: '3', size: '50', helmet: true, from: '2027-05-01' }
  expect(await answer(input, values)).toEqual({ id: 7, ...values, size: 50, shop: 'quay' })
  expect(await answer(input, { rider: 'Ida', days: '', size: '' })).toMatchObject({ days: '', size: '' })
  await expect(answer(input, {})).rejects.toThrow('required')
})

test('what is entered in Teams reaches the action', async () => {
  const card = JSON.stringify(await renderer.teams(form({ fields: fields.slice(0, 1), action: send() })))
  const [, id = ''] = /"type":"Input.Text"[^}]*"id":"([\w-]+)"/.exec(card) ?? []
  const a2uiToken = /"a2uiToken":"([^"]+)"/.exec(card)?.[1]
  const received: any = await readAction({ value: { a2uiToken, [id]: 'Ida' } }, config)
  expect(received.action.context).toEqual({ rider: 'Ida' })
})

test('what is entered in Slack reaches the action', async () => {
  const card = JSON.stringify(await renderer.slack(form({ fields: fields.slice(0, 1), action: send() })))
  const [, id = ''] = /"type":"plain_text_input"[^}]*"action_id":"([\w-]+)"/.exec(card) ?? []
  const value = /"value":"([\w.-]{60,})"/.exec(card)?.[1]
  const state = { values: { [id]: { [id]: { type: 'plain_text_input', value: 'Ida' } } } }
  const received: any = await readAction(
    { type: 'block_actions', actions: [{ action_id: 'a2ui:0', value }], state },
    config,
  )
  expect(received.action.context).toEqual({ rider: 'Ida' })
})

test('the answer page asks for the fields, and shows what was entered, apart from a password', async () => {
  const answers = []
  const app = createApp({ ...ANSWERING, store: scratch(), onAnswer: (one) => void answers.push(one) })
  const input = form({ fields: [...fields.slice(0, 2), { name: 'key', type: 'password' }], action: send() })
  const request = { method: 'POST', headers: { authorization: 'Bearer k' }, body: JSON.stringify(input) }
  const [link] = linksIn((await (await app.request('/v1/render?format=email', request)).json()).html)
  const page = documentOf(await (await app.request(link)).text())
  const [rider, days, key] = page.querySelectorAll('input:not([type=hidden], [disabled])')
  const entered = { [rider.name]: 'Ida', [days.name]: days.value, [key.name]: 'rudder' }
  const after = await (await app.request(link, posting(entered))).text()
  expect(answers.map(({ action }) => action.context)).toEqual([{ rider: 'Ida', days: '2', key: 'rudder' }])
  expect([after.includes('value="Ida"'), after.includes('rudder')]).toEqual([true, false])
})

const who = { name: 'who', type: 'text' }
const path = { path: '/f/who' }

test.each([
  ['its value', { fields: [{ ...who, value: path }], action: send({ all: { path: '/f' } }) }, { all: { who: 'Bo' } }],
  ['its path', { fields: [{ ...who, ...path }], action: send({ a: path }) }, { a: 'Bo' }],
  ['the values', { fields: [who], values: { path: '/f' }, action: send({ a: path }) }, { a: 'Bo' }],
  ['the context', { fields: [who], action: send({ who: path, a: path }) }, { who: 'Bo', a: 'Bo' }],
  ['its list', { fields: { path: '/list' }, action: send({ a: { path: '/list/0/value' } }) }, { a: 'Bo' }],
])('a field writes where the agent bound it, by %s', async (_, props, context) => {
  const input = form(props, { f: { who: 'Al' }, list: [{ ...who, value: 'Al' }] })
  expect((await renderer.text(input)).text).toContain('Who: Al')
  expect(await answer(input, { who: 'Bo' })).toEqual(context)
})

test("a field takes no name from the agent's context, and Cancel waits for none", async () => {
  const input = form({ fields, onSubmit: send({ rider: 7 }), onCancel: { event: { name: 'stop' } } })
  expect(await answer(input, { rider_2: 'Ida' })).toMatchObject({ rider: 7, rider_2: 'Ida' })
  expect(await answer(input, {}, 'stop')).toEqual({})
})

test('with no way to send them, the fields are read-only, and the warning says so', async () => {
  const { surfaces, warnings } = await renderer.json(form({ fields, submitLabel: 'Hire' }))
  const inputs = surfaces[0].html.match(/<input[^>]*>/g) ?? []
  expect(inputs.map((input) => input.includes('readonly'))).toEqual(Array(5).fill(true))
  expect(surfaces[0].html).toContain('value="54 cm"')
  expect(surfaces[0].html).not.toMatch(/<button|Submit label/)
  expect(warnings[0].message).toContain('Its fields are read-only')
})

test('a password that was removed is asked for again, and never sent as a blank', async () => {
  const input = form({ fields: [who, { name: 'key', type: 'password', value: 'tiller' }], action: send() })
  expect((await renderer.text(input)).text).toMatch(/Who:\nKey: •+\n/)
  await expect(answer(input, { who: 'Bo' })).rejects.toThrow('required')
  expect(await answer(input, { key: 'rudder' })).toEqual({ who: '', key: 'rudder' })
})

test.each([
  ['Receipt', { fields: [{ label: 'Paid', type: 'text', value: '£4' }] }],
  ['Results', { fields: [{ name: 'who', type: 'text' }], rows: [{ who: 'Al' }], action: send() }],
])('the `fields` of a %s are no inputs', async (component, props) => {
  const { surfaces } = await renderer.json(surface([{ id: 'root', component, ...props }]))
  expect(surfaces[0].html).not.toContain('<input')
})

test("a record's `path` is no misspelt binding", async () => {
  const input = surface([{ id: 'root', component: 'Hits', rows: [{ path: '/price', views: 3 }] }], { prices: [] })
  expect(codes((await renderer.json(input)).warnings)).toEqual(['unknown_component'])
})

test('a value that is none of the options is shown as one, and can be kept or changed', async () => {
  const input = form({ fields: [{ name: 'land', type: 'select', options: ['US', 'UK'], value: 'FR' }], action: send() })
  const { surfaces } = await renderer.json(input)
  const radios = surfaces[0].html.match(/<input[^>]*>/g) ?? []
  expect(radios.map((radio) => radio.includes(' checked'))).toEqual([false, false, true])
  expect((await renderer.text(input)).text).toContain('FR')
  expect(await answer(input, {})).toEqual({ land: 'FR' })
  expect(await answer(input, { land: 'FR' })).toEqual({ land: 'FR' })
  expect(await answer(input, { land: 'UK' })).toEqual({ land: 'UK' })
})

test.each([
  [{ type: 'checkbox', defaultChecked: true }, true],
  [{ defaultChecked: true }, true],
  [{ type: 'checkbox', value: 'weekly', defaultChecked: true }, true],
  [{ type: 'checkbox', value: { path: '/news' }, defaultChecked: true }, true],
  [{ type: 'checkbox', checked: false, defaultChecked: true }, false],
])('a box starts as its field says: %j', async (field, news) => {
  const input = form({ fields: [{ name: 'news', ...field }], action: send() })
  const { surfaces } = await renderer.json(input)
  expect(/<input[^>]* checked/.test(surfaces[0].html)).toBe(news)
  expect(await answer(input, {})).toEqual({ news })
})

test.each([
  [{ label: 'Budget', prefix: '$' }, 'Budget ($): 250'],
  [{ label: 'Frame', unit: 'm' }, 'Frame (m): 250'],
  [{ label: 'Load (kg)', unit: 'kg' }, 'Load (kg): 250'],
  [{ label: 'Deposit', currency: 'EUR', disabled: true }, 'Deposit (EUR): 250'],
])("a field's prefix or unit is in its label, and not in what is sent: %j", async (field, line) => {
  const input = form({ fields: [{ name: 'n', type: 'number', value: 250, ...field }], action: send() })
  expect((await renderer.text(input)).text).toContain(line)
  expect(String((await answer(input, {})).n)).toBe('250')
})
