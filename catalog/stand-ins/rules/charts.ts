import { type JsonObject, own, type Part } from '../../../src/view/index.ts'
import { Chart } from '../../data/chart.tsx'
import { Table } from '../../data/table.tsx'
import { asAffix } from '../affixes.ts'
import { takeNumberFormat } from '../formats.ts'
import { type Draw, NAMES, part } from '../parts.ts'
import { areFractions } from '../percentages.ts'
import { Reader, readEach } from '../reader.ts'
import { say } from '../speech.ts'
import { asCell, asFlag, asNumber, asRecord, asRecords, asText, valueAt } from '../values.ts'
import { humanise, wordsOf } from '../words.ts'
import { asPoint, type ChartData, chartData, fromRecords } from './chart-data.ts'
import { tableOf } from './tables.ts'

/** The first that matches decides. A chart of a kind that we cannot draw is a table of its data. */
const KINDS: [kind: string, words: RegExp][] = [
  ['table', /radar|funnel|heat|candle|waterfall|sankey|treemap|gantt|polar|box|bubble|rect/],
  ['donut', /do(ugh)?nut|ring/],
  ['pie', /pie|arc\b/],
  ['scatter', /scatter|point|circle/],
  ['area', /area/],
  ['line', /line|spark|trend|series/],
  ['bar', /bar|column|histogram/],
]

const kindIn = (words: string[]): string | undefined =>
  KINDS.find(([, pattern]) => words.some((word) => word.search(pattern) === 0))?.[0]

function chartOf(type: string, data: ChartData, props: JsonObject): Part {
  const { labels, series } = data
  const isShare = type === 'pie' || type === 'donut'
  const values = series.flatMap((one) => one.values.filter((value) => value !== null))
  // A pie of zeros has no slice, and would say that it has no data.
  const isBlank = values.length > 0 && values.every((value) => value === 0)
  const misleads = isShare && (series.length > 1 || isBlank || values.some((value) => value < 0))
  if (!misleads && type !== 'table' && type !== 'scatter') return part(Chart, { ...props, type, ...data })
  return part(Table, {
    title: props.title,
    columns: [props.xLabel ?? '', ...series.map(({ name }) => name ?? props.yLabel ?? say('Value'))],
    rows: labels.map((label, index) => [label, ...series.map(({ values }) => values[index] ?? '')]),
  })
}

/** Vega-Lite, when it only maps fields of its own data to the axes. Anything that it would compute makes a table. */
function fromSpec(spec: JsonObject, title: unknown): Part | undefined {
  const records = asRecords(valueAt(spec, 'data.values'))
  if (!records) return undefined
  const at = (path: string): string | undefined => asText(valueAt(spec, path))
  const mark = kindIn([at('mark') ?? at('mark.type') ?? ''])
  const type = mark === 'pie' && at('mark.innerRadius') ? 'donut' : mark
  const horizontal =
    type === 'bar' && at('encoding.x.type') === 'quantitative' && at('encoding.y.type') !== 'quantitative'
  const [across, along] = mark === 'pie' ? ['color', 'theta'] : horizontal ? ['y', 'x'] : ['x', 'y']
  const [label, key, group] = [across, along, 'color'].map((channel) => at(`encoding.${channel}.field`))
  const channels = Object.values(asRecord(spec.encoding) ?? {}).map(asRecord)
  const computes = spec.transform || channels.some((one) => one?.aggregate || one?.bin || one?.timeUnit)
  const axis = (channel: string): string | undefined =>
    at(`encoding.${channel}.title`) ?? at(`encoding.${channel}.axis.title`)
  const values = [{ key: key ?? '', name: axis(along as string) }]
  const data =
    type &&
    label &&
    !computes &&
    fromRecords(records, { label, values, group: group === key ? undefined : group }, () => {})
  const heading = title ?? at('title') ?? at('title.text')
  if (type && data) {
    const stacked = type === 'bar' && !at('encoding.xOffset.field') && !at('encoding.yOffset.field')
    return chartOf(type, data, { title: heading, horizontal, stacked })
  }
  const table = tableOf(records)
  return table && part(Table, { ...table.props, title: heading })
}

function readPoint(read: Reader): JsonObject | undefined {
  const [x, y] = [read.take('x', asPoint), read.take('y', asPoint)]
  return x === undefined || y === undefined ? undefined : { x, y, label: read.take(NAMES.label, asText) }
}

const asPoints = (value: unknown): JsonObject[] | undefined => readEach(asRecords(value), readPoint)

function scatterSeries(read: Reader): JsonObject[] | undefined {
  const points = read.take('points data', asPoints)
  if (points) return [{ points }]
  return read.take('series datasets', (value) =>
    readEach(asRecords(value), (one) => {
      const inner = one.take('points data values', asPoints)
      return inner && { name: one.take(NAMES.title, asText), points: inner }
    }),
  )
}

