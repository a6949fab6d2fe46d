import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { createRenderer } from 'a2ui-ssr'
import { A2uiSurface } from 'a2ui-ssr/react'
import { build } from 'esbuild'
import { createElement } from 'react'
import { renderToString } from 'react-dom/server'
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { launch } from '../support/browser.ts'
import { button, call, column, surface, text, update } from '../support/messages.ts'

const renderer = createRenderer()
const RUNTIME = /^\/(whole|mount)-|^\/assets\/(?!loader)/
const LISTEN = `<script>
window.actions = []
addEventListener('a2ui-hydrated', ({ detail }) => { window.store = detail })
window.onAction = ({ action }) => { actions.push(action); return window.answer?.() }
</script>`

let browser: any
let page: any
let host: any
let files: Map<string, string>
let errors: string[]
let html: string
let network: Promise<void>
let release: () => void
let down: RegExp | undefined

beforeAll(async () => {
  const entryPoints = ['test/fixtures/react-host.ts']
  const options = { entryPoints, bundle: true, splitting: true, format: 'esm', outdir: '/', write: false } as const
  files = new Map((await build(options)).outputFiles.map(({ path, text }) => [path, text]))
  // With this flag a failed import is remembered, as it is in older versions.
  browser = await launch('--disable-features=ModuleMapDoNotCacheFailedFetch')
  host = createServer(async ({ url, socket }, response) => {
    if (url === '/') return response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(html)
    if (down?.test(url)) return socket.destroy()
    if (RUNTIME.test(url)) await network
    const body = url.startsWith('/assets/') ? readFileSync(`dist${url}`) : files.get(url)
    response.writeHead(200, { 'content-type': 'text/javascript' }).end(body)
  }).listen(0, '127.0.0.1')
  await once(host, 'listening')
})
afterAll(() => {
  host?.close()
  return browser?.close()
})
beforeEach(async () => {
  page = await browser.newPage({ viewport: { width: 360, height: 600 } })
  errors = []
  page.on('pageerror', (error) => errors.push(error.message))
  down = undefined
  network = new Promise((resolve) => {
    release = resolve
  })
})
afterEach(async () => {
  release()
  await page.close()
  expect(errors).toEqual([])
})

const drawn = async (input, options = {}) => (await renderer.json(input, options)).surfaces[0]
async function serve(body) {
  const { css } = await renderer.json(form())
  html = `<!doctype html><style>${css}</style>${LISTEN}${body}`
  await page.goto(`http://127.0.0.1:${host.address().port}/`)
}
const withLoader = (attributes) => async (input) => {
  const card = await drawn(input)
  await serve(`${card.html}<script type="application/json" data-a2ui-state>${JSON.stringify(card)}</script>
    <script>addEventListener('a2ui-action', (event) => event.waitUntil(onAction(event.detail)))</script>
    <script src="/assets/loader.js" ${attributes}></script>`)
}
const serveReact = (props) =>
  serve(
    `<main>${renderToString(createElement(A2uiSurface, props))}</main><script type="module" src="/react-host.js"></script>`,
  )
async function startReact(props) {
  await page.evaluate((first) => (window as any).start(first), props)
  await page.waitForFunction(() => Object.keys(document.querySelector('main>div')).join().includes('react'))
}
async function withReact(input) {
  const props = { surface: await drawn(input) }
  await serveReact(props)
  await startReact(props)
}
const withLean = withLoader('data-lean="/assets/lean/"')
const show = (props) => page.evaluate((next) => (window as any).show(next), props)

/** Lets the runtime come, and waits until it has replayed what it will. */
async function arrive() {
  release()
  await page.waitForSelector('[data-a2ui-hydrated]')
  await page.evaluate(() => new Promise((resolve) => setTimeout(() => setTimeout(resolve))))
}
const eventually = (read) => expect.poll(read, { timeout: 10_000 })
const sent = () => eventually(() => page.evaluate('actions.map(({ context }) => Object.values(context).join())'))
const field = (label) => page.getByLabel(label)
const send = () => page.getByRole('button', { name: 'Send' })
const approve = (row) => page.getByRole('button', { name: 'Approve' }).nth(row)

const input = (id, more = {}) => ({ id, component: 'TextField', label: id, value: { path: `/${id}` }, ...more })
const event = (name, path) => ({ action: { event: { name, context: { value: { path } } } } })
const form = (more = {}, data = { name: '', note: '' }, props = {}) =>
  surface(
    column(input('name', props), input('note'), button('send', 'Send', '', { ...event('send', '/name'), ...more })),
    data,
  )
