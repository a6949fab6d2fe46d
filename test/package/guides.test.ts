// The pages of docs/guides, followed as they are written, from an empty folder to their result.
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Hono } from 'hono'
import PostalMime from 'postal-mime'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { launch, watchErrors } from '../support/browser.ts'
import { openGuide, shell } from '../support/guide.ts'
import { button, column, surface } from '../support/messages.ts'
import { listen, mockMailServer, mockSlack } from '../support/mock-services.ts'
import { freePort, ROOT, scratch } from '../support/processes.ts'
import { pack } from '../support/tarball.ts'

let tarball: string
let browser: any

beforeAll(async () => {
  tarball = pack(scratch()).path
  browser = await launch()
})
afterAll(() => browser?.close())

async function newPage() {
  const page = await browser.newPage()
  onTestFinished(() => page.close())
  page.setDefaultTimeout(240_000)
  return page
}

/** A service that keeps the JSON that is posted to one path, and always gives the same reply. */
async function mockService(path, reply) {
  const posted = []
  const app = new Hono().post(path, async (c) => {
    posted.push(await c.req.json())
    return c.json(reply)
  })
  return { posted, url: await listen(app) }
}

test('cards in a Next chat app', async () => {
  const content = `One more thing.\n${JSON.stringify(surface(column(button('taxi', 'Call a taxi', 'taxi'))))}`
  const model = await mockService('/chat/completions', { choices: [{ message: { role: 'assistant', content } }] })
  const guide = openGuide('next-chat.md', tarball, { PORT: '0', MODEL_URL: model.url, NEXT_TELEMETRY_DISABLED: '1' })
  await guide.follow([1, 2, 3, 4])
  const offline = { NODE_OPTIONS: `--require ${JSON.stringify(join(ROOT, 'test/fixtures/apps/offline.cjs'))}` }
  const { server, shown } = await guide.follow([5], offline)

  const page = await newPage()
  const errors = watchErrors(page)
  const name = page.getByLabel('Your name')
  async function say(words) {
    await page.getByLabel('Message').fill(words)
    await page.getByRole('button', { name: 'Send' }).click()
  }
  async function expectBooked() {
    for (const line of ['A table, please', ...shown.split('\n')]) await page.getByText(line, { exact: true }).waitFor()
    await expect.poll(() => name.isDisabled()).toBe(true)
    expect(await name.inputValue()).toBe('Ada')
  }

  await page.goto(server.url)
  await say('A table, please')
  await name.fill('Ada')
  await page.getByRole('button', { name: 'Book' }).click()
  await expectBooked()
  await page.reload()
  await expectBooked()
  expect(await (await fetch(server.url)).text()).not.toContain('A table, please')

  await page.goto('about:blank')
  await server.stop()
  await guide.follow([6])
  const { server: withModel } = await guide.follow([5], offline)
  await page.goto(withModel.url)
  await say('Anything else?')
  await page.getByRole('button', { name: 'Call a taxi' }).click()
  await page.getByText('Chose Call a taxi').waitFor()
  const { messages } = model.posted.at(-1)
  expect(messages.map(({ role }) => role)).toEqual(['system', 'user', 'assistant', 'user'])
  expect(messages[0].content).toContain('### TextField')
  expect(JSON.parse(messages[3].content).action.name).toBe('taxi')

  expect(errors).toEqual([])
  expect(server.log() + withModel.log()).not.toMatch(/warning|error/i)
  expect(guide.left()).toEqual([])
})

