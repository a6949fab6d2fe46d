import * as ai7 from 'ai'
import { MockLanguageModelV4 } from 'ai/test'
import * as ai6 from 'ai6'
import { MockLanguageModelV3 } from 'ai6/test'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { collect } from '../support/streams.ts'
import { card, renderer, told } from '../support/told.ts'

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } }
const say = (text) => ({ type: 'text', text })
const call = (toolName, word) => ({
  type: 'tool-call',
  toolCallId: word,
  toolName,
  input: JSON.stringify({ messages: card(word) }),
})
const finish = (content) => ({
  usage,
  finishReason: { unified: content.some(({ type }) => type === 'tool-call') ? 'tool-calls' : 'stop' },
})
const asIs = (value) => value

function chunksOf(part) {
  if (part.type !== 'text') return [part]
  const deltas = part.text.match(/.{1,4}/gs).flatMap((delta) => [
    { type: 'raw', rawValue: { choices: [{ index: 0, delta: { content: delta } }] } },
    { type: 'text-delta', id: 't', delta },
  ])
  return [{ type: 'text-start', id: 't' }, ...deltas, { type: 'text-end', id: 't' }]
}

describe.each([
  [7, ai7, MockLanguageModelV4],
  [6, ai6, MockLanguageModelV3],
])('AI SDK %i', (_, ai, Model) => {
  const inputSchema = z.object({ messages: z.any() })
  const tools = {
    show: ai.tool({ inputSchema, execute: () => 'shown' }),
    ask: ai.tool({ inputSchema, needsApproval: true, execute: () => 'shown' }),
    picky: ai.tool({ inputSchema: z.object({ other: z.string() }), execute: () => 'shown' }),
    mcp: ai.tool({ inputSchema, execute: () => ({ isError: true, content: [say('Busy')] }) }),
    broken: ai.tool({ inputSchema, execute: () => Promise.reject(new Error('Down')) }),
  }

  function settings(steps, messages = [{ role: 'user', content: 'Hi' }]) {
    const left = [...steps]
    const model = new Model({
      async doGenerate() {
        const content = left.shift()
        return { content, warnings: [], ...finish(content) }
      },
      async doStream() {
        const content = left.shift()
        return { stream: ReadableStream.from([...content.flatMap(chunksOf), { type: 'finish', ...finish(content) }]) }
      },
    })
    return { model, tools, messages, stopWhen: ai.stepCountIs(steps.length), includeRawChunks: true, onError() {} }
  }

  const snapshotsOf = (chunks, message?) =>
    collect(ai.readUIMessageStream({ stream: ReadableStream.from(chunks), message }))
  const uiChunks = (options) =>
    collect(
      ai.streamText(options).toUIMessageStream({
        sendSources: true,
        generateMessageId: () => 'm',
        onError: (error) => error.message ?? error,
      }),
    )
  const stored = (result) => result.responseMessages ?? result.response.messages
  const generated = (pick) => async (options) => pick(await ai.generateText(options))
  const forms = {
    'the UI stream': uiChunks,
    fullStream: (options) => collect(ai.streamText(options).fullStream, asIs),
    'the UI message': async (options) => (await snapshotsOf(await uiChunks(options))).at(-1),
    'every state of the UI message': async (options) => snapshotsOf(await uiChunks(options)),
    'a result': generated(asIs),
    "a result's steps": generated(({ steps }) => steps),
    "a result's content and response": generated(({ text, content, response, toolCalls }) => ({
      text,
      content,
      response,
      toolCalls,
    })),
    "a result's text and messages": generated((result) => ({
      text: result.text,
      responseMessages: stored(result),
      toolResults: result.toolResults,
    })),
    'model messages': generated(stored),
  }

  describe.each(Object.entries(forms))('%s', (_, form) => {
    test('tells words and cards once, in order', async () => {
      const steps = [[say('First.'), call('show', 'one')], [say('Second.'), call('show', 'two')], [say('Last.')]]
      expect(told(await form(settings(steps)))).toEqual(['First.', '[one]', 'Second.', '[two]', 'Last.'])
    })

    test.each(['broken', 'picky', 'mcp', 'unknown'])('leaves out the card of a call to the %s tool', async (name) => {
      const input = await form(settings([[call('show', 'good'), call(name, 'bad')], [say('Sorry.')]]))
      expect(told(input).sort()).toEqual([expect.stringContaining(`(failed ${name}`), 'Sorry.', '[good]'])
    })
  })

  test.each(Object.entries(forms).slice(0, 7))('files and sources keep their place in %s', async (_, form) => {
    const source = { type: 'source', sourceType: 'url', id: 's', url: 'https://example.com/', title: 'Rules' }
    const file = { type: 'file', mediaType: 'image/png', data: ai === ai7 ? { type: 'data', data: 'AAAA' } : 'AAAA' }
    expect(told(await form(settings([[source, say('See.'), file]])))).toEqual([
      '(source Rules)',
      'See.',
      '(file image/png data:image/png;base64,AAAA)',
    ])
  })

  test.each([
    [true, ['[refund]', 'Done.']],
    [false, ['(denied ask Too late)', 'Done.']],
  ])('an approval that is %s decides whether the card stands', async (approved, expected) => {
    const asking = await uiChunks(settings([[call('ask', 'refund')]]))
    const asked = (await snapshotsOf(asking)).at(-1)
    const part = asked.parts.at(-1)
    Object.assign(part, { state: 'approval-responded', approval: { ...part.approval, approved, reason: 'Too late' } })
    expect(told(asked)).toEqual(expected.slice(0, 1))

    const history = await ai.convertToModelMessages([asked])
    const chunks = await uiChunks(settings([[say('Done.')]], history))
    // Without the client's own word of the denial, the result has to tell of it.
    const answer = { role: 'tool', content: history[1].content.filter(({ type }) => type !== 'tool-result') }
    const result = await ai.generateText(settings([[say('Done.')]], [history[0], answer]))
    expect(told([asked, ...chunks])).toEqual(expected)
    expect(told((await snapshotsOf(chunks, structuredClone(asked))).at(-1))).toEqual(expected)
    expect(told([...history, ...stored(result)])).toEqual(expected)
    expect(told([history[0], result])).toEqual(expected)
    expect(told([...asking, ...chunks])).toEqual(expected.map((line) => line.replace(' Too late', '')))
  })

  test("the provider's own tool may fail", async () => {
    const executed = { providerExecuted: true, dynamic: true }
    const result = {
      type: 'tool-result',
      toolCallId: 'bad',
      toolName: 'remote',
      isError: true,
      result: 'Down',
      ...executed,
    }
    for (const form of Object.values(forms)) {
      const input = await form(settings([[{ ...call('remote', 'bad'), ...executed }, result]]))
      expect(told(input)).toEqual(['(failed remote Down)'])
    }
  })

  test("a stream's error is a warning, and strict mode refuses it", async () => {
    const chunks = await uiChunks(settings([[call('show', 'one'), { type: 'error', error: new Error('Overloaded') }]]))
    const { text, warnings } = await renderer.text(chunks)
    expect(text).toBe('one')
    expect(warnings).toMatchObject([{ code: 'stream_error', message: expect.stringContaining('Overloaded') }])
    await expect(renderer.text(chunks, { strict: true })).rejects.toThrow('Overloaded')
  })
})

