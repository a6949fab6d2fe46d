import { expect, test } from 'vitest'
import { launch, watchErrors } from '../support/browser.ts'
import { ROOT, start } from '../support/processes.ts'

test('the transcript example streams, keeps the focus, and remembers the decision', async ({ onTestFinished }) => {
  const [browser, example] = await Promise.all([
    launch(),
    start(['--import', 'tsx', 'examples/transcript/server.ts'], /listening on http:\S+:(\d+)\n/, {
      cwd: ROOT,
      env: { PORT: '0' },
    }),
  ])
  onTestFinished(async () => void (await Promise.all([browser.close(), example.stop()])))
  const page = await browser.newPage({ viewport: { width: 360, height: 720 }, colorScheme: 'dark' })
  const errors = watchErrors(page)
  const status = page.locator('[data-a2ui-id="status"]')
  const note = page.getByLabel('Note for the team')

  await page.goto(example.url)
  await note.focus()
  await page.keyboard.type('Ship it before lunch', { delay: 30 })
  await page.getByRole('button', { name: 'Reject' }).waitFor()
  expect(await note.evaluate((input) => input === document.activeElement)).toBe(true)
  expect(await status.textContent()).toBe('Status: pending')
  expect(await status.evaluate((element) => getComputedStyle(element).color)).toBe('rgb(236, 238, 242)')
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(360)

  // A stream that connects again gets the card as it stands, and no view without it.
  expect(await page.evaluate(`fetch('/reply').then((reply) => reply.text())`)).toMatch(
    /^event: view\ndata: .*"card".*\n\n$/,
  )

  await page.getByRole('button', { name: 'Approve' }).click()
  await page.locator('li:focus', { hasText: 'on its way' }).waitFor()
  expect(await status.textContent()).toBe('Status: approved')

  await page.route('**/scripts/whole-*', (route) => route.abort())
  await page.reload()
  const failure = page.waitForEvent('console', (line) => line.text().includes('could not be loaded'))
  await status.click()
  await failure
  expect([await status.textContent(), await note.inputValue()]).toEqual(['Status: approved', 'Ship it before lunch'])
  expect((await example.post('/actions', { version: 'v0.9', action: { name: 'delete_everything' } })).status).toBe(403)
  expect(errors).toEqual([])
})
