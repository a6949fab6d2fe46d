// Reads a React catalog's Zod 3 or Zod 4 schema, and finds in it what web_core's binder would.
import * as z from 'zod'
import { ignoreOverride, zodToJsonSchema } from 'zod-to-json-schema'
import { COMMON_PROPS } from '../define/names.ts'
import { COMMON_TYPES, readSchema, type Schema } from '../define/schema.ts'
import { isObject, mapValues } from '../shared/json.ts'

function fromZod4(subject: string, schema: z.ZodType): unknown {
  try {
    return z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' })
  } catch (cause) {
    if (!(cause instanceof TypeError)) throw cause
    const message = `${subject} has a Zod 4 schema with a part that Zod 4 cannot read, such as one of web_core's Zod 3 schemas. Write it all in one version, with zod@3 or 'zod/v3'.`
    throw new TypeError(message, { cause })
  }
}

function toJson(subject: string, schema: unknown): unknown {
  if (isObject(schema) && '_zod' in schema) return fromZod4(subject, schema as unknown as z.ZodType)
  if (isObject(schema) && '_def' in schema)
    return zodToJsonSchema(schema as never, {
      $refStrategy: 'none',
      pipeStrategy: 'input',
      removeAdditionalStrategy: 'strict',
      // A function call holds calls. The converter too would allow anything there, but says so on the console.
      override: (_, { currentPath }, seen) =>
        seen && seen.path.length < currentPath.length && seen.path.every((key, at) => key === currentPath[at])
          ? {}
          : ignoreOverride,
    })
  throw new TypeError(`${subject} has no usable schema. Give it a z.object({…}) of Zod 3 or Zod 4.`)
}

const hasKey = (option: unknown, key: string): boolean =>
  isObject(option) && isObject(option.properties) && key in option.properties

/** web_core names a common type in a description, as `REF:common_types.json#/$defs/Action|What it does`. */
function withCommonTypes(json: unknown): unknown {
  if (Array.isArray(json)) return json.map(withCommonTypes)
  if (!isObject(json)) return json
  const [, name = '', description] = /^REF:[^|]*?(\w+)(?:\|(.*))?$/s.exec(String(json.description)) ?? []
  const isAction = Array.isArray(json.anyOf) && json.anyOf.some((option) => hasKey(option, 'event'))
  const common = isAction ? 'Action' : name
  const about = name ? description : json.description
  if (common !== 'Checkable' && COMMON_TYPES[common])
    return { $ref: `common_types.json#/$defs/${common}`, ...(about !== undefined && { description: about }) }
  const { description: _, ...rest } = json
  return mapValues(name ? { ...rest, ...(about !== undefined && { description: about }) } : json, withCommonTypes)
}

const NAMES_CHILD = /\b(ids? of (the|a|an|each)\b.{0,30}\bcomponents?|(child|component) ids?)\b/i

/** Whether a schema leaves room for the protocol's check rules. One that says more describes data of the team's own. */
function mayHoldRules({ type = 'array', bindable, anyOf, items = {} }: Schema): boolean {
  const fields = Object.keys(items.properties ?? {})
  if (type !== 'array' || bindable || anyOf || items.anyOf || items.enum) return false
  return (
    (items.type ?? 'object') === 'object' && fields.every((field) => /^(call|args|returnType|message)$/.test(field))
  )
}

/** Many catalogs type a child as a plain string, and leave its meaning to its name or its description. */
function withRoles(schema: Schema, prop = ''): Schema {
  const { description, type, items, properties, bindable, role, anyOf } = schema
  if (role) return schema
  const about = description ? { description } : {}
  if (prop === 'checks' && mayHoldRules(schema)) return { ...about, role: 'checks' }
  const described = NAMES_CHILD.test(description ?? '')
  if (!bindable && !schema.enum) {
    if (type === 'string' && (described || /^child$|Child$/.test(prop))) return { ...about, role: 'child' }
    const isList = items?.type === 'string' || (!type && !anyOf)
    if (isList && (described || /^children$|Children$/.test(prop))) return { ...about, role: 'children' }
  }
  return {
    ...schema,
    ...(items && { items: withRoles(items) }),
    ...(properties && {
      properties: Object.fromEntries(Object.entries(properties).map(([key, one]) => [key, withRoles(one, key)])),
    }),
  }
}

export const readArguments = (name: string, schema: unknown): Schema =>
  readSchema(withCommonTypes(toJson(name, schema)))

/** The props that every component has, and those that the binder computes, are left out. */
export function readProps(name: string, given: unknown): Schema {
  const { properties = {}, required = [], description } = withRoles(readArguments(name, given))
  const computed = properties.checks?.role ? ['isValid', 'validationErrors'] : []
  // A `weight` that may be a word is a font's, and not the protocol's share of a row.
  const isCommon = (prop: string): boolean =>
    COMMON_PROPS.includes(prop) && (prop !== 'weight' || /^(number|integer)$/.test(properties.weight?.type ?? ''))
  const isOwn = (prop: string): boolean => !isCommon(prop) && !computed.includes(prop)
  return {
    type: 'object',
    ...(description && { description }),
    properties: Object.fromEntries(Object.entries(properties).filter(([prop]) => isOwn(prop))),
    required: required.filter(isOwn),
  }
}

/** The free strings of a component. Its view may hand any of them to `buildChild`. */
export function freeStrings(value: unknown, schema: Schema): string[] {
  if (schema.role || schema.enum || schema.bindable) return []
  if (typeof value === 'string') return [value]
  if (Array.isArray(value)) return value.flatMap((item) => freeStrings(item, schema.items ?? {}))
  if (!isObject(value)) return []
  const fields = schema.properties ?? mapValues(value, (): Schema => ({}))
  return Object.entries(fields).flatMap(([key, inner]) => freeStrings(value[key], inner))
}
