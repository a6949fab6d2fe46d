import { writeRounded } from '../../src/view/index.ts'
import { intl } from './intl.ts'

/** A share of 1 as a percentage, with at most these decimals unless it would then pass for 0% or 100%. */
export const formatShare = (share: number, locale: string, maximumFractionDigits: number): string =>
  writeRounded(
    share,
    (value, precision) =>
      intl(Intl.NumberFormat, locale, { style: 'percent', maximumFractionDigits, ...precision }).format(value),
    1,
  )
