import type { AdaptiveCard } from './card.ts'

/**
 * The card for `/v1/teams`, which can replace it only in its response to an Action.Execute. A team's own bot keeps
 * Action.Submit, which it hears as a message. No fallback is needed, as every client that shows version 1.5 has both.
 */
export const withExecute = (card: AdaptiveCard): AdaptiveCard =>
  JSON.parse(JSON.stringify(card), (_, part) =>
    part?.type === 'Action.Submit' && part.data?.a2uiToken ? { ...part, type: 'Action.Execute' } : part,
  )