/** A chart writes bare numbers, so their currency or percent sign goes in the name of their axis. */
function withUnit(
  data: ChartData,
  { title, yLabel }: { title?: string; yLabel?: string },
  read: Reader,
): [ChartData, string | undefined] {
  const { style, currency } = takeNumberFormat(read) ?? {}
  const affixes = [read.take('valueprefix prefix', asAffix), read.take('valuesuffix valueunit suffix unit', asAffix)]
  const unit = [...new Set([style === 'percent' ? '%' : currency, ...affixes])].filter(Boolean).join(' ')
  const labels = [title, yLabel, ...affixes, ...data.series.map(({ name }) => name)]
  const scales =
    style === 'percent' &&
    areFractions(
      data.series.flatMap(({ values }) => values),
      labels,
      read.notes,
    )
  const series = data.series.map((one) => ({
    ...one,
    values: one.values.map((value) => (scales && value ? Number((value * 100).toPrecision(15)) : value)),
  }))
  return [{ ...data, series }, !unit || yLabel?.includes(unit) ? yLabel : yLabel ? `${yLabel} (${unit})` : unit]
}

const holdsNumber = (value: unknown): boolean =>
  asNumber(value) !== undefined ||
  (Array.isArray(value) ? value : Object.values(asRecord(value) ?? {})).some(holdsNumber)

/** A chart may say "No data" only if no other list could be its data. */
const hasNoData = (read: Reader): boolean =>
  read.awaits('data chartdata series') &&
  !read
    .rest()
    .some(
      ([prop, value]) =>
        Array.isArray(value) && !/labels|categories|lines|areas|axis/i.test(prop) && holdsNumber(value),
    )

export const drawChart: Draw = (read, words) => {
  const title = read.take('title heading label', asText)
  const spec = read.take('spec vegaspec', (value) => (own(asRecord(value), 'data') ? asRecord(value) : undefined))
  if (spec) return fromSpec(spec, title)
  const option = read.take('option options', (value) => (own(asRecord(value), 'series') ? asRecord(value) : undefined))
  if (option) {
    const type = asRecords(option.series)?.[0]?.type ?? valueAt(option, 'chart.type')
    const inner = new Reader({ type, ...option, title: title ?? valueAt(option, 'title.text') })
    const chart = drawChart(inner, words)
    for (const note of inner.notes) read.notes.add(note)
    return chart
  }
  const settings = read.take('options config', asRecord) ?? {}
  const stated = wordsOf(read.take('type charttype kind variant', asText) ?? '')
  const type = kindIn(stated) ?? kindIn(words) ?? 'bar'
  const named = [...words, ...stated, read.take('orientation direction', asText)]
  const props = {
    title: title ?? asText(valueAt(settings, 'plugins.title.text') ?? valueAt(settings, 'title.text')),
    description: read.take(`description ${NAMES.subtitle}`, asText),
    xLabel: read.take('xlabel xaxislabel xtitle xaxistitle', asText),
    yLabel: read.take('ylabel yaxislabel ytitle yaxistitle unit', asText),
    stacked: read.take('stacked', asFlag) ?? named.includes('stacked'),
    horizontal: read.take('horizontal', asFlag) ?? named.includes('horizontal'),
    height: read.take('height', asNumber),
  }
  const series = type === 'scatter' && scatterSeries(read)
  if (series) return part(Chart, { ...props, type, series })
  const isEmptyChart = hasNoData(read)
  const data = chartData(read) ?? (isEmptyChart ? { labels: [], series: [] } : undefined)
  read.take('legend', asFlag)
  if (!data) return undefined
  const [scaled, yLabel] = withUnit(data, props, read)
  return chartOf(type, scaled, { ...props, yLabel })
}

/** A short list of flat records as the text of one cell. */
function inOneCell(value: unknown): string | undefined {
  const lines = asRecords(value)?.map((record) => new Reader(record).rest())
  if (!lines || lines.length > 6 || lines.flat().some(([, item]) => asCell(item) === undefined)) return undefined
  return lines.map((facts) => facts.map(([key, item]) => `${humanise(key)}: ${asCell(item)}`).join(', ')).join('; ')
}

/** Records that no chart could be made of, each with a breakdown of its own, are still rows to compare. */
export const drawBreakdown: Draw = (read) => {
  const records = read.take(`series chartdata ${NAMES.items}`, asRecords)
  // A series' own points are too many for a cell, and are better as a table each.
  if (
    !records?.some((record) => Object.values(record).some(inOneCell)) ||
    records.some((record) => record.data ?? record.points ?? record.values)
  )
    return undefined
  return tableOf(
    records.map((record) =>
      Object.fromEntries(Object.entries(record).map(([key, value]) => [key, inOneCell(value) ?? value])),
    ),
  )
}
