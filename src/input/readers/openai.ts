import { isObject, type JsonObject } from '../../shared/json.ts'
import type { Turn } from '../conversation.ts'
import type { Part } from '../part.ts'
import { citationsOf } from './attachments.ts'
import { nameOf, objectOf, objectsIn, type Reader, type ReaderContext } from './reader.ts'
import { readParts } from './stored-messages.ts'
import { addToCall, wordsOf } from './tool-calls.ts'

/** OpenAI and Gemini send an error in place of a chunk. Its code tells it from an error in a log. */
function isErrorChunk(value: JsonObject): boolean {
  const error = objectOf(value.error)
  return Object.keys(value).length === 1 && 'message' in error && ['type', 'code', 'status'].some((key) => key in error)
}

/** The chunks of Chat Completions. A whole completion holds a stored message. */
export function chatCompletionsReader(context: ReaderContext): Reader {
  const { conversation } = context
  const choices = new Map<string, { turn: Turn; calls: Map<string, { id: string; part: Part }> }>()

  function beginCall(turn: Turn, call: JsonObject): Part {
    const name = nameOf(objectOf(call.function ?? call.custom ?? call).name)
    // Words that come after the call are shown after its card.
    if (!turn.proseParts.at(-1)?.endsInsideJson) turn.close('text')
    return addToCall(conversation, conversation.beginCall(nameOf(call.id) || name, name || undefined), turn)
  }

  function readChoice(choice: JsonObject, completionId: string): void {
    const index = nameOf(choice.index ?? 0)
    const delta = objectOf(choice.delta)
    const state = choices.get(index) ?? {
      turn: conversation.begin('assistant', completionId && `${completionId} ${index}`),
      calls: new Map(),
    }
    choices.set(index, state)
    const said = [delta.content ?? [], delta.refusal ?? [], objectOf(delta.audio).transcript ?? [], delta.images ?? []]
    readParts(context, said.flat(), (text) => state.turn.stream('text', true).extend(text), state.turn)
    for (const source of citationsOf(delta)) state.turn.note(source)
    for (const call of [...objectsIn(delta.tool_calls), ...objectsIn([delta.function_call])]) {
      const slot = nameOf(call.index ?? call.id)
      const id = nameOf(call.id)
      let known = state.calls.get(slot)
      // Some compatible servers give every call the index 0, and tell them apart by id.
      if (!known || (id && id !== known.id && !known.part.endsInsideJson))
        known = { id, part: beginCall(state.turn, call) }
      state.calls.set(slot, known)
      const chunk = objectOf(call.function ?? call).arguments ?? objectOf(call.custom).input
      if (isObject(chunk)) known.part.replace(chunk)
      else known.part.extend(chunk)
    }
    context.search(delta, [
      'content',
      'refusal',
      'audio',
      'images',
      'annotations',
      'tool_calls',
      'function_call',
      'role',
    ])
    context.search(choice, ['delta'])
    if (!choice.finish_reason) return
    state.turn.close('text')
    for (const { part } of state.calls.values()) part.open = part.endsInsideJson
    choices.delete(index)
  }

  return (value) => {
    const chunks = objectsIn(value.choices)
    const id = nameOf(value.id)
    if (chunks.some(({ delta }) => isObject(delta))) {
      if (conversation.last?.role === 'user' && choices.size) choices.clear()
      for (const choice of chunks) readChoice(choice, id)
    } else if (chunks.length === 1 && conversation.find('assistant', `${id} 0`)) {
      // The whole completion after its own chunks tells the same message again.
      context.search({ ...objectOf(chunks[0]?.message), id: `${id} 0` })
    } else {
      const isCutOff =
        choices.size > 0 && Object.keys(value).every((key) => /^(error|id|object|created|model|choices)$/.test(key))
      if (!value.error || chunks.length || !(isCutOff || isErrorChunk(value))) return undefined
    }
    const failed = [value, ...chunks].find(({ error, finish_reason }) => error || finish_reason === 'error')
    if (failed) conversation.addError(wordsOf(failed.error) ?? '')
    return ['choices', 'error']
  }
}
