import { BaseLlm, createEvent, FunctionTool, InMemoryRunner, LlmAgent } from '@google/adk'
import { expect, test } from 'vitest'
import { z } from 'zod'
import { all, cut } from '../support/streams.ts'
import { card, shown, tagged, told } from '../support/told.ts'

const reply = (...parts) => ({ content: { role: 'model', parts } })
const showCard = reply({ functionCall: { name: 'show', args: { ui: JSON.stringify(card('refund')) } } })

/** A session with a model that gives each list of `answers` in turn. */
async function chat(answers, tool = {}) {
  class Model extends BaseLlm {
    async *generateContentAsync() {
      yield* structuredClone([answers.shift()].flat())
    }
  }
  const parameters = z.object({ ui: z.string() })
  const tools = [new FunctionTool({ name: 'show', description: 'Shows', parameters, execute: () => ({}), ...tool })]
  const agent = new LlmAgent({ name: 'clerk', model: new Model({ model: 'mock' }), tools })
  const runner = new InMemoryRunner({ agent, appName: 'app' })
  const ids = { appName: 'app', userId: 'u', sessionId: 's' }
  await runner.sessionService.createSession(ids)
  return {
    send: (part) => all(runner.runAsync({ ...ids, newMessage: { role: 'user', parts: [part] } })),
    session: () => runner.sessionService.getSession(ids),
  }
}

const snakeCased = (value) =>
  JSON.parse(
    JSON.stringify(value).replace(/"(\w+)":/g, (key) => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)),
  )

test('a rewind takes invocations back, and can itself be taken back', async () => {
  const { send, session } = await chat(['one', 'two', 'three'].map((id) => reply({ text: tagged(id) })))
  for (const text of ['A', 'B', 'C']) await send({ text })
  const { events } = await session()
  const rewind = (invocationId, rewindBeforeInvocationId) => {
    const event = createEvent({ author: 'user', invocationId })
    return { ...event, actions: { ...event.actions, rewindBeforeInvocationId } }
  }
  const rewound = [...events.slice(0, 4), rewind('r', events[2].invocationId), ...events.slice(4)]
  for (const input of [rewound, { events: rewound }, snakeCased(rewound)])
    expect(told(input)).toEqual(['> A', '[one]', '> C', '[three]'])
  expect(told([...rewound, rewind('undo', 'r')])).toEqual(['> A', '[one]', '> B', '[two]'])
})

test.each([
  [true, '[refund]'],
  [false, '(denied show)'],
])('a call whose confirmation is %s', async (confirmed, line) => {
  const { send, session } = await chat([showCard, reply({ text: 'Noted.' })], { requireConfirmation: true })
  const asked = (await send({ text: 'Hi' })).flatMap(({ content }) => content?.parts ?? [])
  expect(told(await session())).toEqual(['> Hi', '[refund]'])
  const { id, name } = asked.findLast((part) => part.functionCall).functionCall
  await send({ functionResponse: { id, name, response: { confirmed } } })
  for (const input of [await session(), snakeCased(await session())])
    expect(told(input)).toEqual(['> Hi', line, 'Noted.'])
})

test('a call whose tool throws is not drawn', async () => {
  const execute = () => Promise.reject(new Error('No such booking'))
  const { send, session } = await chat([showCard, reply({ text: 'Sorry.' })], { execute })
  const lines = [expect.stringMatching(/^\(failed show .*No such booking/), 'Sorry.']
  expect(told(await send({ text: 'Hi' }))).toEqual(lines)
  expect(told(await session())).toEqual(['> Hi', ...lines])
})

test('partial events give what the session stores, with its sources and files', async () => {
  const words = `Here. ${tagged('one')}`
  const groundingMetadata = { groundingChunks: [{ web: { title: 'Tides', uri: 'https://example.com/' } }] }
  const map = { inlineData: { mimeType: 'image/png', data: 'AAAA', displayName: 'map.png' } }
  const partial = cut(words, 20).map((text) => ({ ...reply({ text }), partial: true }))
  const { send, session } = await chat([[...partial, { ...reply({ text: words }, map), groundingMetadata }]])
  const lines = ['Here.', '[one]', '(file map.png)', '(source Tides)']
  expect(told(await send({ text: 'Hi' }))).toEqual(lines)
  expect(told(await session())).toEqual(['> Hi', ...lines])
})

test("an event's error code is the stream's error", async () => {
  const { send, session } = await chat([
    reply({ text: tagged('one') }),
    { errorCode: 'SAFETY', errorMessage: 'Blocked' },
  ])
  for (const text of ['A', 'B']) await send({ text })
  expect(told(await session())).toEqual(['> A', '[one]', '> B', '(stream Blocked)'])
  await expect(shown(await session())).rejects.toThrow('Blocked')
})
