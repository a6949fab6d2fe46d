import type { JsonObject } from '../../shared/json.ts'
import { a2aReader } from './a2a.ts'
import { agUiReader } from './ag-ui.ts'
import { anthropicReader } from './anthropic.ts'
import { geminiReader } from './gemini.ts'
import { eventOfTuple, langChainReader } from './langchain/index.ts'
import { mcpReader } from './mcp.ts'
import { ollamaReader } from './ollama.ts'
import { chatCompletionsReader } from './openai.ts'
import { responsesReader } from './openai-responses.ts'
import { chatPartsReader, messageOfPair, otherChatReader } from './other-chats.ts'
import type { Reader, ReaderContext } from './reader.ts'
import { requestReader } from './requests.ts'
import { storedMessageReader } from './stored-messages.ts'
import { vercelAiReader } from './vercel-ai.ts'

/** A reader may ask for the key that an object lies under. */
export type PlacedReader = (value: JsonObject, key?: string) => ReturnType<Reader>

/** Each object goes to the first of these that knows it. */
export const READERS: readonly ((context: ReaderContext) => PlacedReader)[] = [
  requestReader,
  ollamaReader,
  agUiReader,
  langChainReader,
  anthropicReader,
  responsesReader,
  chatPartsReader,
  vercelAiReader,
  chatCompletionsReader,
  geminiReader,
  a2aReader,
  storedMessageReader,
  otherChatReader,
  mcpReader,
]

/** Some libraries write a message or an event as a tuple. Readers are offered it as an object. */
export const objectOfTuple = (list: unknown[]): JsonObject | undefined => eventOfTuple(list) ?? messageOfPair(list)

/** Every reader goes by a speaker or one of these keys, so the many objects with neither, as in a log, are not offered. */
export const PROTOCOL_KEYS: ReadonlySet<string> = new Set(
  `type activityType choices candidates content contents artifact artifacts status role error jsonrpc method steps
  finishReason toolCalls toolResults responseMessages totalUsage functionCall functionResponse function_response
  toolResult isError object event messages values checkpoint channel_values triggers interrupts __interrupt__
  current_node part_kind runId forwardedProps event_type author invocationId invocation_id errorCode error_code
  promptFeedback prompt_feedback usage model prompt instructions`.split(/\s+/),
)
