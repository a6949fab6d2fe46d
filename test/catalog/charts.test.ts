import fc from 'fast-check'
import { expect, test } from 'vitest'
import { layOutLabels } from '../../catalog/charts/label-layout.ts'
import { createRenderer } from '../../src/entries/node.ts'
import { surface } from '../support/messages.ts'

const renderer = createRenderer()
const chart = (props, data?) =>
  surface([{ id: 'root', component: 'Chart', ...props }], data, { catalogId: 'urn:a2ui-ssr:catalog:data:1' })
/** The markup of the drawing, without the table for screen readers. */
const drawing = async (props, width = 360) =>
  (await renderer.html(chart(props), { width })).html
    .split('<div aria-hidden="true">')[1]
    .split('class="a2ui-spoken"')[0]
const range = (length) => Array.from({ length }, (_, index) => index + 1)
const sales = { title: 'Sales', description: 'In euros', labels: ['Q1', 'Q2'], series: [{ values: [1234, -56] }] }
const points = [{ x: 1, y: 2, label: 'Oslo' }]

test('as text, a chart is its data', async () => {
  const text = async (props, data?) => (await renderer.text(chart(props, data))).text
  expect(await text({ ...sales, series: { path: '/s' } }, { s: sales.series })).toBe(
    'Sales\nIn euros\nLabel | Value\nQ1 | 1,234\nQ2 | -56',
  )
  expect(await text({ type: 'donut', labels: ['a', 'b'], series: [{ values: [3, 1] }] })).toBe('a: 3 (75%)\nb: 1 (25%)')
  expect(await text({ type: 'scatter', xLabel: 'Rain', series: [{ points }] })).toBe('Point | Rain | y\nOslo | 1 | 2')
  expect(await text({ series: [] })).toBe('No data')
})

test('in an email, the title is text and the picture says its data', async () => {
  const { html, attachments } = await renderer.email(chart(sales))
  expect(html).toMatch(/>Sales<.*>In euros<.*alt="Bar chart of Value. Q1: 1,234. Q2: -56."/s)
  expect(attachments).toHaveLength(1)
})

test('bars show their values, and only named series have a legend', async () => {
  for (const horizontal of [false, true]) expect(await drawing({ ...sales, horizontal })).toMatch(/>1,234<.*>-56</)
  expect(await drawing(sales)).not.toContain('a2ui-legend')
  expect(await drawing({ ...sales, series: [{ name: 'North', values: [1] }] })).toContain('>North<')
  expect(await drawing({ stacked: true, series: [{ values: [101] }, { values: [202] }] })).toContain('>303<')
})

test.each([
  [['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday']],
  [range(20).map((index) => `The regional office for district ${index}`)],
])('every bar keeps its whole label on a phone: %#', async (labels) => {
  const html = await drawing({ labels, series: [{ values: range(labels.length) }] }, 320)
  for (const label of labels) expect(html).toContain(`>${label}<`)
})

test('labels never collide', () => {
  const labels = fc.array(fc.string(), { minLength: 1, maxLength: 300, size: 'max' })
  fc.assert(
    fc.property(labels, fc.integer({ min: 40, max: 900 }), fc.boolean(), (texts, width, turns) => {
      const { placed } = layOutLabels(texts, texts.length, width, turns)
      expect(placed.length).toBeGreaterThan(0)
      for (const [index, { left, width: share }] of placed.entries())
        expect(left + share).toBeLessThanOrEqual((placed[index + 1]?.left ?? 1) + 1e-9)
    }),
    { seed: 6, numRuns: 40 },
  )
})

test.each([
  [{ series: range(17).map(() => ({ values: [1] })) }, 'first 16 of 17 series'],
  [{ series: [{ values: range(501) }] }, 'first 500 of 501'],
  [{ horizontal: true, series: [{ values: range(101) }] }, 'drawn upright'],
  [{ ...sales, type: 'pie' }, 'negative'],
  [{ type: 'pie', series: [{ values: range(17) }] }, 'largest 15 of 17'],
  [{ type: 'donut', series: [{ values: [1] }, { values: [2] }] }, 'first of 2 series'],
  [{ type: 'scatter', series: [{ points }, { values: [2] }] }, 'no "values"'],
  [{ type: 'line', series: [{ points }, { values: [2] }] }, 'no "points"'],
])('what is not drawn is a warning: %#', async (props, words) => {
  expect((await renderer.text(chart(props))).warnings).toMatchObject([{ message: expect.stringContaining(words) }])
})

test('series of uneven length count as the table that they make', async () => {
  const series = [{ values: range(1000) }, ...range(600).map(() => ({ values: [] }))]
  await expect(renderer.text(chart({ type: 'line', series }))).rejects.toMatchObject({ code: 'limit_exceeded' })
})

test.each([[[]], [[5]], [[0, 0]], [[-4, -4]], [[null, 1, null]], [[1e308, -1e308]], [[1e-320, 2e-320]]])(
  'odd data draws with no stray number: %j',
  async (values) => {
    const series = [{ values }, { values }]
    const forms = [
      ...['bar', 'line', 'area', 'pie', 'scatter'].map((type) => ({ type, series })),
      { stacked: true, series },
      { horizontal: true, series },
      { horizontal: true, stacked: true, series },
      { type: 'scatter', series: [{ points: values.map((value) => ({ x: value ?? 0, y: value ?? 0, label: 'p' })) }] },
    ]
    for (const form of forms) {
      const { html, warnings } = await renderer.html(chart(form))
      expect(html).not.toMatch(/NaN|Infinity|undefined/)
      expect(warnings.filter(({ code }) => code !== 'invalid_component')).toEqual([])
    }
  },
)
