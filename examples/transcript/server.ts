// A chat with a release-approval card: streamed from the server, alive once touched, and kept for each visitor.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { serve } from '@hono/node-server'
import { createApp, createRenderer, isActionAllowed } from 'a2ui-ssr'
import { build } from 'esbuild'
import { type Context, Hono } from 'hono'
import { deleteCookie, getCookie, setCookie } from 'hono/cookie'
import { html, raw } from 'hono/html'
import { streamSSE } from 'hono/streaming'
import { createElement } from 'react'
import { renderToString } from 'react-dom/server'
import { outcome, proposal, question, slowly } from './agent.ts'
import { Chat, type View } from './chat.tsx'

type Conversation = { role: string; content: string }[]

const actions = ['approve', 'reject']
const options = { theme: 'auto' }
const renderer = createRenderer({ actions, assetsUrl: '/a2ui/assets' })
const app = new Hono().route('/a2ui', createApp())

const opening: Conversation = [
  { role: 'user', content: question },
  { role: 'assistant', content: proposal },
]
/** A real host keeps these in its database. */
const conversations = new Map<string, Conversation>()
const visitorOf = (c: Context): string => getCookie(c, 'visitor') ?? ''

async function viewOf(conversation: Conversation): Promise<View> {
  const readOnly = conversation.length > opening.length
  const { turns = [], surfaces } = await renderer.json(conversation, { ...options, transcript: true, readOnly })
  return {
    turns: turns.map(({ role, text }) => ({ role, text })),
    card: surfaces[0],
    stage: readOnly ? 'decided' : 'proposed',
  }
}

const { css } = await renderer.json(opening, options)
const pageCss = readFileSync(join(import.meta.dirname, 'style.css'), 'utf8')
const { outputFiles } = await build({
  entryPoints: [join(import.meta.dirname, 'browser.ts')],
  outdir: import.meta.dirname,
  write: false,
  bundle: true,
  splitting: true,
  minify: true,
  format: 'esm',
})

app.get('/', async (c) => {
  if (!visitorOf(c)) setCookie(c, 'visitor', crypto.randomUUID(), { httpOnly: true, sameSite: 'Strict' })
  const stored = conversations.get(visitorOf(c))
  const first: View = stored ? await viewOf(stored) : { turns: [{ role: 'user', text: question }], stage: 'asked' }
  c.header('cache-control', 'no-store')
  return c.html(html`<!doctype html>
    <html lang="en">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Release chat</title>
    <link rel="icon" href="data:,">
    <style>${raw(css + pageCss)}</style>
    <script type="module" src="/scripts/browser.js"></script>
    <header><h1>Release chat</h1><form method="post" action="/restart"><button>Start again</button></form></header>
    <main data-view="${JSON.stringify(first)}">${raw(renderToString(createElement(Chat, { first })))}</main>`)
})

app.get('/scripts/:name', (c) => {
  const file = outputFiles.find(({ path }) => path === join(import.meta.dirname, c.req.param('name')))
  return file ? c.body(file.text, 200, { 'content-type': 'text/javascript' }) : c.notFound()
})

app.get('/reply', (c) =>
  streamSSE(c, async (stream) => {
    const send = (event: string, data: unknown): Promise<void> => stream.writeSSE({ event, data: JSON.stringify(data) })
    const visitor = visitorOf(c)
    const known = conversations.get(visitor)
    // A browser connects again after a loss of network. Starting over would take its card away.
    if (known) return send('view', await viewOf(known))
    if (visitor) conversations.set(visitor, opening)
    await send('view', { turns: (await viewOf(opening)).turns, stage: 'asked' })
    for await (const { event, data } of renderer.stream(slowly(proposal), options))
      if (event === 'surface') await send(event, data)
    await send('view', await viewOf(conversations.get(visitor) ?? opening))
  }),
)

app.post('/actions', async (c) => {
  const message = await c.req.json()
  if (!isActionAllowed(message, actions)) return c.text('That action is not allowed.', 403)
  const conversation = conversations.get(visitorOf(c))
  if (!conversation) return c.text('This conversation has ended. Reload the page.', 404)
  // The first decision stands, whatever an old tab sends.
  if (conversation.length > opening.length) return c.json(await viewOf(conversation))
  const approved = message.action.name === 'approve'
  const decided = [
    ...conversation,
    // The agent gets the whole action, and the transcript shows it as a line such as "Chose Approve".
    { role: 'user', content: JSON.stringify(message) },
    { role: 'assistant', content: outcome(approved, String(message.action.context?.note ?? '')) },
  ]
  const view = await viewOf(decided)
  conversations.set(visitorOf(c), decided)
  return c.json(view)
})

app.post('/restart', (c) => {
  conversations.delete(visitorOf(c))
  deleteCookie(c, 'visitor')
  return c.redirect('/', 303)
})

serve({ fetch: app.fetch, hostname: '127.0.0.1', port: Number(process.env.PORT ?? 3000) }, ({ port }) =>
  console.log(`The transcript is listening on http://127.0.0.1:${port}`),
)
