// Hands an answer to the host, and tells whether it has it.
import type { Ending } from '../snapshots/answers.ts'
import type { Answer, AnswerConfig } from '../src/answers/config.ts'
import { fromBase64, toBase64 } from '../src/shared/base64.ts'
import { hmacSha256 } from '../src/shared/bytes.ts'

/** Errors that come before anything is sent. */
const NEVER_SENT = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN)$/

/** The headers of https://www.standardwebhooks.com. */
async function signatureOf(answer: Answer, body: string, secret: string): Promise<Record<string, string>> {
  // A dot would make the signed text ambiguous.
  const [id, timestamp] = [`msg_${answer.id.replace('.', '_')}`, String(Math.floor(Date.now() / 1000))]
  const signed = new TextEncoder().encode(`${id}.${timestamp}.${body}`)
  const signature = await hmacSha256(fromBase64(secret.slice('whsec_'.length)), signed)
  return {
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': `v1,${toBase64(signature)}`,
  }
}

function failed(ending: Ending, cause: unknown): Ending {
  console.error('The host did not take an answer:', cause)
  return ending
}

async function post(
  { answerUrl = '', answerSecret = '' }: AnswerConfig,
  answer: Answer,
  signal: AbortSignal,
): Promise<Ending> {
  const body = JSON.stringify(answer)
  const headers = { 'content-type': 'application/json', ...(await signatureOf(answer, body, answerSecret)) }
  try {
    const response = await fetch(answerUrl, { method: 'POST', headers, body, redirect: 'manual', signal })
    await response.body?.cancel()
    // A gateway that gave up waiting does not know what the host did.
    return response.ok ? 'taken' : failed(response.status === 504 ? 'unknown' : 'refused', `status ${response.status}`)
  } catch (error) {
    const { code = '' } = ((error as Error).cause ?? {}) as { code?: string }
    return failed(NEVER_SENT.test(code) ? 'refused' : 'unknown', error)
  }
}

async function call({ onAnswer }: AnswerConfig, answer: Answer): Promise<Ending> {
  try {
    await onAnswer?.(answer)
    return 'taken'
  } catch (error) {
    return failed('refused', error)
  }
}

export async function deliver(config: AnswerConfig, answer: Answer, timeout: number): Promise<Ending> {
  const giveUp = new AbortController()
  let timer: ReturnType<typeof setTimeout> | undefined
  const late = new Promise<Ending>((resolve) => {
    timer = setTimeout(() => {
      resolve(failed('unknown', `no reply in ${timeout} ms (limits.answerTimeoutMs)`))
      giveUp.abort()
    }, timeout)
  })
  return Promise.race([config.onAnswer ? call(config, answer) : post(config, answer, giveUp.signal), late]).finally(
    () => clearTimeout(timer),
  )
}
