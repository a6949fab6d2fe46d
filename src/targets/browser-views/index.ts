import { batchOf } from '../../settings/needs.ts'
import { quote } from '../../shared/diagnostics.ts'
import { flatten, type Node } from '../../surface/node.ts'
import { evalContextOf } from '../../surface/resolve.ts'
import { becomeStandIn } from '../../surface/stand-in.ts'
import { describeStandIn } from '../../surface/stand-in-warnings.ts'
import type { Card } from '../../view/card.ts'
import type { TrialNeeds } from '../needs.ts'
import { needsBrowser } from './judge.ts'
import { runTrial } from './trial.ts'

/** Tries a surface's plain views, and turns those that need a browser into stand-ins, with a warning. */
export function replaceBrowserViews(job: TrialNeeds, card: Card, counted: 'nodes' | 'pictureNodes'): void {
  const { budget, regional } = job
  const { surface } = card
  const batch = batchOf(job, job.diagnostics.report)

  function replace(node: Node): void {
    const guess = batch.standIns?.guess({ type: node.type, props: node.props, schema: node.component?.props, regional })
    const context = evalContextOf(surface, node.id, node.scope, batch, regional)
    if (guess) becomeStandIn(node, guess, context, () => budget.spend(counted))
    else Object.assign(node, { kind: 'unknown', component: undefined, parsed: node.props, layout: {} })
    node.needsBrowser = true
    context.report(
      'needs_browser',
      `The view of ${quote(node.type)} needs a browser. ${describeStandIn(node)} Hydrate the HTML to see the view itself.`,
    )
  }

  // A view that failed never reached its children, so they are tried in the next round.
  for (let again = true; again; ) {
    const trials = runTrial(job, card)
    const found = flatten(card.root).filter((node) => {
      const trial = trials.get(node.key)
      return node.component?.plainHtml && trial && needsBrowser(trial, node.props)
    })
    again = found.some(({ children }) => children.some(({ key }) => !trials.has(key)))
    found.forEach(replace)
  }
}
