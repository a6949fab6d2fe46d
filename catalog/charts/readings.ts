// What a chart says about one of its places, to someone who points at it or steps to it.
import {
  countOf,
  formatExact,
  formatFor,
  labelAt,
  nameAt,
  PAINTS,
  type Paint,
  paintAt,
  type SeriesData,
  type Speech,
  sumAt,
} from './series.ts'

export interface Reading {
  title: string
  /** What the values measure. */
  caption?: string
  rows: { name: string; value: string; paint?: Paint }[]
}

export interface Readings {
  count: number
  at(index: number): Reading
}

/** Tooltips are in the markup, so that they work before any script has come. A chart has at most this many rows there. */
export const MAX_TIP_ROWS = 800

/** What those rows count against the limit on text. */
export const tipsLength = (cells: number): number => 16 * Math.min(cells, MAX_TIP_ROWS)

/** Only a sign is surely a unit. A word may be the name of what is counted. */
const UNIT = /(?:^|\()([%‰\p{Sc}]|°[CF]?)\)?$/u

/** Writes values with the unit that an axis names, as "Growth (%)" does. */
export function withUnitOf(measure: string | undefined): (value: string) => string {
  const unit = UNIT.exec(measure ?? '')?.[1]
  return (value) => (unit && value !== '–' ? `${value}\u00A0${unit}` : value)
}

export function seriesReadings(data: SeriesData, { locale, say }: Speech): Readings {
  const { labels, yLabel, stacked } = data
  const series = data.series.slice(0, PAINTS)
  const formats = series.map(({ values, name }) => formatFor(values, name || yLabel, formatExact))
  const withUnit = withUnitOf(yLabel)
  const measure = yLabel && withUnit('').trim() !== yLabel ? yLabel : undefined
  const isNamed = series.length > 1 || Boolean(series[0]?.name)
  return {
    count: countOf(data),
    at(index) {
      const rows: Reading['rows'] = series.map(({ values, color }, at) => ({
        name: isNamed ? nameAt(series, at, say) : (measure ?? ''),
        value: withUnit(formats[at]?.(values[index], locale) ?? ''),
        paint: paintAt(at, color),
      }))
      const total = stacked && series.length > 1 ? sumAt({ labels, series }, index) : null
      if (total !== null) rows.push({ name: say('Total'), value: withUnit(formatExact(total, locale)) })
      const caption = rows[0]?.name === measure ? undefined : measure
      return { title: labelAt(labels, index), caption, rows }
    },
  }
}

/** A reading as a screen reader says it. */
export const spokenReading = ({ title, caption, rows }: Reading): string =>
  `${title}: ${rows.map(({ name, value }) => `${name} ${value}`.trim()).join('; ')}${caption ? ` (${caption})` : ''}`
