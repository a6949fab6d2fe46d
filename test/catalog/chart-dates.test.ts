import { expect, test } from 'vitest'
import { lynxCatalog } from '../../src/entries/catalog.ts'
import { createRenderer } from '../../src/entries/node.ts'
import { surface } from '../support/messages.ts'
import { ofType, wordsIn } from '../support/slack-lint.ts'

const renderer = createRenderer()
const chart = (labels, props = {}, catalogId = 'urn:a2ui-ssr:catalog:data:1') => {
  const series = [{ name: 'Seats', values: labels.map((_, index) => 101 + index) }]
  return surface([{ id: 'root', component: 'Chart', type: 'line', labels, series, ...props }], {}, { catalogId })
}
const rowsOf = async (input) => (await renderer.text(input)).text.split('\n').slice(1)
const htmlOf = async (input, width = 360) => (await renderer.html(input, { width })).html
const dotsIn = (html) => [...html.matchAll(/a2ui-dot-small" style="left:([\d.]+)%/g)].map(([, left]) => Number(left))
const uneven = ['2027-03-11', '2027-03-01', '2027-03-02']

test.each([
  ['2027-03-01', '2027-03-02', '2027-04-01'],
  ['2026-12', '2027-01', '2027-10'],
  ['1999', '2020', '2021'],
  ['2027-03-01T12:00+09:00', '2027-03-01T04:00:00.5Z', '2027-03-01T01:00:00-05:00'],
  ['2027/3/9', '2027/3/10', '2027/11/1'],
  ['Dec 2026', 'February 2027', 'Sept 2027'],
  ['Mon, 1 Mar 2027', 'March 2nd, 2027', '03-Apr-2027'],
  ['Mar 1, 2027 12:30 AM', 'Mar 1, 2027, 9 AM', 'Mar 1, 2027 at 1:00 PM'],
  ['1. März 2027', '2 de mayo de 2027', '3 août 2027'],
  ['2027年3月9日', '2027年3月10日', '2027年11月1日'],
  ['Q4 2026', '2027-Q1', 'Q3 2027'],
  ['2026-W53', '2027-W01', '2027-W10'],
  ['02/01/2027', '13/01/2027', '01/02/2027'],
  ['01/02/2027', '01/13/2027', '02/01/2027'],
])('%s, %s and %s are put in that order, each with its value', async (a, b, c) => {
  expect(await rowsOf(chart([c, a, b]))).toEqual([`${a} | 102`, `${b} | 103`, `${c} | 101`])
})

test.each([
  ['03/02/2027', '01/02/2027', '02/02/2027'],
  ['13/02/2027', '02/13/2027', '01/01/2027'],
  ['Mar 3', 'Mar 1', 'Mar 2'],
  ['2027-03-03', '2027-02-30', '2027-03-02'],
  ['2027-03', '2027-01', '2027'],
  ['2027-03', '2027-01', 'Total'],
  ['4096', '1024', '2048'],
  ['Plan 2028', 'Plan 2026', 'Plan 2027'],
])('%s, %s and %s stay as they came', async (...labels) => {
  expect(await rowsOf(chart(labels))).toEqual(labels.map((label, index) => `${label} | ${101 + index}`))
  expect(dotsIn(await htmlOf(chart(labels)))).toEqual([16.67, 50, 83.33])
})

test.each([
  ['2027-01', '2027-02', '2027-03'],
  ['2027-01-31', '2027-02-28', '2027-03-31'],
  ['2027-01-15', '2027-02-15', '2027-03-15'],
  ['2027', '2028', '2029'],
  ['2027-03-27T00:00+01:00', '2027-03-28T00:00+01:00', '2027-03-29T00:00+02:00'],
])('%s, %s and %s are even steps', async (...labels) => {
  expect(dotsIn(await htmlOf(chart(labels)))).toEqual([16.67, 50, 83.33])
})

test.each([
  ['Chart', chart(uneven)],
  ['LineChart', chart(uneven, { component: 'LineChart', type: undefined }, lynxCatalog.id)],
  ['a stand-in', chart(uneven, { component: 'TrendChart' })],
])('%s is spaced by time, and is not for Slack to draw', async (_, input) => {
  const html = await htmlOf(input)
  expect(dotsIn(html)).toEqual([16.67, 23.33, 83.33])
  expect(html).toMatch(/<table.*>102<.*>103<.*>101</s)
  expect((await renderer.email(input)).html).toContain('2027-03-01: 102. 2027-03-02: 103. 2027-03-11: 101.')
  const { blocks } = await renderer.slack(input)
  expect(ofType(blocks, 'data_visualization')).toEqual([])
  expect(wordsIn(blocks)).toMatch(/102.*103.*101/s)
})

