// Chats that no protocol's reader knows, but whose messages say who speaks. Each is respelled as a stored message.
import { isObject, type JsonObject, own } from '../../shared/json.ts'
import { MENTIONS_A2UI } from '../scan.ts'
import { nameOf, objectOf, objectsIn, type Reader, type ReaderContext } from './reader.ts'
import { speakerNamed, speakerOf } from './speakers.ts'

const WORD_KEYS = ['content', 'text', 'message', 'value', 'body']

/** A pair such as `["system", "…"]`, as a message. A list of roles, such as `["user", "assistant"]`, is none. */
export function messageOfPair(list: unknown[]): JsonObject | undefined {
  const [from, content] = list
  if (list.length !== 2 || !speakerNamed(from)) return undefined
  const isContent = typeof content === 'string' ? !speakerNamed(content) : Array.isArray(content)
  // `["model", "gpt-5"]` and `["agent", "tools"]` are a setting and a list of names.
  const isName = /^[\w.:/-]{0,80}$/.test(nameOf(content) || ' ') && !/^(user|human|ai|assistant)$/.test(nameOf(from))
  return isContent && !isName ? { from, content } : undefined
}

/** ChatGPT's export holds every branch of a chat. The one that was shown ends at `current_node`. */
function branchOf({ mapping, current_node: last }: JsonObject): unknown[] {
  const nodes = new Set<JsonObject>()
  const nodeOf = (id: unknown) => own(objectOf(mapping), nameOf(id))
  for (let node = nodeOf(last); isObject(node) && !nodes.has(node); node = nodeOf(node.parent)) nodes.add(node)
  return [...nodes].reverse().map(({ message }) => message)
}

/** Pydantic AI's parts of calls and results. It asks for a retry when a call has failed. */
function toolPartOf(part: JsonObject): JsonObject | undefined {
  const { part_kind: kind, tool_call_id: id, tool_name: name, args, content, outcome, metadata } = part
  if (kind === 'tool-call') return { type: 'tool_call', id, name, args }
  if (!name || (kind !== 'tool-return' && kind !== 'retry-prompt')) return undefined
  const status = kind === 'retry-prompt' ? 'error' : outcome
  return { role: 'tool', tool_call_id: id, name, content, metadata, status }
}

/**
 * The messages with parts that another reader would misread, so it goes before them. Mastra and ChatGPT keep the parts
 * inside the content, and Claude's export has them beside their text, as a result of the AI SDK does.
 */
export const chatPartsReader =
  ({ search }: ReaderContext): Reader =>
  (value) => {
    const content = objectOf(value.content)
    const parts = 'sender' in value && Array.isArray(value.content) ? value.content : content.parts
    // Gemini's content has a role of its own, and ADK's event around it has an author.
    if (!Array.isArray(parts) || !parts.length || 'role' in content || typeof value.author === 'string')
      return undefined
    const role = speakerOf(value)
    if (role !== 'user' && role !== 'assistant') return undefined
    // ChatGPT addresses a tool's call to the tool.
    const isSpoken = (value.recipient ?? 'all') === 'all'
    const attachments = content.experimental_attachments ?? value.attachments
    search(isSpoken ? { role, id: value.id, parts, attachments, metadata: content.metadata } : parts)
    return ['content', 'text']
  }

/** It is offered whatever the other readers have left, and has a speaker. */
export function otherChatReader({ search }: ReaderContext): Reader {
  let previous = { text: '', id: '' }
  let count = 0
  return (value) => {
    if ('current_node' in value && branchOf(value).length) {
      search(branchOf(value))
      return ['mapping']
    }
    const toolPart = toolPartOf(value)
    if (toolPart) {
      search(toolPart)
      return Object.keys(value)
    }
    const role = speakerOf(value)
    if (role !== 'user' && role !== 'assistant') return undefined
    // A log's record, an event and a tool's summary have a speaker too, but are not said to the person.
    const isSaid = !/event|delta|chunk|token|tool|retry/i.test(nameOf(value.type ?? value.part_kind))
    if (!isSaid || 'level' in value) return undefined
    const isWords = (item: unknown) => typeof item === 'string' || typeof objectOf(item).text === 'string'
    const key = WORD_KEYS.find((name) => value[name] && [value[name]].flat().some(isWords))
    if (!key || objectsIn([value[key]]).some(speakerOf)) return undefined
    const text = role === 'assistant' ? nameOf(value[key]) : ''
    // A stream may send all that it has so far, again and again.
    const grows = previous.text && text.startsWith(previous.text) && MENTIONS_A2UI.test(text)
    previous = { text, id: grows ? previous.id : `unnamed ${++count}` }
    search({ role, id: previous.id, content: value[key] })
    return [key]
  }
}
