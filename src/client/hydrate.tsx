import { hydrate as attach, type ComponentChildren, render, type VNode } from 'preact'
import type { Catalog } from '../define/catalog.ts'
import { type ActionMessage, isActionAllowed } from '../protocol/actions.ts'
import type { Failure } from '../protocol/renderer-messages.ts'
import type { StandInMapping, SurfaceState } from '../protocol/stored-state.ts'
import { callName } from '../protocol/versions.ts'
import type { JsonObject } from '../shared/json.ts'
import type { Limits } from '../shared/limits.ts'
import { attributionOf } from '../surface/attribution.ts'
import type { ActionRef, Node } from '../surface/node.ts'
import type { StandIns } from '../surface/stand-in.ts'
import type { Card } from '../view/card.ts'
import type { Environment, Live, StateViews } from '../view/environment.ts'
import { childView } from '../view/node-view.tsx'
import { SurfaceContent } from '../view/surface-view.tsx'
import { sayWith } from '../words/say.ts'
import { type ActionMetadata, perform } from './action.ts'
import type { PushResult } from './batch.ts'
import { noteEarlyInput } from './early-input.ts'
import { Holds } from './holds.ts'
import type { iconLoader } from './icons.ts'
import type { Inbox, Pushed } from './inbox.ts'
import { Model, type ModelConfig } from './model.ts'
import type { OnMessage } from './outbox.ts'
import { keepReadOnly } from './read-only.ts'
import { Sending, type SendRequest } from './sending.ts'

export interface HydrateOptions {
  /** The same catalogs that the server has. */
  catalogs?: Catalog[]
  builtInCatalogs?: boolean
  /** Narrows the server's action allowlist further. */
  actions?: string[]
  /** Makes pushes strict, if the render was not. */
  strict?: boolean
  limits?: Partial<Limits>
  /** The hosts whose images a text may show. The default is those that the server allowed for this surface. */
  imageHosts?: string[]
  views?: StateViews
  /** While a promise that it returns is pending, the surface is busy. A failure is shown, and can be tried again. */
  onAction?(message: ActionMessage, metadata: ActionMetadata): unknown
  /** Hears all that is for the agent: calls, answers and errors, and actions unless there is an `onAction`. */
  onMessage?: OnMessage
}

/** The heavy parts. The whole runtime holds them all, and the small one fetches each when it is needed. */
export interface Runtime
  extends Pick<ModelConfig, 'catalogs' | 'parts' | 'restore' | 'limits' | 'describeLimit'>,
    Pick<Environment, 'unknownBox' | 'keepFigures'> {
  createStandIns(mappings: Record<string, StandInMapping>): StandIns
  /** What takes a surface's pushes, until the surface is disposed of. */
  inboxOf(model: Model): Pick<Inbox, 'push' | 'end' | 'close'>
  iconLoader: typeof iconLoader
  /** Puts an app's providers around a surface. */
  wrap?(content: VNode, card: Pick<Card, 'surface' | 'root'>, context?: JsonObject): ComponentChildren
  /** Sees the server's markup before it is adopted. Returns the keys of the nodes whose markup it has removed. */
  beforeAttach?(root: Element, model: Model): string[]
  beforeDraw?(): void
  onConnect?(): void
}

export interface SurfaceStore {
  readonly surfaceId: string
  /** A copy of the current data. Undefined once the surface is deleted. */
  readonly dataModel: unknown
  /** Takes messages, an event of any protocol, or the next piece of a stream. A batch applies whole or not at all. */
  push(input: Pushed): PushResult
  /** Ends a stream, and applies what it still held. The next push starts another. */
  end(): PushResult
  /** Sets `onMessage`, for a surface that the loader hydrated. */
  connect(onMessage: OnMessage): void
  /** Calls back after each push and each edit. Returns a function that stops it. */
  subscribe(listener: (store: SurfaceStore) => void): () => void
  /** Empties the root element and lets go of everything. */
  dispose(): void
}

