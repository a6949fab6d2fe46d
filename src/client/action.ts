import type { ActionMessage, UserAction } from '../protocol/actions.ts'
import { callName } from '../protocol/versions.ts'
import { isObject, type JsonObject } from '../shared/json.ts'
import { catalogOfCall, isAgentFunction } from '../surface/batch-context.ts'
import { type EvalContext, evaluate, evaluateFields } from '../surface/evaluate.ts'
import { cloneSurface, readData, type Surface } from '../surface/surface.ts'

/** What the protocol sends beside an action, in the transport's metadata: the data model, if `sendDataModel` is set. */
export type ActionMetadata = Partial<
  Record<'a2uiClientDataModel' | 'a2uiRendererDataModel', { version: string; surfaces: Record<string, unknown> }>
>

/** Runs a local action, or makes the message for an event. Its context is resolved now, from the current data. */
export function perform(
  { event, functionCall }: JsonObject,
  sourceComponentId: string,
  context: EvalContext,
): ActionMessage | undefined {
  if (!isObject(event) || typeof event.name !== 'string') {
    evaluate(functionCall, {}, { ...context, fromAction: true })
    return undefined
  }
  const { id: surfaceId, version } = context.surface
  // The context is a map and never a binding, even when one of its keys is `path` or `call`.
  const values = evaluateFields(isObject(event.context) ? event.context : {}, {}, context)
  const action: UserAction = {
    name: event.name,
    surfaceId,
    sourceComponentId,
    timestamp: new Date().toISOString(),
    // JSON would drop a key whose data is missing.
    context: Object.fromEntries(Object.entries(values).map(([key, value]) => [key, value ?? null])),
  }
  const userMessage = evaluate(event.userMessage, { type: 'string' }, context) as string | undefined
  if (userMessage !== undefined) action.userMessage = userMessage
  return version === 'v0.8' ? { userAction: action } : { version, action }
}

/** What an action takes from the data. A call's arguments stand in for an event's context. */
export function cargoOf(
  { event, functionCall }: JsonObject,
  { surface, batch }: EvalContext,
): { event: JsonObject; withDataModel: boolean } {
  if (isObject(event)) return { event, withDataModel: surface.sendDataModel }
  const call = isObject(functionCall) ? functionCall : {}
  const name = callName(call, surface.dialect) ?? ''
  const isRemote = isAgentFunction(batch, surface, name, catalogOfCall(call, surface))
  return { event: { context: call.args }, withDataModel: surface.sendDataModel && isRemote }
}

/** `unknown` holds paths whose values the sender lacks. They are left out, since an empty text could pass for a value. */
export function metadataOf(surface: Surface, unknown: string[] = []): ActionMetadata {
  const { id, version, sendDataModel } = surface
  if (!sendDataModel) return {}
  const { data } = cloneSurface(surface)
  for (const path of unknown) if (readData(surface, path) === '') data.set(path, undefined)
  const key = version === '1.0' ? 'a2uiRendererDataModel' : 'a2uiClientDataModel'
  return { [key]: { version, surfaces: { [id]: data.get('/') } } }
}
