import type { FunctionResult, RendererMessage } from '../protocol/renderer-messages.ts'
import { canonicalCatalogId } from '../protocol/versions.ts'
import type { Code } from '../shared/codes.ts'
import { A2uiError, quote } from '../shared/diagnostics.ts'
import { isObject, type JsonObject } from '../shared/json.ts'
import { checkAgentCall } from '../surface/agent-call.ts'
import { findCatalog } from '../surface/batch-context.ts'
import { agentRefusal, type EvalContext, runFunction } from '../surface/evaluate.ts'

const refusal = (message: string): FunctionResult => ({ error: { code: 'INVALID_FUNCTION_CALL', message } })

function resultOf({ callFunction, surfaceId }: JsonObject, context: EvalContext): FunctionResult {
  const call = isObject(callFunction) ? callFunction : {}
  const name = call['@call'] ?? call.call
  if (typeof name !== 'string' || typeof call.catalogId !== 'string')
    return refusal('The call lacks `@call` or `catalogId`. Add both.')
  if (surfaceId !== undefined && surfaceId !== context.surface.id)
    return refusal(`There is no surface ${quote(surfaceId)}. Create it first.`)
  const catalog = findCatalog(context.batch, canonicalCatalogId(call.catalogId, '1.0'))
  if (!catalog) return refusal(`The renderer has no catalog ${quote(call.catalogId)}. Name one that it has.`)
  const entry = catalog.functions.get(name)
  if (!entry?.implementation) return refusal(`The renderer has no function ${quote(name)}. Call one of its catalog.`)
  const refused = agentRefusal(name, entry)
  if (refused) return refusal(refused)

  let error: FunctionResult | undefined
  const report = (code: Code, message: string): void => {
    error ??= code === 'function_failed' ? { error: { code: 'EXECUTION_ERROR', message } } : refusal(message)
  }
  const batch = { ...context.batch, report, askAgent: undefined }
  checkAgentCall(call, batch, 0)
  if (error) return error
  const value = runFunction(name, entry, call, { ...context, batch, report, byAgent: true })
  return error ?? { value: value ?? null }
}

/** The answer to a `callRendererFunction`. A call with no id cannot be answered. */
export function answerCall(call: JsonObject, context: EvalContext): RendererMessage | undefined {
  const { functionCallId } = call
  if (typeof functionCallId !== 'string') return undefined
  let result: FunctionResult
  try {
    result = resultOf(call, context)
  } catch (error) {
    if (!(error instanceof A2uiError)) throw error
    result = { error: { code: 'EXECUTION_ERROR', message: error.message } }
  }
  return { version: '1.0', rendererFunctionResponse: { functionCallId, ...result } }
}
