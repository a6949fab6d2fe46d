import type { Part } from '../part.ts'
import { nameOf, type Reader, type ReaderContext } from './reader.ts'

/** The AI SDK's UI message stream and its `fullStream`. Its UI messages and model messages are stored messages. */
export function vercelAiReader({ conversation }: ReaderContext): Reader {
  /** Inputs, outputs and data parts, which a later chunk with the same id continues or replaces. */
  const parts = new Map<string, Part>()

  function partOf(kind: string, id: string): Part {
    const name = `${kind} ${id}`
    const part = (id && parts.get(name)) || conversation.assistant().restart(name, false)
    parts.set(name, part)
    return part
  }

  return (chunk) => {
    const type = nameOf(chunk.type)
    const id = nameOf(chunk.toolCallId ?? chunk.id)
    const delta = chunk.delta ?? chunk.inputTextDelta ?? chunk.text ?? chunk.textDelta ?? chunk.argsTextDelta
    const keys = ['delta', 'inputTextDelta', 'text', 'textDelta', 'argsTextDelta']
    if (type === 'start' && Object.keys(chunk).every((key) => /^(type|messageId|messageMetadata)$/.test(key))) {
      conversation.begin('assistant', nameOf(chunk.messageId))
      parts.clear()
      return []
    }
    if (type === 'text-start' || type === 'text-end') conversation.assistant().close(`text ${id}`)
    else if (type === 'text-delta') conversation.assistant().stream(`text ${id}`, true).append(delta)
    else if (type === 'tool-input-start') {
      parts.delete(`input ${id}`)
      parts.delete(`output ${id}`)
      partOf('input', id)
    } else if (type === 'tool-input-delta' || type === 'tool-call-delta') partOf('input', id).append(delta)
    else if (/^tool-(input-available|input-error|call)$/.test(type)) {
      partOf('input', id).replace(chunk.input ?? chunk.args)
      parts.delete(`input ${id}`)
      return ['input', 'args']
    } else if (type === 'tool-output-available' || type === 'tool-result') {
      partOf('output', id).replace(chunk.output ?? chunk.result)
      if (chunk.preliminary !== true) parts.delete(`output ${id}`)
      return ['input', 'args', 'output', 'result']
    } else if (type.startsWith('data-') && id && chunk.transient !== true) {
      // An id names a data part only within its message.
      conversation.assistant().stream(`${type} ${id}`, false).replace(chunk.data)
      return ['data']
    } else return undefined
    return keys
  }
}
