// Rounding may shorten a number, but never turns a little into nothing, or nearly all into all.

type Amount = number | `${number}`
type Write = (value: Amount, precision?: Intl.NumberFormatOptions) => string

/** What `write` gives, with more digits where that would pass for 0, or for the `whole` that the value is a share of. */
export function writeRounded(value: Amount, write: Write, whole?: number): string {
  const size = Math.abs(Number(value))
  if (size > 0 && size < 1 && write(size) === write(0))
    return write(value, { maximumSignificantDigits: whole ? 2 : 3, notation: size < 1e-9 ? 'scientific' : 'standard' })
  if (whole && size !== whole && write(size) === write(whole))
    // Any digit past the 15th was made by binary arithmetic.
    for (let digits = 3; digits <= 15; digits++) {
      const precision = { maximumSignificantDigits: digits }
      if (write(size, precision) !== write(whole, precision)) return write(value, precision)
    }
  return write(value)
}

/** A percentage in a text that has no locale. */
export const plainPercent = (percent: number): string =>
  writeRounded(
    percent,
    (value, precision) =>
      `${precision ? Number(Number(value).toPrecision(precision.maximumSignificantDigits)) : Math.round(Number(value))}%`,
    100,
  )

/** How many of a bar's steps a percentage fills. Only 0 leaves the bar empty, and only 100 fills it. */
export function filledSteps(percent: number, steps: number): number {
  if (percent <= 0) return 0
  return percent > 100 - 1e-12 ? steps : Math.max(1, Math.min(steps - 1, Math.round((percent * steps) / 100)))
}
