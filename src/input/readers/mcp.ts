import type { JsonObject } from '../../shared/json.ts'
import { nameOf, objectOf, objectsIn, type Reader, type ReaderContext } from './reader.ts'
import { readCall, readResult } from './tool-calls.ts'

const isBlock = ({ type, uri, resource }: JsonObject): boolean =>
  type === 'text' || typeof (uri ?? objectOf(resource).uri) === 'string'

/** MCP's tool calls, and the results of tools and resources. Their text is never the assistant's prose. */
export function mcpReader(context: ReaderContext): Reader {
  const { conversation, search } = context
  /** The ids of the calls that have no answer yet. */
  const waiting = new Set<string>()

  function readRpc(message: JsonObject): readonly string[] | undefined {
    const id = `request ${nameOf(message.id)}`
    if (message.method === 'tools/call') {
      waiting.add(id)
      readCall(context, { ...objectOf(message.params), id })
    } else if ((message.result || message.error) && waiting.delete(id))
      readResult(context, { tool_call_id: id, result: message.result, error: message.error })
    else return undefined
    return ['params', 'result', 'error']
  }

  return (value) => {
    if ('jsonrpc' in value || value.method === 'tools/call') return readRpc(value)
    const key = 'contents' in value ? 'contents' : 'content'
    if ('role' in value || !Array.isArray(value[key])) return undefined
    if (value.isError === true) {
      readResult(context, value)
      return Object.keys(value)
    }
    if (!objectsIn(value[key]).some(isBlock)) return undefined
    for (const block of value[key]) {
      const { type, text } = objectOf(block)
      if (type === 'text' && typeof text === 'string') {
        // Each block is whole, so none is taken for a longer form of the one before it.
        conversation.assistant().add(false, text)
        search(block, ['text'])
      } else search(block)
    }
    return [key]
  }
}
