// The page that a button in an email, a PDF or a snapshot leads to. Whoever has its address may answer.
import { Hono } from 'hono'
import { buttonKey, type Contents } from '../src/actions/contents.ts'
import { ChecksFailed, openToken } from '../src/actions/read.ts'
import { entriesOf, valuesOf } from '../src/answers/form-data.ts'
import { cardIdOf } from '../src/answers/records.ts'
import { A2uiError } from '../src/shared/diagnostics.ts'
import { enforce } from '../src/shared/limits.ts'
import type { PageState } from '../src/targets/answer/index.tsx'
import { decisionOf, requireReceiver, takeAnswer } from './answers.ts'
import { type AppContext, bodyOf, type Env, taskContext } from './context.ts'
import { type Notice, noticePage } from './notice-page.ts'
import { answerPolicy } from './policy.ts'

const ASK_AGAIN = 'Ask the sender for a new link.'
const UNSENT = 'Nothing was sent.'
const NOTICES: Record<string, Notice> = {
  expired_token: (say) => ({
    title: say('This link has expired'),
    cause: `${say('It is too late to answer with it.')} ${say(UNSENT)}`,
    advice: say(ASK_AGAIN),
  }),
  invalid_token: (say) => ({
    title: say('This link does not work'),
    cause: `${say('A part of its address is missing or has been changed.')} ${say(UNSENT)}`,
    advice: say('Open it again from the message. Or ask the sender for a new one.'),
  }),
  action_not_allowed: (say) => ({
    title: say('This can no longer be chosen'),
    cause: say(UNSENT),
    advice: say(ASK_AGAIN),
  }),
  not_found: (say) => ({
    title: say('This link is not available'),
    cause: `${say('The request that it belongs to cannot be found.')} ${say(UNSENT)}`,
    advice: say(ASK_AGAIN),
  }),
  limit_exceeded: (say) => ({
    title: say('That is too much to send'),
    cause: say(UNSENT),
    advice: say('Go back, and shorten what you wrote.'),
  }),
}
const BROKEN: Notice = (say) => ({
  title: say('Something went wrong'),
  cause: say('The fault is on our side, and nothing was sent.'),
  advice: say('Try again in a few minutes. If it stays so, tell the sender.'),
})

async function page(
  c: AppContext,
  contents: Contents,
  state: PageState,
  status: 200 | 409 | 422 | 502 | 503 = 200,
): Promise<Response> {
  const { archive, tasks } = c.var.services
  const card = await archive.answers.card(cardIdOf(contents.id))
  if (!card)
    throw new A2uiError(
      404,
      'not_found',
      "The card of this link is not in the store. Render it with the app's own `store`.",
    )
  const html = await tasks.answerPage(taskContext(c), { card, id: contents.id, button: buttonKey(contents), state })
  c.header('Content-Security-Policy', answerPolicy(c))
  return c.html(html, status, { 'Cache-Control': 'no-store', 'X-Robots-Tag': 'noindex' })
}

/** Runs a handler with the link's token open, and tells any refusal in a reader's words. */
const forReader =
  (handle: (c: AppContext, contents: Contents, token: string) => Promise<Response>) =>
  async (c: AppContext): Promise<Response> => {
    try {
      const token = c.req.param('token') ?? ''
      const contents = await openToken(token, c.var.services.config.tokens.keys)
      requireReceiver(c)
      return await handle(c, contents, token)
    } catch (error) {
      const { status = 503, code = 'internal_error' } = error instanceof A2uiError ? error : {}
      // The reader cannot mend these, and the operator must hear of them.
      if (!NOTICES[code] || code === 'not_found') console.error(error instanceof A2uiError ? error.message : error)
      c.set('errorCode', code)
      return noticePage(c, status, NOTICES[code] ?? BROKEN)
    }
  }

async function formOf(c: AppContext): Promise<FormData> {
  const body = await bodyOf(c)
  enforce(c.var.services.config.limits, 'messageBytes', body.length)
  if (!body.length) return new FormData()
  return new Response(body, { headers: { 'content-type': c.req.header('content-type') ?? '' } })
    .formData()
    .catch(() => {
      throw new A2uiError(
        400,
        'invalid_payload',
        'The body of an answer is not a form. Post the form of the answer page.',
      )
    })
}

export const answerPageRoutes = new Hono<Env>()
  .get(
    '/v1/answer/:token',
    forReader(async (c, contents) => {
      const decision = await decisionOf(c, contents)
      return page(c, contents, decision ? { decision, isRepeat: true } : {})
    }),
  )
  .post(
    '/v1/answer/:token',
    forReader(async (c, contents, token) => {
      const form = await formOf(c)
      try {
        const { decision, isRepeat } = await takeAnswer(c, { token, values: valuesOf(form, contents.fields) })
        return await page(
          c,
          contents,
          { decision, isRepeat },
          decision.button === buttonKey(contents) ? 200 : 409,
        ).catch(
          // The answer is recorded, and a page that cannot be drawn must not say otherwise.
          () =>
            noticePage(c, 200, (say) => ({
              title: say('This is answered'),
              cause: say('The answer is “{label}”.', decision),
              advice: say('You can close this page.'),
            })),
        )
      } catch (error) {
        const entries = entriesOf(form)
        if (!(error instanceof A2uiError)) throw error
        c.set('errorCode', error.code)
        if (error instanceof ChecksFailed) {
          const failures = error.failures.map(({ field, diagnostic }) => ({ field, message: diagnostic.message }))
          return page(c, contents, { entries, failures }, 422)
        }
        if (error.status !== 502 && error.status !== 503) throw error
        return page(c, contents, { entries, isUnsent: true }, error.status)
      }
    }),
  )
