import { isObject, type JsonObject, mapValues } from '../shared/json.ts'

export type Role = 'child' | 'children' | 'action' | 'checks'

/**
 * JSON Schema with references inlined, `allOf` merged, and the protocol's common types turned into
 * `bindable` and `role`. Zod schemas and catalog.json files both become this, so they behave alike.
 */
export interface Schema {
  type?: string
  enum?: unknown[]
  default?: unknown
  description?: string
  format?: string
  pattern?: string
  minimum?: number
  maximum?: number
  exclusiveMinimum?: number
  exclusiveMaximum?: number
  minLength?: number
  maxLength?: number
  minItems?: number
  maxItems?: number
  items?: Schema
  properties?: Record<string, Schema>
  required?: string[]
  /** Sets of keys, of which an object must hold at least one whole. */
  requiredOneOf?: string[][]
  propertyNames?: { pattern: string; description: string }
  additionalProperties?: Schema | false
  anyOf?: Schema[]
  /** A binding or a function call may stand in for the value. */
  bindable?: boolean
  nullable?: boolean
  role?: Role
}

/** The protocol's common types, by their names in common_types.json. */
export const COMMON_TYPES: Record<string, Schema> = {
  DynamicString: { type: 'string', bindable: true },
  DynamicNumber: { type: 'number', bindable: true },
  DynamicBoolean: { type: 'boolean', bindable: true },
  DynamicStringList: { type: 'array', items: { type: 'string' }, bindable: true },
  DynamicValue: { bindable: true },
  DataBinding: { bindable: true },
  FunctionCall: { bindable: true },
  ComponentId: { role: 'child' },
  Child: { role: 'child' },
  ChildList: { role: 'children' },
  Action: { role: 'action' },
  CheckRule: { properties: { condition: {} } },
  Checkable: { properties: { checks: { role: 'checks' } } },
}

/** What vendors may attach to a 1.0 surface or component. */
export const METADATA: Schema = {
  type: 'object',
  properties: {
    extensions: {
      type: 'object',
      propertyNames: {
        pattern: '^[\\p{XID_Start}_]\\p{XID_Continue}*$',
        description: 'Use letters, digits and _, and start with a letter.',
      },
    },
  },
}

const KEPT = `type enum default description format pattern minimum maximum exclusiveMinimum exclusiveMaximum
  minLength maxLength minItems maxItems required bindable role`.split(/\s+/)

function merge(a: Schema, b: Schema): Schema {
  const merged = { ...a, ...b }
  if (a.properties && b.properties) merged.properties = { ...a.properties, ...b.properties }
  if (a.required && b.required) merged.required = [...new Set([...a.required, ...b.required])]
  return merged
}

const referenced = (json: JsonObject): string => String(json.$ref).split('/').pop() ?? ''

/** Catalogs that were generated from code spell the common types out, so these are also known by shape. */
function isDynamic(json: unknown): boolean {
  if (!isObject(json)) return false
  if (Array.isArray(json.allOf)) return json.allOf.some(isDynamic)
  const keys = Object.keys(json.properties ?? {})
  return (
    /^(DataBinding|FunctionCall)$/.test(referenced(json)) ||
    /^@?path$/.test(keys.join()) ||
    keys.some((key) => /^@?call$/.test(key))
  )
}

function roleOf({ properties = {} }: Schema): Role | undefined {
  if (properties.componentId && properties.path) return 'children'
  if (properties['@child'])
    return properties['@path'] || properties['@child'].role === 'children' ? 'children' : 'child'
  return (properties.event ?? properties['@action'])?.properties?.name ? 'action' : undefined
}

/** A forecast's days have a `condition` too, but theirs is a word, or stands among other fields. */
const isCheckRule = ({ properties = {} }: Schema = {}): boolean =>
  /^(boolean|object)$/.test(properties.condition ? (properties.condition.type ?? 'object') : '') &&
  Object.keys(properties).every((key) => /^(condition|message|severity|code)$/.test(key))

function union(options: unknown[], read: (json: unknown) => Schema): Schema {
  const literals = options.filter((option) => !isDynamic(option)).map(read)
  const role = literals.find((option) => option.role === 'children' || option.role === 'action')?.role
  if (role) return { role }
  // Alternatives that only say which keys are required (`min` or `max`) describe no value of their own.
  const values = literals.filter((option) => option.type !== 'null' && Object.keys(option).join() !== 'required')
  const schema: Schema =
    values.length > 1 && values.every((option) => option.enum && option.type === values[0]?.type)
      ? { ...values[0], enum: values.flatMap((option) => option.enum) }
      : values.length > 1
        ? { anyOf: values }
        : { ...values[0] }
  if (literals.length && literals.every((option) => Object.keys(option).join() === 'required'))
    schema.requiredOneOf = literals.map((option) => option.required ?? [])
  if (literals.some((option) => option.type === 'null')) schema.nullable = true
  if (literals.length < options.length || values.some((option) => option.bindable)) schema.bindable = true
  return schema
}

/** Reads JSON Schema. A reference that is recursive or leads outside `root` accepts any value. */
export function readSchema(json: unknown, root: unknown = json, following: string[] = []): Schema {
  if (!isObject(json)) return {}
  const read = (inner: unknown): Schema => readSchema(inner, root, following)
  let schema: Schema = {}
  if (typeof json.$ref === 'string' && !following.includes(json.$ref)) {
    const local = json.$ref.startsWith('#/') ? json.$ref.slice(2).split('/') : ['']
    const target = local.reduce<unknown>((value, key) => (isObject(value) ? value[key] : undefined), root)
    schema = COMMON_TYPES[referenced(json)] ?? readSchema(target, root, [...following, json.$ref])
  }
  if (Array.isArray(json.allOf)) schema = json.allOf.map(read).reduce(merge, schema)
  const { type, ...rest } = json
  const options = json.oneOf ?? json.anyOf ?? (Array.isArray(type) && type.map((one) => ({ type: one })))
  if (Array.isArray(options)) schema = merge(schema, union(options, read))

  const source = Array.isArray(type) ? rest : json
  const stated: Schema = Object.fromEntries(KEPT.filter((key) => key in source).map((key) => [key, source[key]]))
  if ('const' in json) stated.enum = [json.const]
  if (json.items) stated.items = read(json.items)
  if (isObject(json.properties)) stated.properties = mapValues(json.properties, read)
  const extra = json.additionalProperties ?? json.unevaluatedProperties
  if (extra !== undefined) stated.additionalProperties = extra === false ? false : read(extra)
  schema = merge(schema, stated)

  const role = isCheckRule(schema.items) ? 'checks' : schema.items?.role === 'child' ? 'children' : roleOf(schema)
  return role ? { role, ...(schema.description && { description: schema.description }) } : schema
}
