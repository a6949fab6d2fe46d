// Tells whose words an object holds, in any protocol or in none.
import { isObject, type JsonObject } from '../../shared/json.ts'
import type { Role } from '../conversation.ts'
import type { ActionNote } from '../notes.ts'
import { nameOf, objectOf } from './reader.ts'

type Speaker = Role | 'tool' | 'system'

const SPEAKER_KEYS = [
  ...'role sender author from speaker source sender_type senderType author_type authorType actor'.split(' '),
  ...'message_type messageType part_kind'.split(' '),
]
const SPEAKERS: [RegExp, Speaker][] = [
  [/^(role_|end_?)?(user|human|customer|prompter)([-_]?(message|prompt|proxy))?$|^retry-prompt$/i, 'user'],
  [/^(role_)?(assistant|ai|agent|model|bot|chatbot|gpt|chatgpt)([-_]?message)?$/i, 'assistant'],
  [/^(role_)?(tool|function|observation|ipython)(_call|_response)?$/i, 'tool'],
  [/^(role_)?(system|developer)([-_]?(message|prompt))?$/i, 'system'],
]
const BODY_KEYS = ['content', 'message', 'text', 'data', 'value', 'parts', 'body']

/** Anthropic, Gemini and others send a tool's result in the user's name. */
export const isToolResult = (part: unknown): boolean =>
  isObject(part) &&
  (/(tool|function)[-_](result|call_output)$/.test(nameOf(part.type)) ||
    Boolean(part.functionResponse ?? part.function_response ?? part.toolResult))

export const speakerNamed = (name: unknown): Speaker | undefined =>
  typeof name === 'string' ? SPEAKERS.find(([words]) => words.test(name))?.[1] : undefined

/** Who speaks in an object, if it says. */
export function speakerOf(value: JsonObject): Speaker | undefined {
  if (isToolResult(value)) return 'tool'
  const hasBody = BODY_KEYS.some((key) => key in value)
  for (const key of SPEAKER_KEYS) {
    const given = value[key]
    // With no message beside it, a `source` says what set an event off.
    if (!given || (key === 'source' && !hasBody)) continue
    const speaker = speakerNamed(isObject(given) ? (given.role ?? given.type) : given)
    if (speaker) return speaker
  }
  const byType = hasBody ? speakerNamed(value.type) : undefined
  if (byType) return byType
  // AutoGen's source is an agent's own name, and Pydantic AI's text is always the model's.
  if ((value.source && /^(Text|MultiModal)Message$/.test(nameOf(value.type))) || value.part_kind === 'text')
    return 'assistant'
  const isUser = value.isUser ?? value.is_user ?? value.isCreatedByUser
  return isUser === true ? 'user' : isUser === false && hasBody ? 'assistant' : undefined
}

/** The action that a renderer sent back, if the object is one. */
export function actionOf(value: JsonObject): ActionNote | undefined {
  const action = 'sourceComponentId' in value ? value : objectOf(value.userAction)
  const text = (key: string): string | undefined => nameOf(action[key]) || undefined
  const name = text('name') ?? text('actionName')
  if (!name) return undefined
  return {
    type: 'action',
    name,
    surfaceId: text('surfaceId'),
    sourceComponentId: text('sourceComponentId'),
    timestamp: text('timestamp'),
    userMessage: text('userMessage'),
    context: objectOf(action.context),
  }
}
