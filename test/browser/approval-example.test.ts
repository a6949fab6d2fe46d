// A form goes out by each channel, is filled in, and comes back as the action that the live card sends.
import { Hono } from 'hono'
import { createTransport } from 'nodemailer'
import PostalMime from 'postal-mime'
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest'
import { question } from '../../examples/approval/agent.ts'
import { createHost } from '../../examples/approval/host.ts'
import { showCard } from '../support/adaptive-cards.ts'
import { launch, openRendered } from '../support/browser.ts'
import { listen, mockMailServer, mockSlack, mockTeams } from '../support/mock-services.ts'
import { scratch, start, startNode } from '../support/processes.ts'

const KEY = 'k3Jx9vQ2mZ7pL5wR8tY1bN4cH6dF0sGaUeIoPqXyW-_'
const CARD = question('expense')
const NOTE = 'Fine & "dandy", <b>Zoë</b> 100% +1'
const FAILED_CHECK = 'Look at the receipts'

let browser: any
let live: any

async function fillIn(page) {
  await page.getByLabel('Comment').fill(NOTE)
  await page.locator('[type=date]').fill('2027-03-15')
  await page.getByRole('radio', { name: 'Training' }).check()
  await page.getByRole('checkbox').check()
}

beforeAll(async () => {
  browser = await launch()
  const [server, page] = await Promise.all([startNode(), browser.newPage()])
  try {
    await openRendered(page, server, CARD, 'hydrate=true')
    await page.evaluate(`addEventListener('a2ui-action', ({ detail }) => { window.sent = detail })`)
    await page.getByLabel('Comment').click()
    await page.waitForSelector('[data-a2ui-hydrated]')
    await fillIn(page)
    await page.getByRole('button', { name: 'Approve' }).click()
    const { action } = await (await page.waitForFunction(() => (window as any).sent)).jsonValue()
    live = { ...action, timestamp: expect.stringMatching(/^\d{4}-.*Z$/) }
  } finally {
    await server.stop()
  }
})
afterAll(() => browser?.close())

async function newPage() {
  const page = await browser.newPage({ viewport: { width: 360, height: 720 } })
  onTestFinished(() => page.close())
  return page
}

async function openHost(settings = {}) {
  const acted = []
  const site = new Hono()
  const url = await listen(site)
  const onAnswer = ({ action }) => acted.push(action)
  const { app, ask } = createHost({
    signingKey: KEY,
    publicUrl: url,
    store: scratch(),
    log: false,
    onAnswer,
    ...settings,
  })
  site.route('/', app)
  return { url, acted, ...(await ask(CARD, 'ada@example.com')) }
}

const linksOf = ({ html }) => [...new Set(html.match(/http:[^"]+\/answer\/[^"]+/g))] as string[]

test('the live card sends every entry', () => {
  const entries = { budget: ['training'], payOn: '2027-03-15', note: NOTE, receipts: true }
  expect(live.context).toEqual({ claim: 'claim-7f3a', ...entries })
})

test('by email: the link only asks, and the POST acts once', async () => {
  const [{ email, acted }, mail, page] = await Promise.all([openHost(), mockMailServer(), newPage()])
  const transport = createTransport({ host: '127.0.0.1', port: mail.port })
  await transport.sendMail({ ...email, from: 'agent@example.com', to: 'ada@example.com' })
  const received = await PostalMime.parse(mail.inbox[0])
  expect(received.html).not.toContain('claim-7f3a')

  // As a mail scanner does.
  const links = linksOf(received)
  expect(await Promise.all(links.map(async (link) => (await fetch(link)).status))).toEqual([200, 200])
  await page.setContent(received.html)
  await page.getByRole('link', { name: 'Approve' }).click()
  await page.getByRole('button', { name: 'Approve' }).click()
  await page.getByText(FAILED_CHECK).first().waitFor()
  expect(acted).toEqual([])

  await fillIn(page)
  await page.getByRole('button', { name: 'Approve' }).click()
  await expect.poll(() => acted).toEqual([live])
  expect((await fetch(links[1], { method: 'POST', body: new URLSearchParams() })).status).toBe(409)
  expect(acted).toEqual([live])
})

test('by Slack', async () => {
  const mock = mockSlack()
  const { url, slack, acted } = await openHost(mock.config)
  const entries = { Comment: NOTE, 'Pay on': '2027-03-15', Budget: 'Training', 'I have seen the receipts': 'Yes' }
  async function replyTo(label, given) {
    await fetch(`${url}/v1/slack`, mock.press(slack, label, given))
    return JSON.stringify(await vi.waitUntil(() => mock.replies.shift(), 60_000))
  }
  expect(await replyTo('Approve', {})).toContain(FAILED_CHECK)
  expect(await replyTo('Approve', entries)).toContain('Answered by ada: Approve')
  expect(await replyTo('Reject', entries)).toContain('Already answered by ada: Approve')
  expect(acted).toEqual([live])
})

test('by Teams, as the official renderer submits the card', async () => {
  const [mock, page] = [mockTeams(), await newPage()]
  const { url, teams, acted } = await openHost(mock.config)
  await showCard(page, teams.card)
  await fillIn(page)
  await page.getByRole('button', { name: 'Approve' }).click()
  const response = await fetch(`${url}/v1/teams`, await mock.press(await page.evaluate('submitted')))
  await showCard(page, (await response.json()).value)
  expect(await page.locator('body').innerText()).toMatch(/Training.*Answered by Ada: Approve/s)
  expect(await page.locator('button, input').count()).toBe(0)
  expect(acted).toEqual([live])
})

test('the example starts with no key or address, and its email can be answered', async () => {
  const args = ['--import', 'tsx', 'examples/approval/server.ts']
  const example = await start(args, /listening on http:\S+:(\d+)\n/, { env: { PORT: '0', STORE: scratch() } })
  onTestFinished(() => example.stop())
  const page = await newPage()
  await page.goto(example.url)
  await page.getByRole('link', { name: 'Reject' }).click()
  const answered = page.waitForResponse((response) => response.request().method() === 'POST')
  await page.getByRole('button', { name: 'Reject' }).click()
  expect((await answered).status()).toBe(200)
})
