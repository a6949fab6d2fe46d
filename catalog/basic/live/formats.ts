import type { FunctionContext } from '../../../src/view/live.ts'
import { formatAmount, readAmount } from '../amounts.ts'
import type { BasicFunctions } from '../functions.ts'
import { intl } from '../intl.ts'

const unreadable = (outcome: string): string =>
  `\`value\` is text that is not clearly one number, so ${outcome}. Send a number, such as 1200.5.`

function formatNumber(
  {
    value,
    decimals,
    grouping,
    currency,
  }: { value: string | number; decimals?: number; grouping: boolean; currency?: string },
  { locale, warn }: FunctionContext,
): string {
  const number = readAmount(value, locale, currency)
  if (number === undefined) {
    if (String(value).trim()) warn(unreadable('it is shown as it came'))
    return String(value)
  }
  const options: Intl.NumberFormatOptions = {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
    currency,
  }
  if (!grouping) options.useGrouping = false
  return formatAmount(number, locale, options)
}

const format = { returnType: 'string' } as const

/** The functions that make text. */
export const liveFormats = {
  formatString: {
    ...format,
    run: ({ value }, { interpolate }) => interpolate(value),
  },
  formatNumber: { ...format, run: formatNumber },
  formatCurrency: {
    ...format,
    run: formatNumber,
  },
  formatDate: {
    ...format,
    run: ({ value, format: pattern }, { formatDate }) => formatDate(value, pattern),
  },
  pluralize: {
    ...format,
    run(forms, { locale, warn }) {
      if (forms.value === '') return ''
      const count = Number(readAmount(forms.value, locale))
      if (Number.isNaN(count)) warn(unreadable('`other` is used'))
      return (
        [forms.zero, forms.one, forms.two][count] ??
        forms[intl(Intl.PluralRules, locale, {}).select(count)] ??
        forms.other
      )
    },
  },
} satisfies Partial<BasicFunctions>
