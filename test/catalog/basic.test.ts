import { expect, test } from 'vitest'
import schema from '../../generated/basic-v1_0.json' with { type: 'json' }
import { createRenderer } from '../../src/entries/node.ts'
import { button, call, column, surface, surface1, text } from '../support/messages.ts'

const renderer = createRenderer()
const html = async (components, options?, more?) =>
  (await renderer.json(surface(components, undefined, more), options)).surfaces[0].html
const markdown = (source) => html([text('root', source)])

test.each([
  ['## Tides', /<h2[^>]*>Tides<\/h2>/],
  ['**a** *b* ~~c~~ `d`', /<strong.*>a<.*<em.*>b<.*<del.*>c<.*<code.*>d</],
  ['- a\n- b', /<ul.*<li.*>a<.*<li.*>b</],
  ['3. a\n4. b', /<ol[^>]*start="3"/],
  ['> said', /<blockquote.*said/],
  ['[map](https://example.com/a)', /<a[^>]*href="https:\/\/example.com\/a"[^>]*rel="noopener/],
  ['| a |\n|--:|\n| 1 |', /<th[^>]*scope="col".*<td[^>]*text-align:right/],
  ['<b>**x**</b>', /&lt;b><strong[^>]*>x<\/strong>&lt;\/b>/],
  ['+', />\+<\/p>/],
  ['-', />-<\/p>/],
  ['1.', />1\.<\/p>/],
  ['~5 to ~7 min, snake_case_name', />~5 to ~7 min, snake_case_name</],
])('Markdown %j', async (source, expected) => {
  expect(await markdown(source)).toMatch(expected)
})

test('all 59 icons draw, in either letter style, and differ from the stand-in', async () => {
  const names = schema.components.Icon.properties.name.oneOf[0].enum
  const pathOf = async (name) => / d="([^"]+)"/.exec(await html([{ id: 'root', component: 'Icon', name }]))[1]
  const standIn = await pathOf('wombat')
  expect(names).toHaveLength(59)
  for (const name of [...names, 'trendingUp']) {
    expect(await pathOf(name), name).not.toBe(standIn)
    expect(await pathOf(name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`))).toBe(await pathOf(name))
  }
})

test('accessibility attributes reach the element that needs them', async () => {
  const accessibility = { label: 'Named', description: 'Told', live: 'polite' }
  const { surfaces } = await renderer.json(
    surface1([
      { id: 'root', component: 'Column', children: ['field'], accessibility },
      { id: 'field', component: 'TextField', label: 'A', accessibility },
    ]),
  )
  expect(surfaces[0].html).toMatch(
    /<div[^>]*aria-label="Named" aria-description="Told" role="group" aria-live="polite"/,
  )
  expect(surfaces[0].html).toMatch(/<input[^>]*aria-label="Named"/)
})

test('an untouched form shows no errors, and its button is disabled', async () => {
  const checks = [{ condition: call('required', { value: { path: '/name' } }), message: 'Name it' }]
  const form = await html(
    column({ id: 'name', component: 'TextField', label: 'Name', checks }, button('go', 'Go', 'go', { checks })),
  )
  expect(form).not.toMatch(/aria-invalid|>Name it/)
  expect(form).toMatch(/<button[^>]* aria-disabled="true"/)
})

test('`open` selects a tab and shows a Modal', async () => {
  const input = surface([
    ...column(
      { id: 'tabs', component: 'Tabs', tabs: ['one', 'two'].map((child) => ({ title: child.toUpperCase(), child })) },
      { id: 'modal', component: 'Modal', trigger: 'more', content: 'inside' },
    ),
    ...['one', 'two', 'more', 'inside'].map((id) => text(id, id)),
  ])
  const shown = async (open) => (await renderer.json(input, { open })).surfaces[0].html.match(/(?<=>)[a-z]+(?=<)/g)
  expect(await shown([])).toEqual(['one', 'more'])
  expect(await shown(['two', 'modal'])).toEqual(['two', 'more', 'inside'])
  expect((await renderer.text(input)).text).toBe('ONE\none\n\nTWO\ntwo\n\nmore\ninside')
  expect((await renderer.html(input, { open: ['modal'] })).html).toMatch(/<dialog[^>]* open.*inside/)
})

test.each([
  ['#ffee00', '#000000'],
  ['#003366', '#ffffff'],
])('text on the primary colour %s is %s', async (primaryColor, expected) => {
  expect(await html([text('root', 'x')], {}, { theme: { primaryColor } })).toContain(`--a2ui-on-primary:${expected}`)
})
