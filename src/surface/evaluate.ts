import { ExpressionParser } from '@a2ui/web_core/expressions'
import type { FunctionEntry } from '../define/catalog.ts'
import type { FunctionContext } from '../define/function.ts'
import type { Role, Schema } from '../define/schema.ts'
import { alternativeFor, outOfRange, validate } from '../define/validate.ts'
import { bindingPath, callName, type Dialect, V0_9 } from '../protocol/versions.ts'
import { A2uiError, clip, plainName, quote } from '../shared/diagnostics.ts'
import { isObject, type JsonObject, own, toText } from '../shared/json.ts'
import { enforce } from '../shared/limits.ts'
import { isLongNumber, readNumber } from '../shared/numbers.ts'
import { safeLink, safeSource } from '../shared/safe-urls.ts'
import { callProblem, INDEX_ARGS } from './admit.ts'
import { type BatchContext, findFunction, isAgentFunction } from './batch-context.ts'
import { formatDate, isImpossibleDate, type Regional } from './format-date.ts'
import type { Scope } from './node.ts'
import { absolutePath, readData, type Surface } from './surface.ts'

/** Everything that a value's evaluation depends on. */
export interface EvalContext {
  surface: Surface
  batch: BatchContext
  regional: Regional
  scope: Scope
  /** How bindings are spelled here. Undefined inside data, where nothing is a binding. */
  dialect: Dialect | undefined
  /** Inside data: the path that was bound to. */
  source?: string
  /** How many calls are under way. */
  calls: number
  fromAction: boolean
  report(code: string, message: string): void
  /** Hears of each path of the data that is read. */
  onRead?(path: string): void
  /** Hears what the outermost function says of a value that fails it. */
  onFail?(message: string): void
  /** Resolves children, actions and checks. */
  role?(role: Role, value: unknown): unknown
}

const ANY: Schema = {}
const parser = new ExpressionParser()

function interpolate(template: string, context: EvalContext): string {
  let parts: unknown[]
  try {
    parts = parser.parse(template)
  } catch {
    // The parser's own message quotes the text.
    context.report(
      'invalid_component',
      `An expression in formatString cannot be read. Close each \${, bracket and quote, or write \\\${ for plain text.`,
    )
    return template
  }
  // The parser spells bindings and calls the v0.9 way in every version.
  const inner = { ...context, dialect: V0_9, fromAction: false }
  return parts.map((part) => toText(evaluate(part, ANY, inner))).join('')
}

function call(name: string, wire: JsonObject, outer: EvalContext): unknown {
  const { batch, scope, surface } = outer
  const context = { ...outer, calls: outer.calls + 1, fromAction: false }
  batch.budget.spend('functionCalls')
  enforce(batch.budget.limits, 'functionDepth', context.calls)
  const given = isObject(wire.args) ? wire.args : {}
  if (name === '@index') {
    if (scope.index !== undefined)
      return scope.index + ((evaluateFields(given, INDEX_ARGS, context).offset as number) ?? 0)
    context.report('invalid_component', '`@index` works only inside a template. Remove it here.')
    return undefined
  }
  const catalogId = wire.catalogId ?? surface.catalogId
  if (isAgentFunction(batch, surface.version, name, catalogId)) {
    const args = evaluateFields(given, ANY, context)
    // A drawing waits for its data, and for the answers to the calls inside this one.
    if (!outer.fromAction && Object.values(args).includes(undefined)) return undefined
    return batch.askAgent?.({ [surface.dialect.call]: name, catalogId, args })
  }
  const problem = callProblem(batch, name, catalogId, outer.fromAction)
  if (problem) context.report('unknown_function', problem)
  const entry = findFunction(batch, name, catalogId)?.entry
  if (!entry || entry.allowedCallers === 'agentOnly' || (entry.requiresUserActivation && !outer.fromAction))
    return undefined
  return runFunction(name, entry, given, outer)
}

