import type { Catalog } from '../define/catalog.ts'
import { flatten } from '../surface/node.ts'
import type { Card } from '../view/card.ts'

export const hasPlainViews = ({ components }: Catalog): boolean =>
  [...components.values()].some(({ component }) => component?.plainHtml)

/** Those of the catalogs that a surface names, or whose plain views it borrows. */
export function catalogsInUse(catalogs: Catalog[], { surface, root }: Pick<Card, 'surface' | 'root'>): Catalog[] {
  if (!catalogs.length) return []
  const own = catalogs.filter(({ id }) => id === surface.catalogId)
  const owners = flatten(root).flatMap(({ component }) =>
    component?.plainHtml
      ? ([...own, ...catalogs].find(({ components }) => components.get(component.name)?.component === component) ?? [])
      : [],
  )
  return [...new Set([...own, ...owners])]
}

export const styledCatalogs = (catalogs: Catalog[], card: Card): Catalog[] =>
  catalogsInUse(
    catalogs.filter(({ css }) => css),
    card,
  )
