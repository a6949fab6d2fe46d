import { expect, test } from 'vitest'
import * as z from 'zod'
import { defineCatalog, defineComponent, dynamic } from '../../src/entries/catalog.ts'
import { createRenderer } from '../../src/entries/node.ts'
import { call, surface, text } from '../support/messages.ts'

const renderer = createRenderer()
const card = (component, props, data?) =>
  surface([{ id: 'root', component, ...props }], data, { catalogId: 'urn:a2ui-ssr:catalog:data:1' })
const drawn = (component, props, data?, options?) => renderer.text(card(component, props, data), options)
const V = { path: '/v' }

test.each([
  ['YYYY-MM-DD', '2027-01-01'],
  ['D MMM YY', '1 Jan 27'],
  ['dddd, MMMM Do YYYY [at] h:mm A', 'Friday, January 1st 2027 at 2:05 PM'],
  ['ddd D', 'Fri 1'],
  ['dd, D MMM', 'Fr, 1 Jan'],
  ['MMMM do', 'January 1st'],
  ["YYYY-'W'ww", '2026-W53'],
  ['GGGG-[W]WW', '2026-W53'],
  ['YYYY-MM-DDTHH:mm:ssZ', '2027-01-01T14:05:09+02:00'],
  ['dd/mm/yyyy', '01/01/2027'],
  ['yyyy-mm-dd hh:mm', '2027-01-01 02:05'],
  ['HH:mm DD.mm.yyyy', '14:05 01.01.2027'],
  ['HH:MM:SS', '14:05:09'],
  ['mm:ss', '05:09'],
  ['[HH:mm]', '[14:05]'],
  ['%-d %b %Y, %H:%M', '1 Jan 2027, 14:05'],
  ['LL', 'January 1, 2027'],
])('the date pattern %s gives %s', async (format, expected) => {
  const date = call('formatDate', { value: '2027-01-01T14:05:09+02:00', format })
  expect((await drawn('Code', { code: date })).text).toBe(expected)
})

test.each([
  ['YYYY-MM-DD', '2027-03-15'],
  ['D', '74'],
  ['yyyy-DDD', '2027-074'],
  ["MMM d, 'day' D", 'Mar 15, day 74'],
])('in March, %s gives %s', async (format, expected) => {
  expect((await drawn('Code', { code: call('formatDate', { value: '2027-03-15', format }) })).text).toBe(expected)
})

test.each([
  ['1,200.50', '$1,200.50', 0],
  ['1.200,50', '$1,200.50', 0],
  ['1 200,5', '$1,200.50', 0],
  ['12,34,567', '$1,234,567.00', 0],
  ['-$1,200.50', '-$1,200.50', 0],
  ['5 USD', '$5.00', 0],
  ['12345678901234567890', '$12,345,678,901,234,567,890.00', 0],
  ['', '', 0],
  ['1,200', '1,200', 1],
  ['1,2,3', '1,2,3', 1],
  ['€5', '€5', 1],
  ['on request', 'on request', 1],
])('formatCurrency of %j is %j, with %i warnings', async (v, expected, count) => {
  const result = await drawn('Code', { code: call('formatCurrency', { value: V, currency: 'USD' }) }, { v })
  expect([result.text, result.warnings.length]).toEqual([expected, count])
})

const plural = { code: call('pluralize', { value: V, one: 'berth', other: 'berths' }) }
const points = { type: 'scatter', series: [{ points: V }] }

test.each([
  ['Code', plural, '1', 'berth', 0],
  ['Code', plural, 'many', 'berths', 1],
  ['Code', { code: call('numeric', { value: V, min: 0 }) }, '1,200.50', 'false', 0],
  ['Rating', { value: V }, null, '★ –', 0],
  ['Rating', { value: V }, 0, '★ 0/5', 0],
  ['Rating', { value: V }, '4,5', '★ 4.5/5', 0],
  ['Progress', { value: V }, null, '–', 0],
  ['Progress', { value: V }, 'half', 'half', 1],
  ['Chart', { labels: ['a'], series: [{ values: V }] }, ['1,200.50'], 'Label | Value\na | 1,200.5', 0],
  ['Chart', points, [{ x: 2024, y: null }], 'Point | x | y\n1 | 2024 | –', 0],
  ['Metric', { label: 'Vintage', value: V }, 2024, 'Vintage: 2024', 0],
  ['Metric', { label: 'Order ID', value: V }, 482913, 'Order ID: 482913', 0],
  ['Metric', { label: 'Lines of code', value: V }, 482913, 'Lines of code: 482,913', 0],
  ['Metric', { label: 'Range', value: V, unit: 'km' }, 2024, 'Range: 2,024 km', 0],
  ['Metric', { label: 'Bytes', value: V }, 1234567890123456, 'Bytes: 1,234,567,890,123,456', 0],
])('%s %j of %j reads %j', async (component, props, v, expected, count) => {
  const result = await drawn(component, props, { v })
  expect([result.text, result.warnings.length]).toEqual([expected, count])
})

test('a scatter chart has no dot for a null, and no comma in a year', async () => {
  const v = [2020, 2022, 2024].map((x) => ({ x, y: x === 2022 ? null : 5 }))
  const { html } = await renderer.html(card('Chart', points, { v }))
  expect(html.match(/class="a2ui-dot-large"/g)).toHaveLength(2)
  expect(html).not.toMatch(/2,02\d/)
})

