// A chat transcript with a release-approval card: drawn on the server, alive once touched.
import { serve } from '@hono/node-server'
import { createApp, createRenderer, isActionAllowed } from 'a2ui-ssr'
import { Hono } from 'hono'
import { html, raw } from 'hono/html'
import { approvalCard, decided } from './agent.ts'

const actions = ['approve', 'reject']
const renderer = createRenderer({ actions, strict: true, assetsUrl: '/a2ui/assets' })
const app = new Hono().route('/a2ui', createApp())

app.get('/', async (c) => {
  const { surfaces, css } = await renderer.json(approvalCard)
  const cards = surfaces.map(
    ({ html: markup, ...state }) =>
      html`${raw(markup)}<script type="application/json" data-a2ui-state>${raw(JSON.stringify(state).replaceAll('<', '\\u003c'))}</script>`,
  )
  return c.html(html`<!doctype html>
    <html lang="en">
    <title>Release chat</title>
    <link rel="icon" href="data:,">
    <style>
      ${raw(css)}
      body { max-width: 448px; margin: 40px auto; background: #f4f5f7; font: 15px/22px a2ui-sans, sans-serif }
      .user { width: fit-content; margin-left: auto; padding: 8px 14px; border-radius: 16px; background: #2b5ce6; color: white }
    </style>
    <p class="user">Is 2.4 ready to ship?</p>
    <p>It is. It only needs your approval.</p>
    ${cards}
    <script src="/a2ui/assets/loader.js"></script>
    <script>
      // The host owns the transport: here, one request for each action.
      document.addEventListener('a2ui-hydrated', ({ target, detail: store }) => {
        target.addEventListener('a2ui-action', async ({ detail }) => {
          const response = await fetch('/actions', { method: 'POST', body: JSON.stringify(detail) })
          if (response.ok) store.push(await response.json())
        })
      })
    </script>`)
})

app.post('/actions', async (c) => {
  const message = await c.req.json()
  if (!isActionAllowed(message, actions)) return c.text('That action is not allowed.', 403)
  return c.json(decided(message.action.name === 'approve' ? 'approved' : 'rejected'))
})

serve({ fetch: app.fetch, hostname: '127.0.0.1', port: Number(process.env.PORT ?? 3000) }, ({ port }) =>
  console.log(`The transcript is listening on http://127.0.0.1:${port}`),
)
