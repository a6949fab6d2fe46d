import { Message, StreamResponse, Task, TaskArtifactUpdateEvent, TaskStatusUpdateEvent } from '@a2a-js/sdk'
import { AgentEvent, DefaultRequestHandler, InMemoryTaskStore, ServerCallContext } from '@a2a-js/sdk/server'
import { expect, test } from 'vitest'
import { surface, text, write } from '../support/messages.ts'
import { all } from '../support/streams.ts'
import { card, renderer, shown, tagged, told } from '../support/told.ts'

const json = JSON.stringify
const data = (messages) => messages.map((data) => ({ data, mediaType: 'application/a2ui+json' }))
const version = (parts, append = false) => ({ artifact: { artifactId: 'a', parts }, append })
const end = (state, ...parts) => ({
  status: {
    state: `TASK_STATE_${state}`,
    message: parts.length ? { messageId: 'z', role: 'ROLE_AGENT', parts } : undefined,
  },
})

/** Runs an agent in the SDK's server, and gives its stream and its stored task, on the wire and as the SDK's objects. */
async function run(updates, parts: object[] = [{ text: 'Hi' }]) {
  let id = ''
  const execute = async ({ taskId, contextId, userMessage }, bus) => {
    id = taskId
    const task = Task.fromJSON({ id, contextId, status: { state: 'TASK_STATE_WORKING' } })
    bus.publish(AgentEvent.task({ ...task, history: [userMessage] }))
    for (const update of updates.at(-1).status ? updates : [...updates, end('COMPLETED')]) {
      const fields = { taskId, contextId, ...update }
      bus.publish(
        update.status
          ? AgentEvent.statusUpdate(TaskStatusUpdateEvent.fromJSON(fields))
          : AgentEvent.artifactUpdate(TaskArtifactUpdateEvent.fromJSON(fields)),
      )
    }
    bus.finished()
  }
  const agentCard = { name: 'a', capabilities: { streaming: true, extensions: [] }, supportedInterfaces: [] }
  const handler = new DefaultRequestHandler(agentCard, new InMemoryTaskStore(), { execute })
  const context = new ServerCallContext()
  const message = Message.fromJSON({ messageId: 'u', role: 'ROLE_USER', parts })
  const objects = await all(handler.sendMessageStream({ message }, context))
  const task = await handler.getTask({ id }, context)
  const wire = objects.map((event) => ({ jsonrpc: '2.0', id: 1, result: StreamResponse.toJSON(event) }))
  return { wire, objects, task, stored: Task.toJSON(task) }
}

function expectChat(forms, lines) {
  for (const input of [...Object.values(forms), [...forms.wire, forms.stored]]) expect(told(input)).toEqual(lines)
}

test.each([
  ['data by data', [version(data(card('old'))), version(data(card('new')))]],
  ['text by data', [version([{ text: `First. ${tagged('old')}` }]), version(data(card('new')))]],
  ['data by text', [version(data(card('old'))), version([{ text: tagged('new') }])]],
  ['chunks by chunks', ['old', 'new'].flatMap((id) => data(card(id)).map((part, index) => version([part], index > 0)))],
])('a new version of an artifact replaces the old: %s', async (_, updates) => {
  const forms = await run(updates)
  expect(json(forms.wire)).not.toContain('"append":false')
  expectChat(forms, ['> Hi', '[new]'])
  expect(await shown(forms.wire)).toBe('new')
})

test('words alone replace a card', async () => {
  const forms = await run([version(data(card('old'))), version([{ text: 'Sold out.' }])])
  expectChat(forms, ['> Hi', 'Sold out.'])
})

test('versions that only make sense together are all kept', async () => {
  const each = data([...card('one'), ...card('two')]).map((part) => version([part]))
  expect(told((await run(each)).wire)).toEqual(['> Hi', '[one]', '[two]'])
  const whole = version(data(surface([text('root', { path: '/a' })], { a: 'Old' })))
  expect(await shown((await run([whole, version(data([write('/a', 'New')]))])).wire)).toBe('New')
})

test.each(['application/a2ui+json', 'application/json', undefined])(
  'a part may hold bytes of %s',
  async (mediaType) => {
    const raw = Buffer.from(json(card('café'))).toString('base64')
    expectChat(await run([version([{ raw, mediaType }])]), ['> Hi', '[café]'])
    expectChat(await run([end('COMPLETED', { raw, mediaType })]), ['> Hi', '[café]'])
    const old = {
      kind: 'message',
      messageId: 'm',
      role: 'agent',
      parts: [{ kind: 'file', file: { bytes: raw, mimeType: mediaType } }],
    }
    expect(told(old)).toEqual(['[café]'])
  },
)

test('bytes may be cut inside a character', async () => {
  const bytes = Buffer.from(json(card('café')))
  const at = bytes.indexOf('é') + 1
  const chunk = (piece, index) => version([{ raw: piece.toString('base64') }], index > 0)
  expectChat(await run([bytes.subarray(0, at), bytes.subarray(at)].map(chunk)), ['> Hi', '[café]'])
})

test('files and actions are in the turn of whoever sent them', async () => {
  const action = { name: 'book', surfaceId: 's', sourceComponentId: 'b', context: {} }
  const sent = [...data([{ version: 'v0.9', action }]), { raw: btoa(json(card('mine'))), filename: 'mine.json' }]
  const forms = await run([version([{ url: 'https://example.com/t.pdf', filename: 't.pdf' }])], sent)
  expectChat(forms, ['> (action book)', '> (file mine.json)', '(file t.pdf)'])
})

test.each([
  [end('FAILED', { text: 'Timed out' }), 'Timed out'],
  [end('REJECTED'), 'The task was rejected.'],
])("a task that did not end well is the stream's error: %j", async (status, words) => {
  const forms = await run([version(data(card('one'))), status])
  expectChat(forms, ['> Hi', '[one]', `(stream ${words})`])
  await expect(shown(forms.wire)).rejects.toThrow(words)
})

test("a JSON-RPC error is the stream's, unless it answers another protocol's request", async () => {
  const { wire } = await run([version(data(card('one')))])
  const error = { jsonrpc: '2.0', id: 1, error: { code: -32603, message: 'Broke' } }
  expect((await renderer.text([...wire, error])).warnings).toMatchObject([{ code: 'stream_error' }])
  expect(await shown([...wire, { jsonrpc: '2.0', id: 1, method: 'prompts/list' }, error])).toBe('one')
})
