// What a control for a number or a date takes, as both a live card and `readAction` judge it.

export const NUMBER = /^-?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i

/** The nearest value that a slider can show. */
export const withinRange = (value: number, min: number, max: number): number => Math.max(min, Math.min(max, value))

/** A `max` that names a day or a month allows all of it. */
function lastMoment(max: unknown): unknown {
  const [, year, month, day] = /^(\d{4})-(\d\d)(?:-(\d\d))?$/.exec(String(max).trim()) ?? []
  if (!year) return max
  return `${year}-${month}-${day ?? new Date(Date.UTC(Number(year), Number(month), 0)).getUTCDate()}T23:59`
}

/**
 * A date control's `min` and `max`, written by `pattern` so that they compare as text with what was picked. An end is
 * undefined if it is no moment, or is only a time of day while the control has a date.
 */
export function momentRange(
  { min, max }: { min?: unknown; max?: unknown },
  pattern: string,
  formatDate: (value: unknown, pattern: string) => string,
): [min: string | undefined, max: string | undefined] {
  const write = (end: unknown): string | undefined =>
    pattern.includes('y') && /^T?\d\d?:/.test(String(end))
      ? undefined
      : /^[\d:T-]+$/.exec(formatDate(end, pattern))?.[0]
  return [write(min), write(lastMoment(max))]
}
