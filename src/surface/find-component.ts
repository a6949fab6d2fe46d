import type { Catalog, ComponentEntry } from '../define/catalog.ts'
import { plainName } from '../shared/wording.ts'
import { type BatchContext, type Found, find, findCatalog } from './batch-context.ts'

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
