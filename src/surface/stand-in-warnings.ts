import { type Diagnostics, quote } from '../shared/diagnostics.ts'
import { flatten, type Node } from './node.ts'
import type { Surface } from './surface.ts'

export function describeStandIn({ standIn }: Node): string {
  if (!standIn) return 'It is drawn as a labelled box.'
  const omitted = standIn.omitted.slice(0, 8).map(quote).join(', ')
  return `It is drawn as ${standIn.as}${omitted && `, without ${omitted}`}.${standIn.note ? ` ${standIn.note}` : ''}`
}

/**
 * Says what each component with no view was drawn as. One that its catalog declares is no fault of the input's, so
 * this runs after strict mode has had its say.
 */
export function reportStandIns(surface: Surface, root: Node, diagnostics: Diagnostics): void {
  const guessed = flatten(root).filter(({ id, standIn, kind }) =>
    Boolean(standIn || (kind === 'unknown' && !surface.components.get(id)?.component)),
  )
  const byId = new Map(guessed.toReversed().map((node) => [node.id, node]))
  for (const warning of diagnostics.list) {
    const node = byId.get(warning.componentId ?? '')
    if (!node || warning.code !== 'unknown_component' || warning.surfaceId !== surface.id) continue
    warning.message += ` ${describeStandIn(node)}`
    byId.delete(node.id)
  }
  for (const [componentId, node] of [...byId].reverse()) {
    const message = `The component ${quote(node.type)} has no view. Give its catalog one. ${describeStandIn(node)}`
    diagnostics.report('unknown_component', message, { surfaceId: surface.id, componentId })
  }
}
