import { expect, test } from 'vitest'
import { card, told } from '../support/told.ts'

const spellings = {
  Bedrock: [
    (id) => ({ role: 'assistant', content: [{ toolUse: { toolUseId: id, name: 'show', input: card(id) } }] }),
    (id, status) => ({
      role: 'user',
      content: [{ toolResult: { toolUseId: id, status, content: [{ text: 'Down' }] } }],
    }),
  ],
  'a status beside the role': [
    (id) => ({
      role: 'assistant',
      tool_calls: [{ id, function: { name: 'show', arguments: JSON.stringify(card(id)) } }],
    }),
    (id, status) => ({ role: 'tool', tool_call_id: id, status, content: 'Down' }),
  ],
  'Responses items without their ids': [
    (id) => ({ type: 'function_call', call_id: id, name: 'show', arguments: JSON.stringify(card(id)) }),
    (id, status) => ({ type: 'function_call_output', call_id: id, output: JSON.stringify({ [status]: 'Down' }) }),
  ],
}

test.each(Object.entries(spellings))('a result ends the call that it names: %s', (_, [call, result]) => {
  const input = [call('bad'), call('good'), result('good', 'success'), result('bad', 'error')]
  expect(told(input)).toEqual(['[good]', '(failed show Down)'])
})

test.each([0, 1])('results without ids answer their calls in order, of which number %i fails', (failing) => {
  const words = ['one', 'two']
  const calls = words.map((word) => ({ function: { name: 'show', arguments: { messages: card(word) } } }))
  const results = words.map((_, index) => ({
    role: 'tool',
    tool_name: 'show',
    content: index === failing ? '{"error":"Down"}' : 'Shown',
  }))
  expect(told([{ role: 'assistant', tool_calls: calls }, ...results])).toEqual([
    `[${words[1 - failing]}]`,
    '(failed show Down)',
  ])
})

test('an error that quotes the card which it refuses is told without the card', () => {
  const content = `Not valid: ${JSON.stringify(card('bad'))}`
  expect(told({ type: 'tool_result', tool_use_id: 'c', is_error: true, content })).toEqual(['(failed Not valid:)'])
})

test.each([
  [{ type: 'image_url', image_url: { url: 'data:image/png;base64,AAAA' } }, 'image/png data:image/png;base64,AAAA'],
  [{ type: 'input_image', image_url: 'https://example.com/a' }, 'image/* https://example.com/a'],
  [{ type: 'file', file: { filename: 'a.pdf', file_id: 'f' } }, 'a.pdf'],
  [{ type: 'input_audio', input_audio: { data: 'AAAA', format: 'wav' } }, 'audio/wav data:audio/wav;base64,AAAA'],
  [{ document: { name: 'Rules', format: 'pdf', source: { bytes: 'AAAA' } } }, 'Rules'],
])('a file is noted: %j', (part, words) => {
  expect(told({ role: 'user', content: [part] })).toEqual([`> (file ${words})`])
})

test('content is read where the list of parts is empty', () => {
  expect(told({ role: 'assistant', parts: [], content: 'Here.' })).toEqual(['Here.'])
})
