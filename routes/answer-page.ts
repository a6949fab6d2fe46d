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
import { noticePage } from './notice-page.ts'
import { answerPolicy } from './policy.ts'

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

/** Runs a handler with the link's token open. */
const forReader =
  (handle: (c: AppContext, contents: Contents, token: string) => Promise<Response>) =>
  async (c: AppContext): Promise<Response> => {
    c.set('isAnswerPage', true)
    const token = c.req.param('token') ?? ''
    const contents = await openToken(token, c.var.services.config.tokens.keys)
    requireReceiver(c)
    return handle(c, contents, token)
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
