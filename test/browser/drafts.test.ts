// What a live form sends, holds back and keeps while the agent goes on writing.
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { launch } from '../support/browser.ts'
import { button, call, column, surface, text, update, write } from '../support/messages.ts'
import { startNode } from '../support/processes.ts'

const LISTEN = `<script>
window.sent = []
addEventListener('a2ui-action', ({ detail, metadata }) => sent.push({ ...detail.action.context, ...metadata }))
addEventListener('a2ui-hydrated', ({ detail }) => { window.store = detail })
</script>`

let server: any
let browser: any
let page: any
beforeAll(async () => {
  ;[server, browser] = await Promise.all([startNode(), launch()])
  page = await browser.newPage({ viewport: { width: 360, height: 600 } })
})
afterAll(() => Promise.all([browser?.close(), server?.stop()]))

async function open(input) {
  const body = (await (await server.post('/v1/render?format=html&hydrate=true', input)).text()) + LISTEN
  const address = `${server.url}/card`
  await page.route(address, (route) => route.fulfill({ contentType: 'text/html', body }), { times: 1 })
  await page.goto(address)
  await page.locator('input').first().focus()
  await page.waitForFunction('window.store')
}

const at = (id) => page.locator(`[data-a2ui-id="${id}"]`)
const input = (id = 'field') => at(id).locator('input')
const alerts = () => expect.poll(() => page.locator('[role=alert]').allTextContents())
const sent = () => page.evaluate('sent')
const data = () => page.evaluate('store.dataModel')
const push = (...messages) =>
  page.evaluate(async (all) => {
    const result = (window as any).store.push(all)
    await result.pending
  }, messages)
const isFocused = (locator) => locator.evaluate((element) => element === document.activeElement)

const field = (props = {}) => ({
  id: 'field',
  component: 'TextField',
  label: 'Field',
  value: { path: '/form/v' },
  ...props,
})
const sender = (context, id = 'send') => button(id, id, id, { action: { event: { name: id, context } } })
const V = { v: { path: '/form/v' } }
const form = (props, v, context: object = V, more?) =>
  surface(column(field(props), sender(context)), { form: { v } }, more)
const required = [{ condition: call('required', { value: V.v }), message: 'Fill it in' }]
const tabs = (...children) => ({
  id: 'tabs',
  component: 'Tabs',
  tabs: children.map((child) => ({ title: child, child })),
})

const rows = (list, props = {}) =>
  surface(
    [
      { id: 'root', component: 'List', children: { componentId: 'row', path: '/rows' } },
      { id: 'row', component: 'Column', children: ['title', 'field', 'send'] },
      text('title', { path: 'title' }),
      field({ value: { path: 'note' }, ...props }),
      ...sender({ title: { path: 'title' }, note: { path: 'note' } }),
    ],
    { rows: list },
  )

describe('a prefilled obscured field', () => {
  const OBSCURED = { variant: 'obscured' }
  const AGAIN = 'Enter this again to send. The saved value is hidden'

  test.each([
    ['its path', V, undefined],
    ['a parent path', { all: { path: '/form' } }, undefined],
    ['a function', { key: call('formatString', { value: `Bearer \${/form/v}` }) }, undefined],
    ['sendDataModel', {}, { sendDataModel: true }],
  ])('holds an action that reads it by %s, until it is typed again', async (_, context, more) => {
    await open(form(OBSCURED, 'sk-old', context, more))
    await at('send').click()
    await alerts().toEqual([AGAIN])
    expect([await sent(), await isFocused(input())]).toEqual([[], true])
    await page.keyboard.type('sk-new')
    await alerts().toEqual([])
    await at('send').click()
    expect(JSON.stringify(await sent())).toContain('sk-new')
  })

  test.each([
    ['does not read it', 'sk-old', { other: 1 }, { other: 1 }],
    ['reads one that was never filled', '', V, { v: '' }],
  ])('lets an action pass that %s', async (_, value, context, expected) => {
    await open(form(OBSCURED, value, context))
    await at('send').click()
    expect(await sent()).toEqual([expected])
  })

  test('is left out of the data model once it has no field', async () => {
    await open(form(OBSCURED, 'sk-old', {}, { sendDataModel: true }))
    await push(update([text('field', 'Saved')]))
    await at('send').click()
    expect((await sent())[0].a2uiClientDataModel.surfaces.s).toEqual({ form: {} })
  })

  test('is followed when its row moves', async () => {
    await open(
      rows(
        [
          { title: 'A', note: '' },
          { title: 'B', note: 'sk-old' },
        ],
        OBSCURED,
      ),
    )
    await push(write('/rows', [{ title: 'B', note: '' }]))
    await at('send').click()
    await alerts().toEqual([AGAIN])
    expect(await sent()).toEqual([])
  })
})

describe('a field that fails', () => {
  const DATE = { component: 'DateTimeInput', enableDate: true }

  test.each([
    ['a check, untouched', { checks: required }, '', 'Fill it in'],
    ['its pattern', { validationRegexp: '^\\d+$' }, 'abc', 'Check the format'],
    ['as a number', { variant: 'number' }, '1e', 'Enter a number'],
    ['as a date', DATE, '07', 'Enter a complete date'],
    ['its max', { ...DATE, max: '2026-01-01' }, '07042026', 'Enter Jan 1, 2026 or earlier'],
  ])('%s holds the action that reads it', async (_, props, keys, reason) => {
    const parts = column(
      field({ id: 'first', value: { path: '/first' } }),
      field(props),
      sender(V),
      sender({}, 'cancel'),
    )
    await open(surface(parts, { form: { v: '' } }))
    if (keys) await input().pressSequentially(keys)
    await at('send').click()
    await alerts().toEqual([reason])
    expect(await sent()).toEqual([])
    await at('cancel').click()
    expect(await sent()).toEqual([{}])
  })

  test('in another tab is named in a notice', async () => {
    const parts = [
      ...column([tabs('other', 'field'), field({ checks: required })], sender(V)),
      field({ id: 'other', value: '' }),
    ]
    await open(surface(parts, { form: { v: '' } }))
    await at('send').click()
    await alerts().toEqual([expect.stringContaining('Field: Fill it in')])
    await page.getByRole('tab', { name: 'field' }).click()
    await input().fill('Ada')
    await at('send').click()
    await alerts().toEqual([])
    expect(await sent()).toEqual([{ v: 'Ada' }])
  })
})

