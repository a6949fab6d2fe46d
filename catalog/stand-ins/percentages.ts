// Percentages come as fractions of 1 or in percent, and a component seldom says which.
import { asNumber } from './values.ts'

/** As in "Fee (%)", but not "Top 10%". */
const UNIT = /(?<!\d ?)[%％]|\d{4} %|\bin per ?cent\b|\((percent|pct)\)/i

export const FRACTIONS =
  'Its percentages are taken for fractions, so 0.5 is 50%. If they are not, put % in their label.'
export const IN_PERCENT =
  'Its percentages are taken to be in percent, so 0.5 is 0.5%. If they are not, multiply them by 100.'

export const namesPercent = (labels: unknown[]): boolean =>
  labels.some((label) => typeof label === 'string' && UNIT.test(label))

/** Values that stand together are of one kind. What had to be assumed is added to `notes`. */
export function areFractions(values: unknown[], labels: unknown[], notes: Set<string>): boolean {
  const sizes = values.map((value) => Math.abs(asNumber(value) ?? 0))
  const [areSmall, isNamed] = [sizes.every((size) => size <= 1), namesPercent(labels)]
  const fractions = areSmall && !isNamed
  if (sizes.some(Boolean) && (areSmall || !isNamed)) notes.add(fractions ? FRACTIONS : IN_PERCENT)
  return fractions
}
