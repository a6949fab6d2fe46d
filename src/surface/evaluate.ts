import type { FunctionEntry } from '../define/catalog.ts'
import { alternativeFor, outOfBounds } from '../define/fit.ts'
import type { FunctionContext } from '../define/function.ts'
import type { Role, Schema } from '../define/schema.ts'
import type { Failure } from '../protocol/renderer-messages.ts'
import { bindingPath, callName, type Dialect } from '../protocol/versions.ts'
import type { Code } from '../shared/codes.ts'
import { A2uiError } from '../shared/error.ts'
import { isObject, type JsonObject, own, toText } from '../shared/json.ts'
import { isLongNumber, readNumber } from '../shared/numbers.ts'
import { safeLink, safeSource } from '../shared/safe-urls.ts'
import { clip, plainName, quote } from '../shared/wording.ts'
import { type BatchContext, callProblem, catalogOfCall, findFunction, isAgentFunction } from './batch-context.ts'
import { INDEX_ARGS, unusableAddress } from './common-props.ts'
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
  /** The agent makes the calls, from the arguments of its `callRendererFunction`. */
  byAgent?: boolean
  report(code: Code, message: string): void
  /** Hears of each call that could not be made, or that failed, in the protocol's terms. */
  onCallFailed?(failure: Failure): void
  /** Hears that a value waits for the agent's answer. */
  onPending?(): void
  /** Hears of each path of the data that is read. */
  onRead?(path: string): void
  /** Hears what the outermost function says of a value that fails it. */
  onFail?(message: string): void
  /** Resolves children, actions and checks. */
  role?(role: Role, value: unknown): unknown
}

const ANY: Schema = {}

/** Reports a call that has no value because something is wrong. */
function failCall(context: EvalContext, code: Code, message: string): undefined {
  context.report(code, message)
  context.onCallFailed?.({ code: code === 'function_failed' ? 'EXECUTION_ERROR' : 'EXPRESSION_ERROR', message })
}

/** A call's arguments. Undefined while one waits for the agent, or if one failed and the call `hasEffects`. */
function argumentsOf(
  given: JsonObject,
  schema: Schema,
  hasEffects: boolean,
  context: EvalContext,
): JsonObject | undefined {
  let ready = true
  const args = evaluateFields(given, schema, {
    ...context,
    onPending() {
      ready = false
      context.onPending?.()
    },
    onCallFailed(failure) {
      if (hasEffects) ready = false
      context.onCallFailed?.(failure)
    },
  })
  return ready ? args : undefined
}

function askAgent(
  name: string,
  catalogId: unknown,
  given: JsonObject,
  fromAction: boolean,
  context: EvalContext,
): unknown {
  const { batch, surface } = context
  const args = argumentsOf(given, ANY, true, context)
  // A drawing waits for its data too.
  if (!args || (!fromAction && Object.values(args).includes(undefined))) return undefined
  const found = findFunction(batch, name, catalogId)
  const schema = found && !found.borrowed ? found.entry.schema : ANY
  const problems: string[] = []
  batch.parts.validate(args, schema, { subject: name, report: (problem) => problems.push(problem) })
  if (problems[0]) return failCall(context, 'invalid_component', problems[0])
  for (const [key, { default: fallback }] of Object.entries(schema.properties ?? {}))
    if (fallback !== undefined) args[key] ??= fallback
  const answer = batch.askAgent?.({ [surface.dialect.call]: name, catalogId, args })
  if (answer === undefined) context.onPending?.()
  return answer
}

function call(name: string, wire: JsonObject, outer: EvalContext): unknown {
  const { batch, scope, surface } = outer
  const context = { ...outer, calls: outer.calls + 1, fromAction: false }
  batch.budget.spend('functionCalls')
  batch.budget.enforce('functionDepth', context.calls)
  const given = isObject(wire.args) ? wire.args : {}
  if (name === '@index') {
    if (scope.index !== undefined)
      return scope.index + ((evaluateFields(given, INDEX_ARGS, context).offset as number) ?? 0)
    context.report('invalid_component', '`@index` works only inside a template. Remove it here.')
    return undefined
  }
  const catalogId = catalogOfCall(wire, surface)
  if (isAgentFunction(batch, surface, name, catalogId))
    return askAgent(name, catalogId, given, outer.fromAction, context)
  const entry = findFunction(batch, name, catalogId)?.entry
  if (entry && outer.byAgent) {
    const refusal = agentRefusal(name, entry)
    return refusal ? failCall(context, 'unknown_function', refusal) : runFunction(name, entry, wire, outer)
  }
  const problem = callProblem(batch, name, catalogId, outer.fromAction)
  const mayRun = entry && entry.allowedCallers !== 'agentOnly' && (outer.fromAction || !entry.requiresUserActivation)
  if (!mayRun) return failCall(context, 'unknown_function', problem ?? `${quote(name)} cannot be called here.`)
  if (problem) context.report('unknown_function', problem)
  return runFunction(name, entry, wire, outer)
}

/** Why the agent may not call a function, or undefined if it may. */
export const agentRefusal = (name: string, entry: FunctionEntry): string | undefined =>
  (entry.allowedCallers ?? 'rendererOnly') === 'rendererOnly' || entry.requiresUserActivation
    ? `Only the renderer may call ${quote(name)}. Use it in a component.`
    : undefined

