import { afterAll, beforeAll, expect, test } from 'vitest'
import { launch, watchErrors } from '../support/browser.ts'
import { button, column, hello, surface, text } from '../support/messages.ts'
import { startNode } from '../support/processes.ts'

let browser: any
let server: any
beforeAll(async () => {
  ;[browser, server] = await Promise.all([launch(), startNode([])])
})
afterAll(() => Promise.all([browser.close(), server.stop()]))

const tabs = [
  { title: 'Status', child: 'status' },
  { title: 'Notes', child: 'notes' },
]
const card = surface([
  ...column(
    { id: 'tabs', component: 'Tabs', tabs },
    { id: 'modal', component: 'Modal', trigger: 'more', content: 'terms' },
  ),
  text('status', 'Paid in full'),
  text('notes', 'Left at the </noscript> gate'),
  text('terms', 'No refunds'),
  ...button('more', 'More', 'more'),
])

const render = (input, query = '') => server.post(`/v1/render?format=html&hydrate=true${query}`, input)

/** Opens the server's answer under its own content security policy. */
async function open(javaScriptEnabled, query = '', rewrite = (html) => html) {
  const response = await render(card, query)
  const body = rewrite(await response.text())
  const headers = Object.fromEntries(
    ['content-type', 'content-security-policy'].map((name) => [name, response.headers.get(name)]),
  )
  const page = await browser.newPage({ javaScriptEnabled, viewport: { width: 360, height: 400 } })
  const errors = watchErrors(page)
  await page.route(`${server.url}/page`, (route) => route.fulfill({ body, headers }))
  await page.goto(`${server.url}/page`)
  return { page, errors }
}

test.each(['', '&height=120'])('with scripts off, every tab and Modal can be read, once (%s)', async (query) => {
  const { page, errors } = await open(false, query)
  await page.locator('summary').click()
  const words = (await page.locator('main').innerText()).split(/\n+/)
  expect(words).toEqual(['Status', 'Paid in full', 'Notes', 'Left at the </noscript> gate', 'More', 'No refunds'])
  const [frame, last] = await Promise.all([page.locator('main').boundingBox(), page.locator('dialog').boundingBox()])
  expect(last.y + last.height).toBeLessThan(frame.y + frame.height)
  expect(errors).toEqual([])
})

test('with scripts on, the page looks as it would without the copy, and its tabs work', async () => {
  const { page, errors } = await open(true)
  const bare = await open(true, '', (html) => html.replace(/<noscript>.*?<\/noscript>/gs, ''))
  expect((await page.screenshot()).equals(await bare.page.screenshot())).toBe(true)
  await page.getByRole('tab', { name: 'Notes' }).click()
  await page.getByText('Left at the').waitFor()
  expect(await page.locator('main').innerText()).not.toMatch(/Paid in full|No refunds/)
  expect(errors).toEqual([])
})

test('a surface that hides nothing has no copy', async () => {
  expect(await (await render(hello)).text()).not.toContain('<noscript')
})
