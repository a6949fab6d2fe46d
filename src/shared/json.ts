import { isLongNumber } from './numbers.ts'

export type JsonObject = Record<string, unknown>

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

export const mapValues = <From, To>(
  object: Record<string, From>,
  map: (value: From, key: string) => To,
): Record<string, To> => Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value, key)]))

/** Reads a key that came from input, where `constructor` must not find `Object`. */
export const own = <Value>(object: Record<string, Value> | undefined, key: string): Value | undefined =>
  object && Object.hasOwn(object, key) ? object[key] : undefined

/** One segment of a JSON Pointer. */
export const segment = (key: string): string => key.replaceAll('~', '~0').replaceAll('/', '~1')

/** The key that a segment of a JSON Pointer names. */
export const keyOf = (segment: string): string => segment.replaceAll('~1', '/').replaceAll('~0', '~')

/** The protocol's conversion to text: nothing for null, JSON for objects and arrays. */
export const toText = (value: unknown): string =>
  value === undefined || value === null ? '' : typeof value === 'object' ? JSON.stringify(value) : String(value)

/** Whether two values are written alike as JSON, so the order of keys counts. */
export const sameJson = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b)

const STRING_OR_LONG_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"?|(?<![\w.+-])-?\d{16}[\d.eE+-]*/gs

/** `JSON.parse` for an agent's output. A number too long for a double, such as an id, keeps its digits as a string. */
export const parseJson = (text: string): unknown =>
  JSON.parse(
    /[:,[]\s*-?\d{16}/.test(text)
      ? text.replace(STRING_OR_LONG_NUMBER, (token) => (isLongNumber(token) ? `"${token}"` : token))
      : text,
  )
