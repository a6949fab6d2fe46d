// What a React view knows as its `context`: web_core's ComponentContext, over our own surface.
import { bindingPath } from '../protocol/versions.ts'
import type { JsonObject } from '../shared/json.ts'
import { type EvalContext, evaluate } from '../surface/evaluate.ts'
import { ActionRef, type Node } from '../surface/node.ts'
import { absolutePath, readData } from '../surface/surface.ts'
import { writeData } from '../surface/write-data.ts'
import type { Live } from '../view/environment.ts'

interface Subscription {
  value: unknown
  unsubscribe(): void
}

export interface DataContext {
  path: string
  dataModel: { get(path: string): unknown; set(path: string, value: unknown): void }
  resolveDynamicValue(value: unknown): unknown
  subscribeDynamicValue(value: unknown, onChange: (value: unknown) => void): Subscription
  set(path: string, value: unknown): void
  nested(path: string): DataContext
}

export interface ComponentContext {
  componentModel: { id: string; type: string; properties: JsonObject }
  surfaceComponents: { get(id: string): ComponentContext['componentModel'] | undefined }
  dataContext: DataContext
  theme: unknown
  dispatchAction(action: unknown): Promise<void>
}

type Write = (path: string, value: unknown) => void

/** Each use asks for the context anew, since a push replaces the surface under a view that is not drawn again. */
function dataContext(current: () => EvalContext, base: string, write: Write): DataContext {
  const read = (value: unknown): unknown => evaluate(value, {}, { ...current(), scope: { path: base } })
  const set: Write = (path, value) => write(absolutePath(path, base), value)
  return {
    path: base || '/',
    dataModel: { get: (path) => structuredClone(readData(current().surface, absolutePath(path, ''))), set },
    resolveDynamicValue: read,
    subscribeDynamicValue(value, onChange) {
      const { surface } = current()
      const path = absolutePath(bindingPath(value, surface.dialect) ?? '/', base)
      const subscription = surface.data.subscribe(path, () => onChange(read(value)))
      return { value: read(value), unsubscribe: () => subscription.unsubscribe() }
    },
    set,
    nested: (path) => dataContext(current, absolutePath(path, base), write),
  }
}

export function componentContext(node: Node, live: Live | undefined): ComponentContext {
  const current = (): EvalContext => live?.evalContextOf(node) ?? (node.evalContext as EvalContext)
  const modelOf = (wanted: string): ComponentContext['componentModel'] | undefined => {
    const wire = current().surface.components.get(wanted)?.wire
    if (!wire) return undefined
    const { id, component, ...properties } = wire
    return { id, type: component, properties }
  }
  const write: Write = (path, value) =>
    live ? writeData(current().surface, path, value, current().batch, {}) : node.listener?.write(path, value)
  const send = (action: ActionRef): void => (live ? live.run(node, action) : node.listener?.send(action))
  return {
    componentModel: modelOf(node.id) ?? { id: node.id, type: node.type, properties: {} },
    surfaceComponents: { get: modelOf },
    dataContext: dataContext(current, node.scope.path, write),
    theme: current().surface.theme ?? {},
    // The browser's runtime holds the name against the allowlist.
    dispatchAction: async (action) => send(new ActionRef({ ...(action as JsonObject) }, false)),
  }
}
