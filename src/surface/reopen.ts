import type { SurfaceState } from '../protocol/stored-state.ts'
import type { JsonObject } from '../shared/json.ts'
import { type BatchContext, findCatalog } from './batch-context.ts'
import { emptySurface, type Surface, setData, type WireComponent } from './surface.ts'

/** All that `compact` writes, whichever of its messages holds it. */
interface Compacted extends Partial<Pick<Surface, 'catalogId' | 'theme' | 'sendDataModel'>> {
  components?: WireComponent[]
  dataModel?: unknown
  value?: unknown
}

/**
 * Undoes `compact` without admitting again what the server has admitted. Undefined if a component has no view in its
 * own catalog, since only admission can choose another for it.
 */
export function reopen({ surfaceId, version, messages }: SurfaceState, batch: BatchContext): Surface | undefined {
  const bodies = (messages as JsonObject[]).map(
    (one) => one.createSurface ?? one.updateComponents ?? one.updateDataModel,
  )
  const stored: Compacted = Object.assign({}, ...bodies)
  const { catalogId, theme, sendDataModel = false, components = [], dataModel, value = dataModel } = stored
  if (!components.length) return undefined
  const surface = { ...emptySurface(surfaceId, version), catalogId, theme, sendDataModel }
  for (const wire of components) {
    const entry = findCatalog(batch, wire.catalogId ?? catalogId)?.components.get(wire.component)
    if (!entry?.component || entry.namesake) return undefined
    const { component } = entry
    surface.components.set(wire.id, { wire, component, references: [], faultyProps: new Set(), messageIndex: 0 })
  }
  if (value !== undefined) setData(surface, '/', value)
  return surface
}
