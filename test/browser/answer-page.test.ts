import { once } from 'node:events'
import { createServer } from 'node:http'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { ANSWERING, expense, linksIn } from '../support/answers.ts'
import { launch } from '../support/browser.ts'
import { surface } from '../support/messages.ts'
import { ROOT, startNode } from '../support/processes.ts'

let browser: any
let server: any
let received: any
const host = createServer(async (request, response) => {
  received = JSON.parse(Buffer.concat(await request.toArray()).toString()).action
  response.end()
})
beforeAll(async () => {
  await once(host.listen(0, '127.0.0.1'), 'listening')
  const env = {
    A2UI_SIGNING_KEY: ANSWERING.signingKey,
    A2UI_ANSWER_URL: `http://127.0.0.1:${(host.address() as any).port}`,
    A2UI_ANSWER_SECRET: `whsec_${Buffer.alloc(32, 7).toString('base64')}`,
  }
  ;[browser, server] = await Promise.all([
    launch(),
    startNode(['--catalog', `${ROOT}test/fixtures/react/answers.tsx`], { env }),
  ])
})
afterAll(() => Promise.all([browser?.close(), server?.stop(), host.close()]))

/** Follows the first button of an input's email, on a phone with no script. */
async function follow(input) {
  const link = encodeURIComponent(`${server.url}/v1/answer/{token}`)
  const { html } = await (await server.post(`/v1/render?format=email&link=${link}`, input)).json()
  const page = await browser.newPage({ viewport: { width: 360, height: 700 }, javaScriptEnabled: false })
  await page.goto(server.url + linksIn(html)[0])
  return page
}

test('a failed check takes the focus, and Enter then presses the chosen button', async () => {
  const page = await follow(expense)
  await page.getByLabel('Design').check()
  await page.getByLabel('Urgent').uncheck()
  await page.getByRole('button', { name: 'Approve' }).click()
  await page.waitForSelector('input[name=note]:focus')
  await page.keyboard.type('Fine')
  await page.keyboard.press('Enter')
  await page.getByText('Your answer is recorded').waitFor()
  expect(received).toMatchObject({
    name: 'approve',
    context: { note: 'Fine', urgent: false, share: 40, team: ['design'] },
  })
})

test("a React view's inputs, and Radix's, give what their handlers would store", async () => {
  const data = { why: '', days: 3, due: '2027-05-01', size: 1, urgent: true, tags: ['red'], plan: 'pro', team: 'sales' }
  const bound = Object.fromEntries(Object.keys(data).map((name) => [name, { path: `/${name}` }]))
  const root = { id: 'root', component: 'Form', ...bound, send: { event: { name: 'send', context: bound } } }
  const page = await follow(surface([root], data, { catalogId: 'test:answers' }))
  await page.getByLabel('Why').fill('A\nB')
  await page.getByLabel('Size').selectOption('Large')
  await page.getByLabel('Team').selectOption('Design')
  for (const label of ['Urgent', 'red', 'blue', 'free']) await page.getByLabel(label, { exact: true }).click()
  await page.getByRole('button', { name: 'Send' }).click()
  await page.getByText('Your answer is recorded').waitFor()
  expect(received.context).toEqual({
    ...data,
    why: 'A\nB',
    size: 2,
    urgent: false,
    tags: ['blue'],
    plan: 'free',
    team: 'design',
  })
})
