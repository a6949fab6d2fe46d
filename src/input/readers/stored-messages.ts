import { isObject, type JsonObject, own } from '../../shared/json.ts'
import type { Role, Turn } from '../conversation.ts'
import { attachmentOf, citationsOf, fileNote } from './attachments.ts'
import { nameOf, objectOf, objectsIn, type Reader, type ReaderContext } from './reader.ts'
import { isToolResult } from './speakers.ts'
import { readCall, readToolPart } from './tool-calls.ts'
import { isUnspoken } from './unspoken.ts'

const ROLES: Record<string, Role> = {
  user: 'user',
  ROLE_USER: 'user',
  assistant: 'assistant',
  model: 'assistant',
  agent: 'assistant',
  ROLE_AGENT: 'assistant',
  // The A2A SDK's objects hold the numbers of its enum.
  1: 'user',
  2: 'assistant',
}

const CALL_KEYS = ['tool_calls', 'toolCalls', 'function_call']

const bodyKeyOf = ({ parts }: JsonObject): string => ([parts ?? []].flat().length ? 'parts' : 'content')

export const roleOf = (message: JsonObject): Role | undefined => own(ROLES, nameOf(message.role))

/** The words of a part that is text, in any protocol's spelling. */
export function textOf(part: unknown): string | undefined {
  if (!isObject(part)) return typeof part === 'string' ? part : undefined
  if (part.type === 'refusal') return nameOf(part.refusal)
  if (isUnspoken(part) || !/^((input|output|incomplete)_)?text$|^$/.test(nameOf(part.type))) return undefined
  const content = objectOf(part.content)
  const text = content.$case === 'text' ? content.value : (part.text ?? (part.type === 'text' && part.content))
  return typeof text === 'string' ? text : undefined
}

/** Anthropic cuts a sentence into blocks wherever a citation starts or ends, so such blocks are joined again. */
function joinCited(parts: unknown[]): unknown[] {
  if (!parts.some((part) => objectsIn(objectOf(part).citations).length)) return parts
  const joined: unknown[] = []
  let run: { text: string; citations: JsonObject[] } | undefined
  for (const part of parts) {
    const { type, text, citations, state } = objectOf(part)
    // The AI SDK's parts have a state, and each is whole.
    if (type !== 'text' || typeof text !== 'string' || state) {
      run = undefined
      joined.push(part)
      continue
    }
    if (!run) {
      run = { text: '', citations: [] }
      joined.push(run)
    }
    run.text += text
    for (const citation of objectsIn(citations)) run.citations.push(citation)
  }
  return joined
}

/** Hands each part's text to `say`, notes its files and sources in `turn` or else the assistant's, and searches all else. */
export function readParts(context: ReaderContext, parts: unknown, say: (text: string) => void, turn?: Turn): void {
  for (const part of joinCited([parts].flat())) {
    const text = textOf(part)
    if (text) say(text)
    const fields = objectOf(part)
    const notes = text !== undefined ? citationsOf(fields) : isUnspoken(fields) ? [] : [attachmentOf(fields)]
    for (const note of notes) if (note) (turn ?? context.conversation.assistant()).note(note)
    // A part with no `type` has no key that the search would offer it by.
    const read = text !== undefined ? ['text', 'content'] : fields.type ? undefined : readToolPart(context, fields)
    if (!read) context.search(part)
    else if (isObject(part)) context.search(part, read)
  }
}

/** Adds whole parts to a turn. Text that the turn already has the start of, from a stream or a snapshot, is completed. */
function addParts(context: ReaderContext, turn: Turn, parts: unknown): void {
  const known = turn.proseParts.length
  let position = 0
  readParts(
    context,
    parts,
    (text) => {
      const earlier = [position++, known - 1].map((index) => (index < known ? turn.proseParts[index] : undefined))
      const started = earlier.find((part) => part?.isStartOf(text))
      const last = turn.proseParts.at(-1)
      if (started) started.replace(text)
      else if (last?.endsInsideJson && turn.role === 'assistant') last.append(text)
      else turn.add(true, text)
    },
    turn,
  )
}

/** The AI SDK's client gives its UI message again after each chunk, and the latest telling has all that stands. */
function forgetEarlierTelling(turn: Turn, parts: unknown[]): void {
  if (!parts.some((part) => objectOf(part).type === 'step-start')) return
  for (const part of turn.parts.slice(1).reverse()) {
    if (part.note?.type !== 'error' || part.note.cause !== 'stream') turn.conversation.withdraw(part)
  }
}

export function readMessage(context: ReaderContext, message: JsonObject, role: Role): void {
  const { conversation } = context
  const body = message[bodyKeyOf(message)] ?? message.refusal ?? objectOf(message.audio).transcript
  const parts = [body ?? [], objectsIn(message.incomplete_content)].flat()
  const said = role === 'user' ? parts.filter((part) => !isToolResult(part)) : parts
  if (role === 'user') context.search(parts.filter(isToolResult))
  if (parts.length && !said.length) return
  const { last } = conversation
  // A2A's tasks store each chunk of a stream as a message of its own.
  const continues =
    role === 'assistant' && last?.role === role && 'parts' in message && last.proseParts.at(-1)?.endsInsideJson
  const id = nameOf(message.messageId ?? message.id)
  if (last && last === conversation.find(role, id)) forgetEarlierTelling(last, parts)
  const turn = continues ? last : conversation.begin(role, id)
  for (const file of objectsIn(message.experimental_attachments ?? message.attachments)) turn.note(fileNote(file))
  conversation.within({ speaker: role }, () => addParts(context, turn, said))
  for (const image of objectsIn(message.images)) turn.note(fileNote(image, 'image'))
  for (const source of citationsOf(message)) turn.note(source)
}

/** Adds a chunk that was stored as a message of its own to the turn that it continues. */
function addChunk(context: ReaderContext, turn: Turn, parts: unknown): void {
  readParts(context, parts, (text) => {
    const last = turn.proseParts.at(-1)
    if (last && (last === turn.parts.at(-1) || last.endsInsideJson)) last.append(text)
    else turn.add(true, text)
  })
}

/** A whole message with a role, or a tool's call or result, which all of the protocols store in much the same way. */
export function storedMessageReader(context: ReaderContext): Reader {
  const { conversation } = context
  /** Gemini's roles alternate, so several contents of the model in a row are the chunks of one answer. */
  let modelTurn: Turn | undefined
  return (value) => {
    // Anthropic's message is often stored without its role, which is always the same.
    const role = roleOf(value) ?? ('stop_reason' in value && Array.isArray(value.content) ? 'assistant' : undefined)
    if (!role) return readToolPart(context, value)
    if (!['parts', 'content', 'tool_calls', 'toolCalls'].some((key) => key in value)) return undefined
    const isGemini = value.role === 'model' && 'parts' in value
    if (isGemini && modelTurn && modelTurn === conversation.last) addChunk(context, modelTurn, value.parts)
    else readMessage(context, value, role)
    modelTurn = isGemini ? conversation.last : undefined
    const calls = CALL_KEYS.filter((key) => [value[key]].flat().every(isObject))
    for (const call of objectsIn(calls.flatMap((key) => value[key]))) readCall(context, call)
    return [bodyKeyOf(value), 'incomplete_content', 'parsed', ...calls]
  }
}
