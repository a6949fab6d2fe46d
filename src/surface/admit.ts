import type { Component } from '../define/component.ts'
import { COMMON_PROPS } from '../define/names.ts'
import { COMMON_TYPES, METADATA, type Role, type Schema } from '../define/schema.ts'
import { BAD_ESCAPE, complain, ESCAPE_ADVICE, type Validation, validate, validateObject } from '../define/validate.ts'
import { isActionAllowed } from '../protocol/actions.ts'
import { bindingPath, callName, isTemplate } from '../protocol/versions.ts'
import { hint, type Location, quote, type Report } from '../shared/diagnostics.ts'
import { isObject, type JsonObject } from '../shared/json.ts'
import {
  type BatchContext,
  callProblem,
  catalogOfCall,
  findCatalog,
  findFunction,
  isAgentFunction,
} from './batch-context.ts'
import { ACCESSIBILITY, INDEX_ARGS, unusableAddress } from './common-props.ts'
import { findComponent, respeltComponent } from './find-component.ts'
import type { Admitted, Surface, WireComponent } from './surface.ts'

const STRING: Schema = { type: 'string' }
const TEXT = COMMON_TYPES.DynamicString as Schema
const FLAG = COMMON_TYPES.DynamicBoolean as Schema

const INDEX = { schema: INDEX_ARGS, returnType: 'number' }

const COMMON: Schema = {
  properties: {
    id: STRING,
    component: STRING,
    catalogId: STRING,
    accessibility: ACCESSIBILITY,
    metadata: METADATA,
    weight: { type: 'number' },
  },
}

/** A map, whose own keys may be anything: one named `path` does not make it a binding. */
const CONTEXT: Schema = { type: 'object', additionalProperties: { bindable: true } }

const EVENT: Schema = {
  type: 'object',
  properties: {
    name: STRING,
    userMessage: TEXT,
    context: CONTEXT,
  },
  required: ['name'],
}

const checks = (...required: string[]): Schema => ({
  type: 'array',
  items: { type: 'object', properties: { condition: FLAG, message: STRING }, required },
})

/** Before 1.0, a check must bring its own message. */
const V0_9_CHECKS = checks('condition', 'message')

const ROLES: Record<Role, Schema> = {
  child: STRING,
  children: {
    anyOf: [
      { type: 'array', items: STRING },
      { type: 'object', properties: { componentId: STRING, path: STRING }, required: ['componentId', 'path'] },
    ],
  },
  action: {
    anyOf: [
      { type: 'object', properties: { event: EVENT }, required: ['event'] },
      {
        type: 'object',
        properties: { functionCall: { type: 'object', bindable: true, required: ['call'] } },
        required: ['functionCall'],
      },
    ],
  },
  checks: checks('condition'),
}

const asPlainType = (type: unknown): unknown =>
  type === 'validationResult' ? 'boolean' : type === 'integer' ? 'number' : type

/** What a call's stated `returnType` should be, if it is not: the function's own, or else what the prop takes. */
const dueReturnType = (stated: unknown, ...types: (string | undefined)[]): string | undefined =>
  typeof stated === 'string'
    ? types.find((type) => type && type !== 'any' && asPlainType(type) !== asPlainType(stated))
    : undefined

