// Tells whose words an object holds, in any protocol or in none.
import { isObject, type JsonObject } from '../../shared/json.ts'
import type { Role } from '../conversation.ts'
import type { ActionNote } from '../notes.ts'
import { nameOf, objectOf } from './reader.ts'

const SPEAKER_KEYS = ['role', 'sender', 'author', 'from', 'speaker', 'source', 'sender_type', 'senderType']
const SPEAKERS: [RegExp, Role | 'system'][] = [
  [/^(role_)?(user|human|customer)$/i, 'user'],
  [/^(role_)?(assistant|ai|agent|model|bot|chatbot|gpt|tool|function)$/i, 'assistant'],
  [/^(system|developer)$/i, 'system'],
]
const BODY_KEYS = ['content', 'message', 'text', 'data']

/** Anthropic, Gemini and others send a tool's result in the user's name. */
export const isToolResult = (part: unknown): boolean =>
  isObject(part) &&
  (/(tool|function)[-_](result|call_output)$/.test(nameOf(part.type)) ||
    Boolean(part.functionResponse ?? part.function_response ?? part.toolResult))

/** Who speaks in an object, if it says. */
export function speakerOf(value: JsonObject): Role | 'system' | undefined {
  if (isToolResult(value)) return 'assistant'
  const names = SPEAKER_KEYS.map((key) => (isObject(value[key]) ? value[key].role : value[key]))
  if (BODY_KEYS.some((key) => key in value)) names.push(value.type)
  for (const name of names) {
    const speaker = typeof name === 'string' && SPEAKERS.find(([words]) => words.test(name))?.[1]
    if (speaker) return speaker
  }
  return (value.isUser ?? value.is_user) === true ? 'user' : undefined
}

/** The action that a renderer sent back, if the object is one. Its context is left out, since it may hold a secret. */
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
  }
}
