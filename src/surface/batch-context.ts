import type { Catalog, FunctionEntry } from '../define/catalog.ts'
import type { validate } from '../define/validate.ts'
import { canonicalCatalogId } from '../protocol/versions.ts'
import type { hint, Report } from '../shared/diagnostics.ts'
import type { JsonObject } from '../shared/json.ts'
import type { Budget } from '../shared/limits.ts'
import { quote } from '../shared/wording.ts'
import type { interpolate } from './expressions.ts'
import type { inferSchema } from './infer.ts'
import type { shareColumns } from './shared-columns.ts'
import type { becomeStandIn, StandIns } from './stand-in.ts'
import type { Surface } from './surface.ts'

/** The code that only some surfaces need. It is passed in, so that a page need not load it for a plain form. */
export interface ResolverParts {
  interpolate: typeof interpolate
  shareColumns: typeof shareColumns
  validate: typeof validate
  hint: typeof hint
  inferSchema: typeof inferSchema
  becomeStandIn: typeof becomeStandIn
}

/** What a batch of messages is judged by, on the server and in the browser alike. */
export interface BatchContext {
  catalogs: Catalog[]
  parts: ResolverParts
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

export interface Found<Entry> {
  entry: Entry
  /** It is not in the catalog that was asked for. */
  borrowed: boolean
}

export function find<Entry>(
  catalogs: (Catalog | undefined)[],
  get: (catalog: Catalog) => Entry | undefined,
): Found<Entry> | undefined {
  for (const [index, catalog] of catalogs.entries()) {
    const entry = catalog && get(catalog)
    if (entry) return { entry, borrowed: index > 0 }
  }
  return undefined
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

/** Why a component may not call a function, or undefined if it may. */
export function callProblem(
  batch: BatchContext,
  name: string,
  catalogId: unknown,
  fromAction: boolean,
): string | undefined {
  const catalog = findCatalog(batch, catalogId)
  const found = findFunction(batch, name, catalogId)
  if (!found || (found.borrowed && catalog)) {
    return `The function ${quote(name)} is not in the catalog. ${batch.parts.hint(name, [...((catalog ?? batch.catalogs[0])?.functions.keys() ?? [])])}`
  }
  if (found.entry.allowedCallers === 'agentOnly') return `Only the agent may call ${quote(name)}. Remove the call.`
  if (found.entry.requiresUserActivation && !fromAction)
    return `${quote(name)} may run only from an action. Move it to action.functionCall.`
  return undefined
}