test('an approval by email and Slack', async () => {
  const slack = mockSlack()
  const guide = openGuide('approval.md', tarball, {
    PORT: await freePort(),
    A2UI_SLACK_SIGNING_SECRET: slack.config.slackSigningSecret,
    SMTP_URL: undefined,
    SLACK_WEBHOOK_URL: undefined,
  })
  const { server } = await guide.follow([1, 2, 3])
  const answers = () => server.log().match(/^Answer from .*/gm) ?? []
  const page = await newPage()
  async function press(html, label) {
    await page.goto('about:blank')
    await page.setContent(html)
    await page.getByRole('link', { name: label }).click()
    await page.waitForURL(`${server.url}/**`)
  }
  async function approve(html) {
    const before = answers()
    await press(html, 'Approve')
    await page.getByLabel('Comment').fill('Fine by me')
    expect(answers()).toEqual(before)
    await page.getByRole('button', { name: 'Approve' }).click()
    await page.getByText('Your answer is recorded').waitFor()
  }

  const { shown: byEmail } = await guide.follow([4])
  await approve(guide.read('email.html'))
  await expect.poll(answers).toEqual([byEmail])
  await press(guide.read('email.html'), 'Reject')
  expect(await page.locator('body').innerText()).toMatch(/already.*Approve/is)

  const mail = await mockMailServer()
  await guide.follow([4], { SMTP_URL: `smtp://127.0.0.1:${mail.port}` })
  expect(mail.inbox).toHaveLength(1)
  const email = await PostalMime.parse(mail.inbox[0])
  expect(email).toMatchObject({ subject: 'Expense 4411', to: [{ address: 'you@example.com' }] })
  await approve(email.html)

  await guide.follow([5])
  expect(JSON.parse(guide.read('slack.json')).text).toContain('Expense 4412')
  const webhook = await mockService('/', 'ok')
  const { shown: bySlack } = await guide.follow([5], { SLACK_WEBHOOK_URL: webhook.url })
  expect(webhook.posted).toHaveLength(1)
  async function pressInSlack(label, more = {}) {
    // With a `response_url`, the server would reply to the real Slack.
    const from = { user: { id: 'U024BE7LH' }, response_url: undefined, ...more }
    const request = slack.press(webhook.posted[0], label, { Comment: 'No receipt' }, from)
    return (await fetch(`${server.url}/v1/slack`, request)).status
  }
  expect(await pressInSlack('Approve', { secret: 'another' })).toBe(401)
  expect(await pressInSlack('Reject')).toBe(200)
  await expect.poll(answers).toContain(bySlack)
  expect(await pressInSlack('Approve')).toBe(200)
  expect((await server.post('/v1/render', '[]')).status).toBe(401)

  await server.stop()
  expect(answers()).toEqual([byEmail, byEmail, bySlack])
  expect(guide.left()).toEqual([])
})

test('regression tests of a catalog in CI', async () => {
  const settings = join(scratch(), 'gitconfig')
  writeFileSync(settings, '[user]\nname = test\nemail = test@example.com\n')
  const guide = openGuide('regression.md', tarball, { GIT_CONFIG_GLOBAL: settings })
  await guide.follow([1, 2, 3, 4])
  expect(readdirSync(join(guide.cwd, 'stories/__baselines__'), { recursive: true }).join()).toMatch(
    /Price.*dark.*\.png/,
  )

  const { output, shown } = await guide.follow([5])
  expect(output).toContain(shown)
  expect(output).not.toMatch(/changed.*OrderStatus|\(OrderStatus\)/)
  expect(guide.read('a2ui-report.html')).toContain('Price')
  await guide.follow([6, 7])
  expect(guide.left()).toEqual([])

  // CI has only what was committed.
  const ci = { cwd: scratch(), env: { CI: 'true' } }
  onTestFinished(() => rmSync(ci.cwd, { recursive: true }), 120_000)
  await shell(`git clone ${JSON.stringify(guide.cwd)} .`, ci)
  const workflow = guide.read('.github/workflows/catalog.yml')
  const values = (key) => [...workflow.matchAll(new RegExp(` ${key}: (.*)`, 'g'))].map(([, value]) => value)
  const has = (key) => existsSync(join(ci.cwd, values(key)[0]))
  expect(has('node-version-file')).toBe(true)
  expect(has('path')).toBe(false)
  for (const command of values('run')) await shell(command, ci)

  writeFileSync(join(ci.cwd, 'src/catalog.css'), guide.read('src/catalog.css').replace('#b45309', '#b91c1c'))
  expect(await shell(values('run').at(-1), { ...ci, status: 1 })).toContain('OrderStatus')
  expect(has('path')).toBe(true)
})
