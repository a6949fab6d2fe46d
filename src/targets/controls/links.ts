import { type LinkNeeds, linkActions } from '../../actions/links.ts'
import { flatten } from '../../surface/node.ts'
import type { ControlNeeds } from '../needs.ts'

/** As `linkActions`, once the controls of the team's views are known. */
export async function linkButtons(job: ControlNeeds & LinkNeeds): Promise<string[]> {
  for (const card of job.options.link ? job.cards : [])
    if (!card.readOnly && flatten(card.root).some(({ component }) => component?.ownWindow))
      (await import('./index.ts')).readViews(job, card)
  return linkActions(job)
}
