import { isObject, type JsonObject } from '../../../shared/json.ts'
import { isMessage } from '../../shapes.ts'
import { nameOf, objectOf, objectsIn, type ReaderContext } from '../reader.ts'
import { wordsOf } from '../tool-calls.ts'
import { Graph, messagesIn } from './graph.ts'
import { messageOf } from './message.ts'
import { blockReader, RUN_EVENT, runReader } from './runs.ts'

/** A stream mode, and then the path of the subgraph that the event is from. */
const MODE =
  /^(values|updates|messages(?:-tuple|\/partial|\/complete|\/metadata)?|custom|debug|tasks|checkpoints|tools|events|lifecycle|error)(?:\|(.*))?$/s
const SNAPSHOT_SIGNS = ['next', 'checkpoint', 'checkpoint_id', 'thread_id']
const SNAPSHOT_KEYS =
  'values checkpoint channel_values tasks interrupts error config metadata pendingWrites pending_writes pending_sends'.split(
    ' ',
  )

const isNamespace = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((name) => typeof name === 'string' && name.includes(':'))

const isMessageTuple = (value: unknown): value is [unknown, JsonObject] =>
  Array.isArray(value) &&
  value.length === 2 &&
  isObject(value[1]) &&
  ('langgraph_node' in value[1] || 'langgraph_step' in value[1])

/** Gives a graph's tuples, such as `[namespace, mode, data]`, the form that its server sends them in. */
export function eventOfTuple(list: unknown[]): JsonObject | undefined {
  if (isMessageTuple(list) && messageOf(list[0])) return { event: 'messages', data: list }
  // Python's `StateSnapshot` is a named tuple.
  if (Array.isArray(list[1]) && isObject(objectOf(list[2]).configurable))
    return { values: list[0], next: list[1], config: list[2], metadata: list[3], tasks: list[6] }
  if (list.length < 2 || list.length > 3) return undefined
  const path = isNamespace(list[0]) ? list[0] : undefined
  const data = list.at(-1)
  const mode = path && list.length === 2 ? 'events' : list.length === (path ? 3 : 2) && nameOf(list.at(-2))
  const isEvent = mode && MODE.test(mode) && mode !== 'error' && typeof data === 'object'
  return isEvent ? { event: [mode, ...(path ?? [])].join('|'), data } : undefined
}

/** An event that names its mode: the server's, Python's version 2, or that of the protocol of version 3. */
function labelOf(value: JsonObject): { mode: string; path: string; data: unknown; key: string } | undefined {
  const key = value.type === 'event' ? 'params' : 'data'
  const holder = key === 'params' ? objectOf(value.params) : value
  const names = holder.namespace ?? holder.ns
  const name = names ? (value.method ?? value.event ?? value.type) : value.event
  const [, mode, path = Array.isArray(names) ? names.join('|') : ''] = MODE.exec(nameOf(name)) ?? []
  return mode && 'data' in holder ? { mode, path, data: holder.data, key } : undefined
}

