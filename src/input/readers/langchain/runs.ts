// The events of `streamEvents`, which follow the runs of models, tools and chains.
import { isObject, type JsonObject } from '../../../shared/json.ts'
import { nameOf, objectOf, type ReaderContext } from '../reader.ts'
import { wordsOf } from '../tool-calls.ts'
import { type Graph, messagesIn } from './graph.ts'
import { messageOf } from './message.ts'

export const RUN_EVENT =
  /^on_(chat_model|llm|chain|tool|prompt|parser|retriever|custom)_(start|stream|end|error|event)$/

/** The message in a model's chunk or result. A model that is not a chat model gives only text. */
function answerOf(output: unknown) {
  const { generations } = objectOf(output)
  const first = Array.isArray(generations) ? generations.flat()[0] : output
  const { message, text = first } = objectOf(first)
  return messageOf(first) ?? messageOf(message) ?? messageOf(['ai', text])
}

/** Versions 1 and 2. An inner run's input is a prompt, or a copy of what was told before, so only the outermost's is read. */
export function runReader({ conversation, search }: ReaderContext, graphOf: () => Graph): (event: JsonObject) => void {
  const messageIds = new Map<string, string>()
  let root = ''

  function readModel(stage: string, run: string, data: JsonObject): void {
    const message = answerOf(stage === 'stream' ? data.chunk : data.output)
    if (!message) return
    const id = messageIds.get(run) ?? (message.id || `run-${run}`)
    messageIds.set(run, id)
    const { thread } = graphOf()
    if (stage === 'stream') thread.extend({ ...message, id })
    else thread.merge({ ...message, id })
  }

  return (event) => {
    const [, subject, stage = ''] = RUN_EVENT.exec(nameOf(event.event)) ?? []
    const data = objectOf(event.data)
    const run = nameOf(event.run_id)
    const { langgraph_node: node, langgraph_checkpoint_ns: path } = objectOf(event.metadata)
    const graph = graphOf()
    const hasParent = Boolean(node) || (Array.isArray(event.parent_ids) && event.parent_ids.length > 0)
    if (stage === 'start' && !hasParent && (!root || 'parent_ids' in event)) root = run
    const isRoot = run === root
    if (isRoot && stage === 'end') root = ''
    if (Array.isArray(event.tags) && event.tags.some((tag) => /^(langsmith:)?nostream$/.test(nameOf(tag)))) return
    if (subject === 'custom') search(event.data)
    else if (stage === 'start') {
      const given = objectOf(data.input).messages ?? data.input
      const messages = messagesIn(given) ?? messagesIn(Array.isArray(given) ? given[0] : undefined)
      if (isRoot) for (const message of messages ?? []) graph.thread.merge(message, { mayRepeat: true })
    } else if (stage === 'error') {
      if (data.tool_call_id) conversation.endCall(nameOf(data.tool_call_id), 'failed', wordsOf(data.error))
      else if (isRoot) conversation.addError(wordsOf(data.error) ?? '')
    } else if (subject === 'chat_model' || subject === 'llm') readModel(stage, run, data)
    else if (stage === 'stream') graph.interrupt(objectOf(data.chunk).__interrupt__)
    else if (isRoot && isObject(data.output) && Array.isArray(data.output.messages) && messagesIn(data.output.messages))
      graph.replace(data.output)
    else if (isRoot || subject === 'tool' || (node === event.name && node !== '__start__'))
      graph.update(data.output, nameOf(path).includes('|'))
  }
}

/** Version 3, which sends a message as blocks. `source` tells apart the models that run at once. */
export function blockReader(graphOf: () => Graph): (event: JsonObject, source: string) => void {
  const messages = new Map<string, { id: unknown; role: unknown; streamed: Set<unknown> }>()
  return ({ event, id, role = 'ai', index, content, delta }, source) => {
    if (event === 'message-start') messages.set(source, { id, role, streamed: new Set() })
    const open = messages.get(source)
    const { type, text, args, fields } = objectOf(delta)
    const given = objectOf(content ?? fields)
    if (!open || open.role === 'tool') return
    let block: JsonObject | undefined
    if (type === 'text-delta') block = { type: 'text', text }
    else if (type === 'tool-call-delta') block = { type: 'tool_call_chunk', args }
    else if (event === 'content-block-start' && /^(text|tool_call_chunk)$/.test(nameOf(given.type))) block = given
    else if (event === 'content-block-finish' && !(given.type === 'text' && open.streamed.has(index))) block = given
    if (block?.text) open.streamed.add(index)
    const message = block && messageOf({ role: open.role, id: open.id, content: [{ ...block, index }] })
    if (message) graphOf().thread.extend(message)
  }
}
