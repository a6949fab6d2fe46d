import { isObject, type JsonObject } from '../../shared/json.ts'
import type { Turn } from '../conversation.ts'
import type { Part } from '../part.ts'
import { citationsOf, fileNote } from './attachments.ts'
import { nameOf, objectsIn, type Reader, type ReaderContext } from './reader.ts'
import { addToCall, denial, endCall, endingOf, failure, wordsOf } from './tool-calls.ts'

const CALL_EVENT = /^response\.(function_call_arguments|mcp_call_arguments|custom_tool_call_input)\.(delta|done)$/
const TEXT_EVENT = /^response\.(output_text|refusal)\.(delta|done)$/
const CALL_ITEM = /^(function_call|mcp_call|mcp_approval_request|custom_tool_call)$/

interface Item {
  callId: string
  input: Part
  output?: Part
}

/** The Responses API, which tells each item up to four times: in deltas, when done, as an item and in the response. */
export function responsesReader({ conversation, search }: ReaderContext): Reader {
  const items = new Map<string, Item>()

  const turnOf = (id: string): Turn => conversation.find('assistant', id) ?? conversation.begin('assistant', id)

  function itemOf(id: string, callId?: string, name?: string): Item {
    const known = items.get(id)
    if (id && known && !known.input.isWithdrawn) {
      if (callId === undefined || callId === known.callId) return known
      // Its deltas came before the item that says whose arguments they are.
      if (known.callId === id) conversation.withdraw(known.input)
    }
    const item = { callId: callId ?? id, input: addToCall(conversation, conversation.beginCall(callId ?? id, name)) }
    items.set(id, item)
    return item
  }

  function readCallItem(value: JsonObject): void {
    // An MCP call that needed approval is one with its request.
    const callId = nameOf(value.call_id ?? value.callId ?? value.approval_request_id ?? value.id)
    const id = nameOf(value.id) || callId
    if (!value.id && conversation.call(callId).outcome) items.delete(id)
    const item = itemOf(id, callId, nameOf(value.name) || undefined)
    item.input.replace(value.arguments ?? value.input)
    if (value.error || value.status === 'failed' || value.status === 'incomplete')
      endCall(conversation, callId, failure(value.error))
    else if (value.output) {
      item.output ??= addToCall(conversation, conversation.call(callId))
      item.output.replace(value.output)
      endCall(conversation, callId, endingOf(value.output))
    }
  }

  function readItem(value: JsonObject, type: string): readonly string[] | undefined {
    if (CALL_ITEM.test(type) && ('arguments' in value || 'input' in value)) readCallItem(value)
    else if (type === 'mcp_approval_response') {
      if (value.approve === false) endCall(conversation, nameOf(value.approval_request_id), denial(value.reason))
    } else if (type === 'image_generation_call' && value.result)
      conversation.assistant().note(fileNote({ data: value.result, format: value.output_format ?? 'png' }, 'image'))
    else if (type.endsWith('_call') && value.status === 'failed') {
      const id = nameOf(value.call_id ?? value.id)
      conversation.call(id).name ||= nameOf(value.name) || type.slice(0, -'_call'.length)
      endCall(conversation, id, failure(value.error))
    } else return undefined
    return Object.keys(value)
  }

  function readResponse(response: JsonObject, status: unknown): void {
    // The SDK adds the output's text again, joined and parsed.
    const repeats = objectsIn(response.output).length ? ['output_text', 'output_parsed'] : []
    search(response, ['error', ...repeats])
    if (status === 'failed') conversation.addError(wordsOf(response.error) ?? '')
    if (status === 'incomplete') conversation.addError(wordsOf(response.incomplete_details) ?? '')
  }

  function write(part: Part, event: JsonObject, type: string): void {
    const whole = event.text ?? event.refusal ?? event.arguments ?? event.input
    part.open = type.endsWith('.delta')
    if (part.open) part.append(event.delta)
    else if (whole !== undefined) part.replace(whole)
  }

  function readEvent(event: JsonObject, type: string): readonly string[] | undefined {
    const id = nameOf(event.item_id) || `output ${nameOf(event.output_index)}`
    if (type === 'response.created') items.clear()
    if (CALL_EVENT.test(type)) write(itemOf(id).input, event, type)
    else if (TEXT_EVENT.test(type)) {
      const turn = turnOf(id)
      const name = nameOf(event.content_index)
      write(turn.stream(name, true), event, type)
      if (type.endsWith('.done')) turn.close(name)
    } else if (type === 'response.output_text.annotation.added')
      for (const source of citationsOf({ annotations: [event.annotation] })) turnOf(id).note(source)
    // The item follows, and says why.
    else if (type === 'response.mcp_call.failed') items.get(id)?.input.replace('')
    else if (isObject(event.response)) readResponse(event.response, type.slice('response.'.length))
    else if (!type.startsWith('response.content_part.')) return undefined
    return ['delta', 'text', 'refusal', 'arguments', 'input', 'snapshot', 'part', 'annotation', 'response']
  }

  return (value) => {
    const type = nameOf(value.type)
    if (type.startsWith('response.')) return readEvent(value, type)
    if (value.object !== 'response') return readItem(value, type)
    readResponse(value, value.status)
    return Object.keys(value)
  }
}