/** LangChain's messages, and LangGraph's threads, checkpoints and streams. */
export function langChainReader(context: ReaderContext) {
  const { conversation, search } = context
  const threads = new Map<string, { graph: Graph; newest: string }>()
  const errors = new Set<string>()
  let graph = new Graph(context)
  let inSubgraph = false
  const readRun = runReader(context, () => graph)
  const readBlock = blockReader(() => graph)

  /** A failed task is told again by each checkpoint, and by the stream's end. */
  function fail(error: unknown): void {
    const message = wordsOf(error) ?? ''
    if (!errors.has(message)) conversation.addError(message)
    errors.add(message)
  }

  function readState(state: unknown, isNested = inSubgraph): void {
    const whole = Array.isArray(state) && messagesIn(state) ? { messages: state } : state
    if (isNested || !isObject(whole)) graph.update(whole, isNested)
    else graph.replace(whole)
  }

  function readMessages(data: unknown, mode: string, source: string): void {
    const [first] = Array.isArray(data) ? data : [data]
    const message = messageOf(first)
    if (mode.includes('/'))
      for (const whole of messagesIn(data) ?? [])
        graph.thread.merge(whole, { mayRepeat: true, isGrowing: mode === 'messages/partial' })
    else if (!isObject(first) || !(message || 'event' in first)) search(data)
    else if (!message) readBlock(first, `${source} ${nameOf(first.run_id)}`)
    // The JavaScript server gives a chunk the type of a whole message.
    else if (message.isChunk || 'tool_call_chunks' in message.fields) graph.thread.extend(message)
    else if (isMessageTuple(data) && message.kind === 'ai' && !objectsIn(message.fields.invalid_tool_calls).length)
      graph.thread.extend(message)
    else graph.update(messagesIn(data) ? data : first, inSubgraph)
  }

  function readMode(mode: string, path: string, data: unknown): void {
    const fields = objectOf(data)
    // Other servers use these names too, for events that hold A2UI itself.
    if (isMessage(fields) || 'components' in fields) search(data)
    else if (mode === 'values') readState(data)
    else if (mode.startsWith('messages')) {
      if (fields.event === 'error') fail(data)
      else readMessages(data, mode, path)
    } else if (mode === 'updates' && isObject(data)) {
      graph.interrupt(data.__interrupt__)
      if ('node' in data && 'values' in data) graph.update(data.values, inSubgraph)
      else
        for (const [node, output] of Object.entries(data)) if (!node.startsWith('__')) graph.update(output, inSubgraph)
    } else if (mode === 'tools' && 'event' in fields) {
      // The other events repeat the call's arguments, which must not outlive a call that fails.
      const id = nameOf(fields.toolCallId ?? fields.tool_call_id)
      const reason = wordsOf([fields.message, fields.error])
      if (/error$/.test(nameOf(fields.event))) conversation.endCall(id, 'failed', reason)
      else if (messageOf(fields.output)) graph.update(fields.output)
      else search(fields.output ?? fields.data)
    } else if (mode === 'lifecycle' && fields.event === 'failed' && !path) fail(fields.error)
    else if (mode === 'error' && !('type' in fields) && !isObject(fields.error)) fail(data)
    else search(data)
  }

  /** A history lists the newest checkpoint first, and a stream the oldest. Their ids sort by time. */
  function readSnapshot(value: JsonObject, state: unknown): void {
    const place = { ...value, ...objectOf(objectOf(value.config).configurable), ...objectOf(value.checkpoint) }
    const step = nameOf(objectOf(value.metadata).step)
    const time = nameOf(place.ts ?? value.created_at ?? value.createdAt)
    const age = [time, step && String(Number(step) + 1).padStart(9, '0'), nameOf(place.checkpoint_id ?? place.id)]
    const id = nameOf(place.thread_id)
    const thread = threads.get(id) ?? { graph: threads.size ? new Graph(context) : graph, newest: '' }
    threads.set(id, thread)
    graph = thread.graph
    const isPartial = inSubgraph || (graph.hasState && Boolean(place.checkpoint_ns))
    // A fork goes back to an earlier step, so an id that holds a time decides where there is one.
    const order = /^[\da-f]{8}-[\da-f]{4}-6/.test(age[2] as string) ? `1${age[2]}` : `0${age.join(' ')}`
    if (order[0] === thread.newest[0] && order < thread.newest) return
    if (!isPartial && !place.checkpoint_ns) thread.newest = order
    readState(state, isPartial)
    const tasks = objectsIn(value.tasks)
    const asked = [...tasks.map(({ interrupts }) => interrupts), ...Object.values(objectOf(value.interrupts))].flat()
    graph.interrupt(objectsIn(asked).length ? asked : value.interrupts)
    for (const { error } of [value, ...tasks]) if (error) fail(error)
  }

  function readTask(task: JsonObject): void {
    const { messages } = objectOf(task.input)
    if (!graph.hasState && messagesIn(messages)) graph.update(messages, inSubgraph)
    graph.update(task.result, inSubgraph)
    graph.interrupt(task.interrupts)
    if (task.error && !inSubgraph && !objectsIn(task.interrupts).length) fail(task.error)
  }

  /** With one mode, nothing names it. An update lies under its node's name, and a state under none. */
  function readUnnamed(value: JsonObject, key: string | undefined): boolean {
    const messages = messagesIn(value.messages)
    const isNative = messages?.some((message) => message.isNative)
    if (!messages || !(isNative || (!graph.thread.isEmpty && (key || !messages.length)))) return false
    const opens = graph.hasState || /human|system/.test(messages[0]?.kind ?? '')
    const isState = (key ? /^(values|state)$/.test(key) : opens) && messages.every(({ kind }) => kind !== 'remove')
    if (isState) readState(value)
    else graph.update(value, inSubgraph)
    return true
  }

  return (value: JsonObject, key?: string): readonly string[] | undefined => {
    const label = labelOf(value)
    if (label) {
      const outer = inSubgraph
      inSubgraph ||= label.path !== ''
      readMode(label.mode, label.path, label.data)
      inSubgraph = outer
      return [label.key]
    }
    const channels = objectOf(value.checkpoint).channel_values ?? value.channel_values
    const state = channels ?? (SNAPSHOT_SIGNS.some((name) => name in value) ? value.values : undefined)
    if (state && typeof state === 'object') {
      readSnapshot(value, state)
      return SNAPSHOT_KEYS
    }
    const message = messageOf(value)
    if (message?.isNative) {
      if (message.isChunk) graph.thread.extend(message)
      else graph.thread.merge(message)
    } else if (RUN_EVENT.test(nameOf(value.event)) && 'run_id' in value) readRun(value)
    else if ('name' in value && ('triggers' in value ? 'input' : 'interrupts') in value && 'id' in value)
      readTask(value)
    else if (!readUnnamed(value, key)) {
      if ('__interrupt__' in value) {
        graph.interrupt(value.__interrupt__)
        return ['__interrupt__']
      }
      const isPrompt = 'lc' in value && Array.isArray(value.id) && value.id.includes('prompts')
      return isPrompt ? ['kwargs'] : undefined
    }
    return Object.keys(value)
  }
}
