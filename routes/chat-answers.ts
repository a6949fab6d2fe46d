// What Slack's and Teams' routes share: refusing a stranger, answering in time, and what the person is told.
import { getRuntimeKey } from 'hono/adapter'
import type { Answerer } from '../src/answers/config.ts'
import type { Results } from '../src/render/formats.ts'
import { A2uiError, clip } from '../src/shared/diagnostics.ts'
import type { Say } from '../src/words/say.ts'
import { drawAnswered, type Taken, takeAnswer } from './answers.ts'
import type { AppContext } from './context.ts'

export const unverified = (message: string): A2uiError => new A2uiError(401, 'unauthorized', message)

/** The work's result, or undefined if it takes longer. It then goes on after the response. */
export function within<Result>(c: AppContext, ms: number, work: Promise<Result>): Promise<Result | undefined> {
  if (getRuntimeKey() === 'workerd') c.executionCtx.waitUntil(work)
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), ms)
    work.then(resolve, reject).finally(() => clearTimeout(timer))
  })
}

export const answerer = (service: Answerer['service'], id: unknown, name: unknown): Answerer | undefined =>
  typeof id === 'string' ? { service, id, ...(typeof name === 'string' && { name }) } : undefined

export interface Refused {
  status: A2uiError['status'] | 500
  /** In a reader's words. */
  reason: string
}

export interface Recorded<Message> {
  /** What was chosen, and by whom. */
  line: string
  at: Date
  /** The read-only card, if there is one to show. */
  message?: Message
}

function refusal(error: unknown, say: Say): Refused {
  if (!(error instanceof A2uiError) || error.status >= 500) {
    console.error(error)
    return { status: 500, reason: say('Your answer is not recorded yet. Press the button again in a moment.') }
  }
  const reasons: Record<string, string> = {
    check_failed: clip(error.message, 2000),
    expired_token: say('This request has expired. Ask its sender for a new one.'),
  }
  const reason = reasons[error.code] ?? say('This button does not work any more. Ask the sender for a new message.')
  return { status: error.status, reason: `${say('Your answer was not recorded.')} ${reason}` }
}

function lineOf({ isRepeat, decision: { label, by } }: Taken, say: Say): string {
  const values = { name: by && clip(by.name ?? by.id, 200), label: clip(label, 200) }
  return say(`${isRepeat ? 'Already answered' : 'Answered'}${by ? ' by {name}' : ''}: {label}`, values)
}

/** Takes a press of one of our buttons. It never rejects, since the person must be told whatever happens. */
export async function takePress<Name extends Answerer['service']>(
  c: AppContext,
  service: Name,
  payload: unknown,
  by: Answerer | undefined,
  say: Say,
): Promise<Refused | Recorded<Results[Name]>> {
  try {
    const taken = await takeAnswer(c, payload, by)
    // The answer stands even if its card cannot be drawn.
    const message = await drawAnswered(c, service, taken).catch((error) => void console.error(error))
    return { line: lineOf(taken, say), at: new Date(taken.decision.at), message }
  } catch (error) {
    return refusal(error, say)
  }
}
