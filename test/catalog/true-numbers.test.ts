import { expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { surface } from '../support/messages.ts'

const renderer = createRenderer()
const card = (component, props) =>
  surface([{ id: 'root', component, ...props }], {}, { catalogId: 'urn:a2ui-ssr:catalog:data:1' })
const htmlOf = async (component, props) => (await renderer.html(card(component, props))).html
const drawn = async (component, props) => {
  const { text, warnings } = await renderer.text(card(component, props))
  return { text, rows: text.split('\n').slice(1), warning: warnings.map(({ message }) => message).join('\n') }
}
const column = (settings, values) =>
  drawn('DataTable', { columns: [{ key: 'v', label: 'Fee', ...settings }], rows: values.map((v) => ({ v })) })
const bars = (values) => ({ labels: values.map((_, index) => 'abcd'[index]), series: [{ values }] })

test.each([
  ['Fee (%)', [0.03, 0.75], ['0.03%', '0.75%'], '0.5 is 0.5%'],
  ['Fee', [0.03, 0.75], ['3%', '75%'], '0.5 is 50%'],
  ['Share of the top 10%', [0.03, 0.75], ['3%', '75%'], '0.5 is 50%'],
  ['Fee', [0.5, 1.5], ['0.5%', '1.5%'], '0.5 is 0.5%'],
])('the percent column %j of %j reads %j, and says what it assumed', async (label, values, rows, note) => {
  expect(await column({ label, format: 'percent' }, values)).toMatchObject({
    rows,
    warning: expect.stringContaining(note),
  })
})

test.each([
  ['KpiCard', { title: 'Fee (%)', value: 0.75, format: 'percent' }, /: 0\.75%$/],
  ['FeeChart', { ...bars([0.75]), yLabel: 'Fee (%)', format: 'percent' }, /a \| 0\.75$/],
  ['ProgressBar', { label: 'Done (%)', value: 0.75 }, /: 0\.75%$/],
  ['Chart', { type: 'pie', ...bars([9960, 40]) }, /\(99\.6%\)\n.*\(0\.4%\)/],
  ['Chart', { type: 'pie', ...bars([999_999, 1]) }, /\(99\.9999%\)\n.*\(0\.0001%\)/],
  ['Chart', { type: 'pie', ...bars([5]) }, /\(100%\)/],
  ['Progress', { value: 99.999 }, /^99\.999%$/],
  ['Progress', { value: 0.001 }, /^0\.001%$/],
  ['Progress', { value: 0.7 + 0.2 + 0.1, max: 1 }, /^100%$/],
  ['KpiCard', { title: 'Up', value: 0.99999, format: 'percent' }, /: 99\.999%$/],
  ['KpiCard', { title: 'Up', value: 99.96, format: '0.0%' }, /: 99\.96%$/],
  ['KpiCard', { title: 'Rain', value: 0.25, format: 'integer' }, /: 0\.25$/],
])('%s %j reads %s', async (component, props, expected) => {
  expect((await drawn(component, props)).text).toMatch(expected)
})

test('a bar is full or empty only at its ends', async () => {
  expect(await htmlOf('Progress', { value: 99.7 })).toContain('aria-valuenow="99"')
  expect((await renderer.email(card('Progress', { value: 0.2 }))).html).toContain('width="1%"')
})

test('an amount that is not zero is not written as zero', async () => {
  const { rows } = await column({ format: 'currency', currency: 'USD' }, [0.004, -0.004, 0.0004, 0, 1.004])
  expect(rows).toEqual(['$0.004', '-$0.004', '$0.0004', '$0.00', '$1.00'])
})

test.each([
  [['$1,200', '-$950.50'], '$\nLabel | Value\na | 1,200\nb | -950.5'],
  [['45%', '4,5 %'], '%\nLabel | Value\na | 45\nb | 4.5'],
  [['1,200', '1,200,000', ''], 'Label | Value\na | 1,200\nb | 1,200,000\nc | –'],
])('a chart reads the values %j', async (values, text) => {
  expect(await drawn('Chart', bars(values))).toMatchObject({ text, warning: '' })
})

test('a chart names the values that it cannot read', async () => {
  const { rows, warning } = await drawn('Chart', bars(['1,200', '$950', '45%', '1.234,5']))
  expect(rows).toEqual(['a | –', 'b | 950', 'c | 45', 'd | 1,234.5'])
  expect(warning).toMatch(/left out, at series\.0\.values\.0\. .*percent signs/)
})

test.each([
  '- $1,200.50',
  '+ 1,200.50',
  '15 de marzo de 2026',
  '1º de setembro de 2026',
  '15 de septiembre',
  'marzo de 2026',
  '15 października 2026',
  '1er mars 2026',
  'March 15th, 2026',
])('no line ends inside %j', async (figure) => {
  expect(await htmlOf('Text', { text: `Paid ${figure} in all` })).toContain(`<span class="a2ui-whole">${figure}</span>`)
})
