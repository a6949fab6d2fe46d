import * as z from 'zod'
import type { ChatElement } from '../../../define/chat.ts'
import type { Needs } from '../../../settings/needs.ts'
import { diagnosticsSchema } from '../../../shared/diagnostics-schema.ts'
import type { ChatNeeds } from '../../needs.ts'
import { collectChat } from '../collect.ts'
import { type AdaptiveCard, cardOf } from './card.ts'
import type { WarnAbout } from './elements.ts'
import { withExecute } from './execute.ts'
import { fittedBody } from './fit.ts'

export interface TeamsMessage {
  card: AdaptiveCard
}

export const teamsSchema = (): z.ZodType =>
  z.object({
    card: z.object({
      type: z.literal('AdaptiveCard'),
      $schema: z.string(),
      version: z.string(),
      body: z.array(z.looseObject({ type: z.string() })),
    }),
    warnings: diagnosticsSchema(),
  })

/** The message is a card already, so one that holds everything needs no box of its own. */
function unboxed(elements: ChatElement[]): ChatElement[] {
  const [only] = elements
  return elements.length === 1 && only?.type === 'group' && only.kind !== 'row' ? unboxed(only.children) : elements
}

export async function drawTeams(job: ChatNeeds & Needs<never, never, 'answers'>): Promise<TeamsMessage> {
  const about: WarnAbout = (element) => (message) => job.diagnostics.report('chat_loss', message, element.source)
  const card = cardOf(fittedBody(unboxed(await collectChat(job, 'teams')), about))
  return { card: job.config.answers.hasTeamsRoute ? withExecute(card) : card }
}
