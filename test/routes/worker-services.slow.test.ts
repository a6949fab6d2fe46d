// Every request that the Worker makes goes to `outboundService`, so nothing here reaches a network.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Miniflare } from 'miniflare'
import { expect, onTestFinished, test, vi } from 'vitest'
import { partsOf } from '../support/adaptive-cards.ts'
import { button, column, surface, text } from '../support/messages.ts'
import { mockSlack, mockTeams } from '../support/mock-services.ts'
import { DIST, workerModules } from '../support/worker-modules.ts'

const CARD = surface(column(text('title', 'Expense 4411'), button('go', 'Approve', 'approve')))

test("the Worker finishes Slack's answer after it has responded, and verifies Teams' token", async () => {
  const [slack, teams] = [mockSlack(), mockTeams()]
  let release: () => void
  const released = new Promise<void>((resolve) => {
    release = resolve
  })
  const answers = []
  const workerd = new Miniflare({
    compatibilityDate: '2026-04-01',
    modulesRoot: DIST,
    modules: await workerModules("export { default } from './worker.js'"),
    r2Buckets: ['SNAPSHOTS'],
    bindings: {
      A2UI_API_KEY: 'key',
      A2UI_SIGNING_KEY: 'a key for tests, which is long enough to be accepted',
      A2UI_ANSWER_URL: 'https://host.example/',
      A2UI_ANSWER_SECRET: `whsec_${'a'.repeat(32)}`,
      A2UI_SLACK_SIGNING_SECRET: slack.config.slackSigningSecret,
      A2UI_TEAMS_APP_ID: teams.config.teamsAppId,
    },
    serviceBindings: { ASSETS: ({ url }) => new Response(readFileSync(join(DIST, 'assets', new URL(url).pathname))) },
    async outboundService(request) {
      const [{ url }, body] = [request, await request.text()]
      if (url !== 'https://host.example/') return (body ? slack : teams).config.fetch(url, { body })
      await released
      answers.push(body)
      return new Response()
    },
    host: '127.0.0.1',
    cf: false,
  })
  onTestFinished(() => workerd.dispose())
  const post = (path, init) => workerd.dispatchFetch(`http://localhost/v1/${path}`, init)
  const input = { method: 'POST', body: JSON.stringify(CARD), headers: { authorization: 'Bearer key' } }
  const render = async (format): Promise<any> => (await post(`render?format=${format}`, input)).json()

  const acknowledgement = await post('slack', slack.press(await render('slack'), 'Approve'))
  expect([acknowledgement.status, await acknowledgement.text(), slack.replies]).toEqual([200, '', []])
  release()
  const reply = await vi.waitUntil(() => slack.replies[0], 60_000)
  expect(JSON.stringify(reply.blocks)).toMatch(/Expense 4411.*Answered by ada: Approve/)

  const { data } = partsOf((await render('teams')).card).find(({ type }) => type === 'Action.Execute')
  expect(await (await post('teams', await teams.press(data))).text()).toMatch(/Expense 4411.*Answered by Ada: Approve/)
  expect(answers).toEqual([expect.stringContaining('"slack"'), expect.stringContaining('"teams"')])
})