// A page may run both the lean runtime and the whole one, and they must not both take a surface.
const shared = globalThis as { a2uiSsrStores?: WeakMap<Element, SurfaceStore> }
shared.a2uiSsrStores ??= new WeakMap()
const stores = shared.a2uiSsrStores

/** Removes what the server drew in place of views that need a browser, and returns their keys. */
function removeStandIns(root: Element, runtime: Runtime, model: Model): Set<string> {
  const standIns = [...root.querySelectorAll('[data-a2ui-awaits]')]
  const keys = new Set(runtime.beforeAttach?.(root, model))
  for (const standIn of standIns) {
    standIn.remove()
    keys.add(standIn.getAttribute('data-a2ui-awaits') as string)
  }
  return keys
}

/** Moving a row takes the focus out of it. Call this after asking for the views to be drawn, and before they are. */
function keepFocus(root: Element): void {
  const tree = root.getRootNode() as Document
  const focused = tree.activeElement as HTMLElement | null
  queueMicrotask(() => {
    if (root.contains(focused) && (tree.activeElement ?? document.body) === document.body)
      focused?.focus({ preventScroll: true })
  })
}

/** Brings a server-rendered surface to life, in place. */
export function hydrateWith(
  runtime: Runtime,
  root: Element,
  state: SurfaceState,
  options: HydrateOptions = {},
): SurfaceStore {
  const existing = stores.get(root)
  if (existing) return existing

  const { surfaceId, settings } = state
  const actions = settings.actions?.filter((name) => isActionAllowed(name, options.actions)) ?? options.actions
  const listeners = new Set<(store: SurfaceStore) => void>()
  const watchers = new Map<string, () => void>()
  const config = {
    catalogs: runtime.catalogs,
    parts: runtime.parts,
    restore: runtime.restore,
    actions,
    standIns: settings.standIns && !options.views?.unsupported ? runtime.createStandIns(settings.standIns) : undefined,
    strict: settings.strict || options.strict === true,
    limits: runtime.limits,
    describeLimit: runtime.describeLimit,
    onMessage: settings.readOnly ? undefined : options.onMessage,
  }
  const lifetime = new AbortController()
  const sending = new Sending(root, lifetime.signal, sayWith(settings.words))
  const holds = new Holds(root, settings.idPrefix)
  let drawnTheme: unknown
  const model = new Model(state, config, (changedKeys) => {
    runtime.beforeDraw?.()
    sending.noteChange((key) => changedKeys.includes(key) || !model.has(key))
    for (const key of changedKeys) watchers.get(key)?.()
    keepFocus(root)
    if (!model.root || changedKeys.includes(model.root.key) || model.surface?.theme !== drawnTheme)
      render(content(), root)
    for (const listener of [...listeners]) listener(store)
  })

  const inbox = runtime.inboxOf(model)

  /** Returns a promise if the host, or a listener through `waitUntil`, is still at work. */
  const deliver = (
    message: ActionMessage,
    metadata: ActionMetadata,
    sent: { paths: string[]; dataModel: unknown },
  ): unknown => {
    const work: unknown[] = []
    const event = new CustomEvent('a2ui-action', { bubbles: true, composed: true, detail: message })
    root.dispatchEvent(
      Object.assign(event, { metadata, ...sent, waitUntil: (promise: unknown) => void work.push(promise) }),
    )
    const result = (options.onAction ?? config.onMessage)?.(message, metadata)
    return work.length ? Promise.all([...work, result]) : result
  }

  const act = (
    node: Node,
    { wire, inert }: ActionRef,
    send: (work: () => unknown, request: SendRequest) => void,
  ): void => {
    const context = inert || settings.readOnly || !model.has(node.key) ? undefined : model.evalContextOf(node)
    if (!context || !holds.admit(model, model.current(node), wire)) return
    const paths = model.noteAction(node, wire)
    const askAgent = (call: JsonObject): void => {
      if (isActionAllowed(callName(call, context.surface.dialect), actions)) send(() => model.calls.run(call), { call })
    }
    // An event is sent at once, so its context can use only the answers that have come.
    const batch = context.batch.askAgent && !wire.event ? { ...context.batch, askAgent } : context.batch
    let failed = false
    const onCallFailed = (failure: Failure): void => {
      if (!failed) model.reportFailure(failure)
      failed = true
    }
    const message = perform(wire, node.id, { ...context, batch, onCallFailed })
    // The agent would take the null of a function that failed for the person's answer.
    if (failed) return
    // A React view may make up an action that no message held.
    if (!message || !isActionAllowed(message, actions)) return
    const { metadata } = model
    // Taken now, since the action may wait in a queue.
    const sent = { paths, dataModel: store.dataModel }
    send(() => deliver(message, metadata, sent), { message, metadata })
  }

  const live: Live = {
    current: (node) => model.current(node),
    watch(key, redraw) {
      watchers.set(key, redraw)
      return () => watchers.get(key) === redraw && watchers.delete(key)
    },
    set(node, prop, value) {
      if (settings.readOnly) return
      sending.noteEdit()
      holds.clearNotice()
      model.set(node, prop, value)
      const onChange = model.current(node).wiring?.onChange
      // Every edit is sent, or the agent would be left with an old value.
      if (onChange) act(node, onChange, (work) => work())
    },
    assume(node, prop, value) {
      if (!settings.readOnly) model.set(node, prop, value, 'control')
    },
    subscribe: (listener) => listeners.add(listener),
    field: (uid) => holds.field(uid),
    evalContextOf: (node) => model.evalContextOf(node),
    run: (node, action) => act(node, action, (work, request) => sending.send(node.key, work, request)),
  }
  const { idPrefix, open, concealed, width } = settings
  const paths = new Map(Object.entries(settings.icons ?? {}))
  const environment: Environment = {
    target: 'html',
    regional: model.regional,
    get direction() {
      return root.getAttribute('dir') === 'rtl' ? 'rtl' : 'ltr'
    },
    idPrefix,
    open,
    concealed,
    readOnly: settings.readOnly,
    live,
    icons: { paths, load: runtime.iconLoader(paths, settings.assetsUrl) },
    awaited: removeStandIns(root, runtime, model),
    imageHosts: options.imageHosts ?? settings.imageHosts,
    views: options.views,
    unknownBox: runtime.unknownBox,
    keepFigures: runtime.keepFigures,
    onViewError: (node, error) => console.error(`The view of ${node.type} failed:`, error),
  }
  const content = (): VNode => {
    drawnTheme = model.surface?.theme
    const Empty = options.views?.empty
    return (
      <SurfaceContent environment={environment} width={width} attribution={model.root && attributionOf(model.surface)}>
        {model.root
          ? (runtime.wrap?.(childView(model.root), model as Pick<Card, 'surface' | 'root'>, settings.context) ??
            childView(model.root))
          : Empty && <Empty />}
      </SurfaceContent>
    )
  }

  const store: SurfaceStore = {
    surfaceId,
    get dataModel() {
      return structuredClone(model.surface?.data.get('/'))
    },
    push(input) {
      if (stores.get(root) !== store)
        throw new TypeError('This surface has been disposed of. Render and hydrate it again.')
      return inbox.push(input)
    },
    end: () => inbox.end(),
    connect(onMessage) {
      runtime.onConnect?.()
      if (!settings.readOnly) model.connect(onMessage)
    },
    subscribe(listener) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
    dispose() {
      if (stores.get(root) !== store) return
      stores.delete(root)
      listeners.clear()
      lifetime.abort()
      inbox.close()
      holds.clearNotice()
      stopDisabling?.()
      model.dispose()
      render(null, root)
      root.removeAttribute('data-a2ui-hydrated')
    },
  }

  const enterEarlyInput = noteEarlyInput(root)
  attach(content(), root)
  const stopDisabling = settings.readOnly ? keepReadOnly(root) : undefined
  stores.set(root, store)
  enterEarlyInput()
  root.setAttribute('data-a2ui-hydrated', '')
  root.dispatchEvent(new CustomEvent('a2ui-hydrated', { bubbles: true, composed: true, detail: store }))
  return store
}
