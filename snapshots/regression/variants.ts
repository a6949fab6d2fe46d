// The props that choose among a few looks. Stories show each look, and coverage lists those that no input draws.
import type { Schema } from '../../src/define/schema.ts'

/** In a path, any item of a list. */
export const EACH = '[]'

/** An integer with more values than this is an amount, not a choice. */
const MOST_STEPS = 8

/** One value of one prop, at any depth. */
export interface Variant {
  /** Such as `items`, `[]`, `status`. */
  path: string[]
  value: unknown
  /** What the prop is when an input leaves it out. */
  fallback: unknown
  /** The whole schema, narrowed so that anything that fits it has this value. */
  narrowed(): Schema
}

function stepsOf({ exclusiveMinimum = -Infinity, exclusiveMaximum = Infinity, ...schema }: Schema): number[] {
  const first = Math.max(Math.ceil(schema.minimum ?? -Infinity), Math.floor(exclusiveMinimum) + 1)
  const last = Math.min(Math.floor(schema.maximum ?? Infinity), Math.ceil(exclusiveMaximum) - 1)
  return last - first < MOST_STEPS ? Array.from({ length: last - first + 1 }, (_, step) => first + step) : []
}

function valuesOf(schema: Schema, fallback: unknown): unknown[] {
  if (schema.enum) return schema.enum
  if (schema.type === 'boolean') return [true, false].filter((value) => value !== fallback)
  return schema.type === 'integer' ? stepsOf(schema) : []
}

/** Enums, literals, switches and small ranges of integers, through lists, objects and unions. */
export function variantsOf(schema: Schema, fallback = schema.default): Variant[] {
  const { anyOf = [], items, properties = {}, required = [], minItems = 0, description } = schema
  const inside = (variants: Variant[], steps: string[], wrap: (inner: Schema) => Schema): Variant[] =>
    variants.map((one) => ({ ...one, path: [...steps, ...one.path], narrowed: () => wrap(one.narrowed()) }))
  return [
    ...valuesOf(schema, fallback).map((value) => ({ path: [], value, fallback, narrowed: () => ({ enum: [value] }) })),
    ...anyOf.flatMap((option) =>
      inside(variantsOf(option, fallback ?? option.default), [], (inner) => ({ description, ...inner })),
    ),
    // A list of bare values would only repeat the one value.
    ...inside(items ? variantsOf(items) : [], [EACH], (inner) => ({
      ...schema,
      items: inner,
      ...(inner.enum && { maxItems: Math.max(1, minItems) }),
    })),
    ...Object.entries(properties).flatMap(([name, prop]) =>
      inside(variantsOf(prop), [name], (inner) => ({
        ...schema,
        properties: { ...properties, [name]: { description: prop.description, ...inner } },
        required: [...required, name],
      })),
    ),
  ]
}
