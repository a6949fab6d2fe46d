// What a React view or a team's function knows as its `context`: web_core's classes, over our own surface.
import type { Signal } from '@preact/signals-core'
import { isObject, type JsonObject } from '../shared/json.ts'
import { type EvalContext, evaluate, evaluateFields } from '../surface/evaluate.ts'
import { ActionRef, type Node, type Scope } from '../surface/node.ts'
import { absolutePath, readData } from '../surface/surface.ts'
import { writeData } from '../surface/write-data.ts'
import type { Live } from '../view/environment.ts'
import { type Subscription, signalOf, subscribeTo } from './signals.ts'

type Listener = (value: unknown) => void

/** Where a context reads and writes. */
interface Source {
  /** Asked at each use, since a push replaces the surface under a view that is not drawn again. */
  current(): EvalContext
  write(path: string, value: unknown): void
  /** Whether a function that has an effect may run. */
  acts: boolean
  live?: Live
  dispatch?(action: unknown): void
}

interface DataModel {
  get(path: string): unknown
  hasPath(path: string): boolean
  getSignal(path: string): Signal
  subscribe(path: string, onChange: Listener): Subscription
  set(path: string, value: unknown): DataModel
  delete(path: string): DataModel
}

interface EventSource {
  subscribe(listener: Listener): Pick<Subscription, 'unsubscribe'>
}

interface ComponentModel {
  id: string
  type: string
  properties: JsonObject
  componentTree: JsonObject
  metadata: unknown
  onUpdated: EventSource
}

interface ComponentsModel {
  get(id: string): ComponentModel | undefined
  has(id: string): boolean
  getAll(): Map<string, ComponentModel>
  getChildIds(id: string): string[]
  componentsMap: Map<string, ComponentModel>
  entries: Iterable<[string, ComponentModel]>
  keys: Iterable<string>
  values: Iterable<ComponentModel>
  size: number
  onCreated: EventSource
  onDeleted: EventSource
}

interface SurfaceModel {
  id: string
  theme: JsonObject
  sendDataModel: boolean
  catalog: { id: string | undefined; invoker(name: string, args: JsonObject): unknown }
  dataModel: DataModel
  componentsModel: ComponentsModel
  dispatchAction(action: unknown): Promise<void>
  dispatchError(error: { message?: string }): Promise<void>
}

interface DataContext {
  path: string
  index: number | undefined
  surface: SurfaceModel
  dataModel: DataModel
  functionInvoker: SurfaceModel['catalog']['invoker']
  getIndex(): number | undefined
  resolvePath(path: string): string
  resolveDynamicValue(value: unknown): unknown
  resolveSignal(value: unknown): Signal
  resolveAction(action: JsonObject): unknown
  subscribeDynamicValue(value: unknown, onChange: Listener): Subscription
  set(path: string, value: unknown): void
  nested(path: string, index?: number): DataContext
}

export interface ComponentContext {
  componentModel: ComponentModel
  surfaceComponents: ComponentsModel
  dataContext: DataContext
  theme: JsonObject
  dispatchAction(action: unknown): Promise<void>
}

function dataModel({ current, write, live }: Source): DataModel {
  const model: DataModel = {
    get: (path) => structuredClone(readData(current().surface, absolutePath(path, ''))),
    hasPath: (path) => readData(current().surface, absolutePath(path, '')) !== undefined,
    getSignal: (path) => signalOf(live, ['data', absolutePath(path, '')], () => model.get(path)),
    subscribe: (path, onChange) => subscribeTo(model.getSignal(path), onChange),
    set(path, value) {
      write(absolutePath(path, ''), value)
      return model
    },
    delete: (path) => model.set(path, undefined),
  }
  return model
}

function componentModel(source: Source, id: string): ComponentModel {
  const wire = (): JsonObject => source.current().surface.components.get(id)?.wire ?? {}
  const { id: _, component, ...properties } = wire()
  const type = String(component)
  const changes = (): Signal => signalOf(source.live, ['component', id], wire)
  const model: ComponentModel = {
    id,
    type,
    properties,
    componentTree: { id, type, ...properties },
    metadata: properties.metadata,
    onUpdated: {
      subscribe: (listener) => subscribeTo(changes(), () => listener(Object.assign(model, componentModel(source, id)))),
    },
  }
  return model
}

