// Stand-ins for a mail server, Slack and the Bot Framework, written from their documentation.
import { createHmac, generateKeyPairSync } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { createInterface } from 'node:readline'
import { serve } from '@hono/node-server'
import { sign } from 'hono/jwt'
import { onTestFinished } from 'vitest'
import { partsOf } from './adaptive-cards.ts'

async function portOf(server) {
  await once(server, 'listening')
  onTestFinished(() => {
    server.close()
    server.closeAllConnections?.()
  })
  return server.address().port
}

/** Serves an app until the test ends, and gives its URL. */
export const listen = async (app) =>
  `http://127.0.0.1:${await portOf(serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false }))}`

export async function mockMailServer() {
  const inbox = []
  const server = createServer((socket) => {
    let lines: string[] | undefined
    socket.write('220 mock\r\n')
    createInterface({ input: socket, crlfDelay: Infinity }).on('line', (line) => {
      if (lines && line !== '.') return lines.push(line.replace(/^\./, ''))
      if (lines) inbox.push(lines.join('\r\n'))
      lines = line === 'DATA' ? [] : undefined
      socket.write(lines ? '354 go on\r\n' : '250 ok\r\n')
    })
  })
  return { inbox, port: await portOf(server.listen(0, '127.0.0.1')) }
}

/** What Slack reports for an input, given the labels of the options that were picked or the text that was typed. */
function slackState({ type, options }, entry) {
  const picked = options?.filter(({ text }) => [entry].flat().includes(text.text))
  if (type === 'checkboxes' || type === 'multi_static_select') return { type, selected_options: picked }
  if (picked) return { type, selected_option: picked[0] ?? null }
  return { type, [type === 'datepicker' ? 'selected_date' : 'value']: entry ?? null }
}

/** Give `config` to the app. What it sends to Slack is then kept in `replies`, and reaches no network. */
export function mockSlack() {
  const replies = []
  const config = {
    slackSigningSecret: 'slack-secret',
    async fetch(url, { body }) {
      replies.push({ url, ...JSON.parse(body) })
      return new Response('ok')
    },
  }
  function signed(form, { secret = config.slackSigningSecret, age = 0 } = {}) {
    const body = String(new URLSearchParams(form))
    const timestamp = String(Math.floor(Date.now() / 1000) - age)
    const signature = `v0=${createHmac('sha256', secret).update(`v0:${timestamp}:${body}`).digest('hex')}`
    return { method: 'POST', body, headers: { 'x-slack-request-timestamp': timestamp, 'x-slack-signature': signature } }
  }
  /** The request for a press of one of a message's buttons. `entries` is by label. */
  function press({ blocks }, label, entries = {}, { secret, age, ...more }: any = {}) {
    const button = partsOf(blocks).find(({ type, text }) => type === 'button' && text.text === label)
    const values = Object.fromEntries(
      blocks
        .filter(({ type }) => type === 'input')
        .map(({ block_id, label, element }) => [
          block_id,
          { [element.action_id]: slackState(element, entries[label.text]) },
        ]),
    )
    const payload = {
      type: 'block_actions',
      user: { id: 'U1', username: 'ada', name: 'ada' },
      response_url: 'https://hooks.slack.com/actions/T1/1/a',
      actions: [button],
      state: { values },
      ...more,
    }
    return signed({ payload: JSON.stringify(payload) }, { secret, age })
  }
  return { config, replies, signed, press }
}

const jwkOf = (key, more = {}) => ({ ...key.export({ format: 'jwk' }), kid: 'one', ...more })
export const rsaPair = () => generateKeyPairSync('rsa', { modulusLength: 2048 })

/** Give `config` to the app. It is then served the Bot Framework's keys, and `fetched` lists what it asked for. */
export function mockTeams(pair = rsaPair(), endorsements = ['msteams']) {
  const serviceUrl = 'https://smba.trafficmanager.net/emea/'
  const fetched = []
  const config = {
    teamsAppId: 'bot',
    async fetch(url) {
      fetched.push(url)
      return Response.json({ keys: [jwkOf(pair.publicKey, { use: 'sig', endorsements })] })
    },
  }
  /** The request for a press of an Action.Execute, whose `data` holds the entries. */
  async function press(data, { claims = {}, key = pair.privateKey, kid = 'one', ...more }: any = {}) {
    const now = Math.floor(Date.now() / 1000)
    const usual = { iss: 'https://api.botframework.com', aud: 'bot', serviceurl: serviceUrl, nbf: now, exp: now + 3600 }
    const activity = {
      type: 'invoke',
      name: 'adaptiveCard/action',
      channelId: 'msteams',
      serviceUrl,
      from: { id: '29:1', aadObjectId: 'object-1', name: 'Ada' },
      value: { action: { type: 'Action.Execute', data }, trigger: 'manual' },
      ...more,
    }
    const token = await sign({ ...usual, ...claims }, jwkOf(key, { kid, alg: 'RS256' }), 'RS256')
    return { method: 'POST', body: JSON.stringify(activity), headers: { authorization: `Bearer ${token}` } }
  }
  return { config, fetched, press }
}
