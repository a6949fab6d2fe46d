// The data of a chart, apart from its drawing.
import { safeColor } from '../../src/view/index.ts'
import type { Say, ViewContext } from '../../src/view/live.ts'
import { areIdentifiers } from '../basic/identifiers.ts'
import { intl } from '../basic/intl.ts'

export interface Series {
  name?: string
  values: (number | null)[]
  color?: string
}

export interface SeriesData {
  labels: string[]
  series: Series[]
  /** Where each label stands, as a share of the plot's width, if they are not evenly spaced. */
  positions?: number[]
  stacked?: boolean
  spanGaps?: boolean
  xLabel?: string
  yLabel?: string
  height?: number
}

/** The themes' chart colours follow Okabe and Ito's set, which stays distinct with any common colour blindness. */
const PALETTE_SIZE = 8
/** Each colour is used once more, paler. */
export const PAINTS: number = 2 * PALETTE_SIZE

export interface Paint {
  color: string
  opacity: number
}

export function paintAt(index: number, given?: string): Paint {
  const color = safeColor(given)
  if (color) return { color, opacity: 1 }
  return { color: `var(--a2ui-chart-${(index % PALETTE_SIZE) + 1})`, opacity: index < PALETTE_SIZE ? 1 : 0.5 }
}

export const fill = ({ color, opacity }: Paint): string =>
  `background-color:${color}${opacity < 1 ? `;opacity:${opacity}` : ''}`

/** Written out, such a number would be wider than any chart. */
export const isExtreme = (value: number): boolean => Math.abs(value) >= 1e15 || (value !== 0 && Math.abs(value) < 1e-9)

export const formatValue = (value: number | null | undefined, locale: string): string =>
  typeof value === 'number'
    ? intl(Intl.NumberFormat, locale, {
        ...(Math.abs(value) < 1 ? { maximumSignificantDigits: 4 } : { maximumFractionDigits: 3 }),
        notation: isExtreme(value) ? 'scientific' : 'standard',
      }).format(value)
    : '–'

/** Every digit, short of those that only binary arithmetic has made. */
export const formatExact: typeof formatValue = (value, locale) =>
  typeof value === 'number'
    ? intl(Intl.NumberFormat, locale, {
        maximumSignificantDigits: Number.isSafeInteger(value) ? 16 : 15,
        notation: isExtreme(value) ? 'scientific' : 'standard',
      }).format(value)
    : '–'

/** How these values are written: as they are if they are years or codes, and else as quantities. */
export const formatFor = (values: (number | null)[], name?: string, asQuantity = formatValue): typeof formatValue =>
  areIdentifiers(values, name) ? (value) => String(value ?? '–') : asQuantity

/** What a chart's values are called. */
export const measureOf = ({ series, yLabel }: Pick<SeriesData, 'yLabel'> & { series: { name?: string }[] }) =>
  yLabel || series[0]?.name

export const clampHeight = (height: number | undefined, fallback: number): number =>
  Math.round(Math.min(800, Math.max(80, height ?? fallback)))

export const countOf = ({ labels, series }: SeriesData): number =>
  series.reduce((most, { values }) => Math.max(most, values.length), labels.length)

export const hasValues = ({ series }: SeriesData): boolean =>
  series.some(({ values }) => values.some((value) => value !== null))

/** How numbers and our own words are written for whoever reads a chart. */
export type Speech = Pick<ViewContext, 'locale' | 'say'>

export const nameAt = (series: { name?: string }[], index: number, say: Say): string =>
  series[index]?.name || (series.length > 1 ? say('Series {number}', { number: index + 1 }) : say('Value'))

/** A chart with no labels numbers its places. Among labels, a number would pass for one of them. */
export const labelAt = (labels: string[], index: number): string =>
  labels[index] ?? (labels.length ? '–' : String(index + 1))

export function unlabelledProblem(data: SeriesData): string | undefined {
  const [{ length }, count] = [data.labels, countOf(data)]
  return length > 0 && count > length
    ? `A series has ${count} values, but "labels" has ${length}, so the rest come last with no label. Give one label for each value.`
    : undefined
}

/** The data as a table, with its head first. */
export function seriesRows(data: SeriesData, { locale, say }: Speech): string[][] {
  const { labels, series, xLabel } = data
  const count = countOf(data)
  if (!count) return []
  const formats = series.map(({ values, name }) => formatFor(values, name || data.yLabel))
  return [
    [xLabel || say('Label'), ...series.map((_, index) => nameAt(series, index, say))],
    ...Array.from({ length: count }, (_, index) => [
      labelAt(labels, index),
      ...formats.map((format, at) => format(series[at]?.values[index], locale)),
    ]),
  ]
}

export const rowsText = (rows: string[][], { say }: Speech): string =>
  rows.map((row) => row.join(' | ')).join('\n') || say('No data')

/** Where a value starts and ends on the value axis. */
export type Span = [from: number, to: number]

/** The spans of each series. In a stack, positive values pile up from zero and negative ones down. */
export function spansOf({ series, stacked }: SeriesData): (Span | null)[][] {
  const above: number[] = []
  const below: number[] = []
  return series.map(({ values }) =>
    values.map((value, index): Span | null => {
      if (value === null) return null
      const pile = value < 0 ? below : above
      const from = stacked ? (pile[index] ?? 0) : 0
      pile[index] = from + value
      return [from, from + value]
    }),
  )
}

export const endsOf = (spans: (Span | null)[][]): number[] => spans.flat().flatMap((span) => (span ? span[1] : []))

const partsAt = ({ series }: SeriesData, index: number): number[] => series.flatMap(({ values }) => values[index] ?? [])

const areMixed = (parts: number[]): boolean => parts.some((part) => part < 0) && parts.some((part) => part > 0)

/** The sum of one label's stack. */
export function sumAt(data: SeriesData, index: number): number | null {
  const parts = partsAt(data, index)
  if (!parts.length) return null
  const sum = parts.reduce((total, part) => total + part)
  if (!areMixed(parts)) return sum
  // Where parts cancel, the error of binary arithmetic would be left as digits.
  const decimals = 13 - Math.floor(Math.log10(Math.max(...parts.map(Math.abs))))
  return Number(sum.toFixed(Math.max(0, Math.min(100, decimals)))) || 0
}

/** The sum that is written at a stack's end. With both signs, neither end stands for the sum, so there is none. */
export const totalAt = (data: SeriesData, index: number): number | null =>
  areMixed(partsAt(data, index)) ? null : sumAt(data, index)