function componentsModel(source: Source): ComponentsModel {
  const ids = (): string[] => [...source.current().surface.components.keys()]
  const has = (id: string): boolean => source.current().surface.components.has(id)
  const getAll = (): Map<string, ComponentModel> => new Map(ids().map((id) => [id, componentModel(source, id)]))
  const whenIdsChange = (news: (now: Set<string>, before: Set<string>) => unknown[]): EventSource => ({
    subscribe(listener) {
      let before = new Set(ids())
      return subscribeTo(signalOf(source.live, ['ids'], ids), () => {
        const now = new Set(ids())
        for (const one of news(now, before)) listener(one)
        before = now
      })
    },
  })
  return {
    get: (id) => (has(id) ? componentModel(source, id) : undefined),
    has,
    getAll,
    getChildIds: (id) => [...(source.current().surface.components.get(id)?.references ?? [])],
    get componentsMap() {
      return getAll()
    },
    get entries() {
      return getAll().entries()
    },
    get keys() {
      return ids().values()
    },
    get values() {
      return getAll().values()
    },
    get size() {
      return source.current().surface.components.size
    },
    onCreated: whenIdsChange((now, before) =>
      [...now].filter((id) => !before.has(id)).map((id) => componentModel(source, id)),
    ),
    onDeleted: whenIdsChange((now, before) => [...before].filter((id) => !now.has(id))),
  }
}

function surfaceModel(source: Source): SurfaceModel {
  const { id, theme = {}, sendDataModel, catalogId, dialect } = source.current().surface
  const invoker = (name: string, args: JsonObject): unknown =>
    evaluate({ [dialect.call]: name, args }, {}, { ...source.current(), dialect })
  return {
    id,
    theme,
    sendDataModel,
    catalog: { id: catalogId, invoker },
    dataModel: dataModel(source),
    componentsModel: componentsModel(source),
    dispatchAction: async (action) => source.dispatch?.(action),
    dispatchError: async ({ message }) => source.current().report('function_failed', String(message).slice(0, 200)),
  }
}

function dataContext(source: Source, surface: SurfaceModel, scope: Scope): DataContext {
  const here = (): EvalContext => {
    const context = source.current()
    return { ...context, scope, dialect: context.surface.dialect }
  }
  const resolvePath = (path: string): string => absolutePath(path, scope.path)
  const read = (value: unknown): unknown => evaluate(value, {}, here())
  const resolveSignal = (value: unknown): Signal => signalOf(source.live, ['value', scope, value], () => read(value))
  return {
    path: scope.path || '/',
    index: scope.index,
    surface,
    dataModel: surface.dataModel,
    functionInvoker: surface.catalog.invoker,
    getIndex: () => scope.index,
    resolvePath,
    resolveDynamicValue: read,
    resolveSignal,
    resolveAction({ event, functionCall }) {
      if (!isObject(event)) return evaluate(functionCall, {}, { ...here(), fromAction: source.acts })
      return { event: { ...event, context: evaluateFields(isObject(event.context) ? event.context : {}, {}, here()) } }
    },
    subscribeDynamicValue: (value, onChange) => subscribeTo(resolveSignal(value), onChange),
    set: (path, value) => void surface.dataModel.set(resolvePath(path), value),
    nested: (path, index = scope.index) =>
      dataContext(source, surface, { path: resolvePath(path).replace(/\/$/, ''), index }),
  }
}

/** A function may write only when an action calls it. */
export function functionContext(caller: EvalContext): DataContext {
  const context = { ...caller, calls: caller.calls + 1, fromAction: false }
  const source: Source = {
    current: () => context,
    write: (path, value) => caller.fromAction && writeData(context.surface, path, value, context.batch, {}),
    acts: caller.fromAction,
  }
  return dataContext(source, surfaceModel(source), context.scope)
}

export const currentContext = (node: Node, live: Live | undefined): EvalContext =>
  live?.evalContextOf(node) ?? (node.evalContext as EvalContext)

export function componentContext(node: Node, live: Live | undefined): ComponentContext {
  const current = (): EvalContext => currentContext(node, live)
  const send = (action: ActionRef): void => (live ? live.run(node, action) : node.listener?.send(action))
  const source: Source = {
    current,
    write: (path, value) =>
      live ? writeData(current().surface, path, value, current().batch, {}) : node.listener?.write(path, value),
    acts: live !== undefined,
    live,
    // The browser's runtime holds the name against the allowlist.
    dispatch: (action) => send(new ActionRef({ ...(action as JsonObject) }, false)),
  }
  const surface = surfaceModel(source)
  return {
    componentModel: componentModel(source, node.id),
    surfaceComponents: surface.componentsModel,
    dataContext: dataContext(source, surface, node.scope),
    theme: surface.theme,
    dispatchAction: surface.dispatchAction,
  }
}
