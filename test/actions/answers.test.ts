import { expect, test } from 'vitest'
import * as z from 'zod'
import { basicCatalog, checks, defineCatalog, defineComponent, dynamic } from '../../src/entries/catalog.ts'
import { createRenderer, readAction } from '../../src/entries/node.ts'
import { partsOf } from '../support/adaptive-cards.ts'
import { button, column, surface } from '../support/messages.ts'
import { ofType, wordsIn } from '../support/slack-lint.ts'

const entry = z.object({ label: z.string(), value: dynamic(z.string()), checks: checks() })
const catalog = defineCatalog({
  id: 'urn:test:answers',
  name: 'answers',
  protocolVersion: '0.9',
  extends: [basicCatalog],
  components: [
    defineComponent({ name: 'Plain', schema: entry, view: () => 'drawn' }),
    defineComponent({ name: 'Told', schema: entry, view: () => 'drawn', chat: ({ value }) => value }),
  ],
})
const config = { signingKey: 'a key for the tests of answers, of enough length', catalogs: [catalog] }
const renderer = createRenderer(config)
const link = 'https://host.example/?t={token}'

const input = (component, id, more = {}) => ({ id, component, label: id, value: { path: `/form/${id}` }, ...more })
const send = (id, context) => button(id, id, id, { action: { event: { name: id, context } } })
const save = send('save', { form: { path: '/form' } })
const cancel = send('cancel', {})
const card = (items, form, create = {}) => surface(column(...items), { form }, { catalogId: catalog.id, ...create })

const read = (payload): Promise<any> => readAction(payload, config)
const formOf = async (payload) => (await read(payload)).action.context.form
const emailTokens = async (messages) =>
  [...(await renderer.email(messages, { link })).text.matchAll(/^\w+: .*t=(.+)$/gm)].map(([, token]) => token)
const teamsData = async (messages) =>
  partsOf((await renderer.teams(messages)).card).flatMap((part) => (part.type === 'Action.Submit' ? part.data : []))

const login = [input('TextField', 'user'), input('TextField', 'pin', { variant: 'obscured' })]
const stored = { user: 'Ada', pin: 'hunter22' }

test.each([
  ['itself', { pin: { path: '/form/pin' } }],
  ['its parent', { form: { path: '/form' } }],
  ['the whole model', { all: { path: '/' } }],
  ['a template', { text: { call: 'formatString', args: { value: `is \${/form/pin}` } } }],
])('an action that reads a prefilled secret as %s waits until it is entered', async (_, context) => {
  const messages = card([...login, send('save', context), cancel], stored)
  const [token, other] = await emailTokens(messages)
  const [value] = await teamsData(messages)
  for (const payload of [{ token }, { token, values: { pin: '' } }, { value }, { value: { ...value, pin: '' } }])
    await expect(read(payload)).rejects.toMatchObject({ status: 422, diagnostics: [{ componentId: 'pin' }] })
  for (const payload of [{ token, values: { pin: 'typed' } }, { value: { ...value, pin: 'typed' } }])
    expect(JSON.stringify((await read(payload)).action.context)).toContain('typed')
  expect((await read({ token: other })).action.name).toBe('cancel')
})

test('an action gets no token if it reads a secret that no input asks for', async () => {
  const messages = surface([...column(save, cancel), login[1]], { form: stored })
  const { warnings } = await renderer.teams(messages)
  expect(warnings).toContainEqual(expect.objectContaining({ code: 'action_not_sealed', componentId: 'save' }))
  expect(await teamsData(messages)).toHaveLength(1)
})

test('a secret that was never filled may stay empty', async () => {
  const [token] = await emailTokens(card([...login, save], { user: 'Ada', pin: '' }))
  expect(await formOf({ token })).toEqual({ user: 'Ada', pin: '' })
})

test('the data model leaves out a secret until it is entered', async () => {
  const [token] = await emailTokens(card([...login, cancel], stored, { sendDataModel: true }))
  const modelOf = async (values) =>
    JSON.stringify(Object.values((await read({ token, values })).metadata.a2uiClientDataModel.surfaces))
  expect(await modelOf({ pin: '' })).toBe('[{"form":{"user":"Ada"}}]')
  expect(await modelOf({ pin: 'typed' })).toBe('[{"form":{"user":"Ada","pin":"typed"}}]')
})

