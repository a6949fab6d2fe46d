// Plausible values for a schema. Names and descriptions are the only hints of meaning that a schema gives, so they are used.
import type { Schema } from '../../src/define/schema.ts'
import type { JsonObject } from '../../src/shared/json.ts'

export type Wording = 'plain' | 'long' | 'empty' | 'rtl'

export interface Sampling {
  wording: Wording
  /** The enum value that the story shows. */
  variant?: unknown
  /** Adds a child that shows some text, and returns its id. */
  child(text: string): string
}

const PICTURE = `data:image/svg+xml;base64,${btoa(
  '<svg xmlns="http://www.w3.org/2000/svg" width="96" height="96"><path fill="#bcd8f5" d="M0 0h96v96H0z"/>' +
    '<circle cx="68" cy="32" r="9" fill="#ffd166"/><path fill="#3f7d66" d="M0 96V64l26-24 24 26 14-10 32 26v14z"/></svg>',
)}`

const ORDINALS = ['one', 'two', 'three']
const NUMBERS = [40, 65, 25, 80, 55]
const RIGHT_TO_LEFT = ['مرحبا بالعالم', 'שלום עולם', 'طلب رقم 42']

/** Optional strings that are not shown as they are. A made-up value would only get in the way. */
const SETTING = /^(min|max)$|regexp?$|pattern$|format$|colou?rs?$|url$|^id$|Id$/i

function words(name: string, index: number | undefined, { wording }: Sampling): string {
  // A `value` in a list tells the items apart, and is not shown.
  if (name === 'value' && index !== undefined) return `option-${index + 1}`
  if (wording === 'empty') return ''
  if (wording === 'rtl') return RIGHT_TO_LEFT[(index ?? 0) % RIGHT_TO_LEFT.length] as string
  const spaced = name.replace(/([a-z])([A-Z])|_/g, '$1 $2').toLowerCase()
  const plain = `${spaced.replace(/^./, (first) => first.toUpperCase())}${index === undefined ? '' : ` ${ORDINALS[index] ?? index + 1}`}`
  return wording === 'long' ? `${plain} that runs on for longer than anyone planned, to ${'Unbroken'.repeat(7)}` : plain
}

function text(schema: Schema, name: string, owner: string, index: number | undefined, sampling: Sampling): string {
  if (schema.format === 'uri' || /(url|src|href)$/i.test(name)) {
    return /image|picture|photo|avatar|poster|thumb|logo/i.test(owner + name) ? PICTURE : 'https://example.com/sample'
  }
  if (/colou?r$/i.test(name)) return '#2b5ce6'
  if (/icon$/i.test(name) || (name === 'name' && /icon$/i.test(owner))) return 'star'
  if (schema.format === 'email') return 'someone@example.com'
  if (schema.format === 'date') return '2026-03-01'
  if (schema.format === 'date-time' || (name === 'value' && /date|time/i.test(owner))) return '2026-03-01T09:30:00Z'
  return words(name, index, sampling)
    .padEnd(schema.minLength ?? 0, '.')
    .slice(0, schema.maxLength)
}

function number(schema: Schema, name: string, index = 0): number {
  const { exclusiveMinimum = -Infinity, exclusiveMaximum = Infinity } = schema
  const { minimum = exclusiveMinimum + 1, maximum = exclusiveMaximum - 1 } = schema
  const wanted = /^min/.test(name) ? 0 : /^max/.test(name) ? 100 : (NUMBERS[index % NUMBERS.length] as number)
  if (wanted >= minimum && wanted <= maximum) return wanted
  const middle = ((schema.minimum ?? exclusiveMinimum) + (schema.maximum ?? exclusiveMaximum)) / 2
  if (!Number.isFinite(middle)) return Math.max(minimum, Math.min(maximum, wanted))
  return schema.type === 'integer' ? Math.round(middle) : middle
}

function isWorthSetting(name: string, { role, type, enum: values, default: fallback, pattern }: Schema): boolean {
  if (role) return role !== 'checks'
  if (values || pattern || SETTING.test(name)) return false
  return name === 'value' || type === 'array' || (type === 'string' && !fallback)
}

const isAbout = ({ description = '' }: Schema, { variant }: Sampling): boolean =>
  typeof variant === 'string' && description.split(/\W+/).includes(variant)

/** A prop described as "in place of `other`" is set only if it must be, or for the variant that it names. Then `other` is not. */
const displacedIn = (properties: Record<string, Schema>, required: string[], sampling: Sampling): string[] =>
  Object.entries(properties).flatMap(([name, schema]) => {
    const other = schema.description?.match(/(?:in place|instead) of `(\w+)`/i)?.[1]
    return other && other in properties ? (required.includes(name) || isAbout(schema, sampling) ? other : name) : []
  })

/** `owner` is the component's name, and `index` the place in a list, which makes its items differ. */
function sample(schema: Schema, name: string, owner: string, sampling: Sampling, index?: number): unknown {
  const { role, type, anyOf } = schema
  if (role === 'child') return sampling.child(words(name === 'child' ? 'content' : name, index, sampling))
  if (role === 'children') {
    // The second is a line taller, so that alignment shows.
    const texts = ORDINALS.map((_, place) => words('item', place, sampling))
    return texts.map((one, place) =>
      sampling.child(place === 1 && sampling.wording === 'plain' ? `${one}\nand more` : one),
    )
  }
  if (role === 'action') return { event: { name: 'sample' } }
  if (role === 'checks') return []
  if (schema.enum) return schema.default ?? schema.enum[(index ?? 0) % schema.enum.length]
  if (anyOf) return sample(anyOf[0] ?? {}, name, owner, sampling, index)
  if (type === 'boolean') return true
  if (type === 'number' || type === 'integer') return number(schema, name, index)
  if (type === 'array') {
    // A `value` that is a list is a selection among the options.
    const single = name === 'value' || (isAbout(schema, sampling) && /\btakes one\b/.test(schema.description ?? ''))
    const length = Math.min(Math.max(single ? 1 : 3, schema.minItems ?? 0), schema.maxItems ?? Infinity)
    const items = schema.items ?? {}
    const shift = items.type === 'number' ? (index ?? 0) : 0
    return Array.from({ length }, (_, place) => sample(items, name.replace(/s$/, ''), owner, sampling, place + shift))
  }
  return type === 'object' || schema.properties
    ? sampleProps(schema, owner, sampling, index)
    : text(schema, name, owner, index, sampling)
}

/** A story leaves `max` out, so the value must fit its default. */
const belowMax = (value: Schema, max: Schema | undefined): Schema =>
  typeof max?.default === 'number' ? { minimum: 0, maximum: max.default, ...value } : value

export const sampleProps = (
  { properties = {}, required = [] }: Schema,
  owner: string,
  sampling: Sampling,
  index?: number,
): JsonObject =>
  Object.fromEntries(
    Object.entries(properties)
      .filter(
        ([name, schema]) =>
          required.includes(name) ||
          (isWorthSetting(name, schema) && !displacedIn(properties, required, sampling).includes(name)),
      )
      .map(([name, schema]) => [
        name,
        sample(name === 'value' ? belowMax(schema, properties.max) : schema, name, owner, sampling, index),
      ]),
  )
