import { BaseChatModel } from '@langchain/core/language_models/chat_models'
import {
  AIMessage,
  AIMessageChunk,
  HumanMessage,
  mapChatMessagesToStoredMessages,
  RemoveMessage,
  SystemMessage,
  ToolMessage,
} from '@langchain/core/messages'
import { ChatGenerationChunk } from '@langchain/core/outputs'
import { tool } from '@langchain/core/tools'
import { Command, interrupt, MemorySaver, MessagesAnnotation, StateGraph } from '@langchain/langgraph'
import { ToolNode, toolsCondition } from '@langchain/langgraph/prebuilt'
import { describe, expect, test } from 'vitest'
import { z } from 'zod'
import { createRenderer } from '../../src/entries/node.ts'
import { cut } from '../support/streams.ts'
import { card, tagged, told } from '../support/told.ts'

const json = JSON.stringify
const lines = (events) => events.map((event) => json(event)).join('\n')
const collect = async (stream) => {
  const all = []
  // A graph changes its messages later, so each event is taken as it was when sent.
  for await (const event of await stream) all.push(JSON.parse(json(event)))
  return all
}

/** Gives its answers in turn, in small chunks. */
class Model extends BaseChatModel {
  constructor(answers) {
    super({})
    this.answers = answers
  }
  _llmType() {
    return 'scripted'
  }
  async *_streamResponseChunks(_messages, _options, run) {
    const { id, text, args } = this.answers.shift()
    const calls = cut(args ? json(args) : '', 20).map((args, at) => ({
      content: '',
      tool_call_chunks: [{ index: 1, args, ...(at ? {} : { id: `call-${id}`, name: 'show' }) }],
    }))
    for (const fields of [...cut(text, 4).map((content) => ({ content })), ...calls]) {
      const chunk = new ChatGenerationChunk({ text: fields.content, message: new AIMessageChunk({ id, ...fields }) })
      yield chunk
      await run?.handleLLMNewToken(chunk.text, undefined, undefined, undefined, undefined, { chunk })
    }
  }
  async _generate(messages, options) {
    const chunks = []
    for await (const chunk of this._streamResponseChunks(messages, options)) chunks.push(chunk)
    return { generations: [chunks.reduce((all, chunk) => all.concat(chunk))] }
  }
}

const system = () => new SystemMessage(`Like this: ${tagged('Example')}`)
const input = () => ({ messages: [system(), new HumanMessage('When?')] })
const thread = { configurable: { thread_id: 't' } }

function agent(run = () => ['Shown', card('Artifact')], options = { checkpointer: new MemorySaver() }) {
  const model = new Model([
    { id: 'a1', text: 'I will look.', args: { ui: card('Call') } },
    { id: 'a2', text: 'At noon, noon.' },
  ])
  const show = tool(run, { name: 'show', schema: z.object({ ui: z.any() }), responseFormat: 'content_and_artifact' })
  const prompt = [new HumanMessage('Sample question'), new AIMessage(tagged('Sample answer'))]
  return new StateGraph(MessagesAnnotation)
    .addNode('agent', async ({ messages }) => ({ messages: [await model.invoke([...prompt, ...messages])] }))
    .addNode('tools', new ToolNode([show]))
    .addEdge('__start__', 'agent')
    .addConditionalEdges('agent', toolsCondition)
    .addEdge('tools', 'agent')
    .compile(options)
}

function chain(...nodes) {
  const graph = new StateGraph(MessagesAnnotation)
  for (const [at, node] of nodes.entries())
    graph.addNode(`n${at}`, node).addEdge(at ? `n${at - 1}` : '__start__', `n${at}`)
  return graph.compile({ checkpointer: new MemorySaver() })
}

const USER = '> When?'
const ANSWER = ['I will look.', '[Call]', '[Artifact]', 'At noon, noon.']
const MODES = ['values', 'updates', 'messages', 'debug', 'tasks', 'checkpoints']
const ALL = [...MODES, 'custom', 'tools']
const sse = async (graph, options) =>
  new Response(await graph.stream(input(), { ...thread, ...options, encoding: 'text/event-stream' })).text()
