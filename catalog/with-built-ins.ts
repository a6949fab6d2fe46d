import type { Catalog } from '../src/view/index.ts'
import { builtInCatalogs } from './index.ts'

/** A host's catalogs, then the built-in ones that they do not replace. */
export function withBuiltIns(catalogs: Catalog[] = [], includeBuiltIns = true): Catalog[] {
  const builtIns = includeBuiltIns ? builtInCatalogs.filter(({ id }) => !catalogs.some((own) => own.id === id)) : []
  const all = [...catalogs, ...builtIns]
  for (const [index, { id, name, components }] of all.entries()) {
    if (!(components instanceof Map))
      throw new TypeError('Each of `catalogs` must come from defineCatalog or loadCatalog.')
    // The catalogs of other renderers have no name.
    if (!name)
      throw new TypeError(
        `The catalog "${id}" is made for another renderer. Run \`a2ui-ssr catalog build FILE -o catalog.js\` on its module, and pass the default export of that.`,
      )
    const twin = all.slice(0, index).find((other) => other.id === id || other.name === name)
    if (twin)
      throw new TypeError(
        `Two catalogs share the ${twin.id === id ? `id "${id}"` : `name "${name}"`}. Give each its own.`,
      )
  }
  return all
}
