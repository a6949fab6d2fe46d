import { once } from 'node:events'
import { createServer } from 'node:http'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { launch, launchFirefox } from '../support/browser.ts'
import { button, call, column, surface, text, write } from '../support/messages.ts'
import { startNode } from '../support/processes.ts'

const LISTEN = `<script>
window.sent = []
addEventListener('a2ui-action', ({ detail }) => sent.push(detail.action.context.data))
addEventListener('a2ui-hydrated', ({ detail }) => { window.store = detail })
</script>`

let server: any
let host: any
let page: any
let html: string
let runtime: Promise<void>
let release: () => void
beforeAll(async () => {
  server = await startNode()
  // Serves the page, and holds the runtime back until a test lets it arrive.
  host = createServer(async ({ url }, response) => {
    if (!url.includes('/assets/'))
      return response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(url === '/' ? html : 'Away')
    if (!url.includes('loader') && url.includes('.js')) await runtime
    const asset = await fetch(server.url + url)
    response.writeHead(asset.status, { 'content-type': asset.headers.get('content-type') })
    response.end(Buffer.from(await asset.arrayBuffer()))
  }).listen(0, '127.0.0.1')
  await once(host, 'listening')
})
afterAll(() => {
  host?.close()
  return server?.stop()
})
afterEach(() => release?.())

function inBrowser(start) {
  let browser: any
  beforeAll(async () => {
    browser = await start()
    page = await browser.newPage({ viewport: { width: 360, height: 600 } })
  })
  afterAll(() => browser?.close())
}

const address = (path) => `http://127.0.0.1:${host.address().port}${path}`
const render = async (input, query) => (await server.post(`/v1/render?${query}`, input)).text()
async function open(input, query = '') {
  runtime = new Promise((resolve) => {
    release = resolve
  })
  html = (await render(input, `format=html&hydrate=true&${query}`)).replaceAll(server.url, '') + LISTEN
  await page.goto(address('/'))
}
async function arrive() {
  release()
  await page.waitForFunction('window.store')
}

const at = (id) => page.locator(`[data-a2ui-id="${id}"]`)
const input = () => at('field').locator('input')
const alerts = () => expect.poll(() => page.$$eval('[role=alert]', (all) => all.map((one) => one.textContent)))
const type = (keys) => page.keyboard.type(keys)
async function send() {
  await page.click('[data-a2ui-id=send]')
  await page.waitForFunction('sent.length')
  return page.evaluate('sent[0]')
}

const field = (component, props = {}) => ({ id: 'field', component, label: 'Field', value: { path: '/v' }, ...props })
const sendButton = (props = {}) =>
  button('send', 'Send', 'send', { action: { event: { name: 'send', context: { data: { path: '/v' } } } }, ...props })
const form = (control, v?) => surface(column(control, sendButton()), { v })
const required = [{ condition: call('required', { value: { path: '/v' } }), message: 'Fill it in' }]

// These use only what Playwright and Puppeteer have in common.
describe.each([
  ['Chromium', launch],
  ['Firefox', launchFirefox],
])('typing in %s', (_, start) => {
  inBrowser(start)
  const shown = () => page.$eval('input', (control) => control.value)

  test.each([
    ['12.', '50', '12.50'],
    ['-', '5', '-5'],
  ])('%s before the runtime and %s after it send %s', async (before, after, whole) => {
    await open(form(field('TextField', { variant: 'number' }), 5))
    await page.focus('input')
    await page.$eval('input', (control) => control.select())
    await type(before)
    await arrive()
    await type(after)
    expect(await send()).toBe(whole)
  })

  test('a half-typed date outlasts the runtime', async () => {
    await open(form(field('DateTimeInput', { enableDate: true, checks: required }), ''))
    await page.focus('input')
    await type('0704')
    await arrive()
    await type('2026')
    expect(await send()).toBe('2026-07-04')
  })

  test('a date that starts with 0 keeps its offset', async () => {
    await open(form(field('DateTimeInput'), '2026-07-15T19:00:00-07:00'))
    await page.focus('input')
    await arrive()
    await type('0809')
    expect(await send()).toBe('2026-08-09T19:00:00-07:00')
  })

  test('a date before min is refused in words, and stays in view', async () => {
    await open(form(field('DateTimeInput', { enableDate: true, min: '2026-01-01' }), ''))
    await page.focus('input')
    await type('03042020')
    await arrive()
    await page.click('[data-a2ui-id=send]')
    await alerts().toEqual(['Enter Jan 1, 2026 or later'])
    expect(await page.evaluate('sent')).toEqual([])
    expect(await shown()).toBe('2020-03-04')
  })

  test("the agent's value waits until the typing is over", async () => {
    await open(form(field('TextField'), ''))
    await page.type('input', 'Ad')
    await arrive()
    await page.evaluate((message) => (window as any).store.push(message).pending, write('/v', 'Bo'))
    expect(await shown()).toBe('Ad')
    await page.focus('button')
    expect(await shown()).toBe('Bo')
  })
})

