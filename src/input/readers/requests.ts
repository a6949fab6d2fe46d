// A request to a model may give the user's words with no role: as a bare `input` or `prompt`, or as Gemini's `contents`.
import { isObject, type JsonObject } from '../../shared/json.ts'
import type { Reader, ReaderContext } from './reader.ts'

const isUnnamed = (content: unknown): content is JsonObject =>
  typeof content === 'string' || (isObject(content) && Array.isArray(content.parts) && !content.role)

function wordsKeyOf(value: JsonObject): string | undefined {
  // A tool's call has an `input` too.
  if ('type' in value || 'name' in value) return undefined
  const isRequest = ['model', 'system', 'instructions'].some((key) => key in value)
  const contents = [value.contents].flat()
  if (contents.some((content) => isUnnamed(content) && (isRequest || isObject(content)))) return 'contents'
  return isRequest ? ['input', 'prompt'].find((key) => typeof value[key] === 'string') : undefined
}

export const requestReader =
  ({ search }: ReaderContext): Reader =>
  (value) => {
    const key = wordsKeyOf(value)
    if (!key) return undefined
    const { [key]: words, ...rest } = value
    for (const said of [words].flat())
      search(isUnnamed(said) ? { role: 'user', parts: typeof said === 'string' ? [said] : said.parts } : said)
    search(rest)
    return Object.keys(value)
  }
