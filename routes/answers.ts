// Takes an answer once, whether it came from the page, Slack or Teams.
import { decrypt, encrypt } from '../src/actions/cipher.ts'
import { buttonKey, type Contents } from '../src/actions/contents.ts'
import { judgeAnswer, openPayload } from '../src/actions/read.ts'
import type { Answer, Answerer } from '../src/answers/config.ts'
import { type CardRecord, cardIdOf, type Decision } from '../src/answers/records.ts'
import type { Results } from '../src/render/formats.ts'
import { A2uiError } from '../src/shared/diagnostics.ts'
import { type AppContext, taskContext } from './context.ts'
import { deliver } from './deliver.ts'

export interface Taken {
  /** The card had been answered already, so this answer was not delivered. */
  isRepeat: boolean
  decision: Decision
  card?: CardRecord
  /** Only one row of the card's list is answered, and the others still can be. */
  isRow: boolean
}

export function requireReceiver(c: AppContext): void {
  if (!c.var.services.config.answers.hasReceiver)
    throw new A2uiError(
      503,
      'no_receiver',
      'Nothing takes answers. Give the config `onAnswer`, or set A2UI_ANSWER_URL and A2UI_ANSWER_SECRET.',
    )
}

async function unseal(c: AppContext, sealed: string): Promise<{ answer: Answer; decision: Decision }> {
  const text = await decrypt(sealed, c.var.services.config.tokens.keys)
  if (text) return JSON.parse(text)
  throw new A2uiError(
    503,
    'store_failed',
    'The stored answer was sealed with another key. Give that one as `previousSigningKey`.',
  )
}

export async function decisionOf(c: AppContext, { id }: Contents): Promise<Decision | undefined> {
  const sealed = await c.var.services.archive.answers.taken(id)
  return sealed === undefined ? undefined : (await unseal(c, sealed)).decision
}

/** `payload` is whatever `readAction` takes. It resolves only once the host has an answer to the card. */
export async function takeAnswer(c: AppContext, payload: unknown, by?: Answerer): Promise<Taken> {
  const { appConfig, config, archive } = c.var.services
  const { answer: entries, contents } = await openPayload(config, payload)
  requireReceiver(c)
  const { id, expires } = contents
  const [card, earlier] = await Promise.all([archive.answers.card(cardIdOf(id)), decisionOf(c, contents)])
  const about = { card, isRow: id !== cardIdOf(id) }
  if (earlier) return { ...about, isRepeat: true, decision: earlier }

  const { received, writes } = judgeAnswer(config, contents, entries)
  const button = buttonKey(contents)
  const label = card?.labels[button] ?? String((contents.event as { name: string }).name)
  const own = { answer: { ...received, ...(by && { by }) }, decision: { button, label, at: archive.now(), by, writes } }
  const sealed = await encrypt(JSON.stringify(own), config.tokens.keys[0] as string)
  const timeout = config.limits.answerTimeoutMs
  let hasDelivered = false
  const standing = await archive.answers.decide({
    id,
    expires,
    sealed,
    timeout,
    async deliver(given) {
      hasDelivered = true
      return deliver(appConfig, (await unseal(c, given)).answer, timeout)
    },
  })
  const { decision } = await unseal(c, standing)
  // A second try of the very same answer, after the first was cut short, is no repeat to the person who makes it.
  const isOwn =
    standing === sealed ||
    (hasDelivered && JSON.stringify({ ...decision, at: 0 }) === JSON.stringify({ ...own.decision, at: 0 }))
  return { ...about, isRepeat: !isOwn, decision }
}

/** The card with its entries, read-only. There is none if it was not stored, or if its message has other rows or cards. */
export async function drawAnswered<Name extends 'slack' | 'teams'>(
  c: AppContext,
  format: Name,
  { card, decision, isRow }: Taken,
): Promise<Results[Name] | undefined> {
  // The service's request may have been acknowledged by now, which must not stop this.
  const context = { ...taskContext(c), signal: undefined }
  return card?.isAlone && !isRow ? c.var.services.tasks.answeredCard(context, format, card, decision) : undefined
}