describe('chunks mean what they do to the client of AI SDK 7', () => {
  const data = (word, id = word) => ({ type: 'data-ui', id, data: card(word) })
  const input = (word, toolCallId = word) => ({
    type: 'tool-input-available',
    toolCallId,
    toolName: 'show',
    input: card(word),
  })
  const words = (delta) => [
    { type: 'text-start', id: 't' },
    { type: 'text-delta', id: 't', delta },
  ]
  const step = { type: 'start-step' }
  const reset = { type: 'reset-step' }
  const failed = { type: 'tool-output-error', toolCallId: 'c', errorText: 'Down' }
  const steering = { type: 'steering-message', id: 'u', parts: [say('Shorter.')] }

  test.each([
    [
      [step, data('kept'), step, ...words('No.'), input('draft'), reset, ...words('Yes.')],
      ['[kept]', 'Yes.'],
    ],
    [[data('draft', 'a'), reset, data('again', 'a'), reset, data('last', 'a')], ['[last]']],
    [[step, input('draft', 'c'), failed, reset, input('retry', 'c')], ['[retry]']],
    [
      [step, input('draft', 'c'), failed, step, input('retry', 'c')],
      ['(failed show Down)', '[retry]'],
    ],
    [
      [step, ...words('Long.'), steering, step, input('draft'), reset, data('short')],
      ['Long.', '> Shorter.', '[short]'],
    ],
  ])('%#', async (chunks, expected) => {
    const stream = [{ type: 'start', messageId: 'm' }, ...chunks]
    expect(told(stream)).toEqual(expected)
    const snapshots = await collect(ai7.readUIMessageStream({ stream: ReadableStream.from(structuredClone(stream)) }))
    expect(told(snapshots.at(-1))).toEqual(expected)
  })

  test('an abort keeps what was said, and says that it is not all', () => {
    expect(told([...words('So'), { type: 'abort', reason: 'Timed out' }])).toEqual(['So', '(stream Timed out)'])
  })
})
