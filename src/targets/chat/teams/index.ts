import * as z from 'zod'
import type { ChatElement } from '../../../define/chat.ts'
import type { Needs } from '../../../settings/needs.ts'
import { diagnosticsSchema } from '../../../shared/diagnostics-schema.ts'
import type { ChatNeeds } from '../../needs.ts'
import { collectChat } from '../collect.ts'
import { picturesSchema } from '../pictures-schema.ts'
import { type AdaptiveCard, cardOf } from './card.ts'
import { withExecute } from './execute.ts'
import { BOT, fittedBody, type WarnAbout, WEBHOOK } from './fit.ts'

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
    pictures: picturesSchema(),
    warnings: diagnosticsSchema(),
  })

/** The message is a card already, so one that holds everything needs no box of its own. */
function unboxed(elements: ChatElement[]): ChatElement[] {
  const [only] = elements
  return elements.length === 1 && only?.type === 'group' && only.kind !== 'row' ? unboxed(only.children) : elements
}

export async function drawTeams(job: ChatNeeds & Needs<never, never, 'answers'>): Promise<TeamsMessage> {
  const about: WarnAbout = (element) => (message) => job.diagnostics.report('chat_loss', message, element.source)
  const elements = unboxed(await collectChat(job, 'teams'))
  const card = cardOf(fittedBody(elements, job.options.teamsWebhook ? WEBHOOK : BOT, about, job.regional.say))
  return { card: job.config.answers.hasTeamsRoute ? withExecute(card) : card }
}
