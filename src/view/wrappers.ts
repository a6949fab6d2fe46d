import { type ComponentChildren, h } from 'preact'
import { catalogsInUse } from '../css/app-catalogs.ts'
import type { Catalog, Wrapper } from '../define/catalog.ts'
import type { Card } from './card.ts'

/** Puts the providers of each app whose catalog a surface uses around its content. */
export function wrapped(
  content: ComponentChildren,
  catalogs: Catalog[],
  card: Pick<Card, 'surface' | 'root'>,
  context?: Record<string, unknown>,
): ComponentChildren {
  return catalogsInUse(
    catalogs.filter(({ wrapper }) => wrapper),
    card,
  ).reduce((children, { wrapper }) => h(wrapper as Wrapper, { context, children }), content)
}
