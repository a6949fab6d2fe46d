import { h } from 'preact'
import { expect, test } from 'vitest'
import * as z from 'zod'
import { defineCatalog, defineComponent } from '../../src/entries/catalog.ts'
import { createApp, createRenderer } from '../../src/entries/node.ts'
import { approval, assistant, expenses, remove, user } from '../support/conversations.ts'
import { codes, column, create, surface, text, update, write } from '../support/messages.ts'
import { scratch } from '../support/processes.ts'

const renderer = createRenderer()
const transcript = true
const paid = [
  { role: 'system', content: 'Hidden prompt' },
  user('Show **it**'),
  assistant('<think>Hidden thought</think>Review this.', ...approval()),
  user('Pay'),
  assistant('Done.', write('/status', 'Paid')),
]
const states = ({ turns }) => turns.map(({ surfaces }) => surfaces.map((one) => [one.dataModel.status, one.current]))

test('each card is at its turn as it stood then, and only the current one can be used', async () => {
  const result = await renderer.json(paid, { transcript, strict: true })
  expect(result.turns.map(({ role, text }) => `${role} ${text}`)).toEqual([
    'user Show **it**',
    'assistant Review this.',
    'user Pay',
    'assistant Done.',
  ])
  expect(states(result)).toEqual([[], [['Pending', false]], [], [['Paid', true]]])
  expect(result.turns[1].surfaces[0].html.match(/<(input|button)[^>]* disabled/g)).toHaveLength(2)
  expect(result.surfaces).toHaveLength(1)
  expect(result.surfaces[0].html).not.toContain('disabled')
})

test('a deleted card stays in its turn, and sending the same again changes nothing', async () => {
  const turns = [assistant('', ...approval()), user('Hm'), assistant('', write('/status', 'Pending'))]
  expect(states(await renderer.json(turns, { transcript }))).toEqual([[['Pending', true]], [], []])
  const deleted = await renderer.json([...turns, user('No'), assistant('Gone.', remove())], { transcript })
  expect([states(deleted)[0], deleted.surfaces, deleted.warnings]).toEqual([[['Pending', false]], [], []])
})

test('text names the speakers, and leaves out prompts and reasoning', async () => {
  const { text } = await renderer.text(paid, { transcript })
  expect(text).toMatch(
    /^User:\nShow \*\*it\*\*\n\nAssistant:\nReview this.\n\nPending.*\(Updated later\)\n\nUser:\nPay.*Paid/s,
  )
  expect(text).not.toContain('Hidden')
  expect((await renderer.text(paid, { transcript, until: 3 })).text).not.toMatch(/Pay|later/)
})

test('a conversation needs no A2UI, and its markup stays text', async () => {
  const { html } = await renderer.html([user('Is <b>this</b> bold?'), assistant('No.')], { transcript })
  expect(html).toContain('<title>Is &lt;b>this')
  expect(html).not.toContain('<b>')
})

test('only the current card of an email has an action link', async () => {
  const link = 'https://example.com/act'
  expect((await renderer.email(paid, { transcript, link })).html.split(link)).toHaveLength(2)
  expect(JSON.stringify(await renderer.email(paid, { readOnly: true, link }))).not.toContain(link)
  const pdfHasLink = async (readOnly) => Buffer.from((await renderer.pdf(paid, { readOnly, link })).pdf).includes(link)
  expect([await pdfHasLink(false), await pdfHasLink(true)]).toEqual([true, false])
})

test('a child that comes in a later turn is no fault', async () => {
  const root = { id: 'root', component: 'Column', children: ['late'] }
  const turns = [assistant('', create(), update([root])), user('And?')]
  expect(codes((await renderer.json(turns, { transcript })).warnings)).toContain('missing_child')
  turns.push(assistant('', update([text('late', 'Here')])))
  expect((await renderer.json(turns, { transcript })).warnings).toEqual([])
})

const SECRET = '7391046285'
const field = (value, variant = 'obscured') => ({ id: 'pw', component: 'TextField', label: 'Key', variant, value })
const list = { id: 'root', component: 'Column', children: { componentId: 'pw', path: '/rows' } }

test.each([
  ['data', surface([text('root', { path: '/pw' })], { pw: SECRET }), [update(column(field({ path: '/pw' })))]],
  ['a deleted surface', surface([text('root', 'Hi')], { pw: SECRET }), [update([field({ path: '/pw' })]), remove()]],
  ['a literal', surface(column(field(SECRET, 'shortText'))), [update([field(SECRET)])]],
  [
    'a row that is gone',
    surface([text('root', 'Hi')], { rows: [{ pw: 'a' }, { pw: SECRET }] }),
    [write('/rows', []), update([list, field({ path: 'pw' })])],
  ],
])('a secret in %s stays out of the turns before its field', async (_, first, later) => {
  const turns = [user(`It is ${SECRET}`), assistant('', ...first), user('Go on'), assistant('', ...later)]
  expect(JSON.stringify(await renderer.json(turns.slice(0, 2), { transcript }))).toContain(SECRET)
  for (const format of ['json', 'html', 'text'])
    expect(JSON.stringify(await renderer[format](turns, { transcript, hydrate: true }))).not.toContain(SECRET)
})

test.each(['transcriptTurns', 'transcriptBytes', 'nodes'])('%s bounds a transcript', async (limit) => {
  const small = createRenderer({ limits: { [limit]: 20 } })
  await expect(small.json(expenses(30), { transcript })).rejects.toThrow(`limits.${limit}`)
})

test('a snapshot stores the conversation', async () => {
  const app = createApp({ store: scratch(), log: false })
  const response = await app.request('/v1/snapshots?transcript=true', { method: 'POST', body: JSON.stringify(paid) })
  const { id } = await response.json()
  expect(await (await app.request(`/v1/snapshots/${id}.txt`)).text()).toMatch(/^User:.*Pending.*Paid/s)
})

test('readOnly disables the controls of a plain view, but not its tabs', async () => {
  const view = () => h('div', {}, h('select', {}), h('button', {}, 'Buy'), h('button', { role: 'tab' }, 'More'))
  const Sample = defineComponent({ name: 'Sample', schema: z.object({}), plainHtml: true, view })
  const own = createRenderer({ catalogs: [defineCatalog({ id: 'own', name: 'own', components: [Sample] })] })
  const messages = surface([{ id: 'root', component: 'Sample' }], undefined, { catalogId: 'own' })
  expect((await own.json(messages, { readOnly: true })).surfaces[0].html).toContain(
    '<select disabled></select><button disabled>Buy</button><button role="tab">More</button>',
  )
})

test("a system prompt that AG-UI streams is no turn, and a call shares its reply's turn", async () => {
  const input = [
    { type: 'TEXT_MESSAGE_START', messageId: 'p', role: 'system' },
    { type: 'TEXT_MESSAGE_CONTENT', messageId: 'p', delta: 'Hidden prompt' },
    user('Show it'),
    { type: 'function_call', call_id: '1', name: 'show', arguments: JSON.stringify(approval()) },
    { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'Here.' }] },
  ]
  const { turns } = await renderer.json(input, { transcript })
  expect(turns.map((turn) => [turn.text, turn.surfaces.length])).toEqual([
    ['Show it', 0],
    ['Here.', 1],
  ])
})
