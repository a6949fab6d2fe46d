// Slack and Teams are injected mocks: nothing here reaches a network.
import { expect, onTestFinished, test, vi } from 'vitest'
import { createApp, createRenderer, readAction } from '../../src/entries/node.ts'
import { cardProblems, partsOf } from '../support/adaptive-cards.ts'
import { button, column, create, surface, text, update } from '../support/messages.ts'
import { mockSlack, mockTeams, rsaPair } from '../support/mock-services.ts'
import { scratch } from '../support/processes.ts'

const signingKey = 'a key for tests, which is long enough to be accepted'
const pair = rsaPair()
const note = { path: '/note' }
const CARD = surface(
  column(
    text('title', 'Expense 4411'),
    { id: 'note', component: 'TextField', label: 'Note', value: note },
    button('approve', 'Approve', 'approve', {
      action: { event: { name: 'approve', context: { note } } },
      checks: [{ condition: { call: 'required', args: { value: note } }, message: 'Give a note' }],
    }),
    button('reject', 'Reject', 'reject'),
  ),
  { note: '' },
)

function open(config, take = async () => {}) {
  const answers = []
  const app = createApp({
    signingKey,
    apiKey: 'key',
    publicUrl: 'https://cards.example',
    store: scratch(),
    log: false,
    onAnswer: (answer) => take().then(() => void answers.push(answer)),
    ...config,
  })
  async function render(format, input = CARD) {
    const init = { method: 'POST', body: JSON.stringify(input), headers: { authorization: 'Bearer key' } }
    return (await app.request(`/v1/render?format=${format}`, init)).json()
  }
  return { answers, render, post: async (service, request) => app.request(`/v1/${service}`, await request) }
}

const dataOf = ({ card }, label) => partsOf(card).find(({ title }) => title === label).data

function later(ms) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + ms })
  onTestFinished(() => void vi.useRealTimers())
}

test('Slack: a failed check is told, the answer replaces the message, and a repeat is not delivered', async () => {
  const slack = mockSlack()
  const { answers, render, post } = open(slack.config)
  const message = await render('slack')
  async function replyTo(...press) {
    expect((await post('slack', slack.press(message, ...press))).status).toBe(200)
    return vi.waitUntil(() => slack.replies.shift(), 60_000)
  }
  expect(await replyTo('Approve')).toMatchObject({
    replace_original: false,
    response_type: 'ephemeral',
    blocks: [{ text: { type: 'plain_text', text: 'Your answer was not recorded. Give a note' } }],
  })
  const answered = await replyTo('Approve', { Note: 'Zoë & co' })
  expect(answered).toMatchObject({ url: 'https://hooks.slack.com/actions/T1/1/a', replace_original: true })
  expect(JSON.stringify(answered.blocks)).toMatch(/Expense 4411.*Zoë & co.*Answered by ada: Approve/)
  expect(partsOf(answered.blocks).filter(({ type }) => ['button', 'input'].includes(type))).toEqual([])
  const repeat = await replyTo('Reject', {}, { user: { id: 'U2', name: 'bo' } })
  expect(JSON.stringify(repeat.blocks)).toContain('Already answered by ada: Approve')
  expect(answers).toMatchObject([
    { action: { name: 'approve', context: { note: 'Zoë & co' } }, by: { service: 'slack', id: 'U1', name: 'ada' } },
  ])
})

test("replies in Slack and Teams are in the card's language", async () => {
  const [slack, teams] = [mockSlack(), mockTeams(pair)]
  const inSlack = open(slack.config)
  const message = await inSlack.render('slack&locale=de')
  await inSlack.post('slack', slack.press(message, 'Reject'))
  expect(JSON.stringify(await vi.waitUntil(() => slack.replies[0], 60_000))).toContain('Beantwortet von ada: Reject')
  const inTeams = open(teams.config)
  const data = dataOf(await inTeams.render('teams&locale=de'), 'Approve')
  const refused = await inTeams.post('teams', teams.press(data))
  expect(await refused.text()).toContain('Ihre Antwort wurde nicht gespeichert. Give a note')
})

test('a message with another card in it is not replaced', async () => {
  const slack = mockSlack()
  const { render, post } = open(slack.config)
  const message = await render('slack', [...CARD, create({ surfaceId: 'b' }), update([text('root', 'More')], 'b')])
  await post('slack', slack.press(message, 'Reject'))
  const reply = await vi.waitUntil(() => slack.replies[0], 60_000)
  expect([reply.replace_original, reply.blocks[0].elements[0].text]).toEqual([false, 'Answered by ada: Reject'])
})

test('Slack: only a fresh request with its signature is taken, and only a press is answered', async () => {
  const slack = mockSlack()
  const { answers, render, post } = open(slack.config)
  const message = await render('slack')
  const press = (more = {}) => slack.press(message, 'Reject', {}, more)
  const changed = { ...press(), body: press().body.replace('U1', 'U2') }
  for (const request of [...[{ secret: 'x' }, { age: 400 }, { age: -400 }].map(press), changed, { method: 'POST' }])
    expect((await post('slack', request)).status).toBe(401)
  expect((await open({}).post('slack', press())).status).toBe(401)
  for (const request of [slack.signed({ ssl_check: '1' }), press({ actions: [{ action_id: 'note' }] })])
    expect((await post('slack', request)).status).toBe(200)
  expect([answers, slack.replies]).toEqual([[], []])
})

