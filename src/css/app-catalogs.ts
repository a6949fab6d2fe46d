import type { Catalog } from '../define/catalog.ts'
import { flatten } from '../surface/node.ts'
import type { Card } from '../view/card.ts'

export const hasPlainViews = ({ components }: Catalog): boolean =>
  [...components.values()].some(({ component }) => component?.plainHtml)

/** The catalogs with a stylesheet that a surface names, or whose plain views it borrows. */
export function styledCatalogs(catalogs: Catalog[], { surface, root }: Card): Catalog[] {
  const styled = catalogs.filter(({ css }) => css)
  if (!styled.length) return []
  const own = styled.filter(({ id }) => id === surface.catalogId)
  const owners = flatten(root).flatMap(({ component }) =>
    component?.plainHtml
      ? ([...own, ...styled].find(({ components }) => components.get(component.name)?.component === component) ?? [])
      : [],
  )
  return [...new Set([...own, ...owners])]
}
