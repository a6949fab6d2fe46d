import { expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { Processor } from '../../src/input/processor.ts'
import { Diagnostics } from '../../src/shared/diagnostics.ts'
import { Budget, resolveLimits } from '../../src/shared/limits.ts'
import { codes, hello, surface, text, update } from '../support/messages.ts'
import { callStreams, sse, storedConversations, textStreams } from '../support/protocols.ts'
import { draft, readAll, testReaderProperties } from '../support/reader-properties.ts'

const renderer = createRenderer()
const json = JSON.stringify
const shown = async (input) => (await renderer.text(input, { strict: true })).text
const activity = (more) => ({ messageId: 'a', activityType: 'ui', ...more })

testReaderProperties(15)

test.each(Object.entries(storedConversations(hello, draft)))(
  'a stored conversation gives its turns, without prompts and reasoning: %s',
  async (_, input) => {
    expect(readAll(input).turns).toEqual([
      ['user', 'Hi', []],
      ['assistant', 'Here.', hello],
    ])
    expect(await shown(input)).toBe('Hello')
  },
)

test("the reasoning at the start of a model's raw answer is not drawn", async () => {
  expect(await shown(`<think>\nPerhaps ${draft}\n</think>\n${json(hello)}`)).toBe('Hello')
})

test.each(Object.entries(textStreams))('each message of a stream is told once, when it arrives: %s', (_, stream) => {
  const processor = new Processor(new Budget(resolveLimits()), new Diagnostics(1))
  const lines = hello.map((message) => `${json(message)}\n`)
  const told = stream(lines, draft).flatMap((event) => {
    processor.push(event)
    return processor.changes().surfaces.map(({ added }) => added)
  })
  expect(told).toEqual(hello.map((message) => [message]))
})

test.each(Object.entries(callStreams))('a stream that ends inside a call says so: %s', async (_, stream) => {
  const events = stream(json([update([text('root', 'Goodbye')])]).match(/.{1,10}/g)).slice(0, 4)
  const { text: words, warnings } = await renderer.text(sse([...hello, ...events]))
  expect([words, codes(warnings)]).toEqual(['Hello', ['truncated_input']])
})

test("an A2A task's artifacts follow its history, whatever the order of its keys", async () => {
  const parts = (messages) => messages.map((data) => ({ kind: 'data', data }))
  const task = {
    artifacts: [{ artifactId: 'a', parts: parts([update([text('root', 'Done')])]) }],
    history: [{ role: 'agent', messageId: 'm', parts: parts(surface([text('root', 'Working')])) }],
    status: { state: 'completed' },
  }
  expect(await shown(task)).toBe('Done')
})

test("a tool's data may be a JSON string, and is a warning if it is unusable", async () => {
  const components = [text('root', { path: '/name' })]
  expect(await shown({ components, data: json({ name: 'Ada' }) })).toBe('Ada')
  expect(codes((await renderer.text({ components, data: 'Ada' })).warnings)).toContain('invalid_message')
})

test("an activity's patch may copy, but not without end", async () => {
  const start = activity({ content: { messages: hello, next: 'Copied' } })
  const copy = { op: 'copy', from: '/next', path: '/messages/1/updateComponents/components/0/text' }
  expect(await shown([start, activity({ patch: [copy] })])).toBe('Copied')
  const doubling = Array.from({ length: 30 }, (_, index) => ({ op: 'copy', from: '', path: `/${index}` }))
  await expect(renderer.text([start, activity({ patch: doubling })])).rejects.toThrow('limits.copiedBytes')
})

test("Gemini's partial arguments are put together by their paths", async () => {
  const pieces = [
    ['id', 'root'],
    ['component', 'Text'],
    ['text', 'Hel'],
    ['text', 'lo'],
  ]
  const calls = [
    ...pieces.map(([key, stringValue]) => ({
      partialArgs: [{ jsonPath: `$.components[0].${key}`, stringValue }],
      willContinue: true,
    })),
    {},
  ]
  const chunks = calls.map((functionCall) => ({
    candidates: [{ content: { role: 'model', parts: [{ functionCall }] } }],
  }))
  expect(await shown(sse(chunks))).toBe('Hello')
})

test('the chunks that a Gemini chat stores one by one are one turn', () => {
  const chunks = `Here it is. <a2ui-json>${json(hello)}</a2ui-json>`.match(/.{1,7}/g)
  const history = chunks.map((chunk) => ({ role: 'model', parts: [{ text: chunk }] }))
  expect(readAll(history).turns).toEqual([['assistant', 'Here it is.', hello]])
})
