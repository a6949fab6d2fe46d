import type { JsonObject } from '../../shared/json.ts'
import { nameOf, objectOf, objectsIn, type Reader, type ReaderContext } from './reader.ts'
import { speakerOf } from './speakers.ts'
import { readParts } from './stored-messages.ts'

/** Each of these tells the answer again, or holds the prompt. */
const VIEWS = `steps finalStep content text files sources toolCalls staticToolCalls dynamicToolCalls toolResults
  staticToolResults dynamicToolResults request response responseMessages initialResponseMessages
  experimental_steeringMessages messages`.split(/\s+/)
/** These hold the answer's text again, parsed. */
const OUTPUTS = ['output', '_output', 'experimental_output']

const messagesOf = (result: JsonObject): JsonObject[] =>
  objectsIn(result.responseMessages ?? objectOf(result.response).messages)

const isToolPart = (part: JsonObject): boolean => /^tool-(call|result|error)$/.test(nameOf(part.type))

function isResult(value: JsonObject): boolean {
  if ('role' in value) return false
  const { content, text, toolCalls, toolResults } = value
  if ([content, toolCalls, toolResults].some((list) => objectsIn(list).some(isToolPart))) return true
  const views = [
    typeof text === 'string',
    objectsIn(content).some(({ type }) => type === 'text'),
    messagesOf(value).length,
  ]
  const signs = [
    'finishReason' in value,
    'totalUsage' in value,
    'inputTokens' in objectOf(value.usage),
    Array.isArray(toolCalls),
  ]
  return views.filter(Boolean).length + Number(signs.includes(true)) >= 2
}

/** Puts together a result's content from the fields that an application picked. */
function contentOf(result: JsonObject): unknown[] {
  const told = messagesOf(result).flatMap(({ content }) => [content].flat())
  const keyOf = (part: unknown): string => `${nameOf(objectOf(part).type)} ${nameOf(objectOf(part).toolCallId)}`
  const toldKeys = new Set(told.map(keyOf))
  const tools = [...objectsIn(result.toolCalls), ...objectsIn(result.toolResults)]
  const untold = tools.filter((part) => !toldKeys.has(keyOf(part)))
  // A message has only as much of a tool's output as the model was shown.
  const whole = new Map(tools.map((part) => [keyOf(part), part]))
  const sources = objectsIn(result.sources)
  if (told.length) return [...untold, ...told.map((part) => whole.get(keyOf(part)) ?? part), ...sources]
  const said = [nameOf(result.text), ...objectsIn(result.files).map((file) => ({ type: 'file', file })), ...sources]
  // The text is that of the last step, which called no tool if it ended of its own accord.
  return result.finishReason === 'stop' ? [...untold, ...said] : [...said, ...untold]
}

/** What the AI SDK's `generateText` returns: the whole, one of its steps, or some of its fields. */
export function resultReader(context: ReaderContext): Reader {
  const { conversation, search } = context
  /** The messages of the step before, which each step of version 6 repeats. */
  let before: string[] = []

  function say(content: unknown): void {
    readParts(context, content, (text) => conversation.assistant().add(true, text))
  }

  /** The messages that `content` leaves out: those of earlier steps, and the outcome of an earlier call's approvals. */
  function readEarlier(step: JsonObject): void {
    const messages = messagesOf(step)
    const spellings = messages.map((message) => JSON.stringify(message))
    let known = 0
    while (known < before.length && before[known] === spellings[known]) known++
    before = spellings
    const roles = messages.map(({ role }) => role)
    // Version 7 brought `responseMessages`, and its `content` has every step.
    const own = 'responseMessages' in step ? roles.indexOf('assistant') : roles.lastIndexOf('assistant')
    for (const message of messages.slice(known, own < 0 ? undefined : own)) say(message.content)
  }

  function readStep(step: JsonObject): void {
    search(step.experimental_steeringMessages)
    if (Array.isArray(step.content)) {
      readEarlier(step)
      say(step.content)
      return
    }
    // An application may store the text beside messages that end with it.
    const isTold = conversation.last?.role === 'assistant' && conversation.last.proseParts.at(-1)?.text === step.text
    say(contentOf(isTold ? { ...step, text: '' } : step))
  }

  return (value) => {
    const steps = objectsIn(value.steps)
    const hasSteps = !('role' in value) && steps.some(isResult)
    if ((!hasSteps && !isResult(value)) || speakerOf(value) === 'user') return undefined
    search([value.messages, value.initialResponseMessages].filter(Boolean))
    if (hasSteps) before = []
    for (const step of hasSteps ? steps : [value]) readStep(step)
    if ((steps.at(-1) ?? value).finishReason === 'error') conversation.addError('')
    const read = hasSteps ? VIEWS : VIEWS.filter((key) => key !== 'steps')
    return hasSteps || value.text || value.content ? [...read, ...OUTPUTS] : read
  }
}
