import * as z from 'zod'
import { dynamic, readNumber } from '../../src/view/index.ts'
import { intl } from '../basic/intl.ts'

/** A number in the reader's locale, with every digit that was meant. A string is already as the agent wants it. */
export const figure = (value: string | number, locale: string, signDisplay?: 'exceptZero'): string =>
  typeof value === 'number'
    ? intl(Intl.NumberFormat, locale, {
        maximumSignificantDigits: Number.isInteger(value) ? 21 : 15,
        signDisplay,
      }).format(value)
    : value

/** A number that may be unknown. Text that holds no clear number is kept, to be shown as it came. */
export const measureSchema = dynamic(z.union([z.number(), z.string()]).nullable()).describe(
  'A number, or null if it is not known.',
)

type Measure = number | string | null

/** What is written for a measure, given how its number is written. */
export function measureText(value: Measure, write: (number: number) => string): string {
  const number = readNumber(value)
  return number === undefined ? String(value ?? '').trim() || '–' : write(number)
}

export const measureProblem = (prop: string, value: Measure): string | undefined =>
  String(value ?? '').trim() && readNumber(value) === undefined
    ? `${prop} is text that is not clearly one number, so it is only shown as it came. Send a number.`
    : undefined

/** Joins the parts that are there. */
export const joined = (separator: string, ...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(separator)
