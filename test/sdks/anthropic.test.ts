import Anthropic from '@anthropic-ai/sdk'
import { expect, test } from 'vitest'
import { answerWith, collect } from '../support/streams.ts'
import { card, told } from '../support/told.ts'

const request = { model: 'mock', max_tokens: 9, messages: [{ role: 'user', content: 'Hi' }] }
const say = (text, citation?) => [
  { type: 'text', text: '', citations: citation ? [] : null },
  ...(citation ? [{ type: 'citations_delta', citation }] : []),
  ...text.match(/.{1,4}/gs).map((text) => ({ type: 'text_delta', text })),
]
const use = (word, type = 'tool_use') => [
  { type, id: word, name: 'show', input: {} },
  ...JSON.stringify({ messages: card(word) })
    .match(/.{1,40}/g)
    .map((partial_json) => ({ type: 'input_json_delta', partial_json })),
]

const eventsOf = (blocks) => [
  { type: 'message_start', message: { id: 'm', type: 'message', role: 'assistant', content: [], usage: {} } },
  ...blocks.flatMap(([content_block, ...deltas], index) => [
    { type: 'content_block_start', index, content_block },
    ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
    { type: 'content_block_stop', index },
  ]),
  { type: 'message_delta', delta: { stop_reason: 'end_turn' }, usage: { output_tokens: 1 } },
  { type: 'message_stop' },
]

/** The answer as it was sent, as the SDK's events once the stream is over, as its message, and as both. */
async function formsOf(blocks) {
  const sent = eventsOf(blocks)
  const stream = new Anthropic({ apiKey: 'none', fetch: answerWith(sent) }).messages.stream(request)
  const events = await collect(stream, (event) => event)
  const message = await stream.finalMessage()
  const { content, stop_reason } = message
  return [sent, events, [message], [{ content, stop_reason }], [...events, message]]
}

test('words and cards are told once, in order', async () => {
  for (const form of await formsOf([say('First.'), use('one'), say('Last.')]))
    expect(told(form)).toEqual(['First.', '[one]', 'Last.'])
})

test('a sentence that cites stays whole, and its source follows it', async () => {
  const citation = { type: 'web_search_result_location', url: 'https://example.com/', title: 'Tides' }
  for (const form of await formsOf([say('It turns '), say('at four', citation), say(' today.')]))
    expect(told(form)).toEqual(['It turns at four today.', '(source Tides)'])
})

test('a result that is an error withdraws only its own call', async () => {
  const content = [
    { type: 'tool_result', tool_use_id: 'good', content: 'Shown' },
    { type: 'tool_result', tool_use_id: 'bad', is_error: true, content: [{ type: 'text', text: 'Down' }] },
    { type: 'text', text: 'Go on.' },
  ]
  for (const form of await formsOf([use('good'), use('bad')]))
    expect(told([...form, { role: 'user', content }])).toEqual(['[good]', '(failed show Down)', '> Go on.'])
})

test("a server's tool may fail", async () => {
  const content = { type: 'web_fetch_tool_result_error', error_code: 'unavailable' }
  for (const form of await formsOf([
    use('bad', 'server_tool_use'),
    [{ type: 'web_fetch_tool_result', tool_use_id: 'bad', content }],
  ]))
    expect(told(form)).toEqual(['(failed show unavailable)'])
})

test('the error that the SDK throws is told', async () => {
  const sent = [
    ...eventsOf([say('So')]).slice(0, -2),
    { type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } },
  ]
  const stream = new Anthropic({ apiKey: 'none', fetch: answerWith(sent) }).messages.stream(request)
  await expect(stream.finalMessage()).rejects.toThrow('Overloaded')
  expect(told(sent)).toEqual(['So', '(stream Overloaded)'])
})

test("a user's images and documents are noted", () => {
  const content = [
    { type: 'image', source: { type: 'base64', media_type: 'image/png', data: 'AAAA' } },
    { type: 'text', text: 'And this:' },
    { type: 'document', title: 'Rules', source: { type: 'text', media_type: 'text/plain', data: 'No dogs' } },
  ]
  expect(told({ role: 'user', content })).toEqual([
    '> (file image/png data:image/png;base64,AAAA)',
    '> And this:',
    '> (file Rules)',
  ])
})
