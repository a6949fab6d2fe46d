import { expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { BASIC, BASIC_1, codes, create, hello, surface1, text, update } from '../support/messages.ts'

const renderer = createRenderer()
const literal = (literalString) => ({ literalString })
const old = (id, name, props) => ({ id, component: { [name]: props } })
const oldSurface = (components, contents = [], root = 'top') => [
  { surfaceUpdate: { surfaceId: 'old', components } },
  { dataModelUpdate: { surfaceId: 'old', contents } },
  { beginRendering: { surfaceId: 'old', root, styles: { primaryColor: '#006644' } } },
]
const entry = (key, valueString) => ({ key, valueString })

test('v0.8 upgrades to a v0.9 batch that strict mode accepts and that draws the same', async () => {
  const input = oldSurface(
    [
      old('top', 'Column', {
        distribution: 'center',
        children: { explicitList: ['title', 'crew', 'pick', 'day', 'heat', 'tabs', 'go'] },
      }),
      old('title', 'Text', { text: { path: '/boat.name' }, usageHint: 'h2' }),
      old('crew', 'List', { children: { template: { componentId: 'sailor', dataBinding: '/crew' } } }),
      old('sailor', 'Text', { text: { path: '/name' } }),
      old('pick', 'MultipleChoice', {
        selections: { literalArray: ['a'] },
        maxAllowedSelections: 1,
        options: [{ label: literal('Aft'), value: 'a' }],
      }),
      old('day', 'TextField', {
        label: literal('Day'),
        text: { path: '/day', literalString: '2026-03-01' },
        textFieldType: 'date',
      }),
      old('heat', 'Slider', { value: { literalNumber: 3 }, minValue: 1, maxValue: 5 }),
      old('tabs', 'Tabs', { tabItems: [{ title: literal('Log'), child: 'root' }] }),
      old('root', 'Text', { text: literal('Not the root') }),
      old('go', 'Button', {
        child: 'icon',
        primary: true,
        action: { name: 'go', context: [{ key: 'who', value: { path: '/boat/name' } }] },
      }),
      old('icon', 'Icon', { name: literal('arrow_forward') }),
    ],
    [
      entry('boat.name', 'Petrel'),
      { key: 'crew', valueMap: ['Ada', 'Bo'].map((name) => ({ key: name, valueMap: [entry('name', name)] })) },
    ],
  )
  // The literal beside a path is the data's first value, so the data comes first here.
  input.unshift(...input.splice(1, 1))
  const expected = 'Petrel\nAda\nBo\n(x) Aft\nDay: Mar 1, 2026\n3\nLog\nNot the root'
  expect((await renderer.text(input, { strict: true })).text).toBe(expected)
  const [upgraded] = (await renderer.json(input)).surfaces
  expect(upgraded).toMatchObject({ version: 'v0.8', catalogId: BASIC })
  expect(upgraded.html).toContain('--a2ui-primary:#006644')
  expect(JSON.stringify(upgraded.messages)).toContain(
    '"action":{"event":{"name":"go","context":{"who":{"path":"/boat/name"}}}}',
  )
  expect((await renderer.text(upgraded.messages, { strict: true })).text).toBe(expected)
})

test('v0.8 draws nothing before beginRendering', async () => {
  const input = oldSurface([old('top', 'Text', { text: literal('Ready') })])
  await expect(renderer.text(input, { until: 2 })).rejects.toMatchObject({ code: 'nothing_to_draw' })
  await expect(renderer.text(input.slice(0, 2))).rejects.toThrow('beginRendering')
})

test('a v0.8 update below the root keeps what is beside it', async () => {
  const input = [
    ...oldSurface(
      [old('top', 'Text', { text: { path: '/user' } })],
      [{ key: 'user', valueMap: [entry('a', '1'), entry('b', '2')] }],
    ),
    { dataModelUpdate: { surfaceId: 'old', path: 'user', contents: [entry('b', '3')] } },
  ]
  expect((await renderer.text(input)).text).toBe('{"a":"1","b":"3"}')
})

test.each([
  ['0.9', 'v0.9'],
  ['v0.9.1', 'v0.9.1'],
  ['v0.10', 'v0.10'],
  ['v1.0', '1.0'],
])('the version %s is accepted silently as %s', async (version, expected) => {
  const input = [create({ catalogId: 'https://a2ui.org/specification/v0_9/basic_catalog.json' }), hello[1]].map(
    (message) => ({ ...message, version }),
  )
  const { surfaces } = await renderer.json(input, { strict: true })
  expect(surfaces[0]).toMatchObject({ version: expected, catalogId: expected === '1.0' ? BASIC_1 : BASIC })
})

test('1.0 drafts are repaired with a warning', async () => {
  const input = surface1(
    [text('root', { call: 'formatString', args: { value: { path: '/a' } } }, { variant: 'h1' })],
    { a: 'Hi' },
    { theme: { primaryColor: '#006644' } },
  )
  const { surfaces, warnings } = await renderer.json(input)
  expect(surfaces[0].html).toMatch(/#006644.*<h1[^>]*>Hi<\/h1>/)
  expect(warnings.map(({ message }) => message).join()).toContain('"@path"')
  await expect(renderer.json(input, { strict: true })).rejects.toMatchObject({ status: 422 })
})

test('one input may hold surfaces of different versions, stacked as they were created', async () => {
  const input = [
    ...oldSurface([old('top', 'Text', { text: literal('one') })]),
    ...surface1([text('root', 'two')]),
    create({ surfaceId: 't' }),
    update([text('root', 'three')], 't'),
  ]
  expect(await renderer.text(input)).toEqual({ text: 'one\n\ntwo\n\nthree', warnings: [] })
})

test('a missing version is a warning', async () => {
  expect(codes((await renderer.text(hello.map(({ version: _, ...message }) => message))).warnings)).toContain(
    'invalid_message',
  )
})
