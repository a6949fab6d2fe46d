import type { Catalog } from '../define/catalog.ts'
import type { Failure, RendererMessage } from '../protocol/renderer-messages.ts'
import type { SurfaceState } from '../protocol/stored-state.ts'
import { bindingPath } from '../protocol/versions.ts'
import type { JsonObject } from '../shared/json.ts'
import type { describeLimit, Limits } from '../shared/limits.ts'
import { Tally } from '../shared/tally.ts'
import { canonical, pathsSent, pointer } from '../surface/action-inputs.ts'
import type { BatchContext } from '../surface/batch-context.ts'
import type { EvalContext } from '../surface/evaluate.ts'
import { flatten, type Node, ownProps, type Scope } from '../surface/node.ts'
import { evalContextOf, resolve } from '../surface/resolve.ts'
import { absolutePath, type Surface } from '../surface/surface.ts'
import { writeData } from '../surface/write-data.ts'
import { sayWith } from '../words/say.ts'
import { cargoOf, metadataOf } from './action.ts'
import { AgentCalls } from './agent-calls.ts'
import { Draft } from './draft.ts'
import { failureMessage, type OnMessage, sendSoon } from './outbox.ts'

export const ROOT_SCOPE: Scope = { path: '' }

export interface ModelConfig {
  catalogs: Catalog[]
  parts: BatchContext['parts']
  actions: readonly string[] | undefined
  standIns: BatchContext['standIns']
  strict: boolean
  limits: Limits
  describeLimit: typeof describeLimit
  onMessage?: OnMessage
  /** Rebuilds the surface that the server drew. */
  restore(state: SurfaceState, batch: BatchContext): Surface | undefined
}

/** A surface as a batch would leave it. */
export interface Outcome {
  surface?: Surface
  root?: Node
  draft: Draft
}

interface Entry {
  node: Node
  /** What its view depends on, to tell whether it has changed. */
  signature: string
}

/** One surface's state in the browser. It knows nothing of the DOM, and `Updates` applies the agent's messages to it. */
export class Model {
  surface: Surface | undefined
  root: Node | undefined
  draft = new Draft()
  readonly calls: AgentCalls
  readonly state: SurfaceState
  readonly config: ModelConfig
  readonly #onChange: (changedKeys: string[]) => void
  readonly #local = new Map<string, JsonObject>()
  readonly #edited = new Map<string, Set<string>>()
  #entries = new Map<string, Entry>()
  #unsubscribe: (() => void) | undefined

  constructor(state: SurfaceState, config: ModelConfig, onChange: (changedKeys: string[]) => void) {
    this.state = state
    this.config = config
    this.calls = new AgentCalls(
      state.surfaceId,
      (message) => config.onMessage?.(message, this.metadata),
      (failure) => this.reportFailure(failure),
    )
    const surface = config.restore(state, this.fresh())
    const draft = new Draft(state.settings.concealedPaths)
    this.#adopt({ surface, root: this.resolve(surface, this.fresh(), draft), draft })
    this.#onChange = onChange
  }

  current(node: Node): Node {
    return this.#entries.get(node.key)?.node ?? node
  }

  has(key: string): boolean {
    return this.#entries.has(key)
  }

