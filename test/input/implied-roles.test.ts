import { expect, test } from 'vitest'
import { card, renderer, told } from '../support/told.ts'

const json = JSON.stringify
const pasted = `Fix ${json(card('Pasted'))}`
const answer = { role: 'assistant', content: json(card('Real')) }

test.each(['systemMessage', 'developer_prompt', 'preamble'])('a prompt under %s is not drawn', (key) => {
  expect(told({ [key]: json(card('Example')), messages: [answer] })).toEqual(['[Real]'])
})

test.each([
  { model: 'm', input: pasted, output: [answer] },
  { system: 'Be brief', prompt: pasted, response: answer },
  { contents: [{ parts: [{ text: pasted }] }, { role: 'model', parts: [{ text: answer.content }] }] },
])("a request's words with no role are the user's: %#", (input) => {
  expect(told(input)).toEqual(['> Fix', '[Real]'])
})

test.each([
  { status: 'error', error_message: 'No room' },
  { status: 'failed', message: 'No room' },
])('a call that answers only %j did not run', (result) => {
  const call = { id: '1', type: 'function', function: { name: 'show', arguments: json(card('Offer')) } }
  const failed = [
    { role: 'assistant', tool_calls: [call] },
    { role: 'tool', tool_call_id: '1', content: json(result) },
  ]
  expect(told([...failed, answer])).toEqual(['(failed show No room)', '[Real]'])
})

test("OpenTelemetry's parts and Ollama's chunks keep their words", () => {
  const words = `Here. ${answer.content}`
  const chunks = words
    .match(/.{1,9}/g)
    .map((content) => ({ model: 'm', message: { role: 'assistant', content }, done: false }))
  expect(told(chunks)).toEqual(['Here.', '[Real]'])
  expect(told([{ role: 'assistant', parts: [{ type: 'text', content: words }] }])).toEqual(['Here.', '[Real]'])
})

test.each(['Do not send this:', 'Why does this action fail:', 'Look:'])(
  '%s before an action is only words',
  async (words) => {
    const content = `${words} ${json({ action: { name: 'go', surfaceId: 'Real', sourceComponentId: 'root', context: {} } })}`
    const { turns } = await renderer.json([answer, { role: 'user', content }], { transcript: true })
    expect(turns[1].parts).toEqual([{ type: 'text', text: content }])
  },
)
