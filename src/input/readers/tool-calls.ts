// A tool's call and its result, as each protocol stores them.
import { isObject, type JsonObject } from '../../shared/json.ts'
import type { Call, Conversation, Turn } from '../conversation.ts'
import type { Part } from '../part.ts'
import { MENTIONS_A2UI } from '../scan.ts'
import { nameOf, objectOf, type ReaderContext } from './reader.ts'

export interface Ending {
  outcome: NonNullable<Call['outcome']>
  message?: string
}

const CALL = /^((server|mcp)_)?tool_(use|call)$/
const RESULT = /(^|_)tool_result$|_call_(output|result|response)$/
/** The parts that have no `type`, and say what they are by their one key: Gemini's and Bedrock's. */
const CALL_KEYS = ['functionCall', 'function_call', 'toolUse']
const RESULT_KEYS = ['functionResponse', 'function_response', 'toolResult']
/** What an error may have beside it, and still be all that a tool answered. */
const ERROR_KEYS = /^(error(_?(message|code|details?))?|ok|success|status|code|message|reason|details?|type)$/i
/** A longer text is not parsed only to learn whether it is an error. */
const ERROR_LENGTH = 20_000

/** The words of an error in any form. One that quotes the A2UI which it refuses is cut before the quotation. */
export function wordsOf(error: unknown, depth = 0): string | undefined {
  if (typeof error === 'string')
    return (MENTIONS_A2UI.test(error) ? error.split(/[{[<]/, 1)[0] : error)?.trim() || undefined
  if (depth > 4) return undefined
  const fields = objectOf(error)
  const places = Array.isArray(error)
    ? error
    : [
        'message',
        'error_message',
        'errorText',
        'text',
        'error',
        'value',
        'content',
        'reason',
        'error_code',
        'code',
        'name',
      ].map((key) => fields[key])
  for (const place of places) {
    const words = place ? wordsOf(place, depth + 1) : undefined
    if (words) return words
  }
  return undefined
}

export const failure = (error: unknown): Ending => ({ outcome: 'failed', message: wordsOf(error) })
export const denial = (reason: unknown): Ending => ({ outcome: 'denied', message: wordsOf(reason) })

function parseError(text: string): unknown {
  if (text.length > ERROR_LENGTH || !/^\s*\{.*"(error|isError|failed|failure)"/s.test(text)) return undefined
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** How a call ended, going by what the tool answered: MCP's flag, the AI SDK's kinds of output, or only an error. */
export function endingOf(output: unknown): Ending {
  const { type, value } = objectOf(output)
  const given = type === 'json' || type === 'text' ? value : output
  const answer = objectOf(typeof given === 'string' ? parseError(given) : given)
  if (type === 'execution-denied') return denial(answer.reason)
  const isError =
    /^error-(text|json)$|_tool_result_error$/.test(nameOf(type)) ||
    (answer.isError ?? answer.is_error) === true ||
    ((answer.error || /^(error|failed|failure)$/.test(nameOf(answer.status))) &&
      Object.keys(answer).every((key) => ERROR_KEYS.test(key)))
  return isError ? failure(answer) : { outcome: 'done' }
}

function endingOfResult(result: JsonObject): Ending {
  const output = result.content ?? result.output ?? result.response ?? result.result
  const status = nameOf(result.status)
  if (/^(denied|rejected|declined)$/.test(status)) return denial(result.error || output)
  const hasFailed =
    (result.is_error ?? result.isError) === true || result.error || /^(error|failed|incomplete)$/.test(status)
  return hasFailed ? failure([result.error, output]) : endingOf(output)
}

export function endCall(conversation: Conversation, id: string, { outcome, message }: Ending): void {
  conversation.endCall(id, outcome, message)
}

/** Adds an open part for a call's arguments or result to the assistant's turn. */
export function addToCall(conversation: Conversation, call: Call, turn = conversation.assistant()): Part {
  const part = turn.add(false)
  part.open = true
  part.call = call
  call.parts.push(part)
  return part
}

/** One tool's calls that have no ids, in the latest turn that made any. Its results answer them in order. */
interface Queue {
  turn: Turn
  /** Each call's place, by its JSON, since a stream may tell a call twice. */
  places: Map<string, number>
  answered: number
}

const queues = new WeakMap<Conversation, Map<string, Queue>>()

const idAt = (name: string, place: number): string => (place ? `${name} ${place}` : name)

function queueCall(conversation: Conversation, name: string, call: JsonObject): string {
  const byName = queues.get(conversation) ?? new Map<string, Queue>()
  const turn = conversation.assistant()
  const known = byName.get(name)
  const queue =
    known?.turn === turn && !known.answered ? known : { turn, places: new Map<string, number>(), answered: 0 }
  queues.set(conversation, byName.set(name, queue))
  const spelling = JSON.stringify(call)
  const place = queue.places.get(spelling) ?? queue.places.size
  queue.places.set(spelling, place)
  return idAt(name, place)
}

function nextAnswered(conversation: Conversation, name: string): string {
  const queue = queues.get(conversation)?.get(name)
  return idAt(name, queue ? queue.answered++ : 0)
}

/** Reads a whole call, in any spelling. All that the object holds belongs to the call. */
export function readCall({ conversation, search }: ReaderContext, call: JsonObject): void {
  const name = nameOf(call.name ?? call.toolName ?? objectOf(call.function ?? call.custom).name)
  const id = nameOf(call.call_id ?? call.toolCallId ?? call.toolUseId ?? call.id) || queueCall(conversation, name, call)
  conversation.within({ call: conversation.beginCall(id, name || undefined) }, () => search(call, []))
}

/** Reads a whole result, in any spelling, and ends its call. Give `ending` where only the caller can tell it. */
export function readResult(context: ReaderContext, result: JsonObject, ending = endingOfResult(result)): void {
  const { conversation, search } = context
  const name = nameOf(result.name ?? result.toolName ?? result.tool_name)
  const given = result.tool_call_id ?? result.toolCallId ?? result.tool_use_id ?? result.toolUseId ?? result.call_id
  const id = nameOf(given ?? result.id) || nextAnswered(conversation, name)
  // A call that has no id of its own ends once, so a second result is that of another call.
  const call = given ? conversation.call(id) : conversation.beginCall(id)
  call.name ||= name || undefined
  if (ending.outcome === 'done') conversation.within({ call, speaker: 'assistant' }, () => search(result, []))
  endCall(conversation, id, ending)
}

/** Reads an object if it is a stored call or result, and returns the keys that it has dealt with. */
export function readToolPart(context: ReaderContext, value: JsonObject): readonly string[] | undefined {
  const type = nameOf(value.type)
  const wrapped = (keys: string[]) => ('role' in value ? undefined : keys.find((key) => isObject(value[key])))
  const key = wrapped(CALL_KEYS) ?? wrapped(RESULT_KEYS)
  if (key) {
    const read = CALL_KEYS.includes(key) ? readCall : readResult
    read(context, value[key] as JsonObject)
    return [key]
  }
  if (CALL.test(type)) readCall(context, value)
  else if (RESULT.test(type) || value.role === 'function') readResult(context, value)
  else if (
    value.role === 'tool' &&
    ('tool_call_id' in value || 'toolCallId' in value || typeof value.content === 'string')
  )
    readResult(context, value)
  else return undefined
  return Object.keys(value)
}
