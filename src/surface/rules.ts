import type { Catalog, ComponentEntry, FunctionEntry } from '../define/catalog.ts'
import type { Report } from '../diagnostics.ts'
import type { Budget } from '../limits.ts'

/** What a batch of messages is judged by, on the server and in the browser alike. */
export interface Rules {
  catalogs: Catalog[]
  /** The action allowlist. Without one, every name is allowed. */
  actions: readonly string[] | undefined
  budget: Budget
  report: Report
}

export const findCatalog = (rules: Pick<Rules, 'catalogs'>, id: unknown): Catalog | undefined =>
  rules.catalogs.find((catalog) => catalog.id === id)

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

/** Looks in the named catalog, then in the basic one of the surface's dialect, then in all the others. */
export const findComponent = (
  rules: Rules,
  name: string,
  id: unknown,
  basicId: string,
): Found<ComponentEntry> | undefined =>
  find([findCatalog(rules, id), findCatalog(rules, basicId), ...rules.catalogs], (catalog) =>
    catalog.components.get(name),
  )

export const findFunction = (rules: Rules, name: string, id: unknown): Found<FunctionEntry> | undefined =>
  find([findCatalog(rules, id), ...rules.catalogs], (catalog) => catalog.functions.get(name))
