import { build } from 'esbuild'
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest'
import { launch, openHtml, openRendered, watchErrors } from '../support/browser.ts'
import { button, column, create, surface, surface1, text, update, write } from '../support/messages.ts'
import { ROOT, startNode } from '../support/processes.ts'

const HOST = `
import * as z from 'zod'
import { defineCatalog, defineFunction } from 'a2ui-ssr/catalog'
import { mount } from 'a2ui-ssr/client'
const fn = (name, allowedCallers, run) => defineFunction({ name, allowedCallers, run, args: z.object({ n: z.number() }), returnType: 'number' })
const functions = [fn('twice', 'agentOnly', ({ n }) => 2 * n), fn('own', undefined, () => 1), fn('broken', 'rendererOrAgent', () => { throw new Error('no') })]
Object.assign(window, { mount, sent: [], catalogs: [defineCatalog({ id: 'urn:host', name: 'host', components: [], functions })] })
`

let browser: any
let server: any
let page: any
let script: string
let errors: string[]
beforeAll(async () => {
  ;[browser, server] = await Promise.all([launch(), startNode()])
  const bundle = await build({ stdin: { contents: HOST, resolveDir: ROOT }, bundle: true, write: false })
  script = bundle.outputFiles[0].text
})
afterAll(() => Promise.all([browser?.close(), server?.stop()]))
beforeEach(async () => {
  page = await browser.newPage({ viewport: { width: 360, height: 400 } })
  errors = watchErrors(page)
})
afterEach(async () => {
  await page.close()
  expect(errors).toEqual([])
})

/** `options` is source code. */
async function mounted(options = '') {
  await openHtml(page, server, '<main></main>')
  await page.addScriptTag({ content: script })
  await page.evaluate(
    `void (window.store = mount(document.querySelector('main'), { catalogs, onMessage: (message) => void sent.push(message), ${options} }))`,
  )
}
const push = (input) => page.evaluate((given) => (window as any).store.push(given), input)
const shown = () => expect.poll(async () => (await page.innerText('body')).split(/\n+/).join('|'))
const sent = () => page.evaluate('sent')
const approval = surface([
  { id: 'root', component: 'Card', child: 'row' },
  { id: 'row', component: 'Row', children: ['yes', 'no'] },
  ...button('yes', 'Approve', 'approve', { variant: 'primary' }),
  ...button('no', 'Reject', 'reject'),
])
const activity = (messages) => ({
  type: 'ACTIVITY_SNAPSHOT',
  messageId: 'm',
  activityType: 'a2ui-surface',
  content: { a2ui_operations: messages },
})

test('an empty element gets its CSS, and each surface from its creation to its deletion', async () => {
  await mounted()
  const second = [create({ surfaceId: 't' }), update([text('root', 'Second')], 't')]
  expect(await push([...approval, ...second])).toEqual({ applied: true, diagnostics: [] })
  await shown().toBe('Approve|Reject|Second')
  expect(await page.evaluate('getComputedStyle(document.querySelector("button")).backgroundColor')).toBe(
    'rgb(43, 92, 230)',
  )
  await push({ version: 'v0.9', deleteSurface: { surfaceId: 's' } })
  expect(await page.locator('[data-a2ui-surface]').count()).toBe(1)
  await page.evaluate('store.dispose()')
  expect(await page.innerHTML('main')).toBe('')
})

test('a refused batch changes no surface, and the agent is told why', async () => {
  await mounted('strict: true')
  const faulty = update([{ id: 'root', component: 'Text', text: 'A', variant: 7 }], 't')
  expect(await push([...approval, create({ surfaceId: 't' }), faulty])).toMatchObject({
    applied: false,
    diagnostics: [{ messageIndex: 3 }],
  })
  expect(await page.locator('[data-a2ui-surface]').count()).toBe(0)
  const error = {
    code: 'VALIDATION_FAILED',
    surfaceId: 't',
    path: '/components/0/variant',
    message: expect.any(String),
  }
  expect(await sent()).toEqual([{ version: 'v0.9', error }])
})

const parts = column(text('a', 'Grüße'), text('b', 'Last'))
const deltas = (whole) =>
  whole
    .match(/.{1,9}/g)
    .map((delta) => `data: ${JSON.stringify({ type: 'TEXT_MESSAGE_CONTENT', messageId: 'm', delta })}\n\n`)
    .join('')
test.each([
  ['JSON', JSON.stringify(surface(parts))],
  ['1.0 with its components inline', JSON.stringify(surface1(parts, { n: 1 }))],
  ['AG-UI', deltas(`Here: <a2ui-json>${JSON.stringify(surface(parts))}</a2ui-json>`)],
])('bytes of %s draw a surface as it grows', async (_name, stream) => {
  await mounted('strict: true')
  const seen = await page.evaluate(async (whole) => {
    const { store } = window as any
    const bytes = new TextEncoder().encode(whole)
    const texts = []
    for (let at = 0; at < bytes.length; at += 7) {
      await store.push(bytes.slice(at, at + 7)).pending
      texts.push(document.querySelector('[data-a2ui-mount]').textContent)
    }
    return { texts: [...new Set(texts)], diagnostics: store.end().diagnostics }
  }, stream)
  expect(seen).toEqual({ texts: ['', 'Grüße', 'GrüßeLast'], diagnostics: [] })
  expect(await sent()).toEqual([])
})