test('Slack draws even dates itself, in order, and bars keep the order that they came in', async () => {
  const labels = ['2027-03-03', '2027-03-01', '2027-03-02']
  const drawn = async (type) => ofType((await renderer.slack(chart(labels, { type }))).blocks, 'data_visualization')
  expect((await drawn('area'))[0].chart.series[0].data.map(({ value }) => value)).toEqual([102, 103, 101])
  expect((await drawn('bar'))[0].chart.axis_config.categories).toEqual(labels)
})

test('a label with no room under its point is left out', async () => {
  const shown = [...(await htmlOf(chart(uneven))).matchAll(/class="a2ui-category[ "][^>]*>([^<]+)/g)]
  expect(new Set(shown.map(([, text]) => text))).toEqual(new Set(['2027-03-01', '2027-03-11']))
})

test('on a phone, times go under their dates, so that both ends have a label', async () => {
  const html = await htmlOf(chart(['08', '09', '12', '20'].map((hour) => `2027-03-01T${hour}:00:00Z`)))
  expect(html).toMatch(/>2027-03-01 08:00:00Z<.*>2027-03-01 20:00:00Z</s)
})

test('thinning a crowd of points keeps the lone ones after it', async () => {
  const crowd = Array.from({ length: 2000 }, (_, index) => new Date(Date.UTC(2027, 0, 1, 0, index)).toJSON())
  const html = await htmlOf(chart([...crowd, '2027-04-01', '2027-07-01', '2027-12-01']))
  const [, path] = /<path d="([^"]+)" fill="none"/.exec(html)
  expect(path.match(/L/g).length).toBeGreaterThanOrEqual(4)
  expect(path.match(/L/g).length).toBeLessThan(10)
})

const pathsIn = (html) => [...html.matchAll(/<path d="([^"]+)" fill="none"/g)].map(([, d]) => d.replace(/[^A-Z]/g, ''))

test('a line is straight between uneven dates, and smooth between even ones', async () => {
  expect(pathsIn(await htmlOf(chart(uneven)))).toEqual(['MLL'])
  expect(pathsIn(await htmlOf(chart(['2027-01', '2027-02', '2027-03'])))).toEqual(['MCC'])
})

test('series with dates of their own are one chart, in which each is an unbroken line', async () => {
  const series = [
    { name: 'Ours', data: [1, 4, 20].map((day) => ({ date: `2027/3/${day}`, value: day })) },
    { name: 'Theirs', data: [2, 9].map((day) => ({ date: `2027/3/${day}`, value: 10 * day })) },
  ]
  const data = series.flatMap(({ name, data }) => data.map((point) => ({ ...point, team: name })))
  for (const props of [{ series }, { series: undefined, data, groupBy: 'team' }]) {
    const input = chart([], { component: 'TrendChart', labels: undefined, ...props })
    expect(await rowsOf(input)).toEqual([
      '2027/3/1 | 1 | –',
      '2027/3/2 | – | 20',
      '2027/3/4 | 4 | –',
      '2027/3/9 | – | 90',
      '2027/3/20 | 20 | –',
    ])
    expect(pathsIn(await htmlOf(input))).toEqual(['MLL', 'ML'])
  }
})

test('a null is a gap, unless the chart spans gaps', async () => {
  const props = { series: [{ values: [1, 2, null, 4, 5] }] }
  expect(pathsIn(await htmlOf(chart([], props)))).toEqual(['MLML'])
  expect(pathsIn(await htmlOf(chart([], { ...props, spanGaps: true })))).toEqual(['MCCC'])
})

test.each([
  ['Dec 2025', 'Jan 2026', 'Feb 2026'],
  ['Dec 2025', 'Jan 2026', 'Jun 2026'],
])('a surplus value has no label, and leaves %s, %s and %s in order', async (a, b, c) => {
  const input = chart([a, c, b], { series: [{ values: [1, 3, 2, 9] }] })
  expect(await rowsOf(input)).toEqual([`${a} | 1`, `${b} | 2`, `${c} | 3`, '– | 9'])
  expect((await renderer.text(input)).warnings[0].message).toContain('4 values, but "labels" has 3')
  expect(dotsIn(await htmlOf(input)).slice(2)).toEqual([62.5, 87.5])
})
