// How a value fits a schema. The resolver converts by this, and `validate` words what is wrong.
import { isObject } from '../shared/json.ts'
import type { Schema } from './schema.ts'

function jsonType(value: unknown): string {
  return value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value
}

export const hasType = (value: unknown, { type }: Schema): boolean =>
  !type || (type === 'integer' ? Number.isInteger(value) : type === jsonType(value))

/** The bound that a number breaks. */
export function outOfBounds(value: number, schema: Schema): string | undefined {
  if (value < (schema.minimum ?? -Infinity)) return `at least ${schema.minimum}`
  if (value > (schema.maximum ?? Infinity)) return `at most ${schema.maximum}`
  if (value <= (schema.exclusiveMinimum ?? -Infinity)) return `more than ${schema.exclusiveMinimum}`
  if (value >= (schema.exclusiveMaximum ?? Infinity)) return `less than ${schema.exclusiveMaximum}`
  return undefined
}

/** Of several alternatives, the one that a value is meant to be. */
export function alternativeFor(value: unknown, options: Schema[]): Schema | undefined {
  const typed = options.filter((option) => hasType(value, option))
  const fits = (option: Schema): boolean =>
    option.enum
      ? option.enum.includes(value)
      : !isObject(value) ||
        ((option.required ?? []).every((key) => key in value) &&
          Object.entries(option.properties ?? {}).every(
            ([key, inner]) => inner.enum?.length !== 1 || inner.enum[0] === value[key],
          ))
  return typed.find(fits) ?? typed[0]
}
