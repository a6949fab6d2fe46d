import { batchOf } from '../../settings/needs.ts'
import { quote } from '../../shared/diagnostics.ts'
import type { Node } from '../../surface/node.ts'
import { evalContextOf } from '../../surface/resolve.ts'
import { becomeStandIn } from '../../surface/stand-in.ts'
import { describeStandIn } from '../../surface/stand-in-warnings.ts'
import type { Card } from '../../view/card.ts'
import type { ViewNeeds } from '../needs.ts'

export type NodeLimit = 'nodes' | 'pictureNodes'

/** Draws a node from its props. `why` ends the sentence "The view needs a browser: …", or is left out if already told. */
export function standIn(job: ViewNeeds, { surface }: Card, node: Node, counted: NodeLimit, why?: string): void {
  const { budget, regional } = job
  const batch = batchOf(job, job.diagnostics.report)
  const context = evalContextOf(surface, node.id, node.scope, batch, regional)
  if (!becomeStandIn(node, node.props, node.component?.props, context, () => budget.spend(counted)))
    Object.assign(node, { kind: 'unknown', component: undefined, parsed: node.props, layout: {} })
  Object.assign(node, { needsBrowser: true, mountsLater: true })
  if (why)
    context.report(
      'needs_browser',
      `The view of ${quote(node.type)} needs a browser. ${describeStandIn(node)} The cause: ${why}. Hydrate the HTML to see the view itself.`,
    )
}
