import { a2aReader } from './a2a.ts'
import { agUiReader } from './ag-ui.ts'
import { anthropicReader } from './anthropic.ts'
import { geminiReader } from './gemini.ts'
import { mcpReader } from './mcp.ts'
import { chatCompletionsReader, responsesReader } from './openai.ts'
import type { Reader, ReaderContext } from './reader.ts'
import { storedMessageReader } from './stored-messages.ts'
import { vercelAiReader } from './vercel-ai.ts'

/** Each object goes to the first of these that knows it. */
export const READERS: readonly ((context: ReaderContext) => Reader)[] = [
  agUiReader,
  anthropicReader,
  responsesReader,
  vercelAiReader,
  chatCompletionsReader,
  geminiReader,
  a2aReader,
  storedMessageReader,
  mcpReader,
]

/** Every reader goes by one of these keys, so the many objects that have none, as in a log, are not offered. */
export const PROTOCOL_KEYS: ReadonlySet<string> = new Set(
  `type activityType choices candidates content contents artifact artifacts status role error jsonrpc method steps
  finishReason toolCalls toolResults responseMessages totalUsage functionCall functionResponse function_response
  toolResult isError object`.split(/\s+/),
)
