import { expect, test } from 'vitest'
import { basicCatalog, catalogPrompt, loadCatalog } from '../../src/entries/catalog.ts'
import { createRenderer } from '../../src/entries/node.ts'
import { BASIC_1, button, call, codes, column, hello, surface, surface1, text } from '../support/messages.ts'

const renderer = createRenderer()
const problems = async (input, by = renderer) => (await by.validate(input)).diagnostics.map(({ message }) => message)
const field = (more) => ({ id: 'root', component: 'TextField', label: 'Berth', value: '', ...more })
const withContext = (context) => button('root', 'Go', 'go', { action: { event: { name: 'go', context } } })
const after = (message) => [...surface1([text('root', 'Kept')]), { version: '1.0', ...message }]

test('the keys that 1.0 marks with @ draw as their earlier spellings do', async () => {
  const checks = [{ condition: { '@path': '/paid' }, message: 'Pay first' }]
  const open = { '@call': 'openUrl', args: { url: 'https://example.com/' } }
  const card = (at, child, template, event, functionCall) =>
    surface1(
      [
        {
          id: 'root',
          component: 'Column',
          children: child(['list', 'tabs', 'link']),
          [`${at}metadata`]: { extensions: { ld: { '@type': 'Boat' } } },
        },
        { id: 'list', component: 'List', children: template, [`${at}catalogId`]: 'basic' },
        text('boat', { '@path': 'name' }),
        { id: 'tabs', component: 'Tabs', tabs: [{ title: 'Leave', child: child('go') }] },
        {
          id: 'go',
          component: 'Button',
          child: child('label'),
          action: { [event]: { name: 'go' } },
          [`${at}checks`]: checks,
          [`${at}accessibility`]: { label: 'Cast off' },
        },
        { id: 'link', component: 'Button', child: child('label'), action: { [functionCall]: open } },
        text('label', 'Go'),
      ],
      { paid: false, boats: [{ name: 'Tern' }] },
    )
  const marked = card(
    '@',
    (id) => ({ '@child': id }),
    { '@child': 'boat', '@path': '/boats' },
    '@action',
    '@functionCall',
  )
  const plain = card('', (id) => id, { componentId: 'boat', path: '/boats' }, 'event', 'functionCall')
  const { surfaces } = await renderer.json(marked, { strict: true })
  const drawn = ([{ html }]) => html.replace(/a2ui-[0-9a-f]{12}/g, '')
  expect(drawn(surfaces)).toBe(drawn((await renderer.json(plain, { strict: true })).surfaces))
  expect(surfaces[0].html).toMatch(
    /Tern.*<button(?=[^>]* aria-disabled="true")(?=[^>]*aria-label="Cast off").*https:\/\/example.com/s,
  )
})

test.each([
  [
    'a returnType that the function does not have',
    surface([text('root', { ...call('formatString', { value: 'a' }), returnType: 'number' })]),
    '`string` is due',
  ],
  [
    'a returnType that the prop does not take',
    surface([text('root', { ...call('required', { value: 'a' }), returnType: 'boolean' })]),
    '`string` is due',
  ],
  ['a v0.9 check with no message', surface([field({ checks: [{ condition: true }] })]), 'lacks `message`'],
  ['length with no bounds', surface([text('root', call('length', { value: 'a' }))]), 'lacks `min` or `max`'],
  [
    'a call with no id',
    after({ callRendererFunction: { callFunction: { '@call': 'not', args: { value: true }, catalogId: BASIC_1 } } }),
    'lacks `functionCallId`',
  ],
  [
    'a call with no function',
    after({ callRendererFunction: { functionCallId: '1', callFunction: { catalogId: BASIC_1 } } }),
    'lacks `@call`',
  ],
  ['a response with no outcome', after({ agentFunctionResponse: { functionCallId: '1' } }), 'lacks `value` or `error`'],
  [
    "a surface's bad extension key",
    surface1([text('root', 'a')], {}, { metadata: { extensions: { 'a-b': 1 } } }),
    'the key `a-b`',
  ],
  [
    "a component's bad extension key",
    surface1([text('root', 'a', { '@metadata': { extensions: { '1st': 1 } } })]),
    'the key `1st`',
  ],
  ['a reserved key in data', surface1(withContext({ rule: { '@if': true } })), 'write `@@if`'],
  [
    '@child beside another key',
    surface1([{ id: 'root', component: 'Card', child: { '@child': 'a', b: 1 } }, text('a', 'a')]),
    '`@child` stands alone',
  ],
  ['both spellings of a key', surface1([field({ '@checks': [], checks: [] })]), 'Keep `@checks`'],
  ['a 1.0 key in v0.9', surface([field({ '@checks': [] })]), 'belong to 1.0'],
  [
    'a misspelt operation',
    after({ updateComponent: { surfaceId: 's', components: [] } }),
    '`updateComponent` is not an A2UI operation. Did you mean `updateComponents`?',
  ],
  [
    'a misspelt operation that holds components',
    after({ updateComponent: { surfaceId: 's', components: [text('root', 'New')] } }),
    'Did you mean `updateComponents`?',
  ],
  ['a bad escape in a binding', surface([text('root', { path: '/a~2' })]), 'Write ~0'],
  ['a bad escape in an update', after({ updateDataModel: { surfaceId: 's', path: '/a~', value: 1 } }), 'Write ~0'],
  [
    'a v0.10 call with no id',
    after({ version: 'v0.10', callFunction: { call: 'not', args: { value: true }, callableFrom: 'remoteOnly' } }),
    'lacks `functionCallId`',
  ],
])('strict mode refuses %s', async (_, input, message) => {
  expect(await problems(input)).toEqual([expect.stringContaining(message)])
})

