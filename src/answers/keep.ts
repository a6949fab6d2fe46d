import { buttonKey } from '../actions/contents.ts'
import { type LinkNeeds, labelledPresses } from '../actions/links.ts'
import type { Needs } from '../settings/needs.ts'
import { toStored } from '../surface/surface.ts'
import type { TextNeeds } from '../targets/needs.ts'
import { leadsToAnswerPage } from './config.ts'
import type { CardRecord } from './records.ts'

type KeepNeeds = LinkNeeds & TextNeeds & Needs<never, keyof CardRecord['options'], 'answers' | 'keepCard'>

/** Stores each card that was given a token, so that the answer page or a chat service can show it again. */
export async function keepCards(job: KeepNeeds): Promise<void> {
  const { answers, keepCard } = job.config
  const { link, theme, width, locale, timeZone, open, unknown, context, recipient } = job.options
  if (!keepCard || !(answers.hasReceiver || leadsToAnswerPage(link))) return
  const options = { theme, width, locale, timeZone, open, unknown, context, recipient }
  const isAlone = job.cards.length === 1 && !job.turns
  for (const [card, { id, expires, index, surface }] of job.sealed.cards) {
    const labels = labelledPresses(job, card).map(({ node, action, label }) => [
      buttonKey({ source: node, event: action.wire.event }),
      label,
    ])
    await keepCard({
      id,
      expires,
      index,
      isAlone,
      surface: toStored(surface),
      options,
      labels: Object.fromEntries(labels),
    })
  }
}
