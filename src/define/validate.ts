import { clip, hint, quote } from '../shared/diagnostics.ts'
import { isObject, type JsonObject, own, segment } from '../shared/json.ts'
import { isLongNumber } from '../shared/numbers.ts'
import { alternativeFor, hasType, outOfBounds } from './fit.ts'
import type { Schema } from './schema.ts'

export interface Validation {
  /** What the value belongs to, as messages name it. */
  subject: string
  /** How many problems have been found so far. */
  problems?: number
  /** `path` points into the value. */
  report(message: string, path: string): void
  /** Checks a value that the protocol gives meaning to, and says whether it was one. */
  special?(value: unknown, schema: Schema, path: string): boolean
}

export const BAD_ESCAPE = /~(?![01])/
export const ESCAPE_ADVICE = 'has a ~ that escapes nothing. Write ~0 for ~, and ~1 for /.'

const MAX_PROBLEMS = 20
/** Every path below a key repeats it. */
const MAX_KEY = 80

const describePath = (subject: string, path: string): string =>
  clip(subject, 120) + clip(path, 200).replaceAll('/', '.')

const article = (type = 'value'): string => `${/^[aeiou]/.test(type) ? 'an' : 'a'} ${type}`

/** Messages name a value's kind and never the value, which may be a secret. */
const kindOf = (value: unknown): string =>
  value === null ? 'null' : article(Array.isArray(value) ? 'array' : typeof value)

/** Past the limit a problem costs nothing. The walk goes on, since `special` has more to do than report. */
export function complain(validation: Validation, path: string, problem: () => string, at = path): void {
  validation.problems = (validation.problems ?? 0) + 1
  if (validation.problems <= MAX_PROBLEMS)
    validation.report(`${describePath(validation.subject, path)} ${problem()}`, at)
  else if (validation.problems === MAX_PROBLEMS + 1)
    validation.report(`${describePath(validation.subject, '')} has more problems. Mend these, and look again.`, '')
}

export function validateObject(value: JsonObject, schema: Schema, validation: Validation, path: string): void {
  const { properties, required = [], requiredOneOf, propertyNames } = schema
  const fail = (at: string, problem: () => string): void => complain(validation, path, problem, at)
  for (const key of required) {
    if (value[key] === undefined) fail(`${path}/${key}`, () => `lacks ${quote(key)}. Add it.`)
  }
  if (requiredOneOf?.every((keys) => keys.some((key) => value[key] === undefined)))
    fail(path, () => `lacks ${requiredOneOf.map((keys) => keys.map(quote).join(' and ')).join(' or ')}. Add one.`)
  const others = schema.additionalProperties ?? (properties ? false : {})
  const keyPattern = propertyNames && new RegExp(propertyNames.pattern, 'u')
  for (const [key, item] of Object.entries(value)) {
    const at = `${path}/${segment(clip(key, MAX_KEY))}`
    if (keyPattern?.test(key) === false)
      fail(at, () => `cannot have the key ${quote(key)}. ${propertyNames?.description}`)
    const inner = own(properties, key) ?? others
    if (inner) validate(item, inner, validation, at)
    else fail(at, () => `has no ${quote(key)}. ${hint(key, Object.keys(properties ?? {}))}`)
  }
}

/** What is wrong with the size of a number, a string or an array. */
function outOfRange(value: unknown, schema: Schema): string | undefined {
  if (typeof value === 'number') return outOfBounds(value, schema)
  if (typeof value === 'string') {
    if (value.length < (schema.minLength ?? 0)) return `at least ${schema.minLength} characters long`
    if (value.length > (schema.maxLength ?? Infinity)) return `at most ${schema.maxLength} characters long`
    // The pattern is the operator's, from a catalog, and never an agent's.
    if (schema.pattern && !new RegExp(schema.pattern, 'u').test(value)) return `a match for ${schema.pattern}`
  } else if (Array.isArray(value)) {
    if (value.length < (schema.minItems ?? 0)) return `a list of at least ${schema.minItems}`
    if (value.length > (schema.maxItems ?? Infinity)) return `a list of at most ${schema.maxItems}`
  }
  return undefined
}

/** Reports the ways in which a value breaks a schema, each with its fix. */
export function validate(value: unknown, schema: Schema, validation: Validation, path = ''): void {
  if (value === undefined || (value === null && schema.nullable) || validation.special?.(value, schema, path)) return
  const { anyOf, enum: choices } = schema
  const fail = (problem: () => string): void => complain(validation, path, problem)
  if (anyOf) {
    const option = alternativeFor(value, anyOf)
    if (option) validate(value, option, validation, path)
    else
      fail(() => `is ${kindOf(value)}. Make it ${[...new Set(anyOf.map(({ type }) => article(type)))].join(' or ')}.`)
  } else if (choices && !choices.includes(value)) {
    fail(() => `cannot be that value. ${hint(value, choices.map(String))}`)
  } else if (!hasType(value, schema) && !(/^(number|integer)$/.test(schema.type ?? '') && isLongNumber(value))) {
    fail(() => `is ${kindOf(value)}. Make it ${article(schema.type)}${schema.bindable ? ' or a binding' : ''}.`)
  } else {
    const range = outOfRange(value, schema)
    if (range) fail(() => `must be ${range}.`)
    if (isObject(value)) validateObject(value, schema, validation, path)
    else if (Array.isArray(value)) {
      for (const [index, item] of value.entries()) validate(item, schema.items ?? {}, validation, `${path}/${index}`)
    }
  }
}
