import { createServer } from 'node:http'
import { GoogleGenAI } from '@google/genai'
import { afterAll, expect, test } from 'vitest'
import { sse } from '../support/protocols.ts'
import { all, cut } from '../support/streams.ts'
import { card, shown, tagged, told } from '../support/told.ts'

const json = JSON.stringify
let answer = {}
const server = createServer((request, response) => {
  const isStream = Array.isArray(answer)
  request.resume()
  response.writeHead(200, { 'content-type': isStream ? 'text/event-stream' : 'application/json' })
  response.end(isStream ? sse(answer) : json(answer))
})
await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
afterAll(() => {
  server.closeAllConnections()
  server.close()
})
const baseUrl = `http://127.0.0.1:${server.address().port}`
const client = new GoogleGenAI({ apiKey: 'test', vertexai: false, httpOptions: { baseUrl } })

async function generate(chunks) {
  answer = chunks
  return all(await client.models.generateContentStream({ model: 'mock', contents: 'Hi' }))
}

async function interact(given) {
  answer = given
  const stream = Array.isArray(given)
  const result = await client.interactions.create({ model: 'mock', input: 'Hi', stream })
  return stream ? all(result) : result
}

const chunk = (parts, more = {}) => ({ candidates: [{ content: { role: 'model', parts }, ...more }] })

test('words, calls, images and sources keep their order in a stream', async () => {
  const groundingMetadata = { groundingChunks: [{ web: { title: 'Tides', uri: 'https://example.com/' } }] }
  const chunks = await generate([
    chunk([{ text: 'Be' }]),
    chunk([{ text: 'fore.' }, { functionCall: { name: 'show', args: { ui: card('one') } } }]),
    chunk([{ text: 'After.' }, { inlineData: { mimeType: 'image/png', data: 'AAAA' } }]),
    chunk([], { finishReason: 'STOP', groundingMetadata }),
  ])
  expect(told(chunks)).toEqual([
    'Before.',
    '[one]',
    'After.',
    '(file image/png data:image/png;base64,AAAA)',
    '(source Tides)',
  ])
})

test.each([
  [{ candidates: [{ finishReason: 'SAFETY' }] }, 'SAFETY'],
  [{ promptFeedback: { blockReason: 'PROHIBITED_CONTENT' } }, 'PROHIBITED_CONTENT'],
])("a blocked answer is the stream's error: %j", async (last, words) => {
  await expect(shown(await generate([chunk([{ text: tagged('one') }]), last]))).rejects.toThrow(words)
})

test("an error chunk is the stream's error", async () => {
  const error = { error: { code: 503, message: 'Overloaded', status: 'UNAVAILABLE' } }
  expect(told([chunk([{ text: tagged('one') }]), error])).toEqual(['[one]', '(stream Overloaded)'])
})

const cited = [{ type: 'url_citation', title: 'Tides', url: 'https://example.com/' }]
const words = (text, more = {}) => [{ type: 'text', text, ...more }]
const steps = [
  { type: 'thought', summary: words(tagged('thought')) },
  { type: 'model_output', content: words(`Here. ${tagged('one')}`, { annotations: cited }) },
  { type: 'function_call', id: 'a', name: 'show', arguments: { ui: card('two') } },
  { type: 'function_call', id: 'b', name: 'refund', arguments: { ui: card('refund') } },
  { type: 'function_result', call_id: 'b', is_error: true, result: 'Too late' },
  { type: 'model_output', content: words('Sorry.') },
]
const lines = ['Here.', '[one]', '(source Tides)', '[two]', '(failed refund Too late)', 'Sorry.']
const interaction = { id: 'i', model: 'mock', status: 'completed' }

function deltasOf({ type, summary, content, arguments: args, result, is_error }) {
  if (summary) return [{ type: 'thought_summary', content: summary[0] }]
  if (args) return cut(json(args), 20).map((piece) => ({ type: 'arguments_delta', arguments: piece }))
  if (result) return [{ type, result, is_error }]
  const [{ text, annotations }] = content
  return [...cut(text, 20).flatMap((piece) => words(piece)), { type: 'text_annotation_delta', annotations }]
}

const events = [
  { event_type: 'interaction.created', interaction: { ...interaction, status: 'in_progress' } },
  ...steps.flatMap((step, index) => {
    const { type, id, name, call_id } = step
    return [
      { event_type: 'step.start', index, step: { type, id, name, call_id, arguments: id && {} } },
      ...deltasOf(step).map((delta) => ({ event_type: 'step.delta', index, delta })),
      { event_type: 'step.stop', index },
    ]
  }),
]

test("an interaction is read without its prompt, its thoughts and the SDK's copy of its text", async () => {
  const asked = [
    { type: 'system_input', content: words(tagged('prompt')) },
    { type: 'user_input', content: words('Hi') },
  ]
  const stored = await interact({ ...interaction, steps: [...asked, ...steps] })
  expect(stored.output_text).toBe('Sorry.')
  for (const input of [stored, stored.steps, await interact({ ...interaction, input: 'Hi', steps })])
    expect(told(input)).toEqual(['> Hi', ...lines])
})

test.each([{}, { steps }])('a streamed interaction reads as the stored one does', async (more) => {
  const last = { event_type: 'interaction.completed', interaction: { ...interaction, ...more } }
  expect(told(await interact([...events, last]))).toEqual(lines)
})

test("an interaction that fails is the stream's error, once", async () => {
  const error = { code: 'gateway_timeout', message: 'Timed out' }
  const failed = { event_type: 'interaction.status_update', interaction_id: 'i', status: 'failed' }
  const stored = await interact({ ...interaction, status: 'failed', errors: [error], steps })
  for (const input of [stored, [...events, { event_type: 'error', error }, failed]])
    expect(told(input)).toEqual([...lines, '(stream Timed out)'])
})
