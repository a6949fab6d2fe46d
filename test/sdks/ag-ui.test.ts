import { A2UIMiddleware } from '@ag-ui/a2ui-middleware'
import { AbstractAgent } from '@ag-ui/client'
import { from } from 'rxjs'
import { expect, test } from 'vitest'
import { BASIC, column, text } from '../support/messages.ts'
import { cut } from '../support/streams.ts'
import { card, renderer, shown, tagged, told } from '../support/told.ts'

const json = JSON.stringify
const hi = { id: 'u1', role: 'user', content: 'Hi' }

/** A client with the A2UI middleware. `log` has each request as the agent got it, and each event as the client did. */
class Chat extends AbstractAgent {
  log = []
  script = []

  constructor(options = {}) {
    super({ threadId: 't', initialMessages: [hi] })
    this.use(new A2UIMiddleware(options))
  }

  run(input) {
    const ids = { threadId: input.threadId, runId: input.runId }
    const ends = /^RUN_/.test(this.script.at(-1)?.type)
    this.log.push(structuredClone(input))
    const events = [{ type: 'RUN_STARTED' }, ...this.script, ...(ends ? [] : [{ type: 'RUN_FINISHED' }])]
    return from(events.map((event) => (/^RUN_(STARTED|FINISHED)/.test(event.type) ? { ...event, ...ids } : event)))
  }

  async play(script, parameters?) {
    this.script = script.flat()
    await this.runAgent(parameters, { onEvent: ({ event }) => void this.log.push(structuredClone(event)) })
    return this
  }
}

const say = (messageId, words) => [
  { type: 'TEXT_MESSAGE_START', messageId, role: 'assistant' },
  ...cut(words, 30).map((delta) => ({ type: 'TEXT_MESSAGE_CONTENT', messageId, delta })),
  { type: 'TEXT_MESSAGE_END', messageId },
]
const call = (toolCallId, toolCallName, args) => [
  { type: 'TOOL_CALL_START', toolCallId, toolCallName },
  ...cut(json(args), 25).map((delta) => ({ type: 'TOOL_CALL_ARGS', toolCallId, delta })),
  { type: 'TOOL_CALL_END', toolCallId },
]
const result = (toolCallId, content) => ({
  type: 'TOOL_CALL_RESULT',
  messageId: `r${toolCallId}`,
  toolCallId,
  content: json(content),
})
const valid = (id, tool = 'render_a2ui') => call(id, tool, { surfaceId: id, components: [text('root', id)] })
const invalid = (id, tool = 'render_a2ui') =>
  call(id, tool, { surfaceId: id, components: column(text('a', 'Draft'), text('lost', '')).slice(0, 2) })
const snapshot = (messages, more = {}) => ({ type: 'MESSAGES_SNAPSHOT', messages, ...more })

/** The events, the client's messages, and a snapshot of those after the events all tell the same. */
function expectChat({ log, messages }, lines) {
  expect(told(log)).toEqual(lines)
  expect(told({ messages })).toEqual(lines)
  expect(told([...log, snapshot(messages)])).toEqual(lines)
}

test('a snapshot withdraws the messages that it lacks, and rewrites those that it changes', async () => {
  const rewritten = [hi, { id: 'b', role: 'assistant', content: `Now. ${tagged('kept')}` }]
  const chat = await new Chat().play([
    say('a', tagged('gone')),
    say('b', `Then. ${tagged('old')}`),
    snapshot(rewritten),
  ])
  expectChat(chat, ['> Hi', 'Now.', '[kept]'])
  expect(await shown(chat.log)).toBe('kept')
})

test('an activity outlives a snapshot, unless the snapshot speaks for it', async () => {
  const rewritten = [hi, { id: 'a', role: 'assistant', content: 'Done.' }]
  const script = [valid('one'), say('a', 'Done.')]
  expectChat(await new Chat().play([...script, snapshot(rewritten)]), ['> Hi', '[one]', 'Done.'])
  const metadata = { '@ag-ui/client': { authoritativeActivityTypes: ['a2ui-surface'] } }
  expectChat(await new Chat().play([...script, snapshot(rewritten, { metadata })]), ['> Hi', 'Done.'])
})

test('a snapshot leaves custom events and other threads alone, and a message may go on after it', () => {
  const [start, ...rest] = say('a', `Here is a long introduction. ${tagged('late')}`)
  const events = [
    { type: 'RUN_STARTED', threadId: 'other' },
    ...say('o', 'Elsewhere.'),
    { type: 'RUN_STARTED', threadId: 't' },
    { type: 'CUSTOM', name: 'ui', value: card('custom') },
    start,
    rest[0],
    snapshot([hi, { id: 'a', role: 'assistant', content: rest[0].delta }]),
    ...rest.slice(1),
  ]
  expect(told(events)).toEqual(['Elsewhere.', '> Hi', '[custom]', 'Here is a long introduction.', '[late]'])
})

test('a snapshot of the state replaces the state', async () => {
  const state = (id) => ({ type: 'STATE_SNAPSHOT', snapshot: { ui: card(id) } })
  const chat = await new Chat().play([state('old'), state('new')])
  expect([await shown(chat.log), await shown(chat.state)]).toEqual(['new', 'new'])
})

test("the state's copy of the messages gives way to a snapshot of them", async () => {
  const state = { messages: [{ type: 'ai', content: tagged('gone') }], ui: card('kept') }
  const chat = await new Chat().play([{ type: 'STATE_SNAPSHOT', snapshot: state }, snapshot([hi])])
  expect(await shown(chat.log)).toBe('kept')
})

