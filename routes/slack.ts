// The request URL of a Slack app's interactivity.
import { Hono } from 'hono'
import { timingSafeEqual } from 'hono/utils/buffer'
import { parseBody, pressedInSlack } from '../src/actions/payload.ts'
import { type Bytes, concat, hmacSha256, toHex } from '../src/shared/bytes.ts'
import { isObject, type JsonObject } from '../src/shared/json.ts'
import { notificationText } from '../src/targets/chat/slack/index.ts'
import { LIMITS, plainText } from '../src/targets/chat/slack/limits.ts'
import { answerer, takePress, unverified, within } from './chat-answers.ts'
import { type AppContext, bodyOf, type Env } from './context.ts'
import { readerOf } from './reader.ts'

const MAX_AGE_SECONDS = 300
/** Slack waits three seconds. We use some of them, as a serverless host may freeze a process that has responded. */
const ACKNOWLEDGE_MS = 1500
const REPLY_MS = 10_000
const SLACK_URL = /^https:\/\/hooks\.slack(-gov)?\.com\//

async function signatureOf(secret: string, timestamp: string, body: Bytes): Promise<string> {
  const bytes = (text: string): Bytes => new TextEncoder().encode(text)
  return `v0=${toHex(await hmacSha256(bytes(secret), concat([bytes(`v0:${timestamp}:`), body])))}`
}

async function verifiedBody(c: AppContext): Promise<Bytes> {
  const secret = c.var.services.appConfig.slackSigningSecret
  if (!secret) throw unverified("Slack is not set up. Set A2UI_SLACK_SIGNING_SECRET to the app's signing secret.")
  const timestamp = c.req.header('x-slack-request-timestamp') ?? ''
  if (!(Math.abs(Date.now() / 1000 - Number(timestamp)) <= MAX_AGE_SECONDS))
    throw unverified("X-Slack-Request-Timestamp is missing, or over five minutes off. Check the server's clock.")
  const body = await bodyOf(c)
  if (!(await timingSafeEqual(await signatureOf(secret, timestamp, body), c.req.header('x-slack-signature') ?? '')))
    throw unverified('X-Slack-Signature does not match. Check A2UI_SLACK_SIGNING_SECRET, and pass the body unchanged.')
  return body
}

/** Posts to a press's `response_url`, and says whether Slack took the message. */
async function reply(c: AppContext, url: unknown, message: object): Promise<boolean> {
  try {
    if (typeof url !== 'string' || !SLACK_URL.test(url)) throw new Error("The press has no response_url of Slack's.")
    const init: RequestInit = {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(message),
      redirect: 'manual',
      signal: AbortSignal.timeout(REPLY_MS),
    }
    const response = await c.var.services.config.platform.fetch(new URL(url), init, true)
    await response.body?.cancel()
    if (!response.ok) throw new Error(`Slack answered ${response.status}.`)
    return true
  } catch (error) {
    console.error('A reply to Slack was not sent.', error)
    return false
  }
}

/** A message for the one who pressed. Slack reads markup in `text`, so the card's words are only in the blocks. */
const aside = (text: string, block: object): object => ({
  response_type: 'ephemeral',
  replace_original: false,
  text: notificationText(text),
  blocks: [block],
})

async function answer(c: AppContext, payload: JsonObject): Promise<void> {
  const user = isObject(payload.user) ? payload.user : {}
  const send = (message: object): Promise<boolean> => reply(c, payload.response_url, message)
  const { say } = await readerOf(c, pressedInSlack(payload))
  const outcome = await takePress(c, 'slack', payload, answerer('slack', user.id, user.name ?? user.username), say)
  if ('reason' in outcome) {
    await send(aside(say('Your answer was not recorded.'), { type: 'section', text: plainText(outcome.reason) }))
    return
  }
  const { line, at, message } = outcome
  const time = `<!date^${Math.floor(at.getTime() / 1000)}^{date_short} {time}|${at.toUTCString()}>`
  const note = { type: 'context', elements: [plainText(line), { type: 'mrkdwn', text: time }] }
  const blocks = [...(message?.blocks ?? []), note].slice(0, LIMITS.blocks)
  const isReplaced = message && (await send({ replace_original: true, text: message.text, blocks }))
  if (!isReplaced || !blocks.includes(note)) await send(aside(say('This request is answered.'), note))
}

export const slackRoutes = new Hono<Env>().post('/v1/slack', async (c) => {
  const body = new TextDecoder().decode(await verifiedBody(c))
  // Slack also tests the address, and reports links and changed inputs. Those need only the acknowledgement.
  const payload = new URLSearchParams(body).has('payload') && parseBody(body)
  if (isObject(payload) && pressedInSlack(payload)) await within(c, ACKNOWLEDGE_MS, answer(c, payload))
  return c.body(null, 200)
})
