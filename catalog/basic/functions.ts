import * as z from 'zod'
import { type CatalogFunction, defineFunction, type FunctionContext, safeLink } from '../../src/view/index.ts'
import { formatAmount, readAmount } from './amounts.ts'
import { intl } from './intl.ts'
import { matches } from './pattern.ts'

// The official catalog says what an agent may send. These say what the code can work with.
const text = z.string().default('')
const flag = z.boolean().default(false)
const anything = z.unknown().optional()
const range = { min: z.number().optional(), max: z.number().optional() }
const amount = z.union([z.string(), z.number()])
const digits = {
  value: amount,
  decimals: z.number().min(0).max(20).optional(),
  grouping: z.boolean().default(true),
}
const form = z.string().optional()

const within = (value: number, min = -Infinity, max = Infinity): boolean => value >= min && value <= max

const lengthOf = (value: unknown): number =>
  Array.isArray(value) ? value.length : String(typeof value === 'object' ? '' : (value ?? '')).length

const brokenBound = (what: string, value: number, min?: number, max?: number): string =>
  within(value, min) ? `Maximum ${what} is ${max}.` : `Minimum ${what} is ${min}.`

/** What passes a check goes to the agent as it was typed, so it may have no separators. */
const isPlainNumber = (value: string): boolean => value.trim() !== '' && Number.isFinite(Number(value))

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

const check = { returnType: 'boolean' } as const
const format = { returnType: 'string' } as const

/** The checks' default messages are those that the protocol's conformance suite expects. */
export const basicFunctions: CatalogFunction[] = [
  defineFunction({
    ...check,
    name: 'required',
    args: z.object({ value: anything }),
    run: ({ value }) => (value ?? '') !== '' && !(Array.isArray(value) && value.length === 0),
    message: () => 'This field is required.',
  }),
  defineFunction({
    ...check,
    name: 'regex',
    args: z.object({ value: text, pattern: z.string() }),
    run: ({ value, pattern }, { spend }) => matches(pattern, value, spend),
    message: () => 'Value does not match required pattern.',
  }),
  defineFunction({
    ...check,
    name: 'length',
    args: z.object({ value: anything, ...range }),
    run: ({ value, min, max }) => within(lengthOf(value), min, max),
    message: ({ value, min, max }) => brokenBound('length', lengthOf(value), min, max),
  }),
  defineFunction({
    ...check,
    name: 'numeric',
    args: z.object({ value: text, ...range }),
    run: ({ value, min, max }) => isPlainNumber(value) && within(Number(value), min, max),
    message: ({ value, min, max }) =>
      isPlainNumber(value) ? brokenBound('value', Number(value), min, max) : 'Value must be a valid number.',
  }),
  defineFunction({
    ...check,
    name: 'email',
    args: z.object({ value: text }),
    run: ({ value }) => value.length <= 320 && /^[^\s@]+@([^\s@.]+\.)+(\p{L}[\p{L}\p{M}]+|xn--[\w-]+)$/u.test(value),
    message: () => 'Please enter a valid email address (e.g. user@example.com).',
  }),
  defineFunction({
    ...format,
    name: 'formatString',
    args: z.object({ value: text }),
    run: ({ value }, { interpolate }) => interpolate(value),
  }),
  defineFunction({ ...format, name: 'formatNumber', args: z.object(digits), run: formatNumber }),
  defineFunction({
    ...format,
    name: 'formatCurrency',
    args: z.object({ ...digits, currency: text }),
    run: formatNumber,
  }),
  defineFunction({
    ...format,
    name: 'formatDate',
    args: z.object({ value: anything, format: z.string().default('MMM d, yyyy') }),
    run: ({ value, format: pattern }, { formatDate }) => formatDate(value, pattern),
  }),
  defineFunction({
    ...format,
    name: 'pluralize',
    args: z.object({ value: amount, zero: form, one: form, two: form, few: form, many: form, other: text }),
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
  }),
  defineFunction({
    name: 'openUrl',
    returnType: 'void',
    requiresUserActivation: true,
    args: z.object({ url: z.url() }),
    run({ url }) {
      const address = safeLink(url)
      if (!address) throw new Error('it opens only https:, http:, mailto: and tel: addresses.')
      globalThis.open(address, '_blank', 'noopener,noreferrer')
    },
  }),
  defineFunction({
    ...check,
    name: 'and',
    args: z.object({ values: z.array(z.boolean()) }),
    run: ({ values }) => values.every(Boolean),
  }),
  defineFunction({
    ...check,
    name: 'or',
    args: z.object({ values: z.array(z.boolean()) }),
    run: ({ values }) => values.some(Boolean),
  }),
  defineFunction({ ...check, name: 'not', args: z.object({ value: flag }), run: ({ value }) => !value }),
]