const jsonl = async (graph, options) => lines(await collect(graph.stream(input(), { ...thread, ...options })))
const expected = (streamMode, answer) => (/^(updates|messages|,)+$/.test(streamMode) ? answer : [USER, ...answer])

describe('stored', () => {
  const forms = {
    result: (_, result) => result,
    messages: (_, { messages }) => messages,
    dicts: (_, { messages }) => mapChatMessagesToStoredMessages(messages),
    'flat dicts': (_, { messages }) => messages.map((one) => ({ ...one.toDict().data, type: one.type })),
    state: (graph) => graph.getState(thread),
    history: (graph) => collect(graph.getStateHistory(thread)),
    'history in lines': async (graph) => lines(await collect(graph.getStateHistory(thread))),
    checkpoint: (graph) => graph.checkpointer.getTuple(thread),
    checkpoints: (graph) => collect(graph.checkpointer.list(thread)),
  }
  test.each(Object.keys(forms))('%s', async (form) => {
    const graph = agent()
    expect(told(await forms[form](graph, await graph.invoke(input(), thread)))).toEqual([USER, ...ANSWER])
  })

  test("Python's dicts, with files, reasoning, a pasted card and calls that did not run", () => {
    const dump = (type, content, more) => ({ content, additional_kwargs: {}, type, name: null, id: null, ...more })
    const messages = [
      dump('system', tagged('Example')),
      dump('human', [{ type: 'image_url', image_url: { url: 'https://example.com/a.png' } }]),
      dump('human', 'ok'),
      dump('human', 'ok'),
      dump('ai', [{ type: 'reasoning', reasoning: tagged('Draft') }, 'Sure.'], {
        tool_calls: [{ id: 'c1', name: 'show', args: { ui: card('Refused') } }],
        invalid_tool_calls: [{ id: 'c2', name: 'show', args: json(card('Broken')).slice(0, -1), error: null }],
      }),
      dump('tool', 'User rejected the tool call for `show`', { tool_call_id: 'c1', status: 'error' }),
      dump('ai', tagged('Real')),
    ]
    const heard = [
      '> (file image/* https://example.com/a.png)',
      '> ok',
      '> ok',
      'Sure.',
      '(failed show Its arguments were not valid.)',
      '(denied show User rejected the tool call for `show`)',
      '[Real]',
    ]
    expect(told(messages)).toEqual(heard)
    expect(told(messages.map((data) => ({ type: data.type, data })))).toEqual(heard)
  })
})

