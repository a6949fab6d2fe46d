// How values are written beside their marks. Rounding may shorten a number, but never makes two different ones alike.
import { intl } from '../basic/intl.ts'
import { widest } from './axes.ts'
import { formatExact, formatFor, formatValue, isExtreme, measureOf, type SeriesData } from './series.ts'

type Format = (value: number, locale: string) => string

const rounded =
  (digits: number): Format =>
  (value, locale) => {
    const notation = isExtreme(value) ? 'scientific' : 'compact'
    const parts = intl(Intl.NumberFormat, locale, { notation, maximumSignificantDigits: digits }).formatToParts(value)
    // German has no short word for thousands, and its "1230" would pass for the exact number.
    const looksExact =
      Math.abs(value) >= 1000 && notation === 'compact' && !parts.some(({ type }) => type === 'compact')
    return looksExact ? formatValue(Math.round(value), locale) : parts.map((part) => part.value).join('')
  }

/** The values' texts in the first of these formats that keeps them apart. */
function keptApart(values: number[], formats: Format[], locale: string): string[] {
  const { size } = new Set(values.map((value) => value.toPrecision(15)))
  for (const format of formats) {
    const texts = values.map((value) => format(value, locale))
    if (new Set(texts).size >= size) return texts
  }
  return values.map((value) => formatExact(value, locale))
}

/** `name` says what the values are, since years and codes are written as they are. */
export const fullTexts = (values: number[], locale: string, name?: string): string[] =>
  keptApart(values, [formatFor(values, name)], locale)

export function shortTexts(values: number[], locale: string, name?: string): string[] {
  const full = fullTexts(values, locale, name)
  if (formatFor(values, name) !== formatValue) return full
  const short = keptApart(values, [3, 4].map(rounded), locale)
  return widest(short) < widest(full) ? short : full
}

/** With more parts than this, a stack's values would hide it. */
const MAX_PARTS = 100

/** The text of each part of each stack, by series. A part of zero has none. */
export function partTexts(data: SeriesData, locale: string): (string | undefined)[][] {
  const values = data.series.flatMap((one) => one.values).filter((value): value is number => Boolean(value))
  if (values.length > MAX_PARTS) return []
  const isShort = values.some((value) => Math.abs(value) >= 1e4)
  const texts = (isShort ? shortTexts : fullTexts)(values, locale, measureOf(data))
  return data.series.map((one) => one.values.map((value) => texts[values.indexOf(value ?? 0)]))
}
