import { expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { codes, surface, text } from '../support/messages.ts'

const renderer = createRenderer()
const data = (components, model?) => surface(components, model, { catalogId: 'urn:a2ui-ssr:catalog:data:1' })
const one = (component, props, model?) => data([{ id: 'root', component, ...props }], model)
const cellOf = (html, content) => html.match(new RegExp(`<td[^>]*>(?=${content}<)`))?.[0]

const wide = one('Table', {
  columns: ['Name', 'Symbol', 'Price', 'Change', 'Volume', 'Value', 'Sector', 'Note'],
  rows: [['Acme', 'ACM', '$1,200.50', '-1.2%', '12,000,000', '$2.1B', 'Industry', 'Reports on Friday']],
})

test('a table reads records by key or by label, arrays by position, and bound values', async () => {
  const columns = ['Unit price', { key: 'n', label: 'Count' }]
  const rows = [{ n: 0, unitPrice: '$5' }, ['$6', { path: '/count' }], { unitPrice: null, n: ['a', 'b'] }]
  const result = await renderer.text(one('Table', { title: 'Stock', columns, rows }, { count: 2026 }))
  expect(result.text).toBe('Stock\nUnit price | Count\n$5 | 0\n$6 | 2026\n | a, b')
  expect(result.warnings).toEqual([])
  const bound = one('Table', { columns: { path: '/columns' }, rows: { path: '/rows' } }, { columns, rows: [rows[0]] })
  expect((await renderer.text(bound)).text).toBe('Unit price | Count\n$5 | 0')
})

test.each(['en', 'ar'])('numbers are aligned right and never broken, in %s', async (locale) => {
  const table = one('Table', {
    columns: ['Item', 'Cost'],
    rows: [
      ['Tea', '٣٫٥٪'],
      ['Pie', '$1,200'],
      ['Jam', '—'],
    ],
  })
  const { html } = await renderer.email(table, { locale })
  expect(cellOf(html, '٣٫٥٪')).toContain('text-align:right')
  expect(cellOf(html, '٣٫٥٪')).toContain('white-space:nowrap')
  expect(cellOf(html, 'Tea')).not.toContain('nowrap')
})

test('a table whose columns have no labels has no head', async () => {
  const table = one('Table', { columns: ['', ''], rows: [['Tea', '$5']] })
  expect((await renderer.html(table)).html).not.toContain('<thead')
  expect((await renderer.text(table)).text).toBe('Tea | $5')
})

test('cells are plain text', async () => {
  const { html } = await renderer.html(one('Table', { columns: ['A'], rows: [['**b** <i>']] }))
  expect(html).toContain('**b** &lt;i')
})

test('a wide table stays a table in HTML, and becomes records in a narrow email', async () => {
  expect((await renderer.html(wide, { width: 320 })).html).toContain('<th ')
  expect((await renderer.email(wide, { width: 1000 })).html).toContain('<th ')
  const { html } = await renderer.email(wide, { width: 320 })
  expect(html).not.toMatch(/<th |<img/)
  for (const words of ['Name', 'Acme', 'Volume', '12,000,000', 'Reports on Friday']) expect(html).toContain(words)
})

test.each([
  ['Table', { columns: ['A', 'B'], rows: [{ a: 1, c: 2 }] }, 'columns[1] matches no field'],
  ['Table', { columns: ['constructor'], rows: [{ a: 1 }] }, 'columns[0] matches no field'],
  ['Table', { columns: ['A'], rows: [[1], [1, 2]] }, 'rows[1] has more cells'],
  ['Table', { columns: ['A'], rows: [{ A: { deep: 1 } }] }, 'rows[0] has an object'],
  ['Table', { title: 'T', columns: [], rows: [[1]] }, 'columns is empty'],
  ['KeyValueList', { items: [{ label: 'A', value: { deep: 1 } }] }, 'items[0].value is an object'],
  ['Grid', { children: [], columns: 0 }, 'from 1 to 12'],
])('%s says what it cannot show: %j', async (component, props, message) => {
  const { warnings } = await renderer.html(one(component, props))
  expect(warnings.map((warning) => warning.message).join()).toContain(message)
})

test.each(['Table', 'KeyValueList', 'Timeline'])('%s waits for data that has not arrived', async (component) => {
  const props = component === 'Table' ? { columns: ['A'], rows: { path: '/x' } } : { items: { path: '/x' } }
  const { warnings } = await renderer.html(one(component, props))
  expect(codes(warnings).filter((code) => /view|invalid/.test(code))).toEqual([])
})

test('empty cells count against the limits', async () => {
  const table = one('Table', { columns: Array(400).fill('A'), rows: Array(400).fill([]) })
  await expect(renderer.text(table)).rejects.toMatchObject({ code: 'limit_exceeded' })
})

test('facts are a description list, and real text in an email', async () => {
  const list = one('KeyValueList', { items: [{ label: 'Total', value: { path: '/total' } }] }, { total: 0 })
  expect((await renderer.text(list)).text).toBe('Total: 0')
  expect((await renderer.html(list)).html).toMatch(/<dt[^>]*>Total<\/dt><dd[^>]*>0</)
  expect((await renderer.email(list)).html).toContain('>Total<')
})

test('a timeline tells each status without colour', async () => {
  const items = [
    { title: 'Paid', time: 'Mar 2', status: 'done' },
    { title: 'Packed', description: 'In Leeds', status: 'current' },
  ]
  const steps = one('Timeline', { items, variant: 'steps' })
  expect((await renderer.text(steps)).text).toBe('1. [x] Paid (Mar 2)\n2. [>] Packed\n  In Leeds')
  expect((await renderer.html(steps)).html).toMatch(/aria-label="done".*aria-current="step"/)
  const { html } = await renderer.email(steps)
  expect(html).toContain('In Leeds')
  expect(html).not.toContain('<img')
})

test('a grid has fewer columns when narrow, or when a child needs the width', async () => {
  const grid = (columns) =>
    data([
      { id: 'root', component: 'Grid', columns, children: ['t', 'a', 'b', 'c'] },
      { id: 't', component: 'Table', columns: ['Name', 'Price', 'Volume'], rows: [['Acme', '$1,200', '12,000,000']] },
      ...['a', 'b', 'c'].map((id) => text(id, `Cell-${id}`)),
    ])
  const email = async (columns, width) => (await renderer.email(grid(columns), { width })).html
  expect(await email(1, 360)).toContain('<th ')
  expect(await email(4, 360)).toContain('<th ')
  const gaps = (html) => html.match(/width:12px/g)?.length ?? 0
  expect([gaps(await email(4, 360)), gaps(await email(4, 900)), gaps(await email(4, 1400))]).toEqual([0, 2, 3])
})