  /** Takes the outcome of a batch. */
  accept(outcome: Outcome): void {
    if (!outcome.surface) for (const entries of [this.#local, this.#edited]) entries.clear()
    this.#onChange(this.#adopt(outcome))
  }

  /** Draws every node again, as when a view's code has only now arrived. */
  redraw(): void {
    this.#refresh()
    this.#onChange([...this.#entries.keys()])
  }

  connect(onMessage: OnMessage): void {
    this.config.onMessage = onMessage
    this.#refresh()
  }

  get metadata(): ReturnType<typeof metadataOf> {
    return this.surface ? metadataOf(this.surface, this.draft.missingSecrets(this.surface)) : {}
  }

  /** Tells the agent of a function that failed after its message was accepted. */
  reportFailure(failure: Failure): void {
    const { surfaceId, version } = this.state
    console.warn(failure.message)
    this.send(failureMessage(failure, surfaceId, this.surface?.version ?? version))
  }

  send(message: RendererMessage): void {
    if (this.config.onMessage) sendSoon(this.config.onMessage, message, this.metadata)
  }

  /** Where in the data a prop is kept. Undefined if it is bound to nothing. */
  pathOf({ id, scope, wiring }: Node, drawnProp: string): string | undefined {
    const { surface } = this
    const wire = wiring?.writes?.[drawnProp]?.binding ?? surface?.components.get(id)?.wire[drawnProp]
    const path = surface && bindingPath(wire, surface.dialect)
    return path === undefined ? undefined : absolutePath(path, scope.path)
  }

  /** A value that a `control` chose for itself gives way to any that the agent sends. */
  set(given: Node, drawnProp: string, update: unknown, by: 'person' | 'control' = 'person'): void {
    const { surface } = this
    // The place of a row that is gone may be another row's by now.
    if (!surface || !this.has(given.key)) return
    const node = this.current(given)
    const { scope, props, wiring, key: drawnKey } = node
    const entered = typeof update === 'function' ? update(props[drawnProp]) : update
    // What is entered in a stand-in belongs to the component that it stands in for.
    const key = wiring?.ownerKey ?? drawnKey
    const { prop = drawnProp, convert } = wiring?.writes?.[drawnProp] ?? {}
    const value = convert ? convert(entered) : entered
    this.#edited.set(key, new Set(this.#edited.get(key)).add(prop))
    const path = this.pathOf(node, drawnProp)
    if (path === undefined) {
      this.#local.set(key, { ...this.#local.get(key), [prop]: value })
      this.#refresh()
      return
    }
    if (by === 'person') this.draft.noteEntry(surface, canonical(path), scope.path)
    writeData(surface, path, value, this.fresh(), {})
  }

  /** Call it when a node's action runs. Returns the paths of the data that it sends. */
  noteAction(node: Node, wire: JsonObject): string[] {
    const context = this.evalContextOf(node)
    if (!context) return []
    const { event, withDataModel } = cargoOf(wire, context)
    const sent = withDataModel ? ['/'] : [...pathsSent(event, context)]
    this.draft.noteAction(sent, context.scope.path)
    return sent.map(pointer)
  }

  evalContextOf(node: Node): EvalContext | undefined {
    const { id, scope } = this.current(node)
    return this.surface && evalContextOf(this.surface, id, scope, this.fresh(), this.regional)
  }

  dispose(): void {
    this.#adopt({ draft: new Draft() })
  }

  get regional(): EvalContext['regional'] {
    const { locale, timeZone, words } = this.state.settings
    return { locale, timeZone, say: sayWith(words) }
  }

  /** The context of one piece of work, with a budget of its own. */
  fresh(): BatchContext {
    const askAgent = this.config.onMessage && ((call: JsonObject): unknown => this.calls.valueOf(call))
    return { ...this.config, askAgent, budget: new Tally(this.config.limits, this.config.describeLimit), report() {} }
  }

  resolve(surface: Surface | undefined, batch: BatchContext, draft: Draft): Node | undefined {
    this.calls.beginDrawing()
    return surface?.components.has('root')
      ? resolve(surface, batch, {
          regional: this.regional,
          local: this.#local,
          edited: this.#edited,
          rowName: (path) => draft.nameOf(path),
        })
      : undefined
  }

  #adopt({ surface, root, draft }: Outcome): string[] {
    this.#unsubscribe?.()
    this.surface = surface
    this.draft = draft
    this.#unsubscribe = surface?.data.subscribe('/', () => this.#refresh()).unsubscribe
    return this.#reconcile(root)
  }

  /** The whole tree is resolved again, which keeps it bounded. Only the nodes that differ are drawn again. */
  #refresh(): void {
    this.#onChange(this.#reconcile(this.resolve(this.surface, this.fresh(), this.draft)))
  }

  #reconcile(root: Node | undefined): string[] {
    const before = this.#entries
    const nodes = root ? flatten(root) : []
    this.root = root
    if (!root) this.calls.beginDrawing()
    this.calls.keepDrawing(() => this.#refresh())
    this.#entries = new Map(
      nodes.map((node) => [
        node.key,
        { node, signature: JSON.stringify([node.kind, node.type, node.scope.path, ownProps(node)]) },
      ]),
    )
    return [...this.#entries]
      .filter(([key, { signature }]) => before.get(key)?.signature !== signature)
      .map(([key]) => key)
  }
}