test('a view that must have a number warns of a null', async () => {
  const Depth = defineComponent({
    name: 'Depth',
    schema: z.object({ metres: dynamic(z.number()) }),
    view: ({ metres }) => String(metres),
  })
  const own = createRenderer({ catalogs: [defineCatalog({ id: 'urn:test', name: 'test', components: [Depth] })] })
  const input = surface([{ id: 'root', component: 'Depth', metres: V }], { v: null }, { catalogId: 'urn:test' })
  expect((await own.html(input)).warnings.map(({ message }) => message).join()).toContain('A null in the data at `/v`')
})

const ID = '1234567890123456789'
const withId = JSON.stringify(card('Metric', { label: `a ${ID}`, value: V }, { v: 'ID' })).replace('"ID"', ID)

test.each([
  ['JSON', withId],
  ['prose', `Here it is:\n\`\`\`json\n${withId}\n\`\`\``],
  ['a trailing comma', withId.replace(/]$/, ',]')],
  ['a string', JSON.stringify({ role: 'assistant', content: withId })],
  ['events', `data: ${withId}\n\n`],
])('a long id keeps its digits in %s', async (_, input) => {
  expect((await renderer.text(input)).text).toBe(`a ${ID}: ${ID}`)
  expect((await renderer.html(input, { hydrate: true })).html).toContain(`"v":"${ID}"`)
})

test.each([
  '> 100 ms',
  '>= 5',
  '> 100 ms\n> 200 ms',
  '- 5.00',
  '- 5.00\n- 3.00\n+ USD 2',
  'Refund\n- $5.00',
  '+ 3%\n- 2%',
  '+ Add a guest',
  '2*3*4 = 24',
  'w*h*d',
  '(1+2)*3*(4)',
  'x**2 + y**2',
  '********',
  '# 1',
  '# of guests',
  '1.',
])('%j keeps its signs', async (value) => {
  expect((await renderer.text(surface([text('root', value)]))).text).toBe(value)
})

test.each([
  ['- 2 eggs\n  beaten\n- 1 cup', '• 2 eggs\n  beaten\n• 1 cup'],
  ['- one', '• one'],
  ['- > 100 ms', '• > 100 ms'],
  ['> Said so', 'Said so'],
  ['> 3 things\n> matter', '3 things\nmatter'],
  ['**5**kg and *2* and **2*3*4**', '5kg and 2 and 2*3*4'],
  ['# 2024', '2024'],
  ['```\n- 5\n```', '- 5'],
])('%j is still Markdown', async (value, expected) => {
  expect((await renderer.text(surface([text('root', value)]))).text).toBe(expected)
})

const sales = [
  { month: 'Jan', region: 'N', sold: 1 },
  { month: 'Jan', region: 'S', sold: 2 },
  { month: 'Feb', region: 'N', sold: 3 },
]
const PIVOTED = 'Label | N | S\nJan | 1 | 2\nFeb | 3 | –'

test.each([
  ['KpiCard', { title: 'Let', value: 0.452, format: 'percent' }, 'Let: 45.2%'],
  ['KpiCard', { title: 'Let', value: 45.2, format: 'percent' }, 'Let: 45.2%'],
  ['KpiCard', { title: 'Dues', value: 1200.5, format: 'currency', currency: 'EUR' }, 'Dues: €1,200.50'],
  ['KpiCard', { title: 'Dues', value: 1200.5, format: '$0,0.00' }, 'Dues: $1,200.50'],
  ['KpiCard', { title: 'Dues', value: 1250000, format: 'compact', currency: 'USD' }, 'Dues: $1.3M'],
  ['StatGrid', { items: [{ label: 'Dues', value: 5, currency: 'GBP' }] }, 'Dues: £5.00'],
  [
    'DataGrid',
    {
      currency: 'USD',
      columns: [{ key: 'n' }, { key: 'owed', format: 'currency' }, { key: 'on', format: 'D MMM' }],
      rows: [{ n: 2, owed: 5, on: '2027-03-15' }],
    },
    expect.stringContaining('2 | $5.00 | 15 Mar'),
  ],
  ['SalesChart', { labels: ['a'], values: [0.07], format: 'percent' }, '%\nLabel | Value\na | 7'],
  ['SalesChart', { data: sales, groupBy: 'region' }, PIVOTED],
  ['SalesChart', { data: sales, x: 'month', y: 'sold', color: 'region' }, PIVOTED],
  ['SalesChart', { data: sales, x: 'month', y: 'sold', series: 'region' }, PIVOTED],
  ['SalesChart', { data: sales, x: 'month', y: 'sold' }, PIVOTED],
])('a stand-in for %s %j', async (component, props, expected) => {
  expect((await drawn(component, props)).text).toEqual(expected)
})

test('a stand-in writes its figure for the locale', async () => {
  const result = await drawn('KpiCard', { title: 'Dues', value: 1200.5, currency: 'EUR' }, undefined, {
    locale: 'de-DE',
  })
  expect(result.text).toMatch(/^Dues: 1\.200,50\s€$/)
})

test('a slider of years has no comma', async () => {
  const { html } = await renderer.html(card('Slider', { min: 1990, max: 2030, value: 2024 }))
  expect(html).toContain('>2024<')
})

test('a stand-in names a format that it does not know', async () => {
  const { warnings } = await drawn('KpiCard', { title: 'Wait', value: 90, format: 'duration' })
  expect(warnings[0].message).toContain('without `format`')
})

test('a Slider with no value claims none', async () => {
  const slider = card('Slider', { label: 'Crew', max: 10, value: V }, { v: null })
  expect((await renderer.text(slider)).text).toBe('Crew: –')
  expect(JSON.stringify((await renderer.teams(slider)).card)).not.toContain('"value"')
})
