import OpenAI from 'openai'
import { describe, expect, test } from 'vitest'
import { answerWith, collect } from '../support/streams.ts'
import { card, told } from '../support/told.ts'

const client = (events) => new OpenAI({ apiKey: 'none', fetch: answerWith(events) })
const argumentsOf = (word) => JSON.stringify({ messages: card(word) })

describe('Chat Completions', () => {
  const request = { model: 'mock', messages: [] }
  const chunk = (delta, finish_reason = null) => ({ id: 'c', choices: [{ index: 0, delta, finish_reason }] })
  const call = (word, index) => [
    { tool_calls: [{ index, id: word, type: 'function', function: { name: 'show', arguments: '' } }] },
    { tool_calls: [{ index, function: { arguments: argumentsOf(word) } }] },
  ]

  async function formsOf(deltas) {
    const stream = client(
      [{ role: 'assistant' }, ...deltas].map((delta) => chunk(delta)).concat(chunk({}, 'stop')),
    ).chat.completions.stream(request)
    const chunks = await collect(stream)
    const completion = await stream.finalChatCompletion()
    return [chunks, [completion], [...chunks, completion]]
  }

  test('a tool that answers with an error withdraws only its own call', async () => {
    const results = [
      { role: 'tool', tool_call_id: 'good', content: '{"error":null,"ok":true}' },
      { role: 'tool', tool_call_id: 'bad', content: '{"error":"Down"}' },
    ]
    for (const form of await formsOf([{ content: 'Here.' }, ...call('good', 0), ...call('bad', 1)]))
      expect(told([...form, ...results])).toEqual(['Here.', '[good]', '(failed show Down)'])
  })

  test('a refusal is what the assistant said', async () => {
    for (const form of await formsOf([{ refusal: 'I cannot' }, { refusal: ' help.' }]))
      expect(told(form)).toEqual(['I cannot help.'])
  })

  test.each([
    { error: { message: 'Overloaded' } },
    { ...chunk({}, 'error'), error: { code: 502, message: 'Overloaded' } },
  ])('the error that the SDK throws is told: %#', async (error) => {
    const sent = [chunk({ role: 'assistant', content: 'So' }), error]
    await expect(client(sent).chat.completions.stream(request).finalContent()).rejects.toThrow('Overloaded')
    expect(told(sent)).toEqual(['So', '(stream Overloaded)'])
  })

  test("an error in a log or in a tool's data is not the stream's", () => {
    const error = { message: 'Down', code: 500 }
    const content = JSON.stringify({ rows: [{ error }, { type: 'error', message: 'Down' }], ui: card('one') })
    expect(
      told([
        { level: 'warn', error },
        { role: 'tool', tool_call_id: 'c', content },
      ]),
    ).toEqual(['[one]'])
  })
})

describe('Responses', () => {
  const message = (text, annotations = []) => ({
    type: 'message',
    id: text,
    role: 'assistant',
    content: [{ type: 'output_text', text, annotations }],
  })
  const call = (type, word, more = {}) => ({
    type,
    id: `item ${word}`,
    name: 'show',
    arguments: argumentsOf(word),
    ...more,
  })

  function eventsOf(item, output_index) {
    const place = { item_id: item.id, output_index, content_index: 0 }
    const [part] = item.content ?? []
    const empty = part ? { ...item, content: [] } : { ...item, arguments: '', status: 'in_progress', error: null }
    const deltas = part
      ? [
          { type: 'response.content_part.added', ...place, part: { ...part, text: '', annotations: [] } },
          { type: 'response.output_text.delta', ...place, delta: part.text },
        ]
      : [{ type: `response.${item.type}_arguments.delta`, ...place, delta: item.arguments }].filter(() =>
          item.type.endsWith('_call'),
        )
    return [
      { type: 'response.output_item.added', output_index, item: empty },
      ...deltas,
      { type: 'response.output_item.done', output_index, item },
    ]
  }

  async function formsOf(output, ending = { status: 'completed' }) {
    const response = { id: 'r', object: 'response', output, ...ending }
    const stream = client([
      { type: 'response.created', response: { id: 'r', object: 'response', status: 'in_progress', output: [] } },
      ...output.flatMap(eventsOf),
      { type: `response.${ending.status}`, response },
    ]).responses.stream({ model: 'mock', input: 'Hi' })
    return [await collect(stream), [await stream.finalResponse()]]
  }

  test('words, cards and sources are told once, in order', async () => {
    const cited = message('Last.', [{ type: 'url_citation', url: 'https://example.com/', title: 'Tides' }])
    for (const form of await formsOf([message('First.'), call('function_call', 'one', { call_id: 'c' }), cited]))
      expect(told(form)).toEqual(['First.', '[one]', 'Last.', '(source Tides)'])
  })

  test('an MCP call may fail', async () => {
    const error = { type: 'mcp_protocol_error', code: 1, message: 'Down' }
    for (const form of await formsOf([call('mcp_call', 'bad', { status: 'failed', error })]))
      expect(told(form)).toEqual(['(failed show Down)'])
  })

  test.each([
    [true, '[refund]'],
    [false, '(denied show Too late)'],
  ])('an approval that is %s decides whether the card stands', async (approve, expected) => {
    const answer = { type: 'mcp_approval_response', approval_request_id: 'item refund', approve, reason: 'Too late' }
    for (const form of await formsOf([call('mcp_approval_request', 'refund')]))
      expect(told([...form, answer])).toEqual([expected])
  })

  test('a call that the response left incomplete did not run', async () => {
    const ending = { status: 'incomplete', incomplete_details: { reason: 'max_output_tokens' } }
    for (const form of await formsOf([call('function_call', 'cut', { call_id: 'c', status: 'incomplete' })], ending))
      expect(told(form)).toEqual(['(failed show)', '(stream max_output_tokens)'])
  })

  test('a response that failed says why', async () => {
    for (const form of await formsOf([message('So')], {
      status: 'failed',
      error: { code: 'server_error', message: 'Overloaded' },
    }))
      expect(told(form)).toEqual(['So', '(stream Overloaded)'])
  })
})
