import * as z from 'zod'
import type { JsonObject } from '../shared/json.ts'
import { type PropParser, type PropSource, parseProps, type ZodParts } from './parse-props.ts'
import { readSchema, type Schema } from './schema.ts'

export interface Compiled extends Pick<ZodParts, 'parsers'> {
  schema: Schema
  /** Runs Zod on resolved props. Left out if `schema` says all. */
  parse?(props: JsonObject, source: PropSource): JsonObject | undefined
}

/** The resolver already converts a value to these types, and applies their defaults. */
const RESOLVED_TYPES = /^(string|number|boolean|enum|literal|array|object|union|optional|nullable|default|unknown|any)$/
const RESOLVED_CHECKS = /^(greater_than|less_than|number_format|describe|meta)$/

type Definition = z.core.$ZodTypeDef & { coerce?: boolean; format?: string; hostname?: RegExp; protocol?: RegExp }

function isResolved(part: z.core.$ZodType): boolean {
  const { type, checks = [], coerce, format, hostname, protocol }: Definition = part._zod.def
  if (coerce || !checks.every((check) => RESOLVED_CHECKS.test(check._zod.def.check))) return false
  if (type === 'string' && format) return format === 'url' && !hostname && !protocol
  return RESOLVED_TYPES.test(type) || z.globalRegistry.get(part)?.role !== undefined
}

const changesType = ({ _zod: { def } }: z.core.$ZodType): boolean =>
  /^(pipe|transform|date|bigint|map|set|tuple)$/.test(def.type)

const RANGE = ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum']

const preprocesses = ({ _zod: { def } }: z.core.$ZodTypes): boolean =>
  def.type === 'pipe' && def.in._zod.def.type === 'transform'

function parserOf(schema: z.ZodType): PropParser | undefined {
  const parts: z.core.$ZodType[] = []
  let hasRange = false
  const json = z.toJSONSchema(schema, {
    io: 'input',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      parts.push(zodSchema)
      hasRange ||= RANGE.some((key) => key in jsonSchema)
      for (const key of preprocesses(zodSchema) ? ['type', 'enum', 'anyOf', 'items', 'properties', ...RANGE] : RANGE)
        delete jsonSchema[key]
    },
  })
  const input = readSchema(json)
  // `.meta()` and `.refine()` make a copy that holds all that its original does, and both are visited.
  const originals = new Set(parts.map((part) => part._zod.parent))
  // The resolver enforces the range of a prop that is a number, but not of the numbers inside a list or an object.
  const resolved =
    (!hasRange || /^(number|integer)$/.test(input.type ?? '')) &&
    parts.every((part) => originals.has(part) || isResolved(part))
  return resolved ? undefined : { schema, input, transforms: parts.some(changesType) }
}

/** Turns an author's schema into JSON Schema, and keeps the parts of it that only Zod can run. */
export function fromZod(schema: z.ZodObject, definition: { name: string }): Compiled {
  if (schema && !schema._zod && '_def' in (schema as object))
    throw new TypeError(
      `${definition.name} has a Zod 3 schema. Import z from "zod/v4", or load a React catalog with --catalog or \`a2ui-ssr catalog build\`.`,
    )
  if (schema?._zod?.def.type !== 'object')
    throw new TypeError(`${definition.name} has no usable schema. Give it a z.object({…}) of Zod 4.`)
  const parsers = Object.entries<z.ZodType>(schema.shape).flatMap(([prop, field]) => {
    const parser = parserOf(field)
    return parser ? [[prop, parser] as const] : []
  })
  const checks = schema._zod.def.checks as z.core.$ZodCheck<JsonObject>[] | undefined
  const zod: ZodParts = {
    parsers: parsers.length ? Object.fromEntries(parsers) : undefined,
    refinements: checks?.length ? z.custom<JsonObject>().check(...checks) : undefined,
  }
  return {
    schema: readSchema(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' })),
    parsers: zod.parsers,
    parse:
      zod.parsers || zod.refinements ? (props, source) => parseProps(definition.name, zod, props, source) : undefined,
  }
}