/** Checks props against a schema, with their bindings, calls and actions. Returns the children that they name. */
function checkProps(
  wire: WireComponent,
  schema: Schema,
  surface: Surface,
  batch: BatchContext,
  report: Report,
): string[] {
  const { dialect } = surface
  const references: string[] = []
  const invalid = (message: string, path: string): void => report('invalid_component', message, { path })

  function checkCall(call: JsonObject, name: string, slot: Schema, path: string): void {
    const catalogId = catalogOfCall(call, surface)
    const problem =
      name === '@index' || isAgentFunction(batch, surface, name, catalogId)
        ? undefined
        : callProblem(batch, name, catalogId, path.endsWith('/functionCall'))
    if (problem) report('unknown_function', problem, { path })
    if (catalogId !== surface.catalogId)
      checkCatalog(batch, catalogId, (code, message) => report(code, message, { path }))
    else if (catalogId === undefined && name !== '@index')
      report(
        'unknown_catalog',
        `No catalog is named for ${quote(name)}. Set \`catalogId\` on the surface or on the call.`,
        { path },
      )
    const entry = name === '@index' ? INDEX : findFunction(batch, name, catalogId)?.entry
    const args = entry?.schema ?? {}
    const due = dueReturnType(
      call.returnType,
      entry?.returnType,
      path.endsWith('/functionCall') ? undefined : slot.type,
    )
    if (due) {
      const problem = (): string => `has the wrong \`returnType\`: ${quote(due)} is due here. Correct the call.`
      complain(validation, path, problem, `${path}/returnType`)
    }
    const properties = { [dialect.call]: STRING, args, returnType: STRING, catalogId: STRING }
    validateObject({ args: {}, ...call }, { properties }, validation, path)
  }

  function checkReservedKeys(value: JsonObject, path: string): void {
    const key = Object.keys(value).find((key) => /^@(?!@)/.test(key))
    if (key === undefined) return
    complain(validation, path, () => `has the reserved key ${quote(key)}. For plain data, write ${quote(`@${key}`)}.`)
  }

  function special(value: unknown, inner: Schema, path: string): boolean {
    if (inner.role) {
      validate(
        value,
        inner.role === 'checks' && dialect.version !== '1.0' ? V0_9_CHECKS : ROLES[inner.role],
        validation,
        path,
      )
      if (inner.role === 'child' || inner.role === 'children') {
        for (const id of isTemplate(value) ? [value.componentId] : [value].flat())
          if (typeof id === 'string') references.push(id)
      }
      const event = inner.role === 'action' && isObject(value) && isObject(value.event) ? value.event.name : undefined
      if (typeof event === 'string' && !isActionAllowed(event, batch.actions)) {
        report(
          'untrusted_action',
          `The action ${quote(event)} is not allowed here. ${hint(event, batch.actions ?? [])}`,
          { path },
        )
      }
      return true
    }
    const name = callName(value, dialect)
    if (path.startsWith('/metadata/extensions/')) return true
    if (!path || inner === CONTEXT) return false
    // A prop's address is judged when it is drawn, but an action's arguments may never be.
    if (inner.format === 'uri' && typeof value === 'string' && path.includes('/args/') && !URL.canParse(value))
      report('invalid_url', unusableAddress(), { path })
    if (name === undefined && bindingPath(value, dialect) === undefined) {
      if (dialect.version === '1.0' && isObject(value) && !inner.properties) checkReservedKeys(value, path)
      return false
    }
    if (!inner.bindable && inner.properties) return false
    if (!inner.bindable && (inner.type || inner.enum || inner.anyOf)) {
      complain(validation, path, () => 'cannot be bound or computed. Give the value itself.')
    }
    if (BAD_ESCAPE.test(bindingPath(value, dialect) ?? '')) complain(validation, path, () => ESCAPE_ADVICE)
    if (name !== undefined) checkCall(value as JsonObject, name, inner, path)
    else validateObject(value as JsonObject, { properties: { [dialect.path]: STRING } }, validation, path)
    return true
  }

  const validation: Validation = { subject: wire.component, report: invalid, special }
  const common: JsonObject = {}
  const props: JsonObject = Object.create(null)
  const isCommon = (key: string): boolean => COMMON_PROPS.includes(key) && !schema.properties?.[key]
  for (const [key, value] of Object.entries(wire)) (isCommon(key) ? common : props)[key] = value
  validate(common, COMMON, validation)
  validate(props, schema, validation)
  return references
}

