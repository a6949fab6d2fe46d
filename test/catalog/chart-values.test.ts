import { expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { surface } from '../support/messages.ts'

const renderer = createRenderer()
const chart = (props) =>
  surface([{ id: 'root', component: 'Chart', ...props }], {}, { catalogId: 'urn:a2ui-ssr:catalog:data:1' })
const htmlOf = async (props, options = {}) => (await renderer.html(chart(props), { width: 360, ...options })).html
const range = (length, valueAt) => Array.from({ length }, (_, index) => valueAt(index))
/** The values that are written in the plot at the width that was asked for. */
const labelsOf = async (type, values, options?) => {
  const [wide] = (await htmlOf({ type, series: [{ values }] }, options)).split('class="a2ui-fit-narrow"><span')
  return [...wide.matchAll(/class="a2ui-mark-label"[^>]*>([^<]+)/g)].map(([, text]) => text).sort()
}
const tipsIn = (html) =>
  [...html.matchAll(/class="a2ui-tip" .*?<\/bdi>(?:<\/div>){3}/g)].map(([tip]) =>
    [...tip.matchAll(/>([^<]+)</g)].map(([, text]) => text).join('|'),
  )

test.each(['bar', 'line', 'area', 'scatter'])('a %s chart writes every value that has room', async (type) => {
  expect(await labelsOf(type, [1250, 3400, 2875])).toEqual(['1,250', '2,875', '3,400'])
})

test.each(['line', 'area'])('a crowded %s writes its last, highest and lowest values', async (type) => {
  const values = range(200, (index) => 500 + Math.round(300 * Math.sin(index / 35)))
  expect(await labelsOf(type, values)).toEqual(['200', String(values.at(-1)), '800'])
})

test('crowded bars write their highest value', async () => {
  const values = range(30, (index) => (index === 11 ? 98765 : 40000 + index))
  expect(await labelsOf('bar', values)).toContain('98,765')
})

test('the lowest bar has its value above its taller neighbours', async () => {
  const values = range(24, (index) => (index === 9 ? 9001 : 10_000 + index))
  expect(await labelsOf('bar', values)).toContain('9K')
})

test('a label is rounded only while different values still differ', async () => {
  const steps = (step) => range(7, (index) => 1_200_000 + index * step)
  expect(await labelsOf('bar', steps(1_000_000))).toEqual(range(7, (index) => `${index + 1}.2M`))
  expect(await labelsOf('bar', steps(1))).toContain('1,200,006')
  expect(await labelsOf('line', [1.00001, 1.00002])).toEqual(['1.00001', '1.00002'])
})

test('a rounded number never passes for an exact one', async () => {
  const values = range(9, (index) => 12_345 + index * 1111)
  const labels = await labelsOf('bar', values, { locale: 'de' })
  expect(labels.length).toBeGreaterThan(0)
  expect(values.map((value) => value.toLocaleString('de'))).toEqual(expect.arrayContaining(labels))
})

test.each([false, true])('the parts of a stack have values where they fit (horizontal: %s)', async (horizontal) => {
  const html = await htmlOf({ horizontal, stacked: true, series: [60, 1, 39].map((value) => ({ values: [value] })) })
  expect([...html.matchAll(/class="a2ui-part-label"[^>]*>([^<]+)/g)].map(([, text]) => text)).toEqual(['60', '39'])
})

const series = [
  { name: 'North', values: [1234.56789, null] },
  { name: 'South', values: [1, 3] },
]
test.each([
  [{ type: 'line', series, yLabel: '%' }, ['a|North|1.234,56789\u00A0%|South|1\u00A0%', 'b|North|–|South|3\u00A0%']],
  [{ horizontal: true, series: series.slice(1), yLabel: 'kWh' }, ['a|kWh|South|1', 'b|kWh|South|3']],
  [{ stacked: true, series }, ['a|North|1.234,56789|South|1|Summe|1.235,56789', 'b|North|–|South|3|Summe|3']],
  [{ type: 'donut', series: series.slice(1) }, ['a|South|25\u00A0%|1', 'b|South|75\u00A0%|3']],
  [
    { type: 'scatter', xLabel: 'Year', series: [{ points: [{ x: 2024, y: 0.5, label: 'Oslo' }] }] },
    ['Oslo|Year|2024|y|0,5'],
  ],
])('tooltips are in the markup, with exact values for the locale: %#', async (props, tips) => {
  expect(tipsIn(await htmlOf({ labels: ['a', 'b'], ...props }, { locale: 'de' }))).toEqual(tips)
})

test('thousands of points have a bounded number of tooltips, and their peak has one', async () => {
  const values = range(5000, (index) => (index === 3333 ? 99 : 1))
  const tips = tipsIn(await htmlOf({ type: 'line', series: [{ name: 'n'.repeat(5000), values }] }))
  expect(tips.length).toBeLessThan(400)
  expect(tips).toContain(`3334|${'n'.repeat(80)}…|99`)
})

test('the tooltip of a stack with both signs has its sum', async () => {
  const series = [
    [100, 0.1],
    [50, 0.2],
    [-200, -0.3],
  ].map((values) => ({ values }))
  const tips = tipsIn(await htmlOf({ stacked: true, series }))
  expect(tips.map((tip) => tip.split('|Total|')[1])).toEqual(['-50', '0'])
})

test('stacked bars that are shown narrower than they were rendered keep two ticks', async () => {
  const series = [{ values: [400_000] }, { values: [600_000] }]
  const html = await htmlOf({ stacked: true, horizontal: true, series }, { width: 720 })
  expect(html.split('class="a2ui-fit-narrow">')[1].match(/(?<=a2ui-tick-\w+"[^>]*>)[^<]+/g)).toEqual(['0', '1M'])
})
