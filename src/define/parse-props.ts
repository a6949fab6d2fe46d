// Runs an author's Zod schema on resolved props. A value that it refuses costs that value, and not the component.
import type * as z from 'zod'
import { clip } from '../shared/diagnostics.ts'
import type { JsonObject } from '../shared/json.ts'
import type { Schema } from './schema.ts'

/** A prop whose Zod schema says more than the resolver can enforce from its JSON Schema. */
export interface PropParser {
  schema: z.ZodType
  /** What the resolver converts the value by. It leaves ranges and preprocessing to Zod. */
  input: Schema
  /** Its output may be of another type than its input, so a view must never get a value that skipped it. */
  transforms: boolean
}

/** The parts of a schema that only Zod can run. */
export interface ZodParts {
  parsers?: Record<string, PropParser>
  /** The refinements of the object as a whole. */
  refinements?: z.ZodType<JsonObject>
}

export interface PropSource {
  isRequired(prop: string): boolean
  /** What stands for a required prop that is not there. */
  blank(prop: string): unknown
  /** A person is typing into the prop, so it passes through values that are not valid yet. */
  isEdited(prop: string): boolean
  /** Hears of a refusal. `prop` is empty when the props are refused together. */
  refuse(prop: string, message: string): void
}

interface Issue {
  path: PropertyKey[]
  message: string
  input?: unknown
}

type Outcome = { input: unknown; output: unknown; issues?: undefined } | { issues: Issue[] }

function run(schema: z.ZodType, input: unknown): Outcome {
  try {
    const result = schema.safeParse(input, { reportInput: true })
    return result.success ? { input, output: result.data } : { issues: result.error.issues }
  } catch (error) {
    // A transform threw, or a refinement is async.
    return { issues: [{ path: [], message: String((error as Error)?.message ?? error), input }] }
  }
}

/** Data that has not arrived, or that nobody has entered yet, is no mistake. */
const isAboutValue = ({ input }: Issue): boolean => input !== undefined && input !== ''

const describe = (subject: string, issues: Issue[]): string =>
  issues
    .slice(0, 3)
    .map(({ path, message }) => `${[subject, ...path.map(String)].join('.')}: ${clip(message.replace(/\.$/, ''), 160)}`)
    .join('; ')

/** The first usable one of: the value, its good items, the prop's default, and a blank. */
function parseProp(name: string, prop: string, value: unknown, parser: PropParser, source: PropSource): Outcome {
  const { schema, transforms } = parser
  // Some schemas would make something of a missing value, as `z.coerce.string()` makes "undefined".
  const attempt = (input: unknown): Outcome =>
    input === undefined && source.isRequired(prop) ? { issues: [] } : run(schema, input)
  const asGiven = attempt(value)
  if (!asGiven.issues) return asGiven
  const issues = source.isEdited(prop) ? [] : asGiven.issues.filter(isAboutValue)
  if (issues.length) source.refuse(prop, `${describe(`${name}.${prop}`, issues)}. The value is not used. Correct it.`)
  else if (value !== undefined && !transforms) return { input: value, output: value }
  const refused = new Set(asGiven.issues.map(({ path }) => path[0]))
  const goodItems = Array.isArray(value) ? [value.filter((_, index) => !refused.has(index))] : []
  const blank = source.blank(prop)
  for (const candidate of [...goodItems, undefined, blank]) {
    const outcome = attempt(candidate)
    if (!outcome.issues) return outcome
  }
  return transforms || blank === undefined ? asGiven : { input: blank, output: blank }
}

/**
 * The props as the schema outputs them, or undefined if no view could be given what its type promises.
 * Each refused value in `props` is replaced by the one that was used.
 */
export function parseProps(name: string, zod: ZodParts, props: JsonObject, source: PropSource): JsonObject | undefined {
  const parsed = { ...props }
  let whole = true
  for (const [prop, parser] of Object.entries(zod.parsers ?? {})) {
    const outcome = parseProp(name, prop, props[prop], parser, source)
    if (outcome.issues) {
      whole = false
      source.refuse('', `${name} has no usable \`${prop}\`, so its view cannot be drawn. Send a value for it.`)
    } else if (outcome.output !== undefined || prop in props) {
      props[prop] = outcome.input
      parsed[prop] = outcome.output
    }
  }
  if (!whole) return undefined
  if (!zod.refinements || Object.keys(props).some(source.isEdited)) return parsed
  const { issues } = run(zod.refinements, parsed)
  if (issues) source.refuse('', `${describe(name, issues)}. Its view cannot be drawn. Correct the props.`)
  return issues ? undefined : parsed
}