describe('controls', () => {
  inBrowser(launch)

  test('the error of a field that is left does not move the button from under the click', async () => {
    await open(surface(column(field('TextField', { checks: required }), button('send', 'Skip', 'skip')), { v: '' }))
    await input().focus()
    await arrive()
    await at('send').click({ position: { x: 20, y: 4 }, delay: 50 })
    await alerts().toEqual(['Fill it in'])
    expect(await page.evaluate('sent.length')).toBe(1)
  })

  test('an error outlasts a change of tab', async () => {
    const tabs = ['field', 'other'].map((child) => ({ title: child, child }))
    const parts = [field('TextField', { checks: required }), text('other', 'Other')]
    await open(surface([{ id: 'root', component: 'Tabs', tabs }, ...parts], { v: 'a' }))
    await input().fill('')
    await arrive()
    await page.getByRole('tab', { name: 'other' }).click()
    await alerts().toEqual([])
    await page.getByRole('tab', { name: 'field' }).click()
    await alerts().toEqual(['Fill it in'])
  })

  test('a Slider with no data sends what it shows', async () => {
    await open(form(field('Slider', { min: 1, max: 10 })))
    await at('send').click()
    await arrive()
    await expect.poll(() => page.evaluate('sent')).toEqual([1])
  })

  test.each([
    [{ min: 1, max: 5 }, 3, /^4$/],
    [{ min: 1, max: 5 }, undefined, /^4$/],
    [{ max: 1 }, 0.5, /^0\.7\d?$/],
  ])('a Slider of %o from %s sends the round number that it shows', async (scale, value, round) => {
    await open(form(field('Slider', scale), value))
    await input().click({ position: { x: (await input().boundingBox()).width * 0.73, y: 12 } })
    await arrive()
    const sent = String(await send())
    expect(sent).toMatch(round)
    expect(await at('field').locator('.a2ui-hint').innerText()).toBe(sent)
  })

  test('a field whose secret was removed asks for it again', async () => {
    await open(form(field('TextField', { variant: 'obscured' }), 'sk-12345'))
    expect(await input().getAttribute('placeholder')).toBe('Hidden. Enter it again')
    await input().fill('sk-6')
    await arrive()
    expect(await send()).toBe('sk-6')
  })

  test('after Back, the controls show what the data holds', async () => {
    const agree = { id: 'agree', component: 'CheckBox', label: 'Agree', value: { path: '/agree' } }
    await open(surface(column(field('TextField'), agree, text('echo', { path: '/v' })), { v: 'Ada', agree: false }))
    await input().fill('Bo')
    await page.getByLabel('Agree').check()
    await arrive()
    await page.goto(address('/away'))
    await page.goBack()
    const shown = [input().inputValue(), at('echo').innerText(), page.getByLabel('Agree').isChecked()]
    expect(await Promise.all(shown)).toEqual(['Ada', 'Ada', false])
  })

  test('a disabled button gives its reason to a tap or the keyboard, and sends nothing', async () => {
    const reason = () => at('send').evaluate((element) => getComputedStyle(element, '::after').content)
    await open(surface(column(field('TextField'), sendButton({ checks: required })), { v: '' }))
    expect(await reason()).toBe('none')
    await at('send').click({ force: true })
    expect(await reason()).toContain('Fill it in')
    await arrive()
    await input().press('Tab')
    await page.keyboard.press('Enter')
    expect([await reason(), await page.evaluate('sent')]).toEqual([expect.stringContaining('Fill it in'), []])
  })

  test('a long Modal opens at its start, and only a whole click on the backdrop closes it', async () => {
    await open(
      surface([
        { id: 'root', component: 'Modal', trigger: 'read', content: 'terms' },
        { id: 'terms', component: 'Column', children: ['long', 'send'] },
        text('read', 'Read'),
        text('long', 'The terms apply to every sailing.\n\n'.repeat(40)),
        ...sendButton(),
      ]),
    )
    await at('read').click()
    await arrive()
    const dialog = page.locator('dialog')
    expect(await dialog.evaluate((element) => [element.scrollTop, element.matches(':focus')])).toEqual([0, true])
    await page.mouse.move(150, 50)
    await page.mouse.down()
    await page.mouse.move(3, 120)
    await page.mouse.up()
    expect(await page.locator('dialog:modal').count()).toBe(1)
    await page.mouse.click(3, 120)
    await expect.poll(() => dialog.count()).toBe(0)
  })

  test('a horizontal List fades where there is more, and only there', async () => {
    const list = { id: 'root', component: 'List', direction: 'horizontal', children: { componentId: 'a', path: '/v' } }
    const style = (name) => expect.poll(() => at('root').evaluate((one, key) => getComputedStyle(one)[key], name))
    await open(surface([list, text('a', 'Harbour hotel')], { v: [1, 2, 3, 4, 5, 6] }))
    await style('maskImage').toContain('linear-gradient')
    await style('scrollbarWidth').toBe('thin')
    await open(surface([list, text('a', 'Harbour hotel')], { v: [1] }))
    await style('maskImage').toBe('none')
  })

  test('on a right-to-left surface, a phone number keeps its order', async () => {
    const phone = form(field('TextField', { label: 'טלפון' }), '+972 3 555 0100')
    const direction = () => expect.poll(() => input().evaluate((element) => getComputedStyle(element).direction))
    expect(await render(phone, 'format=email&locale=he')).toMatch(
      /<span dir=\\?"ltr\\?"[^>]*><span[^>]*>\+972 3 555 0100</,
    )
    await open(phone, 'locale=he')
    await direction().toBe('ltr')
    await input().fill('אין')
    await arrive()
    await direction().toBe('rtl')
  })
})
