import { createRenderer } from 'a2ui-ssr'
import { A2uiSurface } from 'a2ui-ssr/react'
import { build } from 'esbuild'
import { createElement } from 'react'
import { renderToString } from 'react-dom/server'
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest'
import { launch, watchErrors } from '../support/browser.ts'
import { column, surface, text } from '../support/messages.ts'

const renderer = createRenderer()
const RUNTIME = /\/(whole|mount)-/
const RUNTIME_WAIT = { timeout: 15_000 }
let browser: any
let page: any
let errors: string[]
let files: Map<string, string>
let fetched: string[]
let releaseRuntime: () => void

beforeAll(async () => {
  const entryPoints = ['test/fixtures/react-host.ts']
  const options = { entryPoints, bundle: true, splitting: true, format: 'esm', outdir: '/', write: false } as const
  const [launched, { outputFiles }] = await Promise.all([launch(), build(options)])
  browser = launched
  files = new Map(outputFiles.map(({ path, text }) => [path, text]))
})
afterAll(() => browser?.close())
beforeEach(async () => {
  page = await browser.newPage()
  errors = watchErrors(page)
})
afterEach(async () => {
  await page.close()
  expect(errors).toEqual([])
})

const form = (data, ...more) =>
  surface(
    column(
      { id: 'name', component: 'TextField', label: 'Name', value: { path: '/name' } },
      {
        id: 'send',
        component: 'Button',
        child: 'label',
        action: { event: { name: 'send', context: { name: { path: '/name' } } } },
      },
      ...more,
    ).concat(text('label', 'Send')),
    data,
  )
const status = text('status', { path: '/status' })
const drawn = async (input, options = {}) => (await renderer.json(input, options)).surfaces[0]
const show = (props) => page.evaluate((next) => (window as any).show(next), props)
const name = () => page.getByLabel('Name')
const hasFocus = () => name().evaluate((input) => input === document.activeElement)
const sent = () => expect.poll(() => page.evaluate('actions.map(({ context }) => context.name)'), RUNTIME_WAIT)

/** Serves React's own markup, and holds the runtime back until the test releases it. */
async function open(props, beforeReact = async () => {}) {
  const { css } = await renderer.json(form({}))
  const body = `<!doctype html><style>${css}</style><main>${renderToString(createElement(A2uiSurface, props))}</main><script type="module" src="/react-host.js"></script>`
  const released = new Promise<void>((resolve) => {
    releaseRuntime = resolve
  })
  fetched = []
  await page.route('**/*', async (route) => {
    const { pathname } = new URL(route.request().url())
    if (pathname === '/') return route.fulfill({ body, contentType: 'text/html' })
    fetched.push(pathname)
    if (RUNTIME.test(pathname)) await released
    await route.fulfill({ body: files.get(pathname) ?? '', contentType: 'text/javascript' })
  })
  await page.goto('http://127.0.0.1/')
  await beforeReact()
  await page.evaluate((first) => (window as any).start(first), props)
  await page.waitForFunction(() => Object.keys(document.querySelector('main>div')).length)
}

test('an untouched surface follows its prop with no runtime, and an early click is sent once', async () => {
  await open({ surface: await drawn(form({ name: 'Ada' })) })
  await show({ surface: await drawn(form({ name: 'Ada', status: 'Ready' }, status)) })
  await page.getByText('Ready').waitFor()
  expect(fetched.join()).not.toMatch(RUNTIME)
  await page.getByRole('button').click()
  releaseRuntime()
  await sent().toEqual(['Ada'])
  expect(fetched.join()).toMatch(RUNTIME)
})

test('typing and the focus outlast a stream, until the agent answers what was sent', async () => {
  await open({ surface: await drawn(form({})) }, () => name().pressSequentially('Gr'))
  await show({ surface: await drawn(form({ name: 'Default', status: 'One' }, status)) })
  await page.keyboard.type('a')
  releaseRuntime()
  await page.getByText('One').waitFor()
  await page.keyboard.type('c')
  await show({ surface: await drawn(form({ name: 'Default', status: 'Two' }, status), { theme: 'dark' }) })
  await page.getByText('Two').waitFor()
  await page.keyboard.type('e')
  expect([await name().inputValue(), await hasFocus()]).toEqual(['Grace', true])
  await page.getByRole('button').click()
  await sent().toEqual(['Grace'])
  await show({ surface: await drawn(form({ name: 'Grace Hopper' }), { theme: 'dark' }) })
  await expect.poll(() => name().inputValue()).toBe('Grace Hopper')
})

test('readOnly keeps the values and sends nothing, until it is lifted', async () => {
  const surface = await drawn(form({ name: 'Ada' }))
  await open({ surface, readOnly: true })
  releaseRuntime()
  await expect.poll(() => name().isEditable(), RUNTIME_WAIT).toBe(false)
  await page.getByRole('button').click({ force: true })
  await show({ surface })
  await name().fill('Bo')
  await page.getByRole('button').click()
  await sent().toEqual(['Bo'])
})

test('raw chunks are drawn as they come', async () => {
  const lines = form({ name: 'Ada' }).map((message) => `${JSON.stringify(message)}\n`)
  const chunks = lines.join('').match(/.{1,9}/gs)
  await open({ chunks: chunks.slice(0, 4) })
  releaseRuntime()
  await show({ chunks: chunks.slice(0, -3) })
  await name().waitFor()
  await show({ chunks, done: true })
  await expect.poll(() => name().inputValue()).toBe('Ada')
  await page.getByRole('button').click()
  await sent().toEqual(['Ada'])
  expect(fetched.join()).toMatch(RUNTIME)
})

test('a whole result in place of one surface is refused', async () => {
  const surface: any = await renderer.json(form({}))
  expect(() => renderToString(createElement(A2uiSurface, { surface }))).toThrow('one entry of `surfaces`')
})