/** Runs a function whose caller is allowed to. */
export function runFunction(name: string, entry: FunctionEntry, given: JsonObject, outer: EvalContext): unknown {
  const { batch, regional } = outer
  const context = { ...outer, calls: outer.calls + 1, fromAction: false }
  const { implementation } = entry
  if (!implementation) {
    context.report(
      'unknown_function',
      `The function ${quote(name)} has no code. Give the catalog a defineFunction of that name.`,
    )
    return undefined
  }
  const resolved = evaluateFields(given, implementation.parameters, context)
  // Data that has not arrived is no mistake, and a wrong literal was reported on admission.
  if (implementation.parameters.required?.some((key) => resolved[key] === undefined)) return undefined
  const args = implementation.args.safeParse(resolved)
  if (!args.success) {
    const problems = args.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`)
    context.report('invalid_component', `${name} refuses ${clip(problems.join('; '), 200)}. Correct the argument.`)
    return undefined
  }
  const functionContext: FunctionContext = {
    interpolate: (template) => interpolate(template, context),
    formatDate: (value, pattern) => {
      if (isImpossibleDate(value))
        context.report('invalid_component', `${name} is given a date or a time that does not exist. Correct it.`)
      return formatDate(value, pattern, regional)
    },
    warn: (message) => context.report('invalid_component', `${name}: ${message}`),
    spend: (calls) => batch.budget.spend('functionCalls', calls),
    ...regional,
  }
  try {
    const result = implementation.run(args.data, functionContext)
    if (result === false && !outer.calls && implementation.message) outer.onFail?.(implementation.message(args.data))
    if (!(result instanceof Promise)) return result
    result.catch((error) => console.error(`${name} failed:`, error))
    if (entry.returnType === 'void') return undefined
    throw new TypeError('its `run` is async, and nothing waits for it. Make it synchronous.')
  } catch (error) {
    if (error instanceof A2uiError) throw error
    context.report('function_failed', `${name} failed: ${clip(String((error as Error)?.message ?? error), 200)}`)
    return undefined
  }
}

/** A check that brings no message takes its function's. Its condition is settled here, so that it runs once. */
function withMessage(check: unknown, context: EvalContext): unknown {
  if (!isObject(check) || check.message !== undefined) return check
  let message: string | undefined
  const result = evaluate(check.condition ?? check, ANY, { ...context, onFail: (text) => (message = text) })
  return { condition: isObject(result) && 'valid' in result ? result : Boolean(result), message }
}

function bound(path: string, schema: Schema, context: EvalContext): unknown {
  context.batch.budget.spend('textLength', path.length + context.scope.path.length)
  const pointer = absolutePath(path, context.scope.path)
  context.onRead?.(pointer)
  const data = readData(context.surface, pointer)
  const result = evaluate(data, schema, { ...context, dialect: undefined, source: pointer })
  // Empty data has yet to be entered, and a function's argument may be anything that a user types.
  if (result === undefined && (data ?? '') !== '' && !context.calls) {
    const report = (message: string): void => context.report('invalid_component', message)
    validate(data, { ...schema, bindable: false }, { subject: `The data at ${quote(pointer)}`, report })
  }
  return result
}

/** A literal list was checked on admission. A null is a gap, and no mistake. */
function reportUnusableItems(given: unknown[], resolved: unknown[], { source, calls, report }: EvalContext): void {
  if (source === undefined || calls) return
  const lost = resolved.flatMap((item, index) => (item === undefined && (given[index] ?? '') !== '' ? index : []))
  if (!lost.length) return
  const which =
    lost.length > 1 ? `${lost.length} items, the first at index ${lost[0]},` : `The item at index ${lost[0]}`
  report(
    'invalid_component',
    `${which} of a list in the data at ${quote(source)} cannot be used. Give each item the type that the prop takes.`,
  )
}

function toUrl(text: string, context: EvalContext): string {
  const url = text && (safeSource(text) ?? safeLink(text))
  if (url !== undefined) return url
  const which = context.source === undefined ? 'An address' : `The address at ${quote(context.source)}`
  context.report('invalid_url', `${which} cannot be used. Give an absolute https: URL.`)
  return ''
}

function toScalar(value: unknown, schema: Schema): unknown {
  if (schema.enum) {
    const plain = typeof value === 'string' && value.length < 100 ? plainName(value) : undefined
    return schema.enum.includes(value) ? value : schema.enum.find((option) => plainName(String(option)) === plain)
  }
  if (schema.type === 'string') return toText(value)
  if (schema.type === 'boolean')
    return isObject(value) && 'valid' in value ? value.valid === true : Boolean(value) && value !== 'false'
  const number = readNumber(value)
  return number !== undefined && schema.type === 'integer' ? Math.round(number) : number
}

/** A view that must have a number gets 0 for a null in the data, which a reader would take for a value. */
function blankFor(given: unknown, schema: Schema, context: EvalContext): unknown {
  const result = blank(schema, context)
  if (result !== 0 || context.calls) return result
  const path = context.dialect && bindingPath(given, context.dialect)
  const source = path === undefined ? context.source : absolutePath(path, context.scope.path)
  if (source !== undefined && (path === undefined ? given : readData(context.surface, source)) === null)
    context.report(
      'invalid_component',
      `A null in the data at ${quote(source)} is drawn as 0. Send a number, or make the prop nullable in its catalog.`,
    )
  return result
}

/** The fields of an object that a schema knows. Those that are missing or unusable take their defaults. */
export function evaluateFields(value: JsonObject, schema: Schema, context: EvalContext): JsonObject {
  const fields: [string, unknown][] = []
  for (const [key, inner] of Object.entries(schema.properties ?? {})) {
    // A component without a schema has one made from its own keys, which may be of any length.
    if (key.length > 40) context.batch.budget.spend('textLength', key.length)
    const field =
      evaluate(own(value, key), inner, context) ??
      inner.default ??
      (context.role && schema.required?.includes(key) ? blankFor(own(value, key), inner, context) : undefined)
    if (field !== undefined) fields.push([key, field])
  }
  const others = schema.additionalProperties ?? (schema.properties ? false : ANY)
  for (const [key, item] of others ? Object.entries(value) : []) {
    if (own(schema.properties, key)) continue
    context.batch.budget.spend('textLength', key.length)
    fields.push([
      context.dialect?.version === '1.0' ? key.replace(/^@@/, '@') : key,
      evaluate(item, others as Schema, context),
    ])
  }
  return Object.fromEntries(fields)
}

/** What a view gets for a required prop that is not there, so that one bad prop never costs the component. */
export function blank(schema: Schema, context: EvalContext): unknown {
  if (schema.role) return context.role?.(schema.role, null)
  if (schema.nullable) return null
  if (schema.anyOf?.[0]) return blank(schema.anyOf[0], context)
  if (schema.enum) return schema.enum[0]
  if (schema.type === 'object') return evaluateFields({}, schema, context)
  return own<unknown>({ string: '', number: 0, integer: 0, boolean: false, array: [] }, schema.type ?? '')
}

/** Resolves bindings and calls, and converts the result to the schema's type. Undefined if it cannot be. */
export function evaluate(value: unknown, schema: Schema, context: EvalContext): unknown {
  const { dialect, batch } = context
  batch.budget.spend('textLength')
  if (value === undefined) return undefined
  if (schema.role === 'checks' && Array.isArray(value))
    return context.role?.(
      'checks',
      value.map((check) => withMessage(check, context)),
    )
  if (schema.role) return context.role?.(schema.role, value)
  const literal =
    schema.properties &&
    dialect &&
    !schema.bindable &&
    (dialect.path in schema.properties || dialect.call in schema.properties)
  if (dialect && isObject(value) && !literal) {
    const name = callName(value, dialect)
    const path = bindingPath(value, dialect)
    if (name !== undefined)
      return evaluate(call(name, value, { ...context, role: undefined }), schema, { ...context, dialect: undefined })
    if (path !== undefined) return bound(path, schema, context)
  }
  if (schema.anyOf)
    return value === null
      ? undefined
      : evaluate(value, alternativeFor(value, schema.anyOf) ?? schema.anyOf[0] ?? ANY, context)
  const type =
    schema.type ?? (schema.enum ? 'enum' : Array.isArray(value) ? 'array' : isObject(value) ? 'object' : undefined)
  if (type && value === null) return undefined
  if (type === 'object') return isObject(value) ? evaluateFields(value, schema, context) : undefined
  if (type === 'array') {
    const items = schema.items ?? ANY
    const list = Array.isArray(value) ? value : isObject(value) ? Object.values(value) : value === '' ? [] : [value]
    const resolved = Array.from(list, (item) => evaluate(item, items, context))
    reportUnusableItems(list, resolved, context)
    // An unusable object is dropped. Other items keep their place, since position often pairs two lists.
    return items.type === 'object'
      ? resolved.filter(Boolean)
      : resolved.map((item, index) => item ?? blankFor(list[index], items, context) ?? null)
  }
  if (typeof value === 'string' && schema.format === 'uri') {
    const url = toUrl(value, context)
    // An inline image is long but cheap, so it counts for less than text.
    batch.budget.spend('textLength', url.startsWith('data:') ? url.length / 8 : Math.max(url.length, value.length))
    return url
  }
  const scalar = type ? toScalar(value, schema) : value
  if (typeof scalar === 'number' && isLongNumber(value))
    context.report(
      'invalid_component',
      'A number has too many digits, and is rounded. Show an id in a prop that takes text.',
    )
  batch.budget.spend(
    'textLength',
    typeof value === 'string' ? value.length : typeof scalar === 'string' ? scalar.length : 0,
  )
  return typeof scalar === 'number' && outOfRange(scalar, schema) ? undefined : scalar
}
