import { isObject, type JsonObject } from '../../shared/json.ts'
import type { Turn } from '../conversation.ts'
import type { Part } from '../part.ts'
import { nameOf, objectOf, objectsIn, type Reader, type ReaderContext } from './reader.ts'
import { readParts } from './stored-messages.ts'

/** The chunks of Chat Completions. A whole completion holds a stored message. */
export function chatCompletionsReader(context: ReaderContext): Reader {
  const { conversation } = context
  const choices = new Map<string, { turn: Turn; calls: Map<string, { id: string; part: Part }> }>()

  function readChoice(choice: JsonObject, completionId: string): void {
    const index = nameOf(choice.index ?? 0)
    const delta = objectOf(choice.delta)
    const state = choices.get(index) ?? {
      turn: conversation.begin('assistant', completionId && `${completionId} ${index}`),
      calls: new Map(),
    }
    choices.set(index, state)
    readParts(context, delta.content, (text) => state.turn.stream('text', true).extend(text))
    for (const call of [...objectsIn(delta.tool_calls), ...objectsIn([delta.function_call])]) {
      const slot = nameOf(call.index ?? call.id)
      const id = nameOf(call.id)
      let known = state.calls.get(slot)
      // Some compatible servers give every call the index 0, and tell them apart by id.
      if (!known || (id && id !== known.id && !known.part.endsInsideJson))
        known = { id, part: state.turn.restart(`call ${slot}`, false) }
      state.calls.set(slot, known)
      const chunk = objectOf(call.function ?? call).arguments ?? objectOf(call.custom).input
      if (isObject(chunk)) known.part.replace(chunk)
      else known.part.extend(chunk)
    }
    context.search(delta, ['content', 'tool_calls', 'function_call', 'role'])
    context.search(choice, ['delta'])
    if (!choice.finish_reason) return
    state.turn.close('text')
    for (const { part } of state.calls.values()) part.open = part.endsInsideJson
    choices.delete(index)
  }

  return (value) => {
    const chunks = objectsIn(value.choices)
    if (!chunks.some(({ delta }) => isObject(delta))) return undefined
    if (conversation.last?.role === 'user' && choices.size) choices.clear()
    for (const choice of chunks) readChoice(choice, nameOf(value.id))
    return ['choices']
  }
}

const CALL_EVENT = /^response\.(function_call_arguments|mcp_call_arguments|custom_tool_call_input)\.(delta|done)$/
const CALL_ITEM = /^(function_call|mcp_call|custom_tool_call)$/

/** The Responses API, which tells each item up to four times: in deltas, when done, as an item and in the response. */
export function responsesReader(context: ReaderContext): Reader {
  const { conversation } = context
  const calls = new Map<string, Part>()

  function callOf(id: string): Part {
    const part = (id && calls.get(id)) || conversation.assistant().restart(`call ${id}`, false)
    calls.set(id, part)
    return part
  }

  return (value) => {
    const type = nameOf(value.type)
    if (CALL_ITEM.test(type) && ('arguments' in value || 'input' in value)) {
      callOf(nameOf(value.id ?? value.call_id)).replace(value.arguments ?? value.input)
      return ['arguments', 'input']
    }
    if (!type.startsWith('response.')) return undefined
    const id = nameOf(value.item_id) || `output ${nameOf(value.output_index)}`
    let part: Part
    if (type === 'response.created') {
      calls.clear()
      return []
    }
    if (CALL_EVENT.test(type)) part = callOf(id)
    else if (type === 'response.output_text.delta' || type === 'response.output_text.done') {
      const turn = conversation.find('assistant', id) ?? conversation.begin('assistant', id)
      const name = nameOf(value.content_index)
      part = turn.stream(name, true)
      if (type.endsWith('.done')) turn.close(name)
    } else return type.startsWith('response.content_part.') ? ['part'] : undefined
    const whole = value.text ?? value.arguments ?? value.input
    part.open = type.endsWith('.delta')
    if (part.open) part.append(value.delta)
    else if (whole !== undefined) part.replace(whole)
    return ['delta', 'text', 'arguments', 'input', 'snapshot']
  }
}
