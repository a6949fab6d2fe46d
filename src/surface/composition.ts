import type { ComponentEntry } from '../define/catalog.ts'
import { quote } from '../shared/diagnostics.ts'
import type { BatchContext } from './batch-context.ts'
import { findComponent } from './find-component.ts'
import type { Admitted, Surface } from './surface.ts'

const only = (names: string[]): string => (names.length ? `only ${names.join(', ')}` : 'none')

/** Reports what breaks a catalog's `allowedParents` and `allowedChildren`. The root's parent is `Surface`. */
export function checkComposition(surface: Surface, batch: BatchContext): void {
  const entryOf = ({ wire }: Admitted): ComponentEntry | undefined =>
    findComponent(batch, wire.component, wire.catalogId ?? surface.catalogId, surface.dialect.basicCatalogId)?.entry

  function check(parent: string, allowedChildren: string[] | undefined, child: Admitted | undefined): void {
    if (!child) return
    const { wire, messageIndex } = child
    const allowedParents = entryOf(child)?.allowedParents
    const refuse = (rule: string): void =>
      batch.report('invalid_component', `${quote(wire.component)} cannot be in ${quote(parent)}, ${rule}. Move it.`, {
        messageIndex,
        surfaceId: surface.id,
        componentId: wire.id,
      })
    if (allowedParents?.includes(parent) === false) refuse(`since its allowed parents are ${only(allowedParents)}`)
    if (allowedChildren?.includes(wire.component) === false)
      refuse(`whose allowed children are ${only(allowedChildren)}`)
  }

  check('Surface', undefined, surface.components.get('root'))
  for (const parent of surface.components.values()) {
    const allowedChildren = entryOf(parent)?.allowedChildren
    for (const id of new Set(parent.references))
      check(parent.wire.component, allowedChildren, surface.components.get(id))
  }
}
