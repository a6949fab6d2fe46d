import { COMMON_PROPS } from '../define/names.ts'
import type { Schema } from '../define/schema.ts'
import { bindingPath, callName, type Dialect, isTemplate } from '../protocol/versions.ts'
import { isObject, type JsonObject, mapValues, own } from '../shared/json.ts'
import { type Admitted, readData, type Surface } from './surface.ts'

/** Props whose words are content or settings, even when a component happens to have the same id. */
const NEVER_CHILDREN =
  /^(text|label|title|subtitle|value|name|description|caption|variant|type|kind|size|icon|color|status|key|id|usageHint|as|@?path|@?call)$/

function infer(value: unknown, key: string, isId: (value: unknown) => boolean): Schema {
  const named = /^child(ren)?$/.test(key)
  if (isTemplate(value)) return { role: 'children' }
  // React's habit puts a component's words in `children`, and ids seldom look like words.
  if (typeof value === 'string')
    return (named && !/\s|^[^a-z_]/.test(value)) || (!NEVER_CHILDREN.test(key) && isId(value)) ? { role: 'child' } : {}
  if (Array.isArray(value)) {
    if (value.every((item) => typeof item === 'string'))
      return named || (value.length && value.every(isId)) ? { role: 'children' } : {}
    if (!value.every(isObject)) return {}
    const items = inferFields(Object.fromEntries(value.flatMap((item) => Object.entries(item))), isId)
    return items.properties ? { type: 'array', items } : {}
  }
  if (!isObject(value)) return {}
  return isObject(value.event) || isObject(value.functionCall) ? { role: 'action' } : inferFields(value, isId)
}

function inferFields(value: JsonObject, isId: (value: unknown) => boolean): Schema {
  const special = Object.entries(mapValues(value, (item, key) => infer(item, key, isId))).filter(
    ([, schema]) => schema.role || schema.type,
  )
  return special.length ? { type: 'object', properties: Object.fromEntries(special), additionalProperties: {} } : {}
}

/** The part of a catalog's schema that says where children and actions are. Values stay as they were sent. */
function rolesIn({ role, items, properties = {} }: Schema): Schema | undefined {
  if (role) return { role }
  const inner = items && rolesIn(items)
  if (inner) return { type: 'array', items: inner }
  const special = Object.entries(mapValues(properties, rolesIn)).filter(([, schema]) => schema)
  return special.length
    ? { type: 'object', properties: Object.fromEntries(special) as Schema['properties'], additionalProperties: {} }
    : undefined
}

/** What may stand beside the `path` of a binding, or the `call` of a function. */
const WIRING = /^@?(path|call|returnType|catalogId|callableFrom|literal\w*|default(Value)?|fallback|format)$/

/** Whether it only looks like a binding or a call, as `{ path: '/pricing', views: 300 }` does. */
export const isRecord = (value: JsonObject, dialect: Dialect): boolean =>
  (callName(value, dialect) === undefined ? bindingPath(value, dialect) !== undefined : !('args' in value)) &&
  Object.keys(value).some((key) => !WIRING.test(key))

/** Declares the keys of such records, which keeps them data. `values` are all that stand at one place in a prop. */
function withRecords(schema: Schema, values: unknown[], dialect: Dialect): Schema {
  if (schema.role || !values.length) return schema
  const given = schema.items ?? {}
  const items = withRecords(given, values.filter(Array.isArray).flat(), dialect)
  const listed = items === given ? schema : { ...schema, items }
  const objects = values.filter(isObject)
  const hasRecords = objects.some((value) => isRecord(value, dialect))
  const fields = new Map<string, unknown[]>()
  for (const value of objects) {
    if (!hasRecords && (bindingPath(value, dialect) ?? callName(value, dialect)) !== undefined) continue
    for (const [key, item] of Object.entries(value)) {
      const found = fields.get(key) ?? []
      found.push(item)
      fields.set(key, found)
    }
  }
  const inner = [...fields].map(([key, found]) => {
    const before = own(schema.properties, key) ?? {}
    return { key, before, after: withRecords(before, found, dialect) }
  })
  if (!hasRecords && inner.every(({ before, after }) => before === after)) return listed
  const properties = Object.fromEntries(inner.map(({ key, after }) => [key, after]))
  return { ...listed, properties, additionalProperties: {} }
}

/** A schema for a component that has no view: its children are where its catalog says, or wherever its props name other components. */
export function inferSchema({ wire, declared }: Admitted, surface: Surface): Schema {
  const isId = (value: unknown): boolean =>
    typeof value === 'string' && value !== wire.id && value !== 'root' && surface.components.has(value)
  function schemaOf(key: string, value: unknown): Schema {
    if (key === 'checks' && Array.isArray(value)) return { role: 'checks' }
    if (key === 'icon' && isId(value) && surface.components.get(value as string)?.wire.component === 'Icon')
      return { role: 'child' }
    const stated = own(declared?.properties, key)
    const roles = (stated && rolesIn(stated)) ?? (stated?.bindable || stated?.enum ? {} : infer(value, key, isId))
    // A whole prop stays a binding, whatever else it holds, if it is what an input writes or it leads to data.
    const path = bindingPath(value, surface.dialect)
    const isBound = path !== undefined && (key === 'value' || readData(surface, path) !== undefined)
    return isBound ? roles : withRecords(roles, [value], surface.dialect)
  }
  const props = Object.entries(wire).filter(([key]) => !COMMON_PROPS.includes(key))
  return { type: 'object', properties: Object.fromEntries(props.map(([key, value]) => [key, schemaOf(key, value)])) }
}