const needsName = { checks: [{ condition: call('required', { value: { path: '/name' } }), message: 'Name?' }] }
const rows = surface(
  [
    { id: 'root', component: 'Column', children: { componentId: 'row', path: '/rows' } },
    ...button('row', 'Approve', '', event('approve', 'id')),
  ],
  { rows: [{ id: 'a' }, { id: 'b' }, { id: 'c' }] },
)
const HOLD_ANSWERS =
  'window.waiting = []; window.answer = () => new Promise((ok, fail) => waiting.push({ ok, fail })); 0'

describe.each([
  ['the loader', withLoader('')],
  ['the lean loader', withLean],
  ['A2uiSurface', withReact],
])('a card that %s wakes', (_, open) => {
  test('forgets a tap on a disabled button once the typing goes on', async () => {
    await open(form(needsName))
    await field('name').pressSequentially('A')
    await send().click({ force: true })
    await field('name').pressSequentially('d')
    await arrive()
    await sent().toEqual([])
  })

  test('sends a tap on a button that only looked disabled', async () => {
    await open(form(needsName))
    await field('name').fill('Ada')
    await send().click({ force: true })
    await arrive()
    await sent().toEqual(['Ada'])
  })

  test('sends what the form held at the click, and leaves later typing whole', async () => {
    await open(form({}, undefined, { variant: 'number' }))
    await field('name').fill('7')
    await send().click()
    await field('name').clear()
    await page.keyboard.type('12.')
    await arrive()
    await page.keyboard.type('5')
    await send().click()
    await sent().toEqual(['7', '12.5'])
  })

  test('judges an early click by the checks of its moment', async () => {
    await open(form(needsName, { name: 'Ada', note: '' }))
    await field('name').clear()
    await send().click()
    await field('name').fill('Bo')
    await arrive()
    await sent().toEqual([])
    await send().click()
    await sent().toEqual(['Bo'])
  })

  test('sends each row once, in order', async () => {
    await open(rows)
    await page.evaluate(HOLD_ANSWERS)
    await approve(0).dblclick()
    await approve(1).click()
    await approve(0).click()
    await arrive()
    await sent().toEqual(['a'])
    await page.evaluate('delete window.answer; waiting[0].ok()')
    await sent().toEqual(['a', 'b'])
  })

  test('outlasts a loss of network, says that a click was lost, and wakes at the next', async () => {
    await open(form())
    down = RUNTIME
    await field('name').fill('Ada')
    await send().click()
    await page.getByText('That did not go through').waitFor()
    down = undefined
    await field('name').fill('Ada L')
    await arrive()
    await sent().toEqual([])
    await send().click()
    await sent().toEqual(['Ada L'])
    expect(await page.getByRole('alert').count()).toBe(0)
  })
})

test.each([
  ['hydrate', (card) => `({ hydrate }) => hydrate(document.body, ${JSON.stringify(card)}, { onAction })`],
  ['mount', () => `({ mount }) => mount(document.body, { onAction }).push(${JSON.stringify(rows)})`],
])('with %s, a row that fails does not hold up the next, and can be tried again', async (name, start) => {
  const card = await drawn(rows)
  await serve(`<body>${name === 'hydrate' ? card.html : ''}`)
  release()
  await page.evaluate(`import('/assets/client.js').then(${start(card)}).then(() => {})`)
  await page.evaluate(HOLD_ANSWERS)
  await approve(0).click()
  // A touch screen counts a quick tap on the next row as a second click.
  await approve(1).dispatchEvent('click', { detail: 2 })
  await approve(2).click()
  await page.evaluate('delete window.answer; waiting[0].fail(new Error("offline"))')
  await sent().toEqual(['a', 'b', 'c'])
  await page.getByRole('button', { name: 'Try again' }).click()
  await sent().toEqual(['a', 'b', 'c', 'a'])
})

test('the second click of a double click does not approve the row that slid under it', async () => {
  await withLean(rows)
  await approve(0).focus()
  await arrive()
  const rest = { version: 'v0.9', updateDataModel: { surfaceId: 's', path: '/rows', value: [{ id: 'b' }] } }
  await page.evaluate(`window.answer = () => void store.push(${JSON.stringify(rest)}); 0`)
  await approve(0).dblclick({ delay: 20 })
  await sent().toEqual(['a'])
})

