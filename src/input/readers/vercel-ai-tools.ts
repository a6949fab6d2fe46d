import type { JsonObject } from '../../shared/json.ts'
import type { Part } from '../part.ts'
import { nameOf, objectOf, type Reader, type ReaderContext } from './reader.ts'
import { addToCall, denial, endCall, endingOf, failure } from './tool-calls.ts'

/** The AI SDK's tool calls, approvals and results: as chunks, as content, and as the parts of a UI message. */
export function toolReader({ conversation }: ReaderContext): Reader {
  /** The inputs and outputs that a later chunk continues or replaces. */
  const growing = new Map<string, Part>()
  const callOfApproval = new Map<string, string>()

  function partOf(kind: 'input' | 'output', id: string): Part {
    const known = growing.get(`${kind} ${id}`)
    const part = known && !known.isWithdrawn ? known : addToCall(conversation, conversation.call(id))
    growing.set(`${kind} ${id}`, part)
    return part
  }

  function begin(id: string, chunk: JsonObject, name = nameOf(chunk.toolName)): void {
    conversation.beginCall(id, name || undefined)
    growing.delete(`output ${id}`)
  }

  function readInput(id: string, chunk: JsonObject): void {
    partOf('input', id).replace(chunk.input ?? chunk.args ?? chunk.rawInput)
    growing.delete(`input ${id}`)
  }

  function readOutput(id: string, chunk: JsonObject): void {
    const output = chunk.output ?? chunk.result
    partOf('output', id).replace(output)
    if (chunk.preliminary === true) return
    growing.delete(`output ${id}`)
    endCall(conversation, id, chunk.isError === true ? failure(output) : endingOf(output))
  }

  function readStoredPart(id: string, part: JsonObject, type: string): void {
    const approval = objectOf(part.approval)
    begin(id, part, nameOf(part.toolName) || type.slice('tool-'.length))
    // A stream that is resumed goes on from the text so far.
    if (part.state === 'input-streaming') partOf('input', id).replace(part.rawInput ?? part.input)
    else readInput(id, part)
    if (approval.id) callOfApproval.set(nameOf(approval.id), id)
    if (part.state === 'output-denied' || approval.approved === false)
      endCall(conversation, id, denial(approval.reason))
    else if (part.state === 'output-error') endCall(conversation, id, failure(part.errorText))
    else if (part.state === 'output-available') readOutput(id, part)
  }

  function readApproval(chunk: JsonObject): void {
    const approvalId = nameOf(chunk.approvalId)
    const id = nameOf(chunk.toolCallId ?? objectOf(chunk.toolCall).toolCallId) || callOfApproval.get(approvalId)
    if (id) callOfApproval.set(approvalId, id)
    if (chunk.approved === false) endCall(conversation, id ?? approvalId, denial(chunk.reason))
  }

  function readEnd(id: string, chunk: JsonObject, type: string): void {
    const call = conversation.call(id)
    call.name ||= nameOf(chunk.toolName) || undefined
    if (type.endsWith('denied')) endCall(conversation, id, denial(chunk.reason))
    else if (type.endsWith('error')) endCall(conversation, id, failure(chunk.errorText ?? chunk.error))
    else {
      // A result repeats its call's input, which is news only if the call was not kept.
      if (!call.parts.length) readInput(id, chunk)
      readOutput(id, chunk)
    }
  }

  return (chunk) => {
    const type = nameOf(chunk.type)
    if (!type.startsWith('tool-') && type !== 'dynamic-tool') return undefined
    const id = nameOf(chunk.toolCallId ?? chunk.id)
    if (chunk.state && 'toolCallId' in chunk) readStoredPart(id, chunk, type)
    else if (type === 'tool-input-start') {
      begin(id, chunk)
      growing.delete(`input ${id}`)
      partOf('input', id)
    } else if (type === 'tool-input-delta' || type === 'tool-call-delta')
      partOf('input', id).append(chunk.delta ?? chunk.inputTextDelta ?? chunk.argsTextDelta)
    else if (/^tool-(input-available|input-error|call)$/.test(type)) {
      begin(id, chunk)
      readInput(id, chunk)
      if (type === 'tool-input-error' || chunk.invalid === true)
        endCall(conversation, id, failure(chunk.errorText ?? chunk.error))
    } else if (type.startsWith('tool-approval-')) readApproval(chunk)
    else if (/^tool-(output-(available|error|denied)|result|error)$/.test(type)) readEnd(id, chunk, type)
    else return undefined
    return Object.keys(chunk).filter((key) => !/metadata$/i.test(key))
  }
}
