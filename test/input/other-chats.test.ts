import { expect, test } from 'vitest'
import { card, tagged, told } from '../support/told.ts'

const prompt = `Like this: ${tagged('Example')}`
const question = `When? ${tagged('Pasted')}`
const answer = `At noon. ${tagged('Real')}`
const draft = tagged('Draft')
const three = (make, names = ['system', 'user', 'assistant']) =>
  [prompt, question, answer].map((words, at) => make(names[at], words))
const node = (parent, role, words) => ({
  parent,
  message: { author: { role }, recipient: 'all', content: { content_type: 'text', parts: [words] } },
})

const chats = {
  ShareGPT: { conversations: three((from, value) => ({ from, value }), ['system', 'human', 'gpt']) },
  pairs: three((role, words) => [role, words]),
  "LangChain's pairs": { messages: three((role, words) => [role, words], ['system', 'human', 'ai']) },
  "ChatGPT's export": {
    current_node: 'd',
    mapping: {
      d: node('b', 'assistant', answer),
      c: node('b', 'assistant', draft),
      b: node('a', 'user', question),
      a: node(null, 'system', prompt),
    },
  },
  "Claude's export": three(
    (sender, text) => ({ sender, text, content: [{ type: 'text', text }] }),
    ['system', 'human', 'assistant'],
  ),
  'Bedrock Converse': {
    system: [{ text: prompt }],
    messages: [
      { role: 'user', content: [{ text: question }] },
      { role: 'assistant', content: [{ reasoningContent: { reasoningText: { text: draft } } }, { text: answer }] },
    ],
  },
  'Pydantic AI': [
    {
      kind: 'request',
      instructions: prompt,
      parts: [
        { part_kind: 'system-prompt', content: prompt },
        { part_kind: 'user-prompt', content: question },
      ],
    },
    {
      kind: 'response',
      parts: [
        { part_kind: 'thinking', content: draft },
        { part_kind: 'text', content: answer },
      ],
    },
  ],
  Mastra: three((role, text) => ({
    id: role,
    role,
    content: { format: 2, parts: [{ type: 'text', text }], content: text },
  })),
  AutoGen: [
    { type: 'SystemMessage', content: prompt },
    { type: 'TextMessage', source: 'user', content: question },
    { type: 'ThoughtEvent', source: 'planner', content: draft },
    { type: 'TextMessage', source: 'planner', content: answer },
  ],
  Cohere: three((role, message) => ({ role, message }), ['SYSTEM', 'USER', 'CHATBOT']),
  'a role with text': three((role, text) => ({ role, text })),
  'a role with its words in an object': three((role, text) => ({ sender: { type: role }, message: { text } })),
}

test.each(Object.keys(chats))('%s has its words, and only the card of the agent', (name) => {
  expect(told(chats[name])).toEqual(['> When?', 'At noon.', '[Real]'])
})

test("a tool's card is kept, unless its call failed", () => {
  const call = (id) => ({ part_kind: 'tool-call', tool_name: 'show', tool_call_id: id, args: { ui: card(id) } })
  const result = (part_kind, id, content) => ({ part_kind, tool_name: 'show', tool_call_id: id, content })
  const parts = [call('a'), result('retry-prompt', 'a', 'Wrong'), call('b'), result('tool-return', 'b', card('c'))]
  expect(told({ parts })).toEqual(['(failed show Wrong)', '[b]', '[c]'])
  expect(told([{ from: 'observation', value: JSON.stringify(card('d')) }])).toEqual(['[d]'])
})

test('a card is kept beside what only looks like a speaker', () => {
  const event = { source: 'system', roles: ['user', 'assistant'], next: ['agent', 'tools'], payload: card('Real') }
  expect(told(event)).toEqual(['[Real]'])
})
