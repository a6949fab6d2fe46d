// An approval that can be answered from an email, Slack or Teams. It sends nothing: open the email in a browser.
import { randomBytes, randomUUID } from 'node:crypto'
import { once } from 'node:events'
import type { AddressInfo } from 'node:net'
import { serve } from '@hono/node-server'
import { Hono } from 'hono'
import { question } from './agent.ts'
import { createHost } from './host.ts'

const { env } = process
const site = new Hono()
const server = serve({ fetch: site.fetch, hostname: '127.0.0.1', port: Number(env.PORT ?? 3000) })
await once(server, 'listening')
const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`

const secret = (): string => randomBytes(32).toString('base64url')
const { app, ask } = createHost({
  publicUrl: `${env.PUBLIC_URL ?? url}/a2ui`,
  signingKey: env.A2UI_SIGNING_KEY ?? secret(),
  // This host renders through the library, so nobody needs the key of the API.
  apiKey: secret(),
  store: env.STORE,
  slackSigningSecret: env.A2UI_SLACK_SIGNING_SECRET,
  teamsAppId: env.A2UI_TEAMS_APP_ID,
  log: false,
})
site.route('/a2ui', app)

// These stand in for an outbox, and each visit asks anew. A real host hands the results to nodemailer, Slack and Teams.
const askAnew = (): ReturnType<typeof ask> => ask(question(randomUUID()), 'approver@example.com')
site.get('/', async (c) => {
  const { html, attachments } = (await askAnew()).email
  return c.html(
    attachments.reduce(
      (page, { cid, contentType, content }) => page.replaceAll(`cid:${cid}`, `data:${contentType};base64,${content}`),
      html,
    ),
  )
})
site.get('/outbox.json', async (c) => c.json(await askAnew()))
console.log(`The approval example is listening on ${url}`)