describe('the lean runtime', () => {
  test('gives way to the whole one when its shared chunk has failed', async () => {
    await withLean(rows)
    down = /chunk-/
    await approve(1).click()
    await arrive()
    await sent().toEqual(['b'])
  })

  test('asks again for a part that failed, at the next push and the next touch', async () => {
    await withLean(surface(column(input('name'), text('echo', { path: '/name' }), text('mark', 'Mark'))))
    await field('name').focus()
    await arrive()
    down = RUNTIME
    const icon = update([{ id: 'mark', component: 'Icon', name: 'close' }])
    const push = () =>
      page.evaluate(async (one) => {
        const result = (window as any).store.push(one)
        return ((await result.pending) ?? result).applied
      }, icon)
    const failure = page.waitForEvent('console', (line) => line.text().includes('"markdown" could not be loaded'))
    await field('name').fill('**Ada**')
    await failure
    expect(await push()).toBe(false)
    down = undefined
    await page.mouse.click(5, 590)
    await eventually(() => page.textContent('[data-a2ui-id=echo]')).toBe('Ada')
    expect(await push()).toBe(true)
  })
})

describe('A2uiSurface', () => {
  test('sends a click that came before React', async () => {
    const props = { surface: await drawn(rows) }
    await serveReact(props)
    await approve(1).click()
    await approve(2).press('Enter')
    await startReact(props)
    await arrive()
    await sent().toEqual(['b', 'c'])
  })

  test('keeps an entry when a new render comes while the network is down', async () => {
    await withReact(form())
    down = RUNTIME
    await field('name').fill('Ada')
    await send().click()
    await page.getByRole('alert').waitFor()
    down = undefined
    await show({ surface: await drawn(form({}, { name: '', note: 'New' })) })
    await arrive()
    await eventually(() => field('note').inputValue()).toBe('New')
    expect(await field('name').inputValue()).toBe('Ada')
  })

  test('draws its chunks once the network is back', async () => {
    const props = { chunks: form(), done: true }
    await serveReact(props)
    down = RUNTIME
    const failure = page.waitForEvent('console', (line) => line.text().includes('could not be loaded'))
    await startReact(props)
    await failure
    down = undefined
    release()
    await send().waitFor()
  })

  test('keeps typing in its row when a render removes the row above', async () => {
    const list = (...ids) =>
      surface(
        [
          { id: 'root', component: 'Column', children: { componentId: 'note', path: '/rows' } },
          input('note', { label: { path: 'id' }, value: { path: 'note' } }),
        ],
        { rows: ids.map((id) => ({ id, note: '' })) },
      )
    await withReact(list('one', 'two', 'three'))
    await field('two').fill('Late')
    await arrive()
    await show({ surface: await drawn(list('two', 'three')) })
    await field('one').waitFor({ state: 'detached' })
    expect([await field('two').inputValue(), await field('three').inputValue()]).toEqual(['Late', ''])
  })

  const values = () => eventually(() => Promise.all([field('name').inputValue(), field('note').inputValue()]))
  async function answerForm() {
    await withReact(form())
    await field('note').fill('Never sent')
    await arrive()
    await page.evaluate(HOLD_ANSWERS)
    await field('name').fill('Ada')
    await send().click()
    await field('name').fill('Ada, later')
  }

  test.each([
    ['the server', async () => ({ surface: await drawn(form(), { readOnly: true }) })],
    ['its prop', async () => ({ surface: await drawn(form()), readOnly: true })],
  ])('shows only what was sent while %s locks it', async (_, locked) => {
    await answerForm()
    await show(await locked())
    await values().toEqual(['Ada', ''])
    await page.evaluate('waiting[0].fail(new Error("offline"))')
    await values().toEqual(['', ''])
    await show({ surface: await drawn(form()) })
    await values().toEqual(['Ada, later', 'Never sent'])
  })

  test("shows the server's record when it is locked, and all of a long value", async () => {
    const note = 'Ship it after the canary has run for a whole day, and tell the support team before you do.'
    await answerForm()
    await show({ surface: await drawn(form({}, { name: 'Ada Lovelace', note }), { readOnly: true }) })
    await values().toEqual(['Ada Lovelace', note])
    const hidden = await field('note').evaluate((box) => [
      box.scrollWidth - box.clientWidth,
      box.scrollHeight - box.clientHeight,
    ])
    expect(hidden).toEqual([0, 0])
  })
})
