import { html } from 'hono/html'
import type { ErrorStatus } from '../src/shared/error.ts'
import { isRightToLeft } from '../src/words/languages.ts'
import type { Say } from '../src/words/say.ts'
import type { AppContext } from './context.ts'
import { BASE_POLICY } from './policy.ts'
import { readerOf } from './reader.ts'

export type Notice = (say: Say) => { title: string; cause: string; advice: string }

const pageOf = (
  { title, cause, advice }: ReturnType<Notice>,
  lang: string,
): ReturnType<typeof html> => html`<!doctype html>
<html lang="${lang}"${isRightToLeft(lang) ? html` dir="rtl"` : ''}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>
:root { --page: #eceef2; --panel: #fff; --line: #dfe2e8; --ink: #181b21; --soft: #5d6573 }
@media (prefers-color-scheme: dark) { :root { --page: #0a0b0e; --panel: #16191f; --line: #282d36; --ink: #eceef2; --soft: #a0a8b6 } }
body { display: grid; place-items: center; box-sizing: border-box; min-height: 90vh; margin: 0; padding: 20px; background: var(--page); color: var(--ink); font: 16px/24px system-ui, sans-serif }
main { max-width: 340px; padding: 36px 28px; border: 1px solid var(--line); border-radius: 16px; background: var(--panel); text-align: center }
svg { padding: 14px; border-radius: 50%; background: var(--page); color: var(--soft) }
h1 { margin: 12px 0 8px; font-size: 20px; line-height: 28px; font-weight: 600 }
p { margin: 0; color: var(--soft); text-wrap: balance }
p + p { margin-top: 16px; color: var(--ink) }
</style>
</head>
<body>
<main>
<svg width="28" height="28" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="1.75" stroke-linecap="round" aria-hidden="true"><circle cx="12" cy="12" r="9"/><path d="M12 7.5v5M12 16.25v.01"/></svg>
<h1>${title}</h1>
<p>${cause}</p>
<p>${advice}</p>
</main>
</body>
</html>`

/** What a person sees of a link that cannot be used. */
export async function noticePage(c: AppContext, status: ErrorStatus | 200 | 500, notice: Notice): Promise<Response> {
  const { lang, say } = await readerOf(c, c.req.param('token'))
  c.header('Content-Security-Policy', `${BASE_POLICY}; style-src 'unsafe-inline'`)
  c.header('Vary', 'Accept-Language', { append: true })
  return c.html(pageOf(notice(say), lang), status, { 'Cache-Control': 'no-store', 'X-Robots-Tag': 'noindex' })
}
