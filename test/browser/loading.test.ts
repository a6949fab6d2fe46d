import { gzipSync } from 'node:zlib'
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest'
import { launch, openRendered, watchErrors } from '../support/browser.ts'
import { button, column, surface, text } from '../support/messages.ts'
import { startNode } from '../support/processes.ts'

const check = (call, path, args = {}) => ({ condition: { call, args: { value: { path }, ...args } }, message: call })
const field = (id, ...checks) => ({ id, component: 'TextField', label: id, value: { path: `/${id}` }, checks })
const [send, sendLabel] = button('send', 'Send', 'send')
const form = surface([
  ...column(
    text('title', '# Terms & bookings'),
    text('note', 'Fields with a * are required.'),
    field('name', check('required', '/name')),
    field('mail', check('email', '/mail')),
    { id: 'news', component: 'CheckBox', label: 'News', value: { path: '/news' } },
    { id: 'room', component: 'ChoicePicker', options: [{ label: 'Twin', value: 'twin' }], value: { path: '/room' } },
    { id: 'nights', component: 'Slider', max: 9, value: { path: '/nights' } },
    { id: 'day', component: 'DateTimeInput', enableDate: true, value: { path: '/day' } },
    text('echo', { path: '/name' }),
    send,
  ),
  sendLabel,
])
const table = [
  { id: 'root', component: 'Column', children: ['a', 'b'] },
  ...['a', 'b'].flatMap((row) => [
    { id: row, component: 'Row', children: [`${row}1`, `${row}2`] },
    ...[1, 2].map((cell) => ({ ...text(`${row}${cell}`, 'Cell'), weight: cell })),
  ]),
]
const { surfaceId } = form[0].createSurface
const update = (...components) => ({ version: 'v0.9', updateComponents: { surfaceId, components } })

let browser: any
let server: any
let page: any
let errors: string[]
let fetched: Map<string, Promise<Buffer>>
beforeAll(async () => {
  ;[browser, server] = await Promise.all([launch(), startNode()])
})
afterAll(() => Promise.all([browser?.close(), server?.stop()]))
beforeEach(async () => {
  page = await browser.newPage()
  errors = watchErrors(page)
  fetched = new Map()
  await page.addInitScript(`addEventListener('a2ui-hydrated', ({ detail }) => { window.store = detail })`)
})
afterEach(() => page.close())

async function touch(messages) {
  await openRendered(page, server, messages, 'hydrate=true')
  page.on('response', (response) => {
    const body = response.body().catch(() => Buffer.alloc(0))
    if (!response.url().endsWith('.woff2')) fetched.set(response.url().split('/').at(-1), body)
  })
  await page.evaluate(() => {
    const root = document.querySelector('[data-a2ui-surface]')
    window.drawn = root.innerHTML
    root.dispatchEvent(new Event('pointerdown'))
  })
  await page.waitForSelector('[data-a2ui-hydrated]', { state: 'attached' })
}
const at = (id) => page.locator(`[data-a2ui-id="${id}"]`)
const isAsDrawn = () => page.evaluate(`document.querySelector('[data-a2ui-surface]').innerHTML === drawn`)

test('the first touch of a plain form loads at most 40 KB, gzipped', async () => {
  await touch(form)
  expect(await isAsDrawn()).toBe(true)
  await page.getByLabel('name').fill('Ada')
  await expect.poll(() => at('echo').textContent()).toBe('Ada')
  const loader = await page.locator('script[data-lean]').textContent()
  const sizes = (await Promise.all([loader, ...fetched.values()])).map((body) => gzipSync(body).length)
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(40_000)
  expect([fetched.has('main.js'), errors]).toEqual([true, []])
})

