import { isObject, type JsonObject } from '../shared/json.ts'
import { type Catalog, type ComponentEntry, checkCatalogName, type FunctionEntry } from './catalog.ts'
import { type Component, checkComponent } from './component.ts'
import type { CatalogFunction, FunctionTraits, ReturnType } from './function.ts'
import { COMMON_PROPS, checkName } from './names.ts'
import { readSchema, type Schema } from './schema.ts'

export interface CatalogJsonOptions {
  /** The short name. The default comes from the file's title. */
  name?: string
  /** Views for the file's components, matched by name. */
  components?: Component[]
  /** Code for the file's functions, matched by name. */
  functions?: CatalogFunction[]
}

/** Some catalogs type `child` and `children` as plain strings, and leave their meaning to their names. */
function readProp(prop: string, schema: Schema): [string, Schema] {
  const { description } = schema
  if (prop === 'child' || prop === 'children') return [prop, { description, role: prop }]
  return [prop === '@checks' ? 'checks' : prop, schema]
}

function readNames(where: string, list: unknown): string[] | undefined {
  if (list === undefined || (Array.isArray(list) && list.every((name) => typeof name === 'string'))) return list
  throw new TypeError(`${where} must be a list of component names, such as ["Column"].`)
}

function readComponent(
  name: string,
  json: unknown,
  root: JsonObject,
  component: Component | undefined,
): ComponentEntry {
  const { description, properties, required = [] } = readSchema(json, root)
  const { allowedParents, allowedChildren } = isObject(json) ? json : ({} as JsonObject)
  const placement = {
    allowedParents: readNames(`${name}.allowedParents`, allowedParents),
    allowedChildren: readNames(`${name}.allowedChildren`, allowedChildren),
  }
  // Nothing to read means a reference into another catalog, such as the basic one.
  if (!properties && component)
    return { description: component.description, schema: component.props, component, ...placement }
  const isOwn = (prop: string): boolean => !COMMON_PROPS.includes(prop.replace(/^@/, ''))
  const schema: Schema = {
    type: 'object',
    properties: Object.fromEntries(
      Object.entries(properties ?? {})
        .filter(([prop]) => isOwn(prop))
        .map(([prop, value]) => readProp(prop, value)),
    ),
    required: required.filter(isOwn).map((prop) => prop.replace(/^@/, '')),
  }
  checkComponent(name, schema)
  return { description, schema, component, ...placement }
}

function readFunction(json: JsonObject, root: JsonObject, implementation: CatalogFunction | undefined): FunctionEntry {
  const { description, properties = {} } = readSchema(json, root)
  const traits = { ...implementation, ...json } as Partial<FunctionTraits>
  return {
    description,
    returnType: (properties.returnType?.enum?.[0] as ReturnType | undefined) ?? traits.returnType ?? 'any',
    allowedCallers: traits.allowedCallers,
    requiresUserActivation: traits.requiresUserActivation,
    schema:
      properties.args ?? (json.parameters ? readSchema(json.parameters, root) : (implementation?.parameters ?? {})),
    implementation,
  }
}

/**
 * Reads a catalog.json of v0.9 or 1.0. Its schemas govern validation; the options supply the code.
 * A component with no view there takes its namesake's, wherever its props fit that.
 */
export function catalogFromJson(json: unknown, options: CatalogJsonOptions = {}, namesakes: Component[] = []): Catalog {
  if (!isObject(json) || !isObject(json.components ?? {})) {
    throw new TypeError('A catalog file must be a JSON object with a `catalogId` and a `components` object.')
  }
  const id = (json.catalogId ?? json.$id) as string
  const name =
    options.name ??
    (String(json.title ?? '')
      .toLowerCase()
      .match(/[a-z0-9_.]+/g)
      ?.join('-') ||
      'custom')
  checkCatalogName(id, name)
  const find = <Code extends { name: string }>(code: Code[] | undefined, key: string): Code | undefined =>
    code?.find((candidate) => candidate.name === key)
  const functions: [string, JsonObject][] = Array.isArray(json.functions)
    ? json.functions.map((entry) => [entry.name, entry])
    : Object.entries(json.functions ?? {})
  for (const [key] of functions) checkName('function', key)
  return {
    id,
    name,
    description: json.description as string | undefined,
    instructions: json.instructions as string | undefined,
    protocolVersion: /^v?1/.test(String(json.protocolVersion)) ? '1.0' : '0.9',
    components: new Map(
      Object.entries(json.components ?? {}).map(([key, value]) => {
        const view = find(options.components, key)
        return [key, { ...readComponent(key, value, json, view ?? find(namesakes, key)), namesake: !view }]
      }),
    ),
    functions: new Map(functions.map(([key, value]) => [key, readFunction(value, json, find(options.functions, key))])),
  }
}