/** Whether a view can draw all of a component's content. With no stand-in to draw it better, any view will do. */
function fits(wire: WireComponent, component: Component, surface: Surface, batch: BatchContext): boolean {
  const { standIns } = batch
  if (!standIns) return true
  let fitting = !standIns.isMapped(wire.component)
  checkProps(wire, component.props, surface, batch, (code, _, where) => {
    const prop = where?.path?.split('/')[1] ?? ''
    if (code === 'invalid_component' && prop !== 'checks' && !standIns.isSetting(prop, wire[prop])) fitting = false
  })
  return fitting
}

export function checkCatalog(batch: BatchContext, id: unknown, report: Report): void {
  if (findCatalog(batch, id)) return
  const ids = batch.catalogs.map((catalog) => catalog.id).join(', ')
  report('unknown_catalog', `The catalog ${quote(id)} is not registered. Register it, or use one of: ${ids}`)
}

/** Finds a component's view and reports all that is wrong with it. Undefined if it cannot even be named. */
export function admit(
  given: unknown,
  surface: Surface,
  batch: BatchContext,
  at: Location & { messageIndex: number },
): Admitted | undefined {
  if (!isObject(given) || typeof given.id !== 'string' || !given.id) {
    batch.report('invalid_component', 'A component has no id. Make it an object with a string `id`.', at)
    return undefined
  }
  const componentId = given.id
  const report: Report = (code, message, where) =>
    batch.report(code, message, { ...at, componentId, path: `${at.path}${where?.path ?? ''}` })
  const written = given.component ?? surface.components.get(componentId)?.wire.component
  if (typeof written !== 'string') {
    report('invalid_component', 'The component has no type. Set `component` to a name such as "Text".')
    return undefined
  }
  const catalogId = given.catalogId ?? surface.catalogId
  const name = respeltComponent(batch, written, catalogId, surface.dialect.basicCatalogId) ?? written
  if (name !== written)
    report('unknown_component', `The component ${quote(written)} is read as ${quote(name)}. Write it that way.`)
  const wire = { ...given, id: componentId, component: name }
  const catalog = findCatalog(batch, catalogId)
  if (given.catalogId !== undefined) checkCatalog(batch, catalogId, report)
  if (catalogId === undefined)
    report('unknown_catalog', 'No catalog is named. Set `catalogId` on the surface or on the component.')

  let found = findComponent(batch, name, catalogId, surface.dialect.basicCatalogId)
  let component = found?.entry.component
  const { required = [] } = component?.props ?? {}
  // Another catalog's component of the same name may be another thing, and drawing it as this one would mislead.
  if (found?.borrowed && required.some((prop) => !(prop in given))) component = undefined
  if (component && (found?.borrowed || found?.entry.namesake) && !fits(wire, component, surface, batch))
    component = undefined
  const differs = Boolean(found?.borrowed && found.entry.component && !component)
  if (differs) found = undefined
  if (!found || (found.borrowed && catalog)) {
    const names = [...((catalog ?? findCatalog(batch, surface.dialect.basicCatalogId))?.components.keys() ?? [])]
    const advice = names.includes(name) || required.length ? 'Register a catalog that defines it.' : hint(name, names)
    // What a catalog holds cannot be told unless it is registered.
    const problem = catalog
      ? 'is not in the catalog'
      : differs
        ? 'has other props than the registered one of that name'
        : 'is in no registered catalog'
    report('unknown_component', `The component ${quote(name)} ${problem}. ${advice}`)
  }
  const faultyProps = new Set<string>()
  const reportProp: Report = (code, message, where) => {
    faultyProps.add(where?.path?.split('/')[1] ?? '')
    report(code, message, where)
  }
  const references = found ? checkProps(wire, found.entry.schema, surface, batch, reportProp) : []
  const declared = found?.borrowed ? undefined : found?.entry.schema
  return { wire, component, declared, references, faultyProps, messageIndex: at.messageIndex }
}