describe.each([
  ['lines', jsonl],
  ['server-sent events', sse],
])('a stream as %s', (_, stream) => {
  const modes = [...MODES, ['updates', 'messages'], ['messages', 'values'], ALL].map((mode) => [mode])

  test.each(modes)('%s', async (streamMode) => {
    expect(told(await stream(agent(), { streamMode }))).toEqual(expected(streamMode, ANSWER))
  })

  test.each(modes)('%s, from a subgraph', async (streamMode) => {
    const text = await stream(chain(agent(undefined, {})), { streamMode, subgraphs: true })
    expect(told(text).filter((line) => line !== USER)).toEqual(ANSWER)
  })

  test.each(modes)('%s, with a tool that throws', async (streamMode) => {
    const text = await stream(
      agent(() => Promise.reject(new Error('No board'))),
      { streamMode },
    )
    // The mode `tools` tells of the failure first, and its Error has lost its words on the way to JSON.
    const failed = streamMode === ALL ? '(failed show)' : expect.stringMatching(/^\(failed show .*No board/)
    expect(told(text)).toEqual(expected(streamMode, ['I will look.', failed, 'At noon, noon.']))
  })

  test.each([['values'], ['updates'], ['debug'], [ALL]])(
    '%s, with messages removed and replaced',
    async (streamMode) => {
      const graph = chain(
        () => ({ messages: ['One', 'Two', 'Three'].map((id) => new AIMessage({ id, content: tagged(id) })) }),
        () => ({
          messages: [
            new RemoveMessage({ id: 'Two' }),
            new AIMessage({ id: 'One', content: ['A', 'B'].map((text) => ({ type: 'text', text })) }),
          ],
        }),
      )
      expect(told(await stream(graph, { streamMode }))).toEqual(expected(streamMode, ['A', 'B', '[Three]']))
    },
  )

  test('a custom card keeps its place among the states', async () => {
    const graph = chain(
      () => ({ messages: [{ role: 'assistant', content: 'Before' }] }),
      (_, { writer }) => {
        writer({ ui: card('Custom') })
        return { messages: [new AIMessage('After')] }
      },
    )
    expect(told(await stream(graph, { streamMode: ALL }))).toEqual([USER, 'Before', '[Custom]', 'After'])
  })
})

test.each(['v1', 'v2', 'v3'])('streamEvents %s', async (version) => {
  const events = await collect(agent().streamEvents(input(), { ...thread, version }))
  expect(told(lines(events))).toEqual([USER, ...ANSWER])
  expect(told(events)).toEqual([USER, ...ANSWER])
})

test('the blocks of version 3 are enough', async () => {
  const events = await collect(agent().streamEvents(input(), { ...thread, version: 'v3' }))
  const heard = told(events.filter(({ method }) => method === 'messages'))
  expect(heard).toEqual(['I will look.', '[Call]', 'At noon, noon.'])
})

test('a transcript of live messages has the words and the cards, and no prompt', async () => {
  const { html } = await createRenderer().html(await agent().invoke(input(), thread), { transcript: true })
  expect(html).toMatch(/When\?.*I will look.*Artifact.*At noon/s)
  expect(html).not.toMatch(/Like this|Example/)
})

test("a model's own chunks, which have no id", async () => {
  const chunks = await collect(new Model([{ text: `Here ${tagged('Card')}` }]).stream('Hi'))
  expect(told(lines(chunks))).toEqual(['Here', '[Card]'])
})

test('messages/partial holds all so far', () => {
  const text = `Here ${tagged('Card')}`
  const event = (name, content) => `event: ${name}\ndata: ${json([{ type: 'AIMessageChunk', id: 'a', content }])}\n\n`
  const partial = [3, 40, 200].map((length) => event('messages/partial', text.slice(0, length)))
  expect(told(partial.join('') + event('messages/complete', text))).toEqual(['Here', '[Card]'])
})

test("a graph's error is the stream's, once", async () => {
  const graph = chain(
    () => ({ messages: [new AIMessage(tagged('Card'))] }),
    () => Promise.reject(new Error('Down')),
  )
  expect(told(await sse(graph, { streamMode: ALL }))).toEqual([USER, '[Card]', '(stream Down)'])
  expect(told(await graph.getState(thread))).toEqual([USER, '[Card]', '(stream Down)'])
})

test('a call that was asked about and refused is not drawn', async () => {
  const call = { id: 'c', name: 'show', args: { ui: card('Call') } }
  const graph = chain(
    () => ({ messages: [new AIMessage({ content: '', tool_calls: [call] })] }),
    () => ({ messages: [new ToolMessage({ tool_call_id: 'c', status: 'error', content: interrupt(call) })] }),
  )
  const asked = await jsonl(graph, { streamMode: 'updates' })
  const resumed = graph.stream(new Command({ resume: 'User rejected it' }), { ...thread, streamMode: 'updates' })
  expect(told(asked)).toEqual(['[Call]'])
  expect(told(`${asked}\n${lines(await collect(resumed))}`)).toEqual(['(denied show User rejected it)'])
})

test('a later state withdraws the card of another channel', () => {
  const state = (words) => ({ messages: [new HumanMessage({ id: 'h', content: 'When?' })], ui: card(words) })
  expect(told(lines([state('Old'), state('New')]))).toEqual([USER, '[New]'])
})
