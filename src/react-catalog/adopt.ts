// Finds the catalog among a bundled module's exports, and turns a React one into ours.
import { basicFunctions } from '../../catalog/basic/functions.ts'
import { basicCatalog } from '../../catalog/basic/index.ts'
import { scopeStylesInBrowser } from '../css/style-element.tsx'
import { type Catalog, defineCatalog, pickFromCatalog } from '../define/catalog.ts'
import type { Component } from '../define/component.ts'
import type { CatalogFunction, ReturnType } from '../define/function.ts'
import { isObject, type JsonObject } from '../shared/json.ts'
import { adoptComponent, type Implementation } from './component.ts'
import { readArguments } from './schema.ts'
import { adoptWrapper } from './wrapper.tsx'

interface ForeignFunction {
  name: string
  returnType: ReturnType
  schema: CatalogFunction['args']
  execute(args: unknown): unknown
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

const isBasic = ({ name, a2uiSsr }: Implementation): boolean => a2uiSsr === 'basic' && basicCatalog.components.has(name)

const hasOwnViews = (catalog: Catalog | ForeignCatalog): boolean =>
  isOurs(catalog) || ![...catalog.components.values()].every(isBasic)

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
  run: (args) => given.execute(args),
})

function fromReact({ id, components, functions }: ForeignCatalog, name: string): Catalog {
  const own = [...components.values()].filter((one) => !isBasic(one))
  const unknown = own.find(({ a2uiSsr }) => a2uiSsr !== 'react' && a2uiSsr !== 'copilotkit')
  if (unknown)
    throw new TypeError(
      `${unknown.name} has no React view that can be read. Make it with createComponentImplementation from @a2ui/react/v0_9, or createCatalog from @copilotkit/a2ui-renderer.`,
    )
  const basic = [...components.values()].filter(isBasic).map((one) => one.name)
  return defineCatalog({
    id,
    name,
    protocolVersion: '0.9',
    extends: [pickFromCatalog(basicCatalog, { components: basic })],
    components: own.map(adoptComponent),
    functions: [...(functions?.values() ?? [])]
      .filter((given) => !basicFunctions.some((ours) => ours.name === given.name))
      .map(adoptFunction),
  })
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
