import * as z from 'zod'
import { type CatalogFunction, defineFunction } from '../../src/view/index.ts'
import type { LiveFunction } from '../../src/view/live.ts'
import { liveFormats } from './live/formats.ts'
import { liveFunctions } from './live/functions.ts'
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

const ARGS = {
  required: z.object({ value: anything }),
  regex: z.object({ value: text, pattern: z.string() }),
  length: z.object({ value: anything, ...range }),
  numeric: z.object({ value: text, ...range }),
  email: z.object({ value: text }),
  formatString: z.object({ value: text }),
  formatNumber: z.object(digits),
  formatCurrency: z.object({ ...digits, currency: text }),
  formatDate: z.object({ value: anything, format: z.string().default('MMM d, yyyy') }),
  pluralize: z.object({ value: amount, zero: form, one: form, two: form, few: form, many: form, other: text }),
  openUrl: z.object({ url: z.url() }),
  and: z.object({ values: z.array(z.boolean()) }),
  or: z.object({ values: z.array(z.boolean()) }),
  not: z.object({ value: flag }),
}

export type BasicFunctions = { [Name in keyof typeof ARGS]: LiveFunction<(typeof ARGS)[Name]> }

const code: BasicFunctions = { ...liveFunctions(matches), ...liveFormats }

export const basicFunctions: CatalogFunction[] = Object.entries(ARGS).map(([name, args]) =>
  defineFunction<z.ZodObject>({ ...(code[name as keyof BasicFunctions] as LiveFunction), name, args }),
)
