import { isObject, type JsonObject, own } from '../../shared/json.ts'
import type { Turn } from '../conversation.ts'
import type { Part } from '../part.ts'
import { nameOf, objectOf, objectsIn, type Reader, type ReaderContext } from './reader.ts'
import { readMessage, readParts, roleOf, textOf } from './stored-messages.ts'

const isFinished = (candidate: JsonObject): boolean => Boolean(candidate.finishReason ?? candidate.finish_reason)

const PATH_STEPS = /\.([^.[]+)|\[(\d+)\]|\['([^'[]*)'\]|\["([^"[]*)"\]/g

/** Writes one of a call's `partialArgs` at its JSON path. A string there is continued. Returns whether it fitted. */
function writeArgument(args: JsonObject, piece: JsonObject, maxDepth: number): boolean {
  const steps = [...nameOf(piece.jsonPath).matchAll(PATH_STEPS)]
  if (!steps.length || steps.length > maxDepth) return false
  let holder = args
  for (const [index, step] of steps.entries()) {
    const key = step[1] ?? step[2] ?? step[3] ?? step[4] ?? ''
    if (key === '__proto__' || (Array.isArray(holder) && !(step[2] && Number(key) <= holder.length))) return false
    const next = steps[index + 1]
    const earlier = own(holder, key)
    if (next) {
      if (typeof earlier !== 'object' || !earlier) holder[key] = next[2] ? [] : {}
      holder = holder[key] as JsonObject
    } else if (typeof piece.stringValue === 'string') holder[key] = nameOf(earlier) + piece.stringValue
    else holder[key] = piece.numberValue ?? piece.boolValue ?? null
  }
  return true
}

/** Gemini's responses, whole or in chunks, and ADK's events, where a final event repeats the partial ones. */
export function geminiReader(context: ReaderContext): Reader {
  const { conversation, budget, report } = context
  /** The turn that each candidate or author is in the middle of. */
  const speaking = new Map<string, Turn>()
  let call: Part | undefined

  function readCallChunk(turn: Turn, part: unknown): boolean {
    const { partialArgs, willContinue, args } = objectOf(objectOf(part).functionCall)
    if (!partialArgs && !willContinue && !(call && objectOf(part).functionCall && !args)) return false
    call ??= turn.add(false, objectOf(args))
    for (const piece of objectsIn(partialArgs)) {
      if (!writeArgument(call.value as JsonObject, piece, budget.limits.depth))
        report(
          'invalid_message',
          "A piece of a function call's partialArgs has no usable jsonPath. Send the whole call.",
        )
    }
    call.replace(call.value)
    call.open = willContinue === true
    if (!call.open) call = undefined
    return true
  }

  function readChunk(speaker: string, content: unknown): void {
    const turn = speaking.get(speaker) ?? conversation.begin('assistant')
    speaking.set(speaker, turn)
    for (const part of objectsIn(objectOf(content).parts)) {
      if (!readCallChunk(turn, part)) readParts(context, part, (text) => turn.stream('text', true).extend(text))
    }
  }

  function finish(speaker: string): Part | undefined {
    const text = speaking.get(speaker)?.close('text')
    speaking.delete(speaker)
    return text
  }

  function readAdkEvent(event: JsonObject, content: JsonObject): void {
    const author = `author ${nameOf(event.author)}`
    const parts = objectsIn(content.parts)
    if (event.partial === true) readChunk(author, content)
    else if (!speaking.has(author) || roleOf(content) === 'user')
      readMessage(context, content, roleOf(content) ?? (event.author === 'user' ? 'user' : 'assistant'))
    else {
      const whole = parts.map((part) => textOf(part) ?? '').join('')
      const streamed = speaking.get(author)?.stream('text', true)
      // Some models mark their last chunk as final, and never repeat the whole.
      if (streamed?.endsInsideJson) streamed.extend(whole)
      else if (whole) streamed?.replace(whole)
      finish(author)
      readParts(context, parts, () => {})
    }
  }

  return (value) => {
    if (conversation.last?.role === 'user' && speaking.size) speaking.clear()
    const candidates = objectsIn(value.candidates)
    if (candidates.some((one) => isFinished(one) || Array.isArray(objectOf(one.content).parts))) {
      for (const [position, candidate] of candidates.entries()) {
        const speaker = nameOf(candidate.index ?? position)
        readChunk(speaker, candidate.content)
        if (isFinished(candidate)) finish(speaker)
        context.search(candidate, ['content'])
      }
      return ['candidates']
    }
    const { content } = value
    const isEvent = 'author' in value || 'partial' in value || speaking.has('author ')
    if (!isEvent || !isObject(content) || !Array.isArray(content.parts)) return undefined
    readAdkEvent(value, content)
    return ['content']
  }
}
