import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'

function findBrowser(variable, names) {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)))
  const path = process.env[variable] ?? onPath.find(existsSync)
  if (!path) throw new Error(`${names[0]} was not found. Install it, or set ${variable} to its path.`)
  return path
}

/** Playwright cannot drive Firefox ESR, so this is a Puppeteer browser, over WebDriver BiDi. */
export async function launchFirefox() {
  const puppeteer = await import('puppeteer-core')
  return puppeteer.launch({
    browser: 'firefox',
    executablePath: findBrowser('FIREFOX', ['firefox-esr', 'firefox']),
    // No name resolves, so that it cannot call home.
    extraPrefsFirefox: { 'network.dns.disabled': true },
  })
}

export function launch(...flags) {
  const executablePath = findBrowser('CHROMIUM', ['chromium', 'chromium-browser', 'google-chrome'])
  // No name resolves, so that the examples' images are never fetched.
  return chromium.launch({
    executablePath,
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--disable-quic', ...flags],
  })
}

/** Opens the server's own answer to a render, headers and all, as a page of its origin. */
export async function openRendered(page, server, input, query = '') {
  const response = await server.post(`/v1/render?format=html&${query}`, input)
  const body = await response.text()
  if (!response.ok) throw new Error(body)
  await openHtml(page, server, body, { 'content-security-policy': response.headers.get('content-security-policy') })
}

export async function openHtml(page, server, body, headers = {}) {
  await page.route(
    `${server.url}/page`,
    (route) => route.fulfill({ body, headers: { ...headers, 'content-type': 'text/html; charset=utf-8' } }),
    { times: 1 },
  )
  await page.goto(`${server.url}/page`)
  await settled(page)
}

export const settled = (page) =>
  page.evaluate(async () => {
    for (const image of document.images) image.loading = 'eager'
    await Promise.allSettled([...document.images].map((image) => image.decode()))
    // Fonts start to load only once there is a layout.
    document.body.getBoundingClientRect()
    await document.fonts.ready
  })

/** Collects script errors and console errors, but not the images that were kept from loading. */
export function watchErrors(page) {
  const errors = []
  page.on('pageerror', (error) => errors.push(error.message))
  page.on(
    'console',
    (message) =>
      message.type() === 'error' && !message.text().includes('Failed to load resource') && errors.push(message.text()),
  )
  return errors
}

/** Touches a page's surface, and puts its store in `window.store`. */
export const wake = (page) =>
  page.evaluate(async () => {
    const root = document.querySelector('[data-a2ui-surface]')
    const hydrated = new Promise<any>((resolve) => root.addEventListener('a2ui-hydrated', resolve))
    root.dispatchEvent(new Event('pointerdown', { bubbles: true }))
    ;(window as any).store = (await hydrated).detail
  })