test.each([stored, { user: 'Ada' }])('Slack offers neither a secret field nor its action, with %j', async (form) => {
  const messages = card([...login, save, cancel], form)
  const { blocks, warnings } = await renderer.slack(messages)
  expect(ofType(blocks, 'input').map(({ label }) => label.text)).toEqual(['user'])
  expect(wordsIn(ofType(blocks, 'button'))).toBe('cancel')
  expect(warnings.map(({ componentId }) => componentId)).toEqual(['save', 'pin'])
  const [{ url, value }] = ofType((await renderer.slack(messages, { link })).blocks, 'button')
  expect(value).toBeUndefined()
  const token = new URL(url).searchParams.get('t')
  expect(await formOf({ token, values: { pin: 'typed' } })).toEqual({ user: 'Ada', pin: 'typed' })
})

test('keys that name no input are refused by name, whichever inputs the action reads', async () => {
  const when = input('DateTimeInput', 'when', { enableDate: true, enableTime: true })
  const unbound = input('TextField', 'loose', { value: 'x' })
  for (const token of await emailTokens(card([input('TextField', 'note'), when, unbound, save, cancel], {}))) {
    await expect(read({ token, values: { notes: 'a', note: 'b', 'note.time': '' } })).rejects.toMatchObject({
      status: 400,
      code: 'invalid_payload',
      message: expect.stringMatching(/notes.*note\.time.*Did you mean .note.\?/),
    })
    await expect(read({ token, values: new Map([['note', 'a']]) })).rejects.toMatchObject({ status: 400 })
    await read({ token, values: { note: 'a', when: '2027-03-04', 'when.time': '09:30', loose: 'y' } })
  }
})

test("a button keeps its token when the other inputs' ids would not fit", async () => {
  const many = Array.from({ length: 45 }, (_, index) =>
    input(
      'TextField',
      `f${[1, 2, 3, 4, 5, 6]
        .map((part) =>
          Math.sin(index + 1 / part)
            .toString(36)
            .slice(3),
        )
        .join('')}`,
      { label: 'A' },
    ),
  )
  const [{ value: token }] = ofType((await renderer.slack(card([...many, cancel], {}))).blocks, 'button')
  expect((await read({ token })).action.name).toBe('cancel')
})

const options = ['a', 'b'].map((value) => ({ label: value, value }))

test.each([
  ['Slider', { min: 1, max: 9 }, 5, undefined],
  ['Slider', { min: 1, max: 9 }, undefined, undefined],
  ['TextField', {}, 'Old', ''],
  ['TextField', { variant: 'number' }, 5, ''],
  ['ChoicePicker', { options }, ['a'], []],
  ['DateTimeInput', { enableDate: true }, '2027-03-04', ''],
  ['DateTimeInput', { enableDate: true, enableTime: true }, '2027-03-04T09:30:00Z', ''],
  ['Plain', {}, 'Old', ''],
])('a %s %j of %j that is cleared gives %j', async (component, more, old, cleared) => {
  const messages = card([input(component, 'it', more), save], { it: old })
  const [value] = await teamsData(messages)
  const token = value.a2uiToken
  for (const payload of [{ value }, { value: { ...value, it: '' } }, { token, values: { it: '' } }])
    expect(await formOf(payload)).toEqual({ it: cleared })
  expect(await formOf({ token })).toEqual({ it: old ?? 1 })
})

test.each([
  ['is shown as text', input('Told', 'it'), 'a'],
  [
    'is too large',
    input('ChoicePicker', 'it', { options: [...options, { label: 'x'.repeat(45_000), value: 'c' }] }),
    ['a'],
  ],
])('an input that %s in Teams keeps its value', async (_, field, it) => {
  const [value] = await teamsData(card([field, input('TextField', 'note'), save], { it, note: 'Old' }))
  expect(await formOf({ value })).toEqual({ it, note: '' })
})

test("Slack's entries are read from a message, a modal, and a message whose block ids were names", async () => {
  const { blocks } = await renderer.slack(card([input('TextField', 'note'), save], { note: 'Old' }))
  const [{ block_id }] = ofType(blocks, 'input')
  const stateOf = (id) => ({ values: { [id]: { note: { type: 'plain_text_input', value: 'New' } } } })
  const pressed = { type: 'block_actions', actions: ofType(blocks, 'button') }
  for (const place of [
    { state: stateOf(block_id) },
    { state: stateOf('note') },
    { view: { state: stateOf(block_id) } },
    { state: { values: {} }, view: { state: stateOf(block_id) } },
  ])
    expect(await formOf({ ...pressed, ...place })).toEqual({ note: 'New' })
  await expect(read({ type: 'view_submission', token: 'of Slack' })).rejects.toMatchObject({ code: 'no_action' })
})
