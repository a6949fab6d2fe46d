import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { resolve } from 'node:path'
import { createRenderer } from 'a2ui-ssr'
import { hydrate } from 'a2ui-ssr/client'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { addElement, inputs, installDom, press, textsOf, type } from '../support/dom.ts'
import { column, surface, text } from '../support/messages.ts'

const FIXTURE = 'test/fixtures/react/own-basics.tsx'
mkdirSync('generated', { recursive: true })
// Inside the package, so that a built module finds it by name.
const folder = mkdtempSync('generated/basics-')
afterAll(() => rmSync(folder, { recursive: true }))
const file = resolve(folder, 'catalog.js')
execFileSync(process.execPath, ['dist/cli.js', 'catalog', 'build', FIXTURE, '-o', file])
installDom()
const catalogs = [(await import(file)).default]
const renderer = createRenderer({ catalogs })

const messages = (components, data = {}) => surface(components, data, { catalogId: 'test:react' })
const words = async (components, data = {}, options = {}) =>
  (await renderer.text(messages(components, data), { strict: true, ...options })).text.trim()
const call = (name, args = {}) => ({ call: name, args })
const button = (id, action) => ({ id, component: 'Button', child: `${id}-label`, action })
const name = { path: '/name' }
const FORM = [
  { id: 'root', component: 'Card', child: 'body' },
  { id: 'body', component: 'Column', children: ['field', 'mirror', 'send', 'clear'] },
  { id: 'field', component: 'TextField', label: 'Name', value: name },
  { id: 'mirror', component: 'Mirror' },
  button('send', { event: { name: 'send', context: { name } } }),
  button('clear', { functionCall: call('clear') }),
  text('send-label', 'Send'),
  text('clear-label', 'Clear'),
]

test("a spread basic component has the team's render, or ours under the team's name", async () => {
  const parts = column({ id: 'rule', component: 'Divider' }, { id: 'label', component: 'Label', text: '**Hi**' })
  expect(await words(parts)).toMatch(/^Our rule\s+Hi$/)
})

test("a team's function replaces a basic one, and the others keep the request's locale", async () => {
  const parts = column(
    text('price', call('formatCurrency', { value: 474, currency: 'USD' })),
    text('count', call('formatNumber', { value: 1234.5, decimals: 1 })),
    text('filled', call('fill', { value: `In $\{/unit}` })),
  )
  expect(await words(parts, { unit: 'coins' }, { locale: 'de-DE' })).toMatch(/^474 coins\s+1\.234,5\s+In coins$/)
})

test.each(['Audit', 'LoudAudit'])("%s gets its own `checks`, and its rows' `condition`", async (component) => {
  const audit = { id: 'root', component, checks: ['lint', 'types'], days: [{ name: 'Mon', condition: 'sunny' }] }
  expect(await words([{ ...audit, isValid: false }])).toBe('lint+types sunny false')
})

test("a `weight` that is a word is the team's own, and react-is knows a view's elements", async () => {
  expect(await words([{ id: 'root', component: 'Word', weight: 'semibold' }])).toBe('semibold')
})

test('a chart that keeps an element in its store is drawn', () => {
  // In a process of its own, since this one has a page.
  const input = JSON.stringify(messages([{ id: 'root', component: 'Trend' }]))
  const args = ['dist/cli.js', 'render', '-', '--catalog', FIXTURE, '--format', 'html']
  expect(execFileSync(process.execPath, args, { input, encoding: 'utf8' })).toContain('>3 sold<')
})

test.each(['html', 'text', 'email'])('a wrapped basic component shows both views in %s', async (format) => {
  const result = await renderer[format](messages(FORM, { name: 'Dana' }))
  expect(result.warnings.filter(({ code }) => /failed|invalid/.test(code))).toEqual([])
  expect(result.html ?? result.text).toMatch(/Name.*Dana.*4 letters.*Dana, true, nothing, \w+, root.*Send/s)
})

test('a wrapped Button is a button in Slack', async () => {
  const signing = createRenderer({ catalogs, signingKey: 'k'.repeat(40) })
  const { blocks } = await signing.slack(messages(FORM, { name: 'Dana' }))
  const elements = blocks.flatMap((block: any) => block.elements ?? [])
  expect(elements).toContainEqual(
    expect.objectContaining({ type: 'button', text: expect.objectContaining({ text: 'Send' }) }),
  )
})

test("a team's own TextField conceals an obscured value", async () => {
  const field = { id: 'root', component: 'TextField', label: 'Word', variant: 'obscured', value: name }
  expect(JSON.stringify(await renderer.json(messages([field], { name: 'hunter2' })))).not.toContain('hunter2')
})

test('in a browser, signals follow edits, pushes and functions, and a wrapped button sends', async () => {
  const [state] = (await renderer.json(messages(FORM, { name: 'Dana' }))).surfaces
  const sent = []
  const onAction = ({ action }: any) => void sent.push(action.context)
  const store = hydrate(addElement(state.html), state, { catalogs, onAction })
  onTestFinished(() => store.dispose())
  const mirror = () => expect.poll(() => textsOf('output')[0])
  await type(inputs('field')[0], 'Bo')
  await mirror().toMatch(/^Bo, true/)
  await press('Send')
  expect(sent).toEqual([{ name: 'Bo' }])
  await expect
    .poll(() => {
      store.push({
        version: 'v0.9',
        updateDataModel: { surfaceId: state.surfaceId, path: '/name', value: `Cy${Date.now()}` },
      })
      return textsOf('output')[0]
    })
    .toMatch(/^(Cy\d+), true, \1/)
  await press('Clear')
  await mirror().toMatch(/^, false, ,/)
})