test.each([{ path: '/docs' }, { call: 'home' }, { path: '/docs', mode: 'read' }])(
  'the context %j is a map, in both dialects',
  async (context) => {
    expect(await problems(surface(withContext(context)))).toEqual([])
    expect(await problems([{ ...surface1(withContext(context))[0], version: 'v1.0' }])).toEqual([])
  },
)

test.each(['TEXT', ' Text ', 'text'])('%j is read as Text, with a warning', async (component) => {
  const result = await renderer.text(surface([{ id: 'root', component, text: 'Hello' }]))
  expect(result.text).toBe('Hello')
  expect(codes(result.warnings)).toEqual(['unknown_component'])
})

test('a diagnostic names the kind of a wrong value, and never the value', async () => {
  const input = [
    ...surface([...column(field({ id: 'a', value: ['s3cret'], variant: { is: 's3cret' } })), { value: 's3cret' }]),
    's3cret',
  ]
  const messages = await problems(input)
  expect(messages).toHaveLength(4)
  expect(messages.join()).not.toContain('s3cret')
})

const ids = { type: 'array', items: { type: 'string' } }
const menus = {
  catalogId: 'menus',
  components: {
    Menu: { properties: { children: ids }, allowedParents: ['Surface'], allowedChildren: ['Item'] },
    Box: { properties: { children: ids } },
    Item: { properties: {}, allowedParents: ['Menu'] },
  },
}

test.each([
  ['Menu', 'Item', []],
  ['Menu', 'Box', ['`Box` cannot be in `Menu`, whose allowed children are only Item. Move it.']],
  ['Box', 'Item', ['`Item` cannot be in `Box`, since its allowed parents are only Menu. Move it.']],
  ['Item', undefined, ['`Item` cannot be in `Surface`, since its allowed parents are only Menu. Move it.']],
])("a catalog's rules of composition judge %s holding %s", async (parent, child, expected) => {
  const components = child
    ? [
        { id: 'root', component: parent, children: ['a'] },
        { id: 'a', component: child },
      ]
    : [{ id: 'root', component: parent }]
  const custom = createRenderer({ catalogs: [loadCatalog(menus)] })
  expect(await problems(surface1(components, {}, { catalogId: 'menus' }), custom)).toEqual(expected)
})

test('a rule of composition must be a list of names', () => {
  expect(() => loadCatalog({ catalogId: 'a', components: { Item: { allowedParents: 'Menu' } } })).toThrow(
    'Item.allowedParents',
  )
})

test.each([
  ['a@b.c', 'false'],
  ['a@b.12', 'false'],
  ['åsa@hamn.рф', 'true'],
])('email(%s) is %s', async (value, expected) => {
  expect((await renderer.text(surface([text('root', call('email', { value }))]))).text).toBe(expected)
})

test('a well-formed call to the renderer is valid', async () => {
  const callRendererFunction = {
    functionCallId: '1',
    callFunction: { '@call': 'not', args: { value: true }, catalogId: BASIC_1 },
  }
  expect(await problems([...hello, { version: '1.0', callRendererFunction }])).toEqual([])
})

test('a date that does not exist is left out, and is warned of', async () => {
  const result = await renderer.text(
    surface(column(text('due', 'Due'), text('day', call('formatDate', { value: '2026-02-30', format: 'MMM d' })))),
  )
  expect(result.text).toBe('Due')
  expect(result.warnings).toMatchObject([{ message: expect.stringContaining('does not exist') }])
})

test.each([
  [{ '@call': 'required', args: { value: '' } }, 'This field is required.'],
  [{ '@call': 'length', args: { value: 'abc', max: 2 } }, 'Maximum length is 2.'],
  [{ '@call': 'or', args: { values: [false, { '@call': 'required', args: { value: '' } }] } }, 'Check this value'],
])('the check %j with no message says %s', async (condition, message) => {
  const { surfaces } = await renderer.json(surface1(button('root', 'Go', 'go', { checks: [{ condition }] })))
  expect(surfaces[0].html).toContain(message)
})

test('many problems under a long key give a short list, and cost no child', async () => {
  const context = { ['k'.repeat(20_000)]: Array(500).fill({ '@path': '/a', b: 1 }) }
  const stray = Object.fromEntries(Array.from({ length: 500 }, (_, index) => [`stray${index}`, 1]))
  const input = surface1([
    { id: 'root', component: 'Button', ...stray, action: { event: { name: 'go', context } }, child: 'lost' },
  ])
  const messages = await problems(input)
  expect(messages.length).toBeLessThan(30)
  expect(messages.join().length).toBeLessThan(10_000)
  expect(messages.join()).toMatch(/more problems.*`lost` never arrived/)
})

test.each([
  [{ '@call': 'requried', args: { value: 1 } }, 'Did you mean `required`?'],
  [{ '@call': 'regex', args: { value: 'a' } }, 'pattern'],
])("an agent's call is checked against the catalog: %j", async (callFunction, advice) => {
  const request = { functionCallId: 'c', callFunction: { ...callFunction, catalogId: BASIC_1 } }
  const input = [...surface1([text('root', 'x')]), { version: '1.0', callRendererFunction: request }]
  await expect(createRenderer().text(input, { strict: true })).rejects.toThrow(advice)
})

test("a log's copy of our own prompt, and its counts of operations, are passed over", async () => {
  const log = `SYSTEM ${catalogPrompt(basicCatalog)}\nDEBUG {"updateComponents": 3}\n${JSON.stringify(surface([text('root', 'Hi')]))}`
  expect(await createRenderer().text(log)).toEqual({ text: 'Hi', warnings: [] })
})