test.each([
  ['markdown.js', text('root', '**bold**'), undefined],
  ['patterns.js', field('root', check('regex', '/root', { pattern: '^$' })), undefined],
  ['patterns.js', { ...field('root'), validationRegexp: '^a$' }, undefined],
  ['formats.js', text('root', { call: 'formatCurrency', args: { value: 1200, currency: 'EUR' } }), undefined],
  ['formats.js', text('root', { call: 'formatString', args: { value: `\${formatNumber(value: 1200)}` } }), undefined],
  ['columns.js', table, undefined],
  ['figures.js', text('root', 'Due on 15 Mar 2026'), undefined],
  ['figures.js', { ...field('root'), label: 'Up to USD 1,200' }, undefined],
  ['widgets.js', { id: 'root', component: 'List', children: [] }, undefined],
  ['widgets.js', { id: 'root', component: 'Icon', name: 'check' }, undefined],
  ['data.js', { id: 'root', component: 'Metric', label: 'Sales', value: '12' }, 'urn:a2ui-ssr:catalog:data:1'],
  ['lynx.js', { id: 'root', component: 'Loading' }, 'https://unpkg.com/@lynx-js/genui/a2ui/dist/catalog.json'],
  ['stand-ins.js', { id: 'root', component: 'StatCard', label: 'Sales', value: '12' }, undefined],
])('%s is asked for without waiting for the runtime, and the DOM stays as drawn', async (file, root, catalogId) => {
  const asked = page.waitForRequest(`**/lean/${file}`)
  await page.route('**/lean/main.js', (route) => asked.then(() => route.continue()))
  await touch(surface([root].flat(), undefined, catalogId && { catalogId }))
  expect([await isAsDrawn(), errors]).toEqual([true, []])
})

test('an edit that needs Markdown ends as Markdown', async () => {
  await touch(form)
  await page.getByLabel('name').pressSequentially('**Ada**')
  await expect.poll(() => at('echo').textContent()).toBe('Ada')
  expect([await page.getByLabel('name').inputValue(), errors]).toEqual(['**Ada**', []])
})

test('the first push waits for the code that checks it, and the next does not', async () => {
  await touch(form)
  const applied = { applied: true, diagnostics: [] }
  expect(await page.evaluate((one) => store.push(one).pending, update(text('note', 'first')))).toEqual(applied)
  expect(await page.evaluate((one) => store.push(one), update(text('note', 'second')))).toEqual(applied)
  await expect.poll(() => at('note').textContent()).toBe('second')
})

test('a push over a limit is refused in the words of that limit', async () => {
  await touch(form)
  const deep = { version: 'v0.9', updateDataModel: { surfaceId, path: '/a'.repeat(60), value: 1 } }
  const { diagnostics } = await page.evaluate((one) => store.push(one).pending, deep)
  expect(diagnostics).toMatchObject([{ code: 'limit_exceeded', message: expect.stringContaining('levels of nesting') }])
})

test('pushes that need parts are applied in their order', async () => {
  await touch(form)
  const pushes = [
    update(text('note', '**first**'), { id: 'title', component: 'StatCard', label: 'Sales', value: '12' }),
    update(text('note', 'second'), field('mail', check('regex', '/mail', { pattern: '^$' }))),
    {
      surfaceUpdate: {
        surfaceId,
        components: [{ id: 'echo', component: { Text: { text: { literalString: '*old*' } } } }],
      },
    },
  ]
  const results = await page.evaluate((all) => Promise.all(all.map((one) => store.push(one).pending)), pushes)
  expect(results.map(({ applied }) => applied)).toEqual([true, true, true])
  await expect.poll(() => Promise.all(['note', 'echo'].map((id) => at(id).textContent()))).toEqual(['second', 'old'])
  expect([await at('title').getAttribute('data-a2ui-as'), errors]).toEqual(['Metric', []])
})

test('a push of a widget waits for it, and draws its symbol', async () => {
  await touch(form)
  const icon = update({ id: 'note', component: 'Icon', name: 'close' })
  expect(await page.evaluate((one) => store.push(one).pending, icon)).toEqual({ applied: true, diagnostics: [] })
  await expect.poll(() => at('note').locator('path').getAttribute('d')).toMatch(/^m/i)
  expect(errors).toEqual([])
})

test('a push whose part cannot be loaded is refused, and the next one is applied', async () => {
  await touch(form)
  await page.route('**/lean/markdown.js', (route) => route.abort())
  const result = await page.evaluate((one) => store.push(one).pending, update(text('note', '**lost**')))
  expect(result).toMatchObject({ applied: false, diagnostics: [{ code: 'not_hydrated' }] })
  expect(await page.evaluate((one) => store.push(one), update(text('note', 'next')))).toEqual({
    applied: true,
    diagnostics: [],
  })
})

test('the whole runtime gives the store that the lean one made', async () => {
  await touch(form)
  const state = `JSON.parse(document.querySelector('[data-a2ui-state]').textContent)`
  expect(
    await page.evaluate(
      `import('/assets/client.js').then(({ hydrate }) => hydrate(document.body, ${state}) === store)`,
    ),
  ).toBe(true)
})
