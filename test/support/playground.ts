import { expect, onTestFinished } from 'vitest'
import { watchErrors } from './browser.ts'

export const poll = (read) => expect.poll(read, { timeout: 15_000 })

export async function openPlayground(browser, url, width = 1280, colorScheme = 'light') {
  const page = await browser.newPage({ viewport: { width, height: 800 }, colorScheme })
  onTestFinished(() => page.close())
  const errors = watchErrors(page)
  const pane = (name) => page.getByRole('region', { name, exact: true })
  await page.goto(url)
  return {
    page,
    errors,
    pane,
    live: page.frameLocator('.live iframe'),
    shows: (name, words) => poll(() => pane(name).innerText()).toContain(words),
    type: (input) =>
      page.getByLabel('Messages').fill(typeof input === 'string' ? input : JSON.stringify(input, null, 1)),
    /** A phone shows one view at a time. */
    view: (name) => width > 720 || page.getByRole('radio', { name }).check(),
    idle: () => page.locator('main[aria-busy=false]').waitFor(),
    format: (name) => page.getByRole('radio', { name, exact: true }).check(),
  }
}
