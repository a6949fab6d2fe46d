import fc from 'fast-check'
import { h } from 'preact'
import { expect, test } from 'vitest'
import { check } from '../../snapshots/regression/check.ts'
import { basicCatalog, defineCatalog, defineComponent } from '../../src/entries/catalog.ts'
import { nodePlatform } from '../../src/platform/node.ts'
import { resolveConfig } from '../../src/settings/config.ts'
import { BASIC, button, surface, text } from '../support/messages.ts'
import { scratch } from '../support/processes.ts'

const receipt = () => [
  { id: 'root', component: 'Card', child: 'all' },
  { id: 'all', component: 'Column', children: ['head', 'note', 'items', 'rule', 'sum', 'tip', 'gift', 'pay'] },
  { id: 'head', component: 'Row', children: ['icon', 'title'] },
  { id: 'icon', component: 'Icon', name: 'shoppingCart' },
  text('title', 'Your order', { variant: 'h3' }),
  text('note', 'Ready at noon', { variant: 'caption' }),
  { id: 'items', component: 'List', children: { componentId: 'item', path: '/items' } },
  text('item', { path: 'name' }),
  { id: 'rule', component: 'Divider' },
  { id: 'sum', component: 'Row', justify: 'spaceBetween', children: ['label', 'total'] },
  text('label', 'Total'),
  text('total', '$18.00'),
  { id: 'tip', component: 'Slider', label: 'Tip', value: 10, max: 30 },
  { id: 'gift', component: 'CheckBox', label: 'A gift', value: false },
  ...button('pay', 'Pay', 'pay', { variant: 'primary' }),
]

const input = (edit = (_byId: any, _data: any) => {}) => {
  const byId = Object.fromEntries(receipt().map((component) => [component.id, component]))
  const data = { items: [{ name: 'Latte' }, { name: 'Scone' }] }
  edit(byId, data)
  return surface(Object.values(byId), data)
}

function withView(name, change) {
  const { component } = basicCatalog.components.get(name)
  const components = [defineComponent({ ...component, ...change(component) })]
  return { catalogs: [defineCatalog({ id: BASIC, name: 'basic', extends: [basicCatalog], components })] }
}

const css = (name, line) => ({ config: withView(name, ({ css = [] }) => ({ css: [css, line].flat() })) })
const token = (name, value) => ({ config: { themes: { light: { tokens: { [name]: value } } } } })
const edit = (change) => ({ messages: input(change) })

// Each takes a seeded digit from 1 to 7, and names the causes that it must give, and no others.
const MUTATIONS: [string, (n: number) => any, string[]][] = [
  ['a digit', (n) => edit((c) => Object.assign(c.total, { text: `$1${n}.00` })), ['total changed']],
  [
    'a text that wraps',
    (n) => edit((c) => Object.assign(c.title, { text: 'Your order '.repeat(n + 5) })),
    ['title changed'],
  ],
  ['bound data', (n) => edit((_, data) => Object.assign(data.items[1], { name: `${n} scones` })), ['item changed']],
  ['one more item', (n) => edit((_, data) => data.items.push({ name: `Tea ${n}` })), ['item added']],
  ['a row taken out', () => edit((c) => c.all.children.splice(4, 1)), ['sum removed']],
  ['an order', () => edit((c) => c.sum.children.reverse()), ['sum changed']],
  ['an icon', () => edit((c) => Object.assign(c.icon, { name: 'star' })), ['icon changed']],
  ['a variant', () => edit((c) => Object.assign(c.pay, { variant: 'borderless' })), ['pay changed']],
  ['an alignment', () => edit((c) => Object.assign(c.all, { align: 'center' })), ['all changed']],
  ['a value', (n) => edit((c) => Object.assign(c.tip, { value: 10 + n })), ['tip changed']],
  ['the radius token', (n) => token('radius', `${n}px`), ['root restyled']],
  ['the on-primary token', (n) => token('on-primary', `#fffff${n}`), ['pay restyled']],
  ['the padding token', (n) => token('padding', `${20 + n}px`), ['root resized']],
  [
    'the gap token',
    (n) => token('gap', `${12 + n}px`),
    ['all resized', 'head restyled', 'items resized', 'sum restyled'],
  ],
  ['the background token', (n) => token('background', `#eeeee${n}`), ['page restyled']],
  ["a caption's colour", (n) => css('Text', `.a2ui-caption { color: #5d656${n} }`), ['note restyled']],
  ["an icon's size", (n) => css('Icon', `.a2ui-icon.a2ui-icon { height: ${30 + n}px }`), ['icon resized']],
  [
    "a divider's margin",
    (n) => css('Divider', `.a2ui-divider.a2ui-divider { margin-bottom: ${n + 8}px }`),
    ['rule restyled'],
  ],
  [
    "a view's words",
    (n) => ({
      config: withView('CheckBox', ({ view }) => ({
        view: (props, context) => view({ ...props, label: `${props.label} ${n}` }, context),
      })),
    }),
    ['gift changed'],
  ],
  [
    "a view's markup",
    () => ({ config: withView('Divider', () => ({ view: () => h('p', null, h('b', null)) })) }),
    ['rule restyled'],
  ],
]

const baseline = `${scratch()}/receipt.png`
const run = ({ config = {}, messages = input() }, write: any = 'none') =>
  check(resolveConfig(config, nodePlatform()), { input: messages, baseline, options: { scale: 1 }, write })
const digits = fc.sample(fc.integer({ min: 1, max: 7 }), { seed: 7, numRuns: MUTATIONS.length })

test.each(MUTATIONS.map((mutation, index) => [...mutation, digits[index]] as const))(
  'a change of %s is caught, and traced to its cause alone',
  async (_, mutate, causes, digit) => {
    expect((await run({}, 'new')).status).toMatch(/added|passed/)
    const { status, changes } = await run(mutate(digit))
    expect(status).toBe('changed')
    expect(changes.map(({ componentId, component, kind }) => `${componentId ?? component} ${kind}`)).toEqual(causes)
  },
)

test('a new colour is still named beside a new text that moves everything', async () => {
  await run({}, 'new')
  const longer = edit((c) => Object.assign(c.title, { text: 'Your order '.repeat(9) }))
  const { changes } = await run({ ...longer, ...css('Text', '.a2ui-caption { color: red }') })
  expect(changes.map(({ componentId }) => componentId)).toEqual(['title', 'note'])
})
