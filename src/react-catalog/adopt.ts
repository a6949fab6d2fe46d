// Finds the catalog among a bundled module's exports, and turns a React one into ours.
import { Signal } from '@preact/signals-core'
import { basicFunctions } from '../../catalog/basic/functions.ts'
import { basicCatalog } from '../../catalog/basic/index.ts'
import { scopeStylesInBrowser } from '../css/style-element.tsx'
import { type Catalog, defineCatalog } from '../define/catalog.ts'
import type { Component } from '../define/component.ts'
import type { CatalogFunction, ReturnType } from '../define/function.ts'
import { isObject, type JsonObject } from '../shared/json.ts'
import type { EvalContext } from '../surface/evaluate.ts'
import { adoptComponent, hasBasicView, type Implementation } from './component.ts'
import { functionContext } from './context.ts'
import { readArguments } from './schema.ts'
import { adoptWrapper } from './wrapper.tsx'

interface ForeignFunction {
  name: string
  returnType: ReturnType
  schema: CatalogFunction['args']
  /** One of web_core's own is marked with its name. */
  execute: ((args: unknown, context: unknown, signal: AbortSignal) => unknown) & { a2uiSsr?: string }
}

interface ForeignCatalog {
  id: string
  components: Map<string, Implementation>
  functions?: Map<string, ForeignFunction>
}

const isCatalog = (value: unknown): value is Catalog | ForeignCatalog =>
  isObject(value) && typeof value.id === 'string' && value.components instanceof Map

const isOurs = (catalog: Catalog | ForeignCatalog): catalog is Catalog =>
  'protocolVersion' in catalog && 'name' in catalog

const hasOwnViews = (catalog: Catalog | ForeignCatalog): boolean =>
  isOurs(catalog) || ![...catalog.components.values()].every(hasBasicView)

function findCatalog(exported: JsonObject): Catalog | ForeignCatalog {
  if (isCatalog(exported.default)) return exported.default
  const all = [...new Set(Object.values(exported).flat())].filter(isCatalog)
  const [found, other] = all.some(hasOwnViews) ? all.filter(hasOwnViews) : all
  if (!found)
    throw new TypeError(
      'it exports no catalog. Export the result of createCatalog(…), new Catalog(…) or defineCatalog(…), from this file or from a small one beside it.',
    )
  if (other)
    throw new TypeError(
      `it exports several catalogs, such as "${found.id}" and "${other.id}". Make one the default export, or give each a file that exports it alone.`,
    )
  return found
}

const adoptFunction = (given: ForeignFunction): CatalogFunction => ({
  name: given.name,
  returnType: given.returnType,
  args: given.schema,
  parameters: readArguments(given.name, given.schema),
  // A function that returns nothing is there for its effect, which must not happen while drawing.
  requiresUserActivation: given.returnType === 'void',
  run(args, _, caller) {
    const context = functionContext(caller as EvalContext)
    const result = given.execute(args, context, new AbortController().signal)
    return result instanceof Signal ? result.peek() : result
  },
})

/** Ours take the place of web_core's own, since they know the request's locale and count their work. */
const isBasicFunction = ({ name, execute }: ForeignFunction, unmarked: boolean): boolean =>
  (unmarked || execute?.a2uiSsr === name) && basicFunctions.some((ours) => ours.name === name)

function fromReact({ id, components, functions }: ForeignCatalog, name: string): Catalog {
  const unmarked = [...components.values()].some(({ a2uiSsr }) => a2uiSsr)
  const own = [...(functions?.values() ?? [])].filter((given) => !isBasicFunction(given, unmarked)).map(adoptFunction)
  return {
    ...defineCatalog({ id, name, protocolVersion: '0.9', extends: [basicCatalog], functions: own }),
    components: new Map([...components.values()].map((one) => [one.name, adoptComponent(one)])),
  }
}

/** In a bundle that has our window, a view's effects can run on a server. What they drew then takes the view's place. */
function letEffectsRun({ components }: Catalog): void {
  for (const { component } of components.values()) {
    if (!component?.plainHtml || component.ownWindow) continue
    const { view } = component
    const replayed: Component['view'] = (props, context) => (context.node.drawn ?? view)(props, context)
    Object.assign(component, { ownWindow: true, view: replayed })
  }
}

/** What the modules that `a2ui-ssr catalog build` writes call. It is of no use by hand. */
export function adoptCatalog(
  exported: Record<string, unknown>,
  name: string,
  css: string,
  bundle?: { wrapper?: { default?: unknown } },
): Catalog {
  const found = findCatalog(exported)
  if (typeof document !== 'undefined') scopeStylesInBrowser()
  const catalog = isOurs(found) ? found : fromReact(found, name)
  if (bundle) letEffectsRun(catalog)
  return {
    ...catalog,
    ...(css && { css: (catalog.css ?? '') + css }),
    ...(bundle?.wrapper && { wrapper: adoptWrapper(bundle.wrapper.default) }),
  }
}
