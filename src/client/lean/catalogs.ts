import { DATA_IDENTITY, LYNX_IDENTITY } from '../../../catalog/identities.ts'
import type { Catalog } from '../../define/catalog.ts'
import { FORMATS, WIDGETS } from '../../protocol/runtime-parts.ts'
import { V0_9, V1_0 } from '../../protocol/versions.ts'
import { formComponents, formFunctions } from './basic.ts'
import { part } from './registry.ts'

/** A map that asks for its entries only when one is looked up, or when they are listed by name. */
function onDemand<Entry>(
  entries: (name?: string) => ReadonlyMap<string, Entry> | undefined,
): ReadonlyMap<string, Entry> {
  return Object.assign(new Map<string, Entry>(), {
    get: (name: string) => entries(name)?.get(name),
    keys: () => (entries() ?? new Map()).keys(),
  })
}

const fetchedOnUse = (identity: typeof DATA_IDENTITY | typeof LYNX_IDENTITY): Catalog => ({
  ...identity,
  components: onDemand(() => part(identity.name)?.catalog.components),
  functions: onDemand(() => part(identity.name)?.catalog.functions),
})

const basicCode = {
  components: onDemand((name = '') => (WIDGETS.includes(name) ? part('widgets')?.entries : formComponents)),
  functions: onDemand((name = '') => (FORMATS.includes(name) ? part('formats')?.entries : formFunctions)),
}

/** Enough to draw what was admitted. What an agent may send is known only to the part that applies its messages. */
export const drawingCatalogs: Catalog[] = [
  { ...basicCode, id: V0_9.basicCatalogId, name: 'basic', protocolVersion: '0.9' },
  { ...basicCode, id: V1_0.basicCatalogId, name: 'basic-1.0', protocolVersion: '1.0' },
  fetchedOnUse(LYNX_IDENTITY),
  { ...fetchedOnUse(DATA_IDENTITY), lends: false },
]