test('Slack: no other host is called back', async () => {
  const slack = mockSlack()
  const { render, post } = open(slack.config)
  const message = await render('slack')
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => logged.mockRestore())
  const urls = ['https://hooks.slack.com.example/', 'https://hooks.slack.com@a.example/', 'http://hooks.slack.com/']
  for (const response_url of urls) await post('slack', slack.press(message, 'Approve', {}, { response_url }))
  await expect.poll(() => logged.mock.calls.length).toBe(urls.length)
  expect(slack.replies).toEqual([])
})

test('both respond while the host hangs, and neither says that a refused answer is recorded', async () => {
  const [slack, teams] = [mockSlack(), mockTeams(pair)]
  let fail: (error: Error) => void
  const hanging = new Promise<void>((_, reject) => {
    fail = reject
  })
  const [one, other] = [slack, teams].map(({ config }) => open(config, () => hanging))
  const [inSlack, inTeams] = await Promise.all([
    one.post('slack', slack.press(await one.render('slack'), 'Reject')),
    other.post('teams', teams.press(dataOf(await other.render('teams'), 'Reject'))),
  ])
  expect([inSlack.status, slack.replies]).toEqual([200, []])
  expect(await inTeams.json()).toMatchObject({
    statusCode: 500,
    value: { message: expect.stringContaining('not confirmed yet') },
  })
  fail(new Error('The database is down'))
  const reply = await vi.waitUntil(() => slack.replies[0], 60_000)
  expect([reply.replace_original, reply.blocks[0].text.text]).toEqual([false, expect.stringMatching(/not recorded/)])
})

test('Teams: a failed check is told, the response replaces the card, and a repeat is not delivered', async () => {
  const teams = mockTeams(pair)
  const { answers, render, post } = open(teams.config)
  const message = await render('teams')
  const [approve, reject] = [dataOf(message, 'Approve'), dataOf(message, 'Reject')]
  const responseTo = async (data) => (await post('teams', teams.press(data))).json()
  expect(await responseTo(approve)).toEqual({
    statusCode: 200,
    type: 'application/vnd.microsoft.activity.message',
    value: 'Your answer was not recorded. Give a note',
  })
  expect((await post('teams', teams.press({}, { type: 'message', value: approve }))).status).toBe(422)
  const { type, value } = await responseTo({ ...approve, note: 'Fine' })
  expect([type, cardProblems(value)]).toEqual(['application/vnd.microsoft.card.adaptive', []])
  expect(JSON.stringify(value)).toMatch(/Expense 4411.*Fine.*Answered by Ada: Approve/)
  expect(JSON.stringify(value)).not.toMatch(/"(Action|Input)\./)
  expect(JSON.stringify(await responseTo(reject))).toContain('Already answered by Ada: Approve')
  expect(answers).toMatchObject([{ action: { context: { note: 'Fine' } }, by: { service: 'teams', id: 'object-1' } }])
  expect(teams.fetched).toEqual(['https://login.botframework.com/v1/.well-known/keys'])
  later(400 * 86_400_000)
  expect((await responseTo(reject)).value).toContain('has expired')
})

test("Teams: only the Bot Framework's live token for this bot is taken", async () => {
  const teams = mockTeams(pair)
  const { answers, render, post } = open(teams.config)
  const data = dataOf(await render('teams'), 'Reject')
  const now = Date.now() / 1000
  const claims = [
    { aud: 'x' },
    { iss: 'x' },
    { serviceurl: 'x' },
    { exp: now - 400 },
    { exp: undefined },
    { nbf: now + 900 },
  ]
  const others = [{ key: rsaPair().privateKey }, { kid: 'two' }, { channelId: 'webchat' }]
  for (const more of [...claims.map((claims) => ({ claims })), ...others])
    expect((await post('teams', teams.press(data, more))).status, JSON.stringify(more)).toBe(401)
  expect((await post('teams', { method: 'POST' })).status).toBe(401)
  const unreachable = { ...teams.config, fetch: () => Promise.reject(new Error('offline')) }
  for (const config of [{}, mockTeams(pair, ['webchat']).config, unreachable])
    expect((await open(config).post('teams', teams.press(data))).status).toBe(401)
  expect((await post('teams', teams.press({}, { type: 'conversationUpdate', value: undefined }))).status).toBe(200)
  expect([answers, teams.fetched.length]).toEqual([[], 1])
  later(600_000)
  await post('teams', teams.press(data, { kid: 'two' }))
  expect(teams.fetched).toHaveLength(2)
})

test('a button is an Action.Execute only for our own route, and readAction reads both kinds', async () => {
  const actionsOf = async (config) =>
    partsOf((await createRenderer({ signingKey, ...config }).teams(CARD)).card).filter(({ data }) => data)
  const [[, submit], [, execute]] = [await actionsOf({}), await actionsOf({ teamsAppId: 'bot' })]
  expect([submit.type, execute.type]).toEqual(['Action.Submit', 'Action.Execute'])
  for (const value of [submit.data, { action: execute }])
    expect(await readAction({ value }, { signingKey })).toMatchObject({ action: { name: 'reject' } })
})
