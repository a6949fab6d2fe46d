import type { ComponentChildren, ComponentType } from 'preact'
import { hint } from '../shared/diagnostics.ts'
import type { Component } from './component.ts'
import type { CatalogFunction, FunctionCode, FunctionTraits } from './function.ts'
import type { Schema } from './schema.ts'

/** `schema` says what an agent may send. The view may understand more, and a JSON catalog may have no view. */
export interface ComponentEntry {
  description?: string
  schema: Schema
  component?: Component
  /** The view is a built-in one that only shares its name. */
  namesake?: boolean
  /** The names of the components that may hold it, and that it may hold. Without a list, any may. */
  allowedParents?: string[]
  allowedChildren?: string[]
}

export interface FunctionEntry extends FunctionTraits {
  schema: Schema
  implementation?: FunctionCode
}

/** Goes around a surface, and is given the option `context`. */
export type Wrapper = ComponentType<{ context?: Record<string, unknown>; children?: ComponentChildren }>

export interface Catalog {
  /** The `catalogId` that agents send. */
  readonly id: string
  /** A short name, for URLs and the command line. */
  readonly name: string
  readonly description?: string
  /** Guidance for the agent, added to the system prompt. */
  readonly instructions?: string
  /** The version that it serialises to unless another is asked for. */
  readonly protocolVersion: '0.9' | '1.0'
  /** An app's stylesheet, for the views that are `plainHtml`. */
  readonly css?: string
  /** @internal An app's providers. */
  readonly wrapper?: Wrapper
  /** @internal False if its components are never drawn for another catalog's of the same name. */
  readonly lends?: boolean
  /** @internal */
  readonly components: ReadonlyMap<string, ComponentEntry>
  /** @internal */
  readonly functions: ReadonlyMap<string, FunctionEntry>
}

export interface CatalogOptions {
  id: string
  name: string
  description?: string
  instructions?: string
  protocolVersion?: '0.9' | '1.0'
  /** An app's stylesheet, for the views that are `plainHtml`. */
  css?: string
  /** Catalogs to merge in. A later one, and then this catalog's own definitions, replace those of the same name. */
  extends?: Catalog[]
  components?: Component[]
  functions?: CatalogFunction[]
}

export function checkCatalogName(id: unknown, name: string): void {
  if (typeof id !== 'string' || !id) throw new TypeError('A catalog needs an id: the catalogId that agents send.')
  if (!/^[\w.-]+$/.test(name ?? ''))
    throw new TypeError(`The catalog name "${name}" goes in URLs. Use letters, digits, - and _.`)
}

/**
 * Gathers components and functions under an id. A catalog is a plain value: pass it to a renderer to use it.
 *
 * @example
 * defineCatalog({ id: 'https://example.com/catalog.json', name: 'acme', extends: [basicCatalog], components: [Badge] })
 */
export function defineCatalog(options: CatalogOptions): Catalog {
  const { extends: bases = [], components = [], functions = [], protocolVersion = '1.0', ...about } = options
  checkCatalogName(about.id, about.name)
  for (const definitions of [components, functions]) {
    const repeated = definitions.map(({ name }) => name).find((name, index, names) => names.indexOf(name) !== index)
    if (repeated) throw new TypeError(`The catalog "${about.name}" defines "${repeated}" twice. Remove or rename one.`)
  }
  return {
    ...about,
    protocolVersion,
    components: new Map([
      ...bases.flatMap((base) => [...base.components]),
      ...components.map((component): [string, ComponentEntry] => [
        component.name,
        { description: component.description, schema: component.props, component },
      ]),
    ]),
    functions: new Map([
      ...bases.flatMap((base) => [...base.functions]),
      ...functions.map((implementation): [string, FunctionEntry] => {
        const { name, description, returnType, allowedCallers, requiresUserActivation, parameters } = implementation
        return [
          name,
          { description, returnType, allowedCallers, requiresUserActivation, schema: parameters, implementation },
        ]
      }),
    ]),
  }
}

/**
 * A catalog with only the named components, or only the named functions. A list left out keeps all of its kind.
 *
 * @example
 * pickFromCatalog(basicCatalog, { components: ['Text', 'Column'] })
 */
export function pickFromCatalog(catalog: Catalog, names: { components?: string[]; functions?: string[] }): Catalog {
  const pick = <Entry>(entries: ReadonlyMap<string, Entry>, wanted = [...entries.keys()]): Map<string, Entry> =>
    new Map(
      wanted.map((name) => {
        const entry = entries.get(name)
        if (!entry)
          throw new TypeError(`The catalog "${catalog.name}" has no "${name}". ${hint(name, [...entries.keys()])}`)
        return [name, entry]
      }),
    )
  return {
    ...catalog,
    components: pick(catalog.components, names.components),
    functions: pick(catalog.functions, names.functions),
  }
}