describe('ranges', () => {
  const SLIDER = { component: 'Slider', min: 2, max: 10 }

  test.each([
    [15, 10],
    [-1, 2],
  ])('a Slider given %s shows and sends %s', async (given, end) => {
    await open(form(SLIDER, given))
    await at('send').click()
    expect([await at('field').locator('.a2ui-hint').innerText(), await sent()]).toEqual([String(end), [{ v: end }]])
  })

  test('two Sliders that cannot agree on a value come to rest', async () => {
    await open(surface(column(field(SLIDER), field({ ...SLIDER, id: 'b', min: 20, max: 30 })), { form: { v: 15 } }))
    expect([10, 20]).toContain((await data()).form.v)
  })

  test('a max of a plain date allows all of that day, and no more', async () => {
    await open(form({ component: 'DateTimeInput', max: '2026-07-04' }, ''))
    await input().fill('2026-07-05T00:00')
    await at('send').click()
    await alerts().toEqual(['Enter Jul 4, 2026, 11:59 PM or earlier'])
    await input().fill('2026-07-04T23:59')
    await at('send').click()
    expect(await sent()).toEqual([{ v: '2026-07-04T23:59:00' }])
  })
})

describe('typing in a row', () => {
  const row = (title, more = {}) => ({ title, note: '', ...more })
  const [A, B, C] = ['A', 'B', 'C'].map((title) => row(title))

  test.each([
    ['removes one above', write('/rows', [B, C]), 'BC'],
    ['deletes one above by its path', write('/rows/0', undefined), 'BC'],
    ['inserts one above', write('/', { rows: [row('N'), A, B, C] }), 'NABC'],
    ['moves it last', write('/rows', [A, C, B]), 'ACB'],
    ['moves it first', write('/rows', [B, A, C]), 'BAC'],
    ['moves and changes it', write('/rows', [row('B', { done: true }), C]), 'BC'],
  ])('stays in it when the agent %s', async (_, message, titles) => {
    await open(rows([A, B, C]))
    await input().nth(1).pressSequentially('hlo')
    for (const key of ['ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key)
    await push(message)
    await page.keyboard.type('el')
    expect((await at('title').allInnerTexts()).join('')).toBe(titles)
    const notes = [...titles].map((title) => (title === 'B' ? 'hello' : ''))
    expect(await input().evaluateAll((all) => all.map(({ value }) => value))).toEqual(notes)
    expect((await data()).rows.filter(Boolean).map(({ note }) => note)).toEqual(notes)
    await at('send').nth(titles.indexOf('B')).click()
    expect(await sent()).toEqual([{ title: 'B', note: 'hello' }])
  })

  test('follows an id, whatever else changes', async () => {
    await open(rows([row('A', { id: 1 }), row('B', { id: 2 })]))
    await input().nth(1).pressSequentially('he')
    await push(write('/rows', [row('A', { id: 2 }), row('B', { id: 3 })]))
    await page.keyboard.type('y')
    expect((await data()).rows.map(({ note }) => note)).toEqual(['hey', ''])
  })

  test.each([
    ['removed', [A, C]],
    ['replaced', [A, row('N'), C]],
  ])('goes nowhere once the row is %s', async (_, list) => {
    await open(rows([A, B, C]))
    await input().nth(1).pressSequentially('he')
    await push(write('/rows', list))
    await page.keyboard.type('y')
    expect((await data()).rows).toEqual(list)
    expect(await input().evaluateAll((all) => all.map(({ value }) => value).join(''))).toBe('')
  })

  test("outlasts the answer to another row's action", async () => {
    await open(rows([A, B]))
    await input().nth(1).fill('hello')
    await at('send').first().click()
    await push(write('/rows', [B]))
    expect(await input().inputValue()).toBe('hello')
  })
})

describe('late data', () => {
  test.each([
    ['an empty value', write('/', { form: { v: '' }, city: 'Oslo' })],
    ['a default', write('/form', { v: 'Guest' })],
    ['no value', write('/', { city: 'Oslo' })],
    ["the field's first value", write('/form/v', 'Guest')],
  ])('with %s leaves what was typed', async (_, message) => {
    await open(surface(column(field(), sender(V))))
    await input().fill('Ada')
    await input().blur()
    await push(message)
    expect(await input().inputValue()).toBe('Ada')
    await at('send').click()
    expect(await sent()).toEqual([{ v: 'Ada' }])
  })

  test.each([
    ['Send', V],
    ['Reset', {}],
  ])('that answers %s clears the form', async (_, context) => {
    await open(form({}, '', context))
    await input().fill('Ada')
    await at('send').click()
    await push(write('/form', { v: '' }))
    expect(await input().inputValue()).toBe('')
  })

  test('replaces the minimum that a Slider took for itself', async () => {
    await open(surface(column(field({ component: 'Slider', min: 1, max: 10 }))))
    await push(write('/', { form: { v: 7 } }))
    expect(await input().inputValue()).toBe('7')
  })
})
