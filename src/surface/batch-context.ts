import type { Catalog, ComponentEntry, FunctionEntry } from '../define/catalog.ts'
import { canonicalCatalogId } from '../input/message-schemas.ts'
import { plainName, type Report } from '../shared/diagnostics.ts'
import type { JsonObject } from '../shared/json.ts'
import type { Budget } from '../shared/limits.ts'
import type { StandIns } from './stand-in.ts'
import type { Surface } from './surface.ts'

/** What a batch of messages is judged by, on the server and in the browser alike. */
export interface BatchContext {
  catalogs: Catalog[]
  /** The action allowlist. Without one, every name is allowed. */
  actions: readonly string[] | undefined
  /** Without them, a component that has no view is a labelled box. */
  standIns?: StandIns
  /** In a browser that can reach the agent: the value of a call that only the agent can run, once it has answered. */
  askAgent?(call: JsonObject): unknown
  budget: Budget
  report: Report
}

export const findCatalog = (batch: Pick<BatchContext, 'catalogs'>, id: unknown): Catalog | undefined =>
  batch.catalogs.find((catalog) => catalog.id === id)

interface Found<Entry> {
  entry: Entry
  /** It is not in the catalog that was asked for. */
  borrowed: boolean
}

function find<Entry>(
  catalogs: (Catalog | undefined)[],
  get: (catalog: Catalog) => Entry | undefined,
): Found<Entry> | undefined {
  for (const [index, catalog] of catalogs.entries()) {
    const entry = catalog && get(catalog)
    if (entry) return { entry, borrowed: index > 0 }
  }
  return undefined
}

const searchOrder = (batch: BatchContext, id: unknown, basicId: string): (Catalog | undefined)[] => [
  findCatalog(batch, id),
  findCatalog(batch, basicId),
  ...batch.catalogs.filter(({ lends }) => lends !== false),
]

/** Looks in the named catalog, then in the basic one of the surface's dialect, then in all the others. */
export const findComponent = (
  batch: BatchContext,
  name: string,
  id: unknown,
  basicId: string,
): Found<ComponentEntry> | undefined => find(searchOrder(batch, id, basicId), (catalog) => catalog.components.get(name))

/** The name that a catalog has for a component written in another letter style, such as `TEXT` or ` Text `. */
export function respeltComponent(batch: BatchContext, name: string, id: unknown, basicId: string): string | undefined {
  if (name.length > 100 || findComponent(batch, name, id, basicId)) return undefined
  const plain = plainName(name)
  return find(searchOrder(batch, id, basicId), (catalog) =>
    [...catalog.components.keys()].find((candidate) => plainName(candidate) === plain),
  )?.entry
}

/** The catalog that a call runs in. Only 1.0 lets a call name its own. */
export const catalogOfCall = ({ catalogId }: JsonObject, surface: Surface): unknown =>
  surface.version !== '1.0' || catalogId === undefined
    ? surface.catalogId
    : typeof catalogId === 'string'
      ? canonicalCatalogId(catalogId, surface.version)
      : catalogId

/** In 1.0, a function that the renderer has no code for is the agent's to run, unless `@` marks it as the protocol's. */
export function isAgentFunction(batch: BatchContext, surface: Surface, name: string, id: unknown): boolean {
  if (!batch.askAgent || surface.version !== '1.0' || name.startsWith('@')) return false
  // The agent is told which catalog is meant, so it must be one that the surface has.
  if (id === undefined || !(id === surface.catalogId || findCatalog(batch, id))) return false
  const entry = findFunction(batch, name, id)?.entry
  return !entry || !(entry.implementation || entry.requiresUserActivation || entry.allowedCallers === 'agentOnly')
}

export const findFunction = (batch: BatchContext, name: string, id: unknown): Found<FunctionEntry> | undefined =>
  find([findCatalog(batch, id), ...batch.catalogs], (catalog) => catalog.functions.get(name))
