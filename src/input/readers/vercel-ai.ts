import { isObject, type JsonObject } from '../../shared/json.ts'
import { attachmentOf, citationsOf } from './attachments.ts'
import { nameOf, objectOf, type Reader, type ReaderContext } from './reader.ts'
import { readMessage } from './stored-messages.ts'
import { wordsOf } from './tool-calls.ts'
import { resultReader } from './vercel-ai-results.ts'
import { toolReader } from './vercel-ai-tools.ts'

const START_KEYS = /^(type|messageId|messageMetadata)$/
/** Anthropic's and the Responses API's error events have the same type, and are read here too. */
const ERROR_KEYS = /^(type|error|errorText|message|code|param|sequence_number|request_id)$/

const hasOnly = (chunk: JsonObject, keys: RegExp): boolean => Object.keys(chunk).every((key) => keys.test(key))

const isAttachment = (chunk: JsonObject): boolean =>
  chunk.type === 'file'
    ? 'mediaType' in objectOf(chunk.file ?? chunk)
    : nameOf(chunk.type).startsWith('source') && ('sourceId' in chunk || 'sourceType' in chunk)

/** The AI SDK's UI message stream and its `fullStream`. The parts of its stored messages and results come here too. */
export function vercelAiReader(context: ReaderContext): Reader {
  const { conversation, search } = context
  const readTool = toolReader(context)
  const readResult = resultReader(context)
  let stepStart = 0
  let hasFailed = false

  function fail(message: string | undefined): void {
    hasFailed = true
    conversation.addError(message ?? '')
  }

  /** The chunks that say where a message or a step stands. */
  function readProgress(chunk: JsonObject, type: string): readonly string[] | undefined {
    if (type === 'start' && hasOnly(chunk, START_KEYS)) {
      conversation.begin('assistant', nameOf(chunk.messageId))
      stepStart = conversation.mark()
      hasFailed = false
    } else if (type === 'start-step' || type === 'step-start') stepStart = conversation.mark()
    else if (type === 'reset-step') {
      // A step never reaches back past the part that keeps its message's place.
      const [first] = conversation.last?.role === 'assistant' ? conversation.last.parts : []
      if (first) conversation.withdrawSince(Math.max(stepStart, first.index + 1))
    } else if (type === 'error' && hasOnly(chunk, ERROR_KEYS)) {
      fail(wordsOf(chunk))
      return Object.keys(chunk)
    } else if (type === 'abort' && hasOnly(chunk, /^(type|reason)$/)) fail(wordsOf(chunk) ?? 'The answer was stopped.')
    else if (type === 'finish' || type === 'finish-step') {
      if (chunk.finishReason === 'error' && !hasFailed) fail(undefined)
    } else return undefined
    // These hold the prompt, and the provider's own form of the answer.
    return ['request', 'response']
  }

  function readContent(chunk: JsonObject, type: string): readonly string[] | undefined {
    const id = nameOf(chunk.id)
    if (type === 'text-start') conversation.assistant().restart(`text ${id}`, true)
    else if (type === 'text-delta') {
      const text = conversation.assistant().stream(`text ${id}`, true)
      text.append(chunk.delta ?? chunk.text ?? chunk.textDelta)
      return ['delta', 'text', 'textDelta']
    } else if (type === 'text-end') {
      const turn = conversation.assistant()
      turn.close(`text ${id}`)
      for (const source of citationsOf(chunk)) turn.note(source)
      return ['citations']
    } else if (type === 'raw' && 'rawValue' in chunk) return ['rawValue']
    else if (type === 'steering-message') {
      if (isObject(chunk.message)) search(chunk.message)
      else readMessage(context, chunk, 'user')
      return ['message', 'parts']
    } else if (isAttachment(chunk)) {
      const note = attachmentOf(chunk)
      if (note) conversation.assistant().note(note)
    } else if (type.startsWith('data-') && id && chunk.transient !== true) {
      const turn = conversation.assistant()
      // In a user's message it is left to the search, since it may hold an action.
      if (turn.conversation !== conversation) return undefined
      // An id names a data part only within its message.
      turn.stream(`${type} ${id}`, false).replace(chunk.data)
      return ['data']
    } else return undefined
    return []
  }

  return (chunk) => {
    const type = nameOf(chunk.type)
    return type ? (readContent(chunk, type) ?? readTool(chunk) ?? readProgress(chunk, type)) : readResult(chunk)
  }
}
