import { groups, nice, ticks } from 'd3-array'
import { areIdentifiers } from '../basic/identifiers.ts'
import { intl } from '../basic/intl.ts'

export interface ValueAxis {
  ticks: { value: number; label: string }[]
  /** A value's distance from the top, from 0 to 1. */
  place(value: number): number
}

/** Round ticks that enclose the values. The axis starts at zero when the values come near it. */
export function valueAxis(values: number[], wanted: number, locale: string, name?: string): ValueAxis {
  const bounded = (value: number): number => Math.max(-1e300, Math.min(1e300, value))
  let low = bounded(values.reduce((a, b) => Math.min(a, b)))
  let high = bounded(values.reduce((a, b) => Math.max(a, b)))
  const flat = high - low <= Math.max(Math.abs(high) * 1e-12, 1e-300)
  const isPlain = low > 0 && high < 1e12 && areIdentifiers(values, name)
  if (isPlain && flat) [low, high] = [low - 1, high + 1]
  if (low > 0 && !isPlain && (flat || low < high / 3)) low = 0
  if (high < 0 && (flat || high > low / 3)) high = 0
  if (high - low <= 1e-300) high = low + 1
  // Whole things are not counted in halves.
  const count = values.every(Number.isInteger) ? Math.min(wanted, high - low) : wanted
  const [from, to] = nice(low, high, count)
  const steps = ticks(from, to, count)
  const size = Math.max(Math.abs(from), Math.abs(to))
  const notation =
    size >= 1e15 || size < 1e-5 ? 'scientific' : size >= 1e4 && (to - from) / size > 0.05 ? 'compact' : 'standard'
  const format = intl(Intl.NumberFormat, locale, { notation, maximumSignificantDigits: 13 })
  return {
    ticks: steps.map((value) => ({ value, label: isPlain ? String(value) : format.format(value || 0) })),
    place: (value) => (to - bounded(value)) / (to - from),
  }
}

function characterWidth(character: string): number {
  if (character > '\u2E7F' || /[MWmw%@]/.test(character)) return 12
  return /[ fijlrt.,:]/.test(character) ? 4.5 : /[A-Z]/.test(character) ? 9 : 7.5
}

/** A generous guess at the width of 12 px text. */
export const textWidth = (text: string): number =>
  [...text].reduce((width, character) => width + characterWidth(character), 0)

export const widest = (texts: string[]): number =>
  texts.reduce((most, text) => Math.max(most, textWidth(text.slice(0, 200))), 0)

export const percent = (share: number): string => `${(share * 100).toFixed(2)}%`

export type Point = [index: number, value: number | null]

/**
 * A bucket keeps its lowest and its highest point, so that no spike is lost. With uneven `positions` it keeps its ends
 * too, since a long stretch of the line may start there.
 */
export function thin(points: Point[], buckets: number, positions?: number[]): Point[] {
  const size = Math.ceil(points.length / buckets)
  if (size <= 2) return points
  const bucketOf = ([index]: Point): number =>
    Math.floor(positions ? (positions[index] as number) * buckets : index / size)
  return groups(points, bucketOf).flatMap(([, run]) => {
    const sorted = run.filter(([, value]) => value !== null).sort((a, b) => (a[1] as number) - (b[1] as number))
    const kept = new Set([sorted[0] ?? run[0], sorted.at(-1), ...(positions ? [run[0], run.at(-1)] : [])])
    return run.filter((point) => kept.has(point))
  })
}
