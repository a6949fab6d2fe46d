import { build } from 'esbuild'
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest'
import { launch } from '../support/browser.ts'
import { BASIC_1, button, column, surface, surface1, text } from '../support/messages.ts'
import { ROOT } from '../support/processes.ts'

const HOST = `
import * as z from 'zod'
import { basicCatalogV1, defineCatalog, defineFunction, loadCatalog } from 'a2ui-ssr/catalog'
import { mount } from 'a2ui-ssr/client'
const fn = (name, run, more) => defineFunction({ name, run, args: z.object({ n: z.number().optional() }), returnType: 'void', ...more })
const functions = [
  fn('broken', () => { throw new Error('no') }),
  fn('late', async () => { throw new Error('no') }),
  fn('save', () => void sent.push('saved'), { allowedCallers: 'rendererOrAgent' }),
  fn('own', () => 1, { returnType: 'number' }),
]
const args = { type: 'object', properties: { port: { type: 'string' }, seats: { type: 'number', default: 1 } } }
const declared = loadCatalog({ catalogId: 'urn:agent', components: {}, functions: { fare: { returnType: 'string', properties: { args } } } })
const catalogs = [defineCatalog({ id: 'urn:host', name: 'host', extends: [basicCatalogV1, declared], functions })]
window.sent = []
window.store = mount(document.querySelector('main'), { catalogs, onMessage: (message) => void sent.push(message) })
`

let browser: any
let page: any
let script: string
beforeAll(async () => {
  browser = await launch()
  const bundle = await build({ stdin: { contents: HOST, resolveDir: ROOT }, bundle: true, write: false })
  script = bundle.outputFiles[0].text
})
afterAll(() => browser.close())
beforeEach(async () => {
  page = await browser.newPage()
  await page.setContent('<main></main>')
  await page.addScriptTag({ content: script })
})
afterEach(() => page.close())

const push = (input) => page.evaluate((given) => (window as any).store.push(given), input)
/** What was sent since the last look. */
const sent = () => page.evaluate('sent.splice(0)')
const HOSTED = { catalogId: 'urn:host' }
const call = (name, args = {}, more = {}) => ({ '@call': name, args, ...more })
const answer = ({ callAgentFunction: { functionCallId } }, result) =>
  push({ version: '1.0', agentFunctionResponse: { functionCallId, ...result } })

test.each([
  ['EXECUTION_ERROR', surface1, { functionCall: call('broken') }],
  ['EXECUTION_ERROR', surface1, { functionCall: call('late') }],
  ['EXECUTION_ERROR', surface1, { functionCall: call('save', { n: call('broken') }) }],
  ['EXECUTION_ERROR', surface1, { event: { name: 'go', context: { n: call('broken') } } }],
  ['EXPRESSION_ERROR', surface1, { functionCall: call('@absent') }],
  ['EXPRESSION_ERROR', surface1, { functionCall: call('absent', {}, { catalogId: 'urn:absent' }) }],
  ['EXPRESSION_ERROR', surface1, { functionCall: call('fare', { port: 5 }) }],
  ['EXPRESSION_ERROR', surface, { functionCall: { call: 'absent' } }],
])('%# an action whose function fails sends one %s, and nothing else', async (code, card, action) => {
  await push(card(button('root', 'Go', '', { action }), undefined, HOSTED))
  await sent()
  await page.click('button')
  expect(await sent()).toMatchObject([{ error: { code, surfaceId: 's' } }])
})

test("a declared function is asked for with its defaults, and the agent's error is sent back", async () => {
  await push(surface1([text('root', call('fare', { port: 'Gull' }))], undefined, HOSTED))
  const [asked] = await sent()
  expect(asked.callAgentFunction.callFunction).toEqual(call('fare', { port: 'Gull', seats: 1 }, HOSTED))
  await answer(asked, { error: { code: 'CLOSED', message: 'No sailing' } })
  expect(await sent()).toMatchObject([{ error: { code: 'EXPRESSION_ERROR', message: 'fare failed: No sailing' } }])
})

test('a check and a function wait for the agent', async () => {
  const checks = [{ condition: call('isFree'), message: 'Taken' }]
  const full = text('full', call('not', { value: call('isFree') }, { catalogId: BASIC_1 }))
  await push(surface1(column(full, button('go', 'Book', 'book', { checks }))))
  const state = async () => [await page.textContent('[data-a2ui-id=full]'), await page.isDisabled('button')]
  expect(await state()).toEqual(['', false])
  await answer((await sent())[0], { value: false })
  await expect.poll(state).toEqual(['true', true])
})

test("the agent cannot reach the renderer's own function through an argument", async () => {
  const callFunction = call('save', { n: call('own', {}, HOSTED) }, HOSTED)
  await push({ version: '1.0', callRendererFunction: { functionCallId: 'a', callFunction } })
  expect(await sent()).toMatchObject([{ rendererFunctionResponse: { error: { code: 'INVALID_FUNCTION_CALL' } } }])
})
