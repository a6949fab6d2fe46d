// Finds labels and series in the shapes that chart libraries take. Undefined wherever the data could be misread.
import { type JsonObject, own } from '../../../src/view/index.ts'
import { momentsOf } from '../../charts/dates.ts'
import type { Series } from '../../charts/series.ts'
import { NAMES } from '../parts.ts'
import { Reader, readEach } from '../reader.ts'
import { type As, asNumber, asRecord, asRecords, asText, filled, listOf } from '../values.ts'
import { humanise } from '../words.ts'

export interface ChartData {
  labels: string[]
  series: Series[]
  /** Its nulls are only dates that another series has. */
  spanGaps?: boolean
}

/** The keys of records that the component itself names. */
export interface Keys {
  label?: string
  values?: { key: string; name?: string; color?: string }[]
  /** Its values name the series, with one record for each point. */
  group?: string
}

const MAX_SERIES = 24
const LABEL_KEYS = 'label name category x key title date month day week quarter year period time hour'

export const asPoint: As<number | null> = (value) => ((value ?? null) === null ? null : asNumber(value))
const asValues = filled(listOf(asPoint))
const asLabels = filled(listOf(asText))

/** Long data, with one record for each label and series. Two for the same pair would need a sum that nobody asked for. */
function pivot(records: JsonObject[], label: string, value: string, group: string): ChartData | undefined {
  const [labels, names] = [label, group].map((key) => [...new Set(records.map((one) => asText(own(one, key)) ?? ''))])
  if (!labels || !names || names.length > MAX_SERIES) return undefined
  const places = new Map(labels.map((text, index) => [text, index]))
  const series = names.map((name): Series => ({ name, values: labels.map(() => null) }))
  for (const record of records) {
    const { values } = series[names.indexOf(asText(own(record, group)) ?? '')] as Series
    const place = places.get(asText(own(record, label)) ?? '') as number
    const point = asPoint(own(record, value))
    if (values[place] !== null || point === undefined) return undefined
    values[place] = point
  }
  const isSparse = records.length < labels.length * names.length
  const hasGaps = records.some((record) => asPoint(own(record, value)) === null)
  return { labels, series, ...(isSparse && !hasGaps && momentsOf(labels) && { spanGaps: true }) }
}

/** `omit` hears of nested data, such as a drill-down, which only a live chart can open. */
export function fromRecords(records: JsonObject[], keys: Keys, omit: (key: string) => void): ChartData | undefined {
  const first = new Reader(Object.assign({}, ...records.slice(0, 100).toReversed()))
  const hasOwnGroup = keys.group !== undefined && keys.group !== keys.label
  if (hasOwnGroup) first.use(keys.group)
  const label =
    keys.label ??
    first.find(LABEL_KEYS, asText) ??
    first.rest().find(([, value]) => asNumber(value) === undefined)?.[0] ??
    keys.group
  if (label === undefined) return undefined
  first.use(label)
  first.take('color colour fill', asText)
  const others = first.rest()
  const [words, numbers] = [false, true].map((isNumber) =>
    others
      .filter(([, value]) => typeof value !== 'object' && (asNumber(value) !== undefined) === isNumber)
      .map(([key]) => key),
  ) as [string[], string[]]
  // Labels that repeat beside one other word are long data too, though no prop says so.
  const repeats = new Set(records.map((record) => own(record, label))).size < records.length
  const group = hasOwnGroup && keys.group !== label ? keys.group : repeats && words.length === 1 ? words[0] : undefined
  if (group !== undefined) {
    const [measure, ...more] = keys.values?.map(({ key }) => key) ?? numbers
    return measure === undefined || more.length ? undefined : pivot(records, label, measure, group)
  }
  const found = others.filter(([, value]) => typeof value !== 'object').map(([key]) => ({ key }))
  // Beside `value`, another number is a share or a total, and no series.
  if (!keys.values && found.length > 1 && first.find('value y count')) return undefined
  const wanted: NonNullable<Keys['values']> = keys.values ?? found
  if (!wanted.length || wanted.length > MAX_SERIES) return undefined
  const series = wanted.map(({ key, name, color }) => ({
    name: name ?? (/^(value|y|count)$/.test(key) ? undefined : humanise(key)),
    values: asValues(records.map((record) => own(record, key))),
    color,
  }))
  const labels = asLabels(records.map((record) => own(record, label)))
  if (!labels || series.some(({ values }) => !values?.some((value) => value !== null))) return undefined
  for (const [key, value] of others) if (typeof value === 'object') omit(key)
  return { labels, series: series as Series[] }
}

