import { isObject, type JsonObject } from '../../../shared/json.ts'
import type { Part } from '../../part.ts'
import { objectOf, objectsIn, type ReaderContext } from '../reader.ts'
import { type Message, mayHoldA2ui, messageOf } from './message.ts'
import { REMOVE_ALL, Thread } from './thread.ts'

const INTERRUPT = '__interrupt__'

/** The messages of a channel or of a write to it, unless it holds something else. */
export function messagesIn(channel: unknown): Message[] | undefined {
  const one = messageOf(channel)
  if (one) return [one]
  const writes = objectOf(channel).$writes
  const list = Array.isArray(writes) ? writes.flat() : channel
  if (!Array.isArray(list)) return undefined
  // A bare string is short for a user's message.
  const messages = list.map((item) => messageOf(typeof item === 'string' ? ['user', item] : item))
  return messages.every((message) => message !== undefined) &&
    (!list.length || list.some((item) => typeof item !== 'string'))
    ? messages
    : undefined
}

/** The state of one thread's graph: its messages, and its other channels, which may hold A2UI too. */
export class Graph {
  readonly thread: Thread
  /** Whether a whole state has been told. */
  hasState = false
  readonly #context: ReaderContext
  readonly #channels = new Map<string, { json: string; parts: Part[] }>()

  constructor(context: ReaderContext) {
    this.#context = context
    // An interrupt often shows the call that it asks about, and a refusal comes back as a failed result.
    this.thread = new Thread(context, () => this.#clear(INTERRUPT))
  }

  /** Takes all of the state. A subgraph's is only a part of it, and goes to `update`. */
  replace(state: JsonObject): void {
    const [key, messages] = this.#messagesOf(state)
    if (messages) {
      this.hasState = true
      this.thread.replace(messages)
      for (const name of this.#channels.keys()) if (name !== INTERRUPT && !(name in state)) this.#clear(name)
    }
    for (const name of Object.keys(state)) if (name !== key) this.#write(name, state[name], true)
  }

  /** Takes what a node returned: its writes, a `Command`, messages, or a list of any of these. */
  update(output: unknown, inSubgraph = false): void {
    const bare = messagesIn(output)
    if (bare) this.#merge(bare, inSubgraph)
    else if (Array.isArray(output)) {
      const isPair = (item: unknown) => Array.isArray(item) && item.length === 2 && typeof item[0] === 'string'
      if (output.every((item) => isPair(item) || isObject(objectOf(item).update) || 'messages' in objectOf(item)))
        for (const item of output) this.update(isPair(item) ? { [item[0]]: item[1] } : item, inSubgraph)
      else this.#write('', output, false)
    } else if (!isObject(output)) this.#write('', output, false)
    else if ('update' in output && ('goto' in output || 'lg_name' in output)) this.update(output.update, inSubgraph)
    else {
      const [key, messages] = this.#messagesOf(output)
      this.#merge(messages ?? [], inSubgraph)
      if (!messages && !(INTERRUPT in output) && !this.hasState) this.#write('', output, false)
      else for (const name of Object.keys(output)) if (name !== key) this.#write(name, output[name], false)
    }
  }

  /** Takes the questions that a paused graph asks. */
  interrupt(interrupts: unknown): void {
    if (objectsIn(interrupts).length) this.#write(INTERRUPT, interrupts, false)
  }

  /** A subgraph may have a list of its own, where its task is in the user's name. What it shares, its parent tells again. */
  #merge(messages: Message[], inSubgraph: boolean): void {
    for (const message of messages)
      if (!inSubgraph || (message.kind !== 'human' && message.id !== REMOVE_ALL))
        this.thread.merge(message, { mayRepeat: true })
  }

  #messagesOf(state: JsonObject): [string?, Message[]?] {
    for (const key of 'messages' in state ? ['messages'] : Object.keys(state)) {
      const messages = messagesIn(state[key])
      if (key === 'messages' ? messages : Array.isArray(state[key]) && messages?.some(({ isNative }) => isNative))
        return [key, messages]
    }
    return []
  }

  #clear(name: string): void {
    for (const part of this.#channels.get(name)?.parts ?? []) this.#context.conversation.withdraw(part)
    this.#channels.delete(name)
  }

  /** A channel's reducer is not known, so its writes all stand until a state says what it holds. */
  #write(name: string, value: unknown, isWhole: boolean): void {
    // `__start__` is the run's input, and `__pregel_tasks` holds the inputs of nodes.
    if (name.startsWith('__') && name !== INTERRUPT) return
    // The name is kept, since it may say that the channel holds a prompt.
    const content = name && name !== INTERRUPT ? { [name]: value } : value
    const json = JSON.stringify(content) ?? ''
    const known = this.#channels.get(name)
    if (known?.json === json && (!isWhole || known.parts.length < 2)) return
    if (isWhole) this.#clear(name)
    if (!mayHoldA2ui(json)) return
    const parts = this.#channels.get(name)?.parts ?? []
    parts.push(this.#context.conversation.assistant().add(false, content))
    this.#channels.set(name, { json, parts })
  }
}
