import { readDecimal } from '../../src/view/live.ts'
import { intl } from './intl.ts'

const isCode = (currency = ''): boolean => /^[a-z]{3}$/i.test(currency)

/** How an amount in this currency may be marked, longest first. */
function signsOf(currency: string): string[] {
  if (!isCode(currency)) return [currency]
  const symbols = (['symbol', 'narrowSymbol'] as const).flatMap((currencyDisplay) =>
    intl(Intl.NumberFormat, 'en', { style: 'currency', currency, currencyDisplay })
      .formatToParts(0)
      .flatMap(({ type, value }) => (type === 'currency' ? value : [])),
  )
  return [currency.toUpperCase(), ...symbols]
}

/** A number, or the exact decimal that a text holds. The text may name `currency`, but no other. */
export function readAmount(value: unknown, locale: string, currency?: string): number | `${number}` | undefined {
  if (typeof value !== 'string') return typeof value === 'number' ? value : undefined
  const sign = currency && signsOf(currency).find((candidate) => value.includes(candidate))
  const bare = (sign ? value.replace(sign, '') : value).trim()
  // Where a point separates thousands, "1.200" is as doubtful as "1,200".
  if (/^-?[1-9]\d{0,2}\.\d{3}$/.test(bare) && intl(Intl.NumberFormat, locale, {}).format(0.5).includes(','))
    return undefined
  const decimal = readDecimal(bare)
  return Number.isFinite(Number(decimal)) ? (decimal as `${number}`) : undefined
}

/** A symbol stands where the locale puts a dollar's. Any other currency that is no ISO code goes before the number. */
export function formatAmount(
  amount: number | `${number}`,
  locale: string,
  { currency, ...options }: Intl.NumberFormatOptions,
): string {
  if (currency && /^\p{Sc}$/u.test(currency))
    return formatAmount(amount, locale, { ...options, currency: 'USD', currencyDisplay: 'narrowSymbol' }).replace(
      '$',
      () => currency,
    )
  const known = isCode(currency)
  const format = intl(Intl.NumberFormat, locale, known ? { ...options, style: 'currency', currency } : options)
  return known || !currency ? format.format(amount) : `${currency} ${format.format(amount)}`
}
