// Answers every failed request: with JSON for a program, and with a page in plain words for a person.
import { accepts } from 'hono/accepts'
import { A2uiError } from '../src/shared/diagnostics.ts'
import type { AppContext } from './context.ts'
import { type Notice, noticePage } from './notice-page.ts'
import { SERVER_FAILED } from './tasks.ts'

const ASK_AGAIN = 'Ask the sender for a new link.'
const OPEN_AGAIN = 'Open it again from the message. Or ask the sender for a new one.'
const UNSENT = 'Nothing was sent.'

const NO_PAGE: Notice = (say) => ({
  title: say('This link does not work'),
  cause: say('There is no page at this address. A part of it may be missing.'),
  advice: say(OPEN_AGAIN),
})
/** It does not tell what has expired from what was deleted or never was. */
const MISSING: Notice = (say) => ({
  title: say('This link is not available'),
  cause: say('It has expired or been deleted, or a part of the address is missing.'),
  advice: say(ASK_AGAIN),
})
const NO_REQUEST: Notice = (say) => ({
  ...MISSING(say),
  cause: `${say('The request that it belongs to cannot be found.')} ${say(UNSENT)}`,
})
const DAMAGED: Notice = (say) => ({
  title: say('This link does not work'),
  cause: `${say('A part of its address is missing or has been changed.')} ${say(UNSENT)}`,
  advice: say(OPEN_AGAIN),
})
const PRIVATE: Notice = (say) => ({
  title: say('This page is private'),
  cause: say('A link alone cannot open it.'),
  advice: say(ASK_AGAIN),
})
const BROKEN: Notice = (say) => ({
  title: say('Something went wrong'),
  cause: say('The fault is on our side, and nothing was sent.'),
  advice: say('Try again in a few minutes. If it stays so, tell the sender.'),
})

const BY_CODE: Record<string, Notice> = {
  invalid_token: DAMAGED,
  expired_token: (say) => ({
    title: say('This link has expired'),
    cause: `${say('It is too late to answer with it.')} ${say(UNSENT)}`,
    advice: say(ASK_AGAIN),
  }),
  action_not_allowed: (say) => ({
    title: say('This can no longer be chosen'),
    cause: say(UNSENT),
    advice: say(ASK_AGAIN),
  }),
  limit_exceeded: (say) => ({
    title: say('That is too much to send'),
    cause: say(UNSENT),
    advice: say('Go back, and shorten what you wrote.'),
  }),
}

function noticeOfStatus(c: AppContext, status: number): Notice {
  if (status === 401 || status === 403) return PRIVATE
  if (status === 404) return c.var.isAnswerPage ? NO_REQUEST : MISSING
  return status < 500 ? DAMAGED : BROKEN
}

/** A browser that opens an address ranks HTML first. An image, a `fetch` and curl do not. */
function wantsPage(c: AppContext): boolean {
  const fallback = c.var.isAnswerPage ? 'text/html' : 'application/json'
  const supports = [fallback, 'application/json', 'text/html']
  if (accepts(c, { header: 'Accept', supports, default: fallback }) !== 'text/html') return false
  // A program that posts for `format=html` may ask for HTML too, and needs the diagnostics. Only a browser adds XHTML.
  return c.var.isAnswerPage || /^(GET|HEAD)$/.test(c.req.method) || /xhtml/.test(c.req.header('Accept') ?? '')
}

async function refuse(c: AppContext, error: A2uiError | typeof SERVER_FAILED, notice?: Notice): Promise<Response> {
  const { status, code, message, diagnostics } = error
  c.set('errorCode', code)
  c.header('Vary', 'Accept', { append: true })
  if (status === 401) c.header('WWW-Authenticate', 'Bearer')
  if (status === 503) c.header('Retry-After', '1')
  if (!wantsPage(c)) return c.json({ error: { code, message }, diagnostics }, status)
  // The page keeps the cause from its reader, who could not mend it, so the operator must hear of it.
  const shown = notice ?? BY_CODE[code] ?? noticeOfStatus(c, status)
  if (error !== SERVER_FAILED && (shown === BROKEN || shown === NO_REQUEST)) console.error(message)
  return noticePage(c, status, shown)
}

export function answerError(error: Error, c: AppContext): Promise<Response> {
  if (error instanceof A2uiError) return refuse(c, error)
  console.error(error)
  return refuse(c, SERVER_FAILED)
}

export function answerNoRoute(c: AppContext): Promise<Response> {
  const message = `There is nothing for ${c.req.method} at this path. /openapi.json lists the routes.`
  return refuse(c, new A2uiError(404, 'not_found', message), NO_PAGE)
}