/** Runs a call whose caller is allowed to make it. */
export function runFunction(name: string, entry: FunctionEntry, wire: JsonObject, outer: EvalContext): unknown {
  const { batch, regional } = outer
  const context = { ...outer, calls: outer.calls + 1, fromAction: false }
  const { implementation } = entry
  if (!implementation) {
    const message = `The function ${quote(name)} has no code. Give the catalog a defineFunction of that name.`
    return failCall(context, 'unknown_function', message)
  }
  const given = isObject(wire.args) ? wire.args : {}
  const resolved = argumentsOf(given, implementation.parameters, Boolean(outer.fromAction || outer.byAgent), context)
  if (!resolved) return undefined
  const lacking = implementation.parameters.required?.find((key) => resolved[key] === undefined)
  // In a drawing, data that has not arrived is no mistake, and a wrong literal was reported on admission.
  if (lacking !== undefined)
    return outer.fromAction
      ? failCall(context, 'invalid_component', `${name} has no usable ${quote(lacking)}. Correct the argument.`)
      : undefined
  const args = implementation.args?.safeParse(resolved) ?? { success: true, data: resolved }
  if (!args.success) {
    const problems = args.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`)
    return failCall(
      context,
      'invalid_component',
      `${name} refuses ${clip(problems.join('; '), 200)}. Correct the argument.`,
    )
  }
  const fail = (error: unknown): undefined =>
    failCall(context, 'function_failed', `${name} failed: ${clip(String((error as Error)?.message ?? error), 200)}`)
  const functionContext: FunctionContext = {
    interpolate: (template) => batch.parts.interpolate(template, catalogOfCall(wire, context.surface), context),
    formatDate: (value, pattern) => {
      if (!isImpossibleDate(value)) return formatDate(value, pattern, regional)
      context.report('invalid_component', `${name} is given a date or a time that does not exist. Correct it.`)
      return ''
    },
    warn: (message) => context.report('invalid_component', `${name}: ${message}`),
    spend: (calls) => batch.budget.spend('functionCalls', calls),
    ...regional,
  }
  try {
    const result = implementation.run(args.data, functionContext, outer)
    if (result === false && !outer.calls && implementation.message)
      outer.onFail?.(implementation.message(args.data, functionContext))
    if (!(result instanceof Promise)) return result
    result.catch((error) => (outer.fromAction ? fail(error) : console.error(`${name} failed:`, error)))
    if (entry.returnType === 'void') return undefined
    throw new TypeError('its `run` is async, and nothing waits for it. Make it synchronous.')
  } catch (error) {
    if (error instanceof A2uiError) throw error
    return fail(error)
  }
}

/** A check's outcome, as a ValidationResult. One that waits for the agent has not failed. */
export function checkOutcome(check: JsonObject, context: EvalContext): JsonObject {
  let waits = false
  // Early drafts put the call in the check itself.
  const result = evaluate(check.condition ?? check, ANY, { ...context, onPending: () => (waits = true) })
  if (waits) return { valid: true }
  return isObject(result) && 'valid' in result ? result : { valid: Boolean(result) }
}

/** A check that brings no message takes its function's. Its condition is settled here, so that it runs once. */
function withMessage(check: unknown, context: EvalContext): unknown {
  if (!isObject(check) || check.message !== undefined) return check
  let message: string | undefined
  const condition = checkOutcome(check, { ...context, onFail: (text) => (message = text) })
  return { condition, message }
}

function bound(path: string, initial: unknown, schema: Schema, context: EvalContext): unknown {
  context.batch.budget.spend('textLength', path.length + context.scope.path.length)
  const pointer = absolutePath(path, context.scope.path)
  context.onRead?.(pointer)
  const data = readData(context.surface, pointer)
  const result = evaluate(data === undefined ? initial : data, schema, {
    ...context,
    dialect: undefined,
    source: pointer,
  })
  // Empty data has yet to be entered, and a function's argument may be anything that a user types.
  if (result === undefined && (data ?? '') !== '' && !context.calls) {
    const report = (message: string): void => context.report('invalid_component', message)
    context.batch.parts.validate(
      data,
      { ...schema, bindable: false },
      { subject: `The data at ${quote(pointer)}`, report },
    )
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
  context.report('invalid_url', unusableAddress(context.source && `The address at ${quote(context.source)}`))
  return ''
}

/** The protocol's rule, which is not JavaScript's: "no", "0", [] and {} are all false. */
function toBoolean(value: unknown): boolean {
  if (typeof value === 'string') return value.length === 4 && value.toLowerCase() === 'true'
  return typeof value === 'object' ? isObject(value) && value.valid === true : Boolean(value)
}

function toScalar(value: unknown, schema: Schema): unknown {
  if (schema.enum) {
    const plain = typeof value === 'string' && value.length < 100 ? plainName(value) : undefined
    return schema.enum.includes(value) ? value : schema.enum.find((option) => plainName(String(option)) === plain)
  }
  if (schema.type === 'string') return toText(value)
  if (schema.type === 'boolean') return toBoolean(value)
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
    // A form's stand-in binds its fields with the value that each has until there is data.
    if (path !== undefined) return bound(path, value['@initial'], schema, context)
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
  return typeof scalar === 'number' && outOfBounds(scalar, schema) ? undefined : scalar
}
