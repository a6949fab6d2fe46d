import { mount } from 'a2ui-ssr/client'
import { expect, onTestFinished, test } from 'vitest'
import { addElement, drawn, fill, inputs, installDom, press, textsOf } from '../support/dom.ts'
import { form } from '../support/forms.ts'
import { codes, column, create, surface, surface1, text, update, write } from '../support/messages.ts'
import { cut } from '../support/streams.ts'

installDom()

function mounted(options = {}) {
  const element = addElement()
  const heard = []
  const store = mount(element, { onMessage: (message) => void heard.push(message), ...options })
  onTestFinished(() => store.dispose())
  async function push(input) {
    const result = store.push(input)
    const outcome = (await result.pending) ?? result
    await drawn()
    return outcome
  }
  return { element, store, heard, push }
}

const shown = () => textsOf('[data-a2ui-surface]')
const card = (surfaceId, words) => [create({ surfaceId }), update([text('root', words)], surfaceId)]
const snapshot = (messages) => ({
  type: 'ACTIVITY_SNAPSHOT',
  messageId: 'm',
  activityType: 'a2ui-surface',
  content: { a2ui_operations: messages },
})

test('each surface is shown from its creation to its deletion, and nothing is left after that', async () => {
  const { element, store, push } = mounted({ nonce: 'n0nce' })
  expect(await push([...card('a', 'First'), ...card('b', 'Second')])).toEqual({ applied: true, diagnostics: [] })
  expect(shown()).toEqual(['First', 'Second'])
  expect(element.querySelector('style')).toMatchObject({
    nonce: 'n0nce',
    textContent: expect.stringContaining('.a2ui-surface'),
  })
  await push({ version: 'v0.9', deleteSurface: { surfaceId: 'a' } })
  expect([shown(), [...store.surfaces.keys()]]).toEqual([['Second'], ['b']])
  store.dispose()
  expect(element.innerHTML).toBe('')
  expect(() => store.push(card('c', 'Third'))).toThrow('Mount another')
})

test('a missing element and an unknown theme are named', () => {
  expect(() => mount(null)).toThrow('needs an element')
  expect(() => mount(addElement(), { theme: 'drak' })).toThrow('There is no theme `drak`. Use one of: light, dark')
})

test('a surface has the theme, the language and the direction of its words', async () => {
  const { element, push } = mounted({ theme: 'dark', locale: 'he' })
  await push(card('a', 'שלום'))
  const root: any = element.querySelector('[data-a2ui-surface]')
  expect([root.dataset.a2uiTheme, root.lang, root.dir]).toEqual(['dark', 'he', 'rtl'])
})

test('a batch that one surface refuses changes none', async () => {
  const { push } = mounted({ strict: true })
  await push(card('a', 'First'))
  const faulty = update([text('root', 'B', { variant: 7 })], 'b')
  const result = await push([update([text('root', 'Changed')], 'a'), create({ surfaceId: 'b' }), faulty])
  expect(result).toMatchObject({ applied: false, diagnostics: [{ surfaceId: 'b', messageIndex: 2 }] })
  expect(shown()).toEqual(['First'])
})

test('the limit on surfaces holds across batches', async () => {
  const { push } = mounted({ limits: { surfaces: 1 } })
  await push(card('a', 'First'))
  const { applied, diagnostics } = await push(card('b', 'Second'))
  expect([applied, diagnostics[0].message, shown()]).toEqual([false, expect.stringContaining('surfaces'), ['First']])
})

test('bytes that are cut anywhere show each component once it is whole', async () => {
  const { store, push } = mounted({ strict: true })
  const input = JSON.stringify(surface(column(text('a', 'Grüße😀'), text('b', 'Last'))))
  const seen = new Set()
  for (const piece of cut(new TextEncoder().encode(input), 3)) {
    await push(piece)
    seen.add(shown().join(''))
  }
  expect([[...seen], store.end().diagnostics]).toEqual([['', 'Grüße😀', 'Grüße😀Last'], []])
})

test('the end of a stream reports what was cut off', async () => {
  const { store, push } = mounted()
  await push(JSON.stringify([...card('a', 'First'), write('/late', 'Never whole', 'a')]).slice(0, -10))
  expect([codes(store.end().diagnostics), shown()]).toEqual([['truncated_input'], ['First']])
})

test('v0.8 waits for its root', async () => {
  const { push } = mounted()
  const components = [{ id: 'top', component: { Text: { text: { literalString: 'Old' } } } }]
  await push({ surfaceUpdate: { surfaceId: 'o', components } })
  expect(shown()).toEqual([])
  await push({ beginRendering: { surfaceId: 'o', root: 'top' } })
  expect(shown()).toEqual(['Old'])
})

test('what a stream withdraws is undone, and what was typed stays', async () => {
  const { push, store } = mounted()
  const first = form({ name: '', status: 'First' })
  await push(snapshot([...first, write('/status', 'Second')]))
  await fill(inputs('field')[0], 'Ada')
  await push(snapshot(first))
  expect(store.surfaces.get('s').dataModel).toEqual({ name: 'Ada', status: 'First' })
  await push(snapshot([]))
  expect(shown()).toEqual([])
})

test.each([
  [false, ['send']],
  [true, []],
])('with readOnly %s, onMessage hears %j', async (readOnly, names) => {
  const { push, heard } = mounted({ readOnly })
  await push(form({ name: 'Ada' }))
  await press('send')
  expect(heard.map(({ action }) => action.name)).toEqual(names)
})

test("a value that is the agent's to compute is asked for, and takes the first answer", async () => {
  const { push, heard } = mounted()
  await push(surface1([text('root', { '@call': 'price', args: { item: { '@path': '/item' } } })], { item: 'tea' }))
  expect(heard).toMatchObject([{ callAgentFunction: { callFunction: { '@call': 'price', args: { item: 'tea' } } } }])
  const { functionCallId } = heard[0].callAgentFunction
  for (const value of ['£3', '£4']) await push({ version: '1.0', agentFunctionResponse: { functionCallId, value } })
  expect(shown()).toEqual(['£3'])
})

test('a listener hears a batch once, however many surfaces it changes', async () => {
  const { push, store } = mounted()
  const heard = []
  store.subscribe(({ surfaces }) => heard.push([...surfaces.keys()]))
  await push([...card('a', 'First'), ...card('b', 'Second')])
  expect(heard).toEqual([['a', 'b']])
})
