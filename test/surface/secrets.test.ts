import { expect, test } from 'vitest'
import { createApp, createRenderer } from '../../src/entries/node.ts'
import { call, column, surface, text, update, write } from '../support/messages.ts'
import { scratch } from '../support/processes.ts'

const renderer = createRenderer()
const SECRET = '7391046285'
const field = (more = {}) => ({
  id: 'pw',
  component: 'TextField',
  label: 'Key',
  variant: 'obscured',
  value: { path: '/pw' },
  ...more,
})
const list = (id, componentId, path) => ({ id, component: 'List', children: { componentId, path } })
const kept = { kept: 'visible' }
const data = { pw: SECRET, ...kept }
const users = { ...kept, teams: [{ users: [{ pw: SECRET }] }] }
const nested = [list('teams', 'users', '/teams'), list('users', 'pw', 'users'), field({ value: { path: 'pw' } })]

const form = (props) => column({ id: 'form', component: 'Form', title: 'Sign in', ...props })

test.each([
  ['variant: password', surface(column(field({ variant: 'password' })), data)],
  ['type: password', surface(column(field({ variant: undefined, type: 'password' })), data)],
  ['a bound variant', surface(column(field({ variant: { path: '/kind' } })), { ...data, kind: 'password' })],
  ['a field that is replaced', [...surface(column(field()), data), update([text('pw', { path: '/pw' })])]],
  [
    'data that comes after its field is gone',
    [...surface(column(field())), update([text('pw', 'x')]), write('/', data)],
  ],
  ['an undrawn template in a template', surface([text('root', 'x'), ...nested], users)],
  ['a template whose list is replaced', [...surface(column(nested), users), update([text('users', 'x')])]],
  ['a function of a path', surface(column(field({ value: call('formatString', { value: 'a${/pw}' }) })), data)],
  ['a function of a literal', surface(column(field({ value: call('formatString', { value: `\${${SECRET}` }) })), kept)],
  ['an old name for the value', surface(column(field({ value: undefined, text: SECRET })), kept)],
  ['a component with no view', surface(column({ id: 'pw', component: 'PasswordInput', value: { path: '/pw' } }), data)],
  [
    'a wrong binding to the data around it',
    surface(column(field(), { id: 's', component: 'Slider', max: 9, value: { path: '/' } }), data),
  ],
  [
    'a wrong binding to the secret itself',
    surface(column(field(), { id: 'i', component: 'Image', url: { path: '/pw' } }), data),
  ],
  ['a number', surface(column(field({ value: Number(SECRET) })), kept)],
  ['a bound field with no id', surface([text('root', 'x'), field({ id: undefined })], data)],
  [
    'a literal that its checks repeat',
    surface(
      column(field({ value: SECRET, checks: [{ condition: call('required', { value: SECRET }), message: 'm' }] })),
      kept,
    ),
  ],
  ['a field inside props', surface(form({ fields: [{ type: 'password', value: SECRET }] }), kept)],
  [
    'a field deep inside props',
    surface(form({ steps: [{ groups: [{ inputs: [{ secret: true, defaultValue: Number(SECRET) }] }] }] }), kept),
  ],
  ['a bound field inside props', surface(form({ items: [{ type: 'password', value: { path: '/pw' } }] }), data)],
  ['a field that names its path', surface(form({ fields: [{ type: 'password', label: 'Key', path: '/pw' }] }), data)],
  [
    'fields that are data',
    surface(form({ fields: { path: '/all' } }), { ...kept, all: [{ inputType: 'password', value: SECRET }] }),
  ],
  [
    'a field inside props whose kind is bound',
    surface(form({ fields: [{ type: { path: '/kind' }, value: SECRET }] }), { ...kept, kind: 'password' }),
  ],
  [
    'values beside the fields',
    surface(form({ fields: [{ name: 'pw', type: 'password' }], values: { path: '/form' } }), { ...kept, form: data }),
  ],
  [
    'a JSON Schema and its data',
    surface(form({ schema: { properties: { pw: { format: 'password' } } }, formData: { pw: SECRET } }), kept),
  ],
  ['a kind among settings', surface(form({ fields: [{ inputProps: { type: 'password' }, value: SECRET }] }), kept)],
  [
    'a dotted name',
    surface(form({ fields: [{ name: 'db.pw', type: 'password' }], values: { db: { pw: SECRET } } }), kept),
  ],
  [
    'values as a list',
    surface(form({ fields: [{ name: 'pw', type: 'password' }], values: [{ name: 'pw', value: SECRET }] }), kept),
  ],
  ['fields in a string', surface(form({ fields: JSON.stringify([{ type: 'password', value: SECRET }]) }), kept)],
  ['a field that is only named so', surface(form({ fields: [{ label: 'New password', value: SECRET }] }), kept)],
  ['a field with no id', surface([text('root', 'x'), field({ id: undefined, value: SECRET })], kept)],
])('no answer or refusal holds a secret: %s', async (_, input) => {
  const answers = await Promise.all([
    ...['json', 'text', 'email', 'validate'].map((format) => renderer[format](input)),
    renderer.html(input, { hydrate: true }),
    renderer.json(input, { strict: true }).catch(({ message, diagnostics }) => ({ message, diagnostics })),
  ])
  expect(JSON.stringify(answers).includes(SECRET)).toBe(false)
  expect(answers[0].surfaces[0].dataModel.kept).toBe('visible')
})

test('a field that asks for a password shows dots, and hides what is typed', async () => {
  const { html } = (await renderer.json(surface(column(field({ variant: 'password' })), data))).surfaces[0]
  expect(html).toMatch(/placeholder="Hidden. Enter it again"[^>]*type="password"/)
})

test('data of the same name in another list is kept', async () => {
  const input = surface(
    column([list('a', 'pw', '/a'), field({ value: { path: 'v' } })], [list('b', 't', '/b'), text('t', { path: 'v' })]),
    {
      a: [{ v: SECRET }],
      b: [{ v: 'shown' }],
    },
  )
  expect((await renderer.text(input)).text).toBe('Key: ••••••••\nshown')
})

test('a stored snapshot remembers what was secret, and keeps its dots', async () => {
  const app = createApp({ store: scratch(), log: false })
  const post = async (path, messages) =>
    (await (await app.request(`/v1/snapshots${path}`, { method: 'POST', body: JSON.stringify(messages) })).json()).id
  const read = async (file) => (await app.request(`/v1/snapshots/${file}`)).text()
  const first = await post('', surface(column(field(), text('note', 'One')), data))
  expect(await read(`${await post(`/${first}/messages`, [update([text('note', 'Two')])])}.txt`)).toBe(
    'Key: ••••••••\nTwo\n',
  )
  const replaced = await post(`/${first}/messages`, [update([text('pw', 'Signed in')])])
  const json = await read(`${await post(`/${replaced}/messages`, [write('/', data)])}.json`)
  expect([json.includes(SECRET), json.includes('visible')]).toEqual([false, true])
})

test('records that only speak of passwords and pins keep their values', async () => {
  const input = surface(
    column(
      { id: 'ways', component: 'Breakdown', rows: [{ type: 'password', value: 61 }] },
      { id: 'map', component: 'Places', places: [{ type: 'pin', value: 'Harbour' }] },
      { id: 'log', component: 'Events', events: [{ type: 'password reset', value: 'Tuesday' }] },
    ),
  )
  expect((await renderer.text(input)).text).toMatch(/61.*Harbour.*Tuesday/s)
})
