// One LangChain message, in any of the ways that its libraries write it.
import { isObject, type JsonObject, own } from '../../../shared/json.ts'
import type { Note } from '../../notes.ts'
import { MENTIONS_A2UI } from '../../scan.ts'
import { attachmentOf, citationsOf } from '../attachments.ts'
import { nameOf, objectOf, objectsIn } from '../reader.ts'
import { wordsOf } from '../tool-calls.ts'
import { isUnspoken } from '../unspoken.ts'

type Kind = 'human' | 'ai' | 'tool' | 'system' | 'remove'

/** What becomes one part of a turn. */
export interface Piece {
  kind: 'prose' | 'call' | 'data' | 'note'
  content?: unknown
  note?: Note
  /** Chunks with the same slot continue one another. */
  slot?: string
  callId?: string
  toolName?: string
  /** Why the model's call could not be made. */
  error?: string
}

export interface Message {
  kind: Kind
  id: string
  isChunk: boolean
  /** It has LangChain's own marks, and is not just a role with content. */
  isNative: boolean
  fields: JsonObject
}

const KINDS: Record<string, Kind> = {
  human: 'human',
  user: 'human',
  ai: 'ai',
  assistant: 'ai',
  tool: 'tool',
  function: 'tool',
  system: 'system',
  developer: 'system',
  remove: 'remove',
}
const TYPE = /^(human|ai|tool|function|system|remove|chat|generic)(?:message(chunk)?)?$/i
const CALL_BLOCK = /^(tool_use|(invalid_)?tool_call(_chunk)?|input_json_delta|function_?call)$/i
const READ_KEYS =
  /^(type|role|id|name|content|content_blocks|status|artifact|(invalid_)?tool_call(s|_chunks|_id)|function_call|(additional|lc)_kwargs|usage_metadata)$/

/** Reads `toJSON` and `dumpd`, `toDict` and `messages_to_dict`, `model_dump`, and what a node may return in their place. */
export function messageOf(value: unknown): Message | undefined {
  const isPair = Array.isArray(value) && value.length === 2 && typeof value[0] === 'string'
  const outer: JsonObject = isPair ? { role: value[0], content: value[1] } : objectOf(value)
  const isSerialised = 'lc' in outer && Array.isArray(outer.id) && isObject(outer.kwargs)
  const [, type = '', chunk] = TYPE.exec(nameOf(isSerialised ? (outer.id as unknown[]).at(-1) : outer.type)) ?? []
  const isWrapped = type && isObject(outer.data) && !('content' in outer)
  const fields = objectOf(isSerialised ? outer.kwargs : isWrapped ? outer.data : outer)
  const isMarked = isSerialised || 'additional_kwargs' in fields || 'tool_call_id' in fields
  const named = own(KINDS, type.toLowerCase()) ?? own(KINDS, nameOf(fields.role).toLowerCase())
  // A chat message's role may be any name, such as that of an agent.
  const kind = named ?? (type && isMarked ? 'ai' : undefined)
  const hasContent = typeof fields.content === 'string' || Array.isArray(fields.content)
  if (!kind || !(hasContent || (type && isMarked) || (kind === 'remove' && Object.keys(fields).length === 2)))
    return undefined
  const isNative = Boolean(type) && (isMarked || Boolean(chunk) || /^(human|ai|system|remove)$/i.test(type))
  return { kind, id: nameOf(fields.id), isChunk: Boolean(chunk), isNative, fields }
}

/** Whether JSON is worth reading: it mentions A2UI or an action, or has what may be base64. */
export const mayHoldA2ui = (json: string): boolean =>
  MENTIONS_A2UI.test(json) || /sourceComponentId|userAction|[A-Za-z0-9+/]{40}/.test(json)

function callOf(call: JsonObject): Piece {
  const inner = objectOf(call.function ?? call.functionCall ?? call)
  const callId = nameOf(call.call_id ?? call.id)
  const content = inner.args ?? inner.arguments ?? inner.input
  const slot = `call ${nameOf(call.index) || callId}`
  return { kind: 'call', content, callId, toolName: nameOf(inner.name) || undefined, slot }
}

/** A message holds each call in up to three forms. While it grows, only the raw text of the arguments can be trusted. */
function callsOf({ fields }: Message, blocks: JsonObject[], isGrowing: boolean): Piece[] {
  const extra = objectOf(fields.additional_kwargs)
  const chunks = objectsIn(fields.tool_call_chunks).map(callOf)
  const invalid = objectsIn(isGrowing ? [] : fields.invalid_tool_calls).map((call) => ({
    ...callOf({ ...call, id: call.id || 'invalid' }),
    error: wordsOf(call.error) ?? 'Its arguments were not valid.',
  }))
  const forms = [
    isGrowing ? chunks : [],
    [...objectsIn(fields.tool_calls).map(callOf), ...invalid],
    chunks,
    objectsIn([extra.tool_calls, extra.function_call].flat()).map(callOf),
    blocks.filter(({ type }) => CALL_BLOCK.test(nameOf(type))).map(callOf),
  ]
  return forms.find((calls) => calls.length) ?? []
}

function piecesOfBlock(block: unknown, kind: Kind): Piece[] {
  const fields = typeof block === 'string' ? { text: block } : objectOf(block)
  const { type = 'text', text, index } = fields
  if (isUnspoken(fields) || CALL_BLOCK.test(nameOf(type))) return []
  const note = attachmentOf(fields)
  if (note) return [{ kind: 'note', note }]
  if (!/^((in|out)put_)?text(_delta)?$/.test(nameOf(type))) return [{ kind: 'data', content: block }]
  const sources = citationsOf(fields).map((note): Piece => ({ kind: 'note', note }))
  const words: Piece = { kind: kind === 'tool' ? 'data' : 'prose', content: text, slot: `text ${nameOf(index ?? 0)}` }
  if (typeof text === 'string') return text ? [words, ...sources] : sources
  return sources.length ? sources : [{ kind: 'data', content: block }]
}

/** What a message says, in order. `isGrowing` is for a chunk, or for all the chunks so far. */
export function piecesOf(message: Message, isGrowing: boolean): Piece[] {
  const { kind, fields } = message
  if (kind === 'system') return []
  const blocks = [fields.content ?? fields.content_blocks ?? []].flat()
  const calls = kind === 'ai' ? callsOf(message, objectsIn(blocks), isGrowing) : []
  const unplaced = new Set(calls)
  const byId = new Map(calls.map((call) => [call.callId, call]))
  const pieces = blocks.flatMap((block) => {
    const call = isObject(block) && CALL_BLOCK.test(nameOf(block.type)) && byId.get(callOf(block).callId)
    return call && unplaced.delete(call) ? [call] : piecesOfBlock(block, kind)
  })
  const rest = [fields, objectOf(fields.additional_kwargs)].flatMap((holder) =>
    Object.entries(holder).flatMap(([key, value]) =>
      !READ_KEYS.test(key) && mayHoldA2ui(JSON.stringify([key, value])) ? [[key, value]] : [],
    ),
  )
  const data = [fields.artifact, rest.length ? Object.fromEntries(rest) : undefined].filter(Boolean)
  return [...pieces, ...unplaced, ...data.map((content): Piece => ({ kind: 'data', content }))]
}