test('v0.8 waits for its root, and a snapshot replaces the one before it', async () => {
  await mounted()
  const components = [{ id: 'top', component: { Text: { text: { literalString: 'Old' } } } }]
  expect((await push({ surfaceUpdate: { surfaceId: 'o', components } })).applied).toBe(false)
  await push({ beginRendering: { surfaceId: 'o', root: 'top' } })
  for (const word of ['One', 'Two']) {
    expect(await push(activity(surface([text('root', word)])))).toEqual({ applied: true, diagnostics: [] })
    await shown().toBe(`Old|${word}`)
  }
})

test('what a snapshot withdraws goes, and what was typed stays', async () => {
  await mounted()
  const field = { id: 'name', component: 'TextField', label: 'Name', value: { path: '/name' } }
  const card = surface(column(text('note', { path: '/note' }), field), { note: 'First', name: '' })
  await push(activity([...card, write('/note', 'Second')]))
  await page.getByLabel('Name').fill('Ada')
  expect(await push(activity(card))).toEqual({ applied: true, diagnostics: [] })
  await shown().toBe('First|Name')
  expect(await page.getByLabel('Name').inputValue()).toBe('Ada')
  await push(activity([]))
  await shown().toBe('')
})

test("a page's store takes events, and does not claim what it ignored", async () => {
  await openRendered(page, server, surface([text('root', { path: '/n' })], { n: 'One' }), 'hydrate=true')
  await page.evaluate('addEventListener("a2ui-hydrated", ({ detail }) => (window.store = detail))')
  await page.click('[data-a2ui-id=root]')
  await page.waitForSelector('[data-a2ui-hydrated]')
  const applied = (input) =>
    page.evaluate(async (given) => {
      const result = (window as any).store.push(given)
      return ((await result.pending) ?? result).applied
    }, input)
  expect(await applied({ type: 'RUN_STARTED', threadId: 't', runId: 'r' })).toBe(false)
  expect(await applied(write('/n', 'Other', 'elsewhere'))).toBe(false)
  expect(await applied(activity([write('/n', 'Two')]))).toBe(true)
  await shown().toBe('Two')
  expect(await applied(activity([]))).toBe(true)
  await shown().toBe('One')
})

test("the agent's calls are answered once each, and only if it may make them", async () => {
  await mounted()
  const call = (name, n: unknown = 4) => ({
    version: '1.0',
    callRendererFunction: { functionCallId: name, callFunction: { '@call': name, catalogId: 'urn:host', args: { n } } },
  })
  await push([call('twice'), call('own'), call('absent'), call('broken'), call('twice', 'x')])
  await push({ kind: 'message', role: 'agent', parts: [{ kind: 'data', data: call('twice', 5) }] })
  await page.evaluate('void store.end()')
  for (const piece of JSON.stringify(call('twice', 123)).match(/.{1,2}/g)) await push(piece)
  const answers = (await sent()).map(({ rendererFunctionResponse: { value, error } }) => value ?? error.code)
  const refused = 'INVALID_FUNCTION_CALL'
  expect(answers).toEqual([8, refused, refused, 'EXECUTION_ERROR', refused, 10, 246])
})

test("a function that is the agent's is asked of it, in a value and in an action", async () => {
  await mounted()
  const action = { functionCall: { '@call': 'book', args: {} } }
  const price = text('price', { '@call': 'price', args: { item: { '@path': '/item' } } })
  await push(surface1(column(price, button('go', 'Book', '', { action })), { item: 'tea' }))
  const answer = async (result) => {
    const { functionCallId } = (await sent()).at(-1).callAgentFunction
    const message = JSON.stringify({ version: '1.0', agentFunctionResponse: { functionCallId, ...result } })
    expect((await push(message.slice(0, -2))).applied).toBe(false)
    return (await push(message.slice(-2))).applied
  }
  expect(await sent()).toMatchObject([
    { callAgentFunction: { surfaceId: 's', callFunction: { '@call': 'price', args: { item: 'tea' } } } },
  ])
  expect([await answer({ value: '£3' }), await answer({ value: '£4' })]).toEqual([true, false])
  await shown().toBe('£3|Book')
  await page.click('button')
  await page.waitForSelector('[data-a2ui-surface][aria-busy=true]')
  await answer({ error: { code: 'FULL', message: 'No room' } })
  await page.waitForSelector('[role=alert]')
  expect((await sent()).slice(2)).toMatchObject([
    { error: { code: 'EXPRESSION_ERROR', message: 'book failed: No room' } },
  ])
})

test('a double click sends one action, and Approve then Reject sends both', async () => {
  await mounted()
  await push(approval)
  await page.dblclick('text=Approve')
  expect(await sent()).toMatchObject([{ action: { name: 'approve' } }])
  await mounted()
  await push(approval)
  await page.evaluate('for (const button of document.querySelectorAll("button")) button.click()')
  expect(await sent()).toMatchObject([{ action: { name: 'approve' } }, { action: { name: 'reject' } }])
})

test('a surface is busy while its action is pending, and a failure can be tried again', async () => {
  await mounted(
    'onAction: ({ action }) => new Promise((ok, fail) => { sent.push(action.name); Object.assign(window, { ok, fail }) })',
  )
  await push(approval)
  await page.clock.install()
  await page.click('text=Approve')
  await page.clock.fastForward(5000)
  await page.click('text=Approve')
  expect(await page.getAttribute('[data-a2ui-surface]', 'aria-busy')).toBe('true')
  await expect.poll(() => page.evaluate('getComputedStyle(document.querySelector("button")).opacity')).toBe('0.55')
  await page.evaluate('fail(new Error("offline"))')
  await page.click('[role=alert] button')
  await page.evaluate('ok()')
  expect(await sent()).toEqual(['approve', 'approve'])
  expect(await page.locator('[role=alert], [aria-busy]').count()).toBe(0)
})
