import { isObject } from '../../shared/json.ts'
import type { Turn } from '../conversation.ts'
import { objectOf, objectsIn, type Reader, type ReaderContext } from './reader.ts'
import { readCall } from './tool-calls.ts'

/** Ollama's chunks, each of which looks like a whole message. The last has `done: true`. */
export function ollamaReader(context: ReaderContext): Reader {
  let turn: Turn | undefined
  return ({ model, done, message, response }) => {
    if (typeof model !== 'string' || typeof done !== 'boolean' || !(isObject(message) || typeof response === 'string'))
      return undefined
    if (turn !== context.conversation.last) turn = undefined
    turn ??= context.conversation.begin('assistant')
    const { content = response, tool_calls: calls } = objectOf(message)
    turn.stream('text', true).append(content)
    for (const call of objectsIn(calls)) readCall(context, call)
    if (done) turn = undefined
    return ['message', 'response']
  }
}