/** Series that each have dates of their own, over all of those dates. Other labels have no order to be merged in. */
function overAllDates(series: (Series & { labels?: string[] })[]): ChartData | undefined {
  if (series.some(({ labels }) => !labels)) return undefined
  const records = series.flatMap(({ labels = [], values }, at) =>
    labels.map((x, index) => ({ x, y: values[index], at })),
  )
  const merged = pivot(records, 'x', 'y', 'at')
  if (!merged || !momentsOf(merged.labels)) return undefined
  return {
    ...merged,
    series: merged.series.map((one, at) => ({ ...one, name: series[at]?.name, color: series[at]?.color })),
  }
}

function fromSeries(records: JsonObject[] | undefined, given: string[] | undefined): ChartData | undefined {
  const series = readEach(records, (read): (Series & { labels?: string[] }) | undefined => {
    const name = read.take(NAMES.title, asText)
    const color = read.take('color colour bordercolor backgroundcolor stroke', asText)
    read.take('tension', asNumber)
    read.take('type', asText)
    const points = read.take('data values points', asRecords)
    const inner = points && fromRecords(points, {}, () => {})
    if (inner && inner.series.length > 1) return undefined
    const values = inner?.series[0]?.values ?? read.take('values data y', asValues)
    return values && { name, color, values, labels: inner?.labels }
  })
  const labels = given ?? series?.find((one) => one.labels)?.labels
  if (!series || !labels) return undefined
  if (series.some((one) => one.labels && one.labels.join() !== labels.join()))
    return given ? undefined : overAllDates(series)
  return series.every(({ values }) => values.length === labels.length)
    ? { labels, series: series.map(({ labels: _, ...one }) => one) }
    : undefined
}

const asValueKey: As<NonNullable<Keys['values']>[number]> = (value) => {
  if (typeof value === 'string') return { key: value }
  const read = new Reader(asRecord(value) ?? {})
  const key = read.take('datakey key field', asText)
  return key ? { key, name: read.take(NAMES.title, asText), color: read.take('color stroke fill', asText) } : undefined
}

const DATA = `chartdata ${NAMES.items} points segments slices bars series`
const VALUE_KEYS = 'lines bars areas ykeys datakeys ykey yaxiskey yfield valuekey valuefield datakey y'
const GROUP_KEYS =
  'serieskey seriesfield seriesby groupby groupkey groupfield groupingkey grouping group splitby stackby stackkey breakdown colorby colorkey colorfield color hue categoryfield category'

function takeKeys(read: Reader, records: JsonObject[]): Keys {
  const asField: As<string> = (value) => {
    const key = asValueKey(value)?.key
    return records.some((record) => own(record, key ?? '') !== undefined) ? key : undefined
  }
  // `series` names the field of the numbers, unless another prop does or that field holds words.
  const asGroup: As<string> = (value) => {
    const key = typeof value === 'string' ? asField(value) : undefined
    const isGroup = read.find(VALUE_KEYS) || records.some((record) => asPoint(own(record, key ?? '')) === undefined)
    return isGroup ? key : undefined
  }
  return {
    label: read.take('xkey xaxiskey xfield labelkey namekey categorykey index x xaxis', asValueKey)?.key,
    group: read.take(GROUP_KEYS, asField) ?? read.take('series', asGroup),
    values: read.take(`series ${VALUE_KEYS}`, (value) => filled(listOf(asValueKey))([value].flat())),
  }
}

export function chartData(read: Reader): ChartData | undefined {
  const wrapped = read.take('data chartdata', (value) => (own(asRecord(value), 'labels') ? asRecord(value) : undefined))
  if (wrapped) return chartData(new Reader(wrapped))
  const labels = read.take('labels categories xlabels xaxis x', (value) =>
    asLabels(own(asRecord(value), 'data') ?? own(asRecord(value), 'categories') ?? value),
  )
  const values = read.take(`${DATA} y`, asValues)
  if (values) {
    const places = labels ?? values.map((_, index) => String(index + 1))
    return places.length === values.length ? { labels: places, series: [{ values }] } : undefined
  }
  const listed = read.take('series datasets data', (value) => fromSeries(asRecords(value), labels))
  if (listed || labels) return listed
  const totals = read.take(DATA, (value) =>
    asValues(Object.values(asRecord(value) ?? {})) ? asRecord(value) : undefined,
  )
  if (totals) return { labels: Object.keys(totals), series: [{ values: asValues(Object.values(totals)) ?? [] }] }
  const records = read.take(DATA, asRecords)
  return records && fromRecords(records, takeKeys(read, records), (key) => read.omitted.push(key))
}