test('an attempt that the middleware rejected is not drawn', async () => {
  expectChat(await new Chat().play([invalid('bad'), valid('good'), invalid('worse')]), ['> Hi', '[good]'])
})

test('of the attempts inside an outer call, only the valid one is drawn', async () => {
  const chat = await new Chat().play([call('o', 'generate_a2ui', {}), invalid('bad'), valid('good'), result('o', {})])
  expectChat(chat, ['> Hi', '[good]'])
})

test('a render tool may have any name', async () => {
  const script = [call('o', 'generate', {}), invalid('bad', 'paint'), valid('good', 'paint'), result('o', {})]
  const chat = await new Chat({ a2uiToolNames: ['paint'] }).play(script)
  expect(told(chat.log)).toEqual(['> Hi', '[good]'])
})

test('when every attempt is rejected, the outer call has failed', async () => {
  const exhausted = result('o', { code: 'a2ui_recovery_exhausted', error: 'No valid card', attempts: [1, 2] })
  const chat = await new Chat().play([call('o', 'generate_a2ui', {}), invalid('bad'), invalid('worse'), exhausted])
  expectChat(chat, ['> Hi', '(failed generate_a2ui No valid card)'])
})

test("a tool's message with an error takes its call's card back", async () => {
  const chat = await new Chat().play([call('c', 'show', { ui: card('refund') })])
  chat.addMessage({ id: 'r', role: 'tool', toolCallId: 'c', content: '', error: 'Not allowed' })
  expectChat(await chat.play([say('a', 'Sorry.')]), ['> Hi', '(failed show Not allowed)', 'Sorry.'])
})

test.each([
  [{ status: 'cancelled' }, '(denied show)'],
  [{ status: 'resolved', payload: { approved: false } }, '(denied show)'],
  [{ status: 'resolved', payload: { approved: true } }, '[refund]'],
])('an interrupt that is answered with %j', async (answer, line) => {
  const outcome = { type: 'interrupt', interrupts: [{ id: 'i', reason: 'tool_call', toolCallId: 'c' }] }
  const chat = await new Chat().play([call('c', 'show', { ui: card('refund') }), { type: 'RUN_FINISHED', outcome }])
  await chat.play([say('a', 'Noted.')], { resume: [{ interruptId: 'i', ...answer }] })
  for (const events of [chat.log, [...chat.log, snapshot(chat.messages)]])
    expect(told(events)).toEqual(['> Hi', line, 'Noted.'])
})

test.each([{}, { sourceComponentId: 'b', timestamp: '2027-01-01T00:00:00Z' }])(
  "a user's action comes once, in the user's turn: %j",
  async (more) => {
    const forwardedProps = { a2uiAction: { userAction: { name: 'approve', surfaceId: 'one', ...more } } }
    const chat = await new Chat().play([valid('one')])
    await chat.play([say('a', 'Booked.')], { forwardedProps })
    const lines = ['> Hi', '[one]', '> (action approve)', 'Booked.']
    const request = chat.log.findLast((event) => event.forwardedProps)
    expect(told(chat.log)).toEqual(lines)
    expect(told([...chat.log, snapshot(chat.messages)])).toEqual(lines)
    expect(told([...chat.log, snapshot([...request.messages, chat.messages.at(-1)])])).toEqual(lines)
  },
)

test('an action stays ahead of an answer that has no words', async () => {
  const forwardedProps = { a2uiAction: { userAction: { name: 'approve', surfaceId: 'one' } } }
  const chat = await new Chat().play([valid('one')])
  await chat.play([call('c', 'book', {}), result('c', { ui: card('two') })], { forwardedProps })
  const lines = ['> Hi', '[one]', '> (action approve)', '[two]']
  expect(told([...chat.log, snapshot(chat.messages)])).toEqual(lines)
})

test("a run's error is a warning, and strict mode refuses it", async () => {
  const { log } = await new Chat().play([say('a', tagged('one')), { type: 'RUN_ERROR', message: 'Out of quota' }])
  expect((await renderer.text(log)).warnings).toMatchObject([
    { code: 'stream_error', message: expect.stringContaining('Out of quota') },
  ])
  await expect(shown(log)).rejects.toThrow('Out of quota')
})

test("the provider's raw events are not read again", () => {
  const raw = { candidates: [{ content: { parts: [{ text: 'Hello.' }] } }] }
  const events = [{ type: 'RAW', event: raw }, { type: 'STEP_STARTED', rawEvent: raw }, ...say('a', 'Hello.')]
  expect(told(events)).toEqual(['Hello.'])
})

test('flat operations are read, also when one is alone in a result', async () => {
  const flat = (id, ...operations) => [call(id, 'search', {}), result(id, { a2ui_operations: operations })].flat()
  const chat = await new Chat().play([
    flat(
      'a',
      { type: 'create_surface', surfaceId: 's', catalogId: BASIC },
      { type: 'update_components', surfaceId: 's', components: [text('root', { path: '/pier' })] },
      { type: 'update_data_model', surfaceId: 's', data: { pier: 'North' } },
      { type: 'createSurface', surfaceId: 'gone' },
      { type: 'updateComponents', surfaceId: 'gone', components: [text('root', 'Gone')] },
    ),
    flat('b', { type: 'update_data_model', surfaceId: 's', path: '/pier', value: 'South' }),
    flat('c', { type: 'delete_surface', surfaceId: 'gone' }),
  ])
  expect([await shown(chat.log), await shown(chat.messages)]).toEqual(['South', 'South'])
})
