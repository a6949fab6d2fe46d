import type { JsonObject } from '../../shared/json.ts'
import { nameOf, objectOf } from './reader.ts'
import { speakerOf } from './speakers.ts'

const TYPES = /^(response\.)?(redacted[-_])?(reasoning|thinking|thought)(?![a-z])/i
const ALWAYS =
  /^((system|developer)_?(instructions?|prompt|message|template)|preamble|reasoning(_?(content|details|text))?|thinking(_blocks)?|(static|global)_?instruction)$/i
const PROMPT_KEYS = /^(system|developer|instructions?)$/
const REQUEST_KEYS = ['messages', 'input', 'contents', 'model', 'prompt', 'output', 'conversations']
const SCHEMA_KEYS = ['inputSchema', 'input_schema', 'parameters', 'parametersJsonSchema']

/** Whether an object is a prompt, a tool's definition or a model's reasoning. A2UI in one is an example or a draft. */
export const isUnspoken = (value: JsonObject, speaker = speakerOf(value)): boolean =>
  // AG-UI's reader must see such a message start, to know the chunks that follow it.
  ((speaker === 'system' || value.role === 'reasoning') && !nameOf(value.type).startsWith('TEXT_MESSAGE_')) ||
  TYPES.test(nameOf(value.type ?? value.part_kind ?? value.content_type ?? value.message_type)) ||
  /^(ThoughtEvent|thoughts)$/.test(nameOf(value.type ?? value.content_type)) ||
  objectOf(value.metadata).is_visually_hidden_from_conversation === true ||
  value.thought === true ||
  objectOf(value.metadata).adk_thought === true ||
  (typeof value.name === 'string' && typeof value.description === 'string' && SCHEMA_KEYS.some((key) => key in value))

/** The same for one key. Outside a request, a list under a word like `instructions` may well be the messages. */
export const isUnspokenKey = (holder: JsonObject, key: string): boolean =>
  ALWAYS.test(key) ||
  (PROMPT_KEYS.test(key) && (typeof holder[key] === 'string' || REQUEST_KEYS.some((other) => other in holder))) ||
  (key === 'context' && 'runId' in holder && 'messages' in holder)
