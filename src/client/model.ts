import type { Catalog } from '../define/catalog.ts'
import { OPERATION_KEYS, readVersion } from '../input/message-schemas.ts'
import type { Failure, RendererMessage } from '../protocol/renderer-messages.ts'
import type { SurfaceState } from '../protocol/stored-state.ts'
import { bindingPath } from '../protocol/versions.ts'
import { A2uiError, type Diagnostic, Diagnostics } from '../shared/diagnostics.ts'
import { isObject, type JsonObject } from '../shared/json.ts'
import { Budget, type Limits } from '../shared/limits.ts'
import { canonical, pathsSent, pointer } from '../surface/action-inputs.ts'
import { applyOne, operationsOf, restore, writeData } from '../surface/apply.ts'
import type { BatchContext } from '../surface/batch-context.ts'
import type { EvalContext } from '../surface/evaluate.ts'
import { flatten, type Node, ownProps, type Scope } from '../surface/node.ts'
import { evalContextOf, resolve } from '../surface/resolve.ts'
import { absolutePath, cloneSurface, emptySurface, type Surface, type Surfaces } from '../surface/surface.ts'
import { cargoOf, metadataOf } from './action.ts'
import { AgentCalls } from './agent-calls.ts'
import { bodiesOf, IGNORED, type OnMessage, type StreamBatch, sendSoon } from './batch.ts'
import { Draft } from './draft.ts'
import { errorMessage, failureMessage } from './errors.ts'
import { answerCall } from './renderer-calls.ts'

export interface PushResult {
  /** False if nothing changed: the batch was refused, was for another surface, or held no whole message yet. */
  applied: boolean
  diagnostics: Diagnostic[]
  /** The outcome, if it is not known yet: chunks that come fast are read together, and a page fetches what they need. */
  pending?: Promise<PushResult>
}

/** A batch that was tried on a copy. */
interface Plan {
  refused: boolean
  deletes: boolean
  diagnostics: Diagnostic[]
  /** Keeps the copy or drops it, and answers the agent. True if any of the batch was used. */
  finish(keep: boolean): boolean
}

export const ROOT_SCOPE: Scope = { path: '' }

export interface ModelConfig {
  catalogs: Catalog[]
  actions: readonly string[] | undefined
  standIns: BatchContext['standIns']
  strict: boolean
  limits: Limits
  onMessage?: OnMessage
}

/** A surface as a batch would leave it. */
interface Outcome {
  surface?: Surface
  root?: Node
  draft: Draft
}

interface Entry {
  node: Node
  /** What its view depends on, to tell whether it has changed. */
  signature: string
}

/** One surface's state in the browser. It knows nothing of the DOM. */
export class Model {
  surface: Surface | undefined
  root: Node | undefined
  draft = new Draft()
  readonly calls: AgentCalls
  readonly #state: SurfaceState
  readonly #config: ModelConfig
  readonly #onChange: (changedKeys: string[]) => void
  readonly #local = new Map<string, JsonObject>()
  readonly #edited = new Map<string, Set<string>>()
  /** The errors of the last batch. A fault that stays is found again by each one, and is sent once. */
  #reported = new Set<string>()
  #entries = new Map<string, Entry>()
  /** The surface as the current stream found it, to go back to if the stream withdraws something. */
  #beforeStream: { streamId: number; surface: Surface | undefined } | undefined
  #unsubscribe: (() => void) | undefined

  constructor(state: SurfaceState, config: ModelConfig, onChange: (changedKeys: string[]) => void) {
    this.#state = state
    this.#config = config
    this.calls = new AgentCalls(
      state.surfaceId,
      (message) => config.onMessage?.(message, this.metadata),
      (failure) => this.reportFailure(failure),
    )
    const surfaces: Surfaces = new Map()
    restore(surfaces, state, this.#fresh())
    const surface = surfaces.get(state.surfaceId)
    const draft = new Draft(state.settings.concealedPaths)
    this.#adopt({ surface, root: this.#resolve(surface, this.#fresh(), draft), draft })
    this.#onChange = onChange
  }

  current(node: Node): Node {
    return this.#entries.get(node.key)?.node ?? node
  }

  has(key: string): boolean {
    return this.#entries.has(key)
  }

  /** Applies a batch to a copy, and keeps the copy only if all went well. */
  push(messages: unknown[], stream?: StreamBatch): PushResult {
    const { finish, refused, diagnostics } = this.plan(messages, stream)
    return { applied: finish(!refused), diagnostics }
  }

  plan(messages: unknown[], stream?: StreamBatch): Plan {
    const { surfaceId } = this.#state
    if (stream?.streamId !== this.#beforeStream?.streamId)
      this.#beforeStream = stream && { streamId: stream.streamId, surface: this.surface && cloneSurface(this.surface) }
    const restarts = stream?.restarted.includes(surfaceId) ?? false
    const found = new Diagnostics(this.#config.limits.diagnostics)
    let diagnostics = found.list
    let outcome: Outcome | undefined
    for (const { code, message, ...at } of stream?.diagnostics ?? []) found.report(code, message, at)
    try {
      const attempt = this.#attempt(messages, restarts, found)
      if (this.#config.strict) found.refuseAny()
      outcome = attempt
    } catch (error) {
      if (!(error instanceof A2uiError)) throw error
      diagnostics = error.diagnostics
    }
    const isOwn = (body: JsonObject): boolean => typeof body.surfaceId !== 'string' || body.surfaceId === surfaceId
    const changes = OPERATION_KEYS.flatMap((key) => bodiesOf(messages, key))
    const calls = bodiesOf(messages, 'callRendererFunction')
    const answers = bodiesOf(messages, 'agentFunctionResponse')
    const ownCalls = this.#config.onMessage ? calls.filter(isOwn) : []
    const ownAnswers = answers.filter((answer) => this.calls.awaits(answer))
    const changed = (restarts || changes.some(isOwn)) && Boolean(this.surface ?? outcome?.surface)
    const errors = diagnostics.filter((diagnostic) => (diagnostic.surfaceId ?? surfaceId) === surfaceId)
    if (outcome && (!changes.every(isOwn) || ownCalls.length + ownAnswers.length < calls.length + answers.length))
      diagnostics.push(IGNORED)
    const finish = (keep: boolean): boolean => {
      if (keep && outcome && changed) {
        if (!outcome.surface) for (const entries of [this.#local, this.#edited]) entries.clear()
        this.#onChange(this.#adopt(outcome))
      }
      if (keep) for (const answer of ownAnswers) this.calls.settle(answer)
      for (const call of ownCalls) this.#answer(call, keep)
      if (changes.some(isOwn) || !(changes.length + calls.length)) this.#reportErrors(errors, messages, keep)
      return keep && (changed || ownCalls.length + ownAnswers.length > 0)
    }
    return { refused: !outcome, deletes: !outcome?.surface, diagnostics, finish }
  }

  connect(onMessage: OnMessage): void {
    this.#config.onMessage = onMessage
    this.refresh()
  }

  get metadata(): ReturnType<typeof metadataOf> {
    return this.surface ? metadataOf(this.surface, this.draft.missingSecrets(this.surface)) : {}
  }

  /** Tells the agent of a function that failed after its message was accepted. */
  reportFailure(failure: Failure): void {
    const { surfaceId, version } = this.#state
    console.warn(failure.message)
    this.#send(failureMessage(failure, surfaceId, this.surface?.version ?? version))
  }

  #send(message: RendererMessage): void {
    if (this.#config.onMessage) sendSoon(this.#config.onMessage, message, this.metadata)
  }

  #answer(call: JsonObject, accepted: boolean): void {
    const { functionCallId } = call
    if (typeof functionCallId !== 'string') return
    const surface = this.surface ?? emptySurface('', '1.0')
    const answer = accepted && answerCall(call, evalContextOf(surface, '', ROOT_SCOPE, this.#fresh(), this.#regional))
    const error = {
      code: 'INVALID_FUNCTION_CALL',
      message: 'The call, or a message beside it, is not valid. Correct it.',
    }
    this.#send(answer || { version: '1.0', rendererFunctionResponse: { functionCallId, error } })
  }

  #reportErrors(errors: Diagnostic[], [first]: unknown[], kept: boolean): void {
    const version = this.surface?.version ?? readVersion(isObject(first) && first.version) ?? this.#state.version
    const keyOf = ({ message, componentId }: Diagnostic): string => `${componentId} ${message}`
    const before = this.#reported
    if (kept) this.#reported = new Set(errors.map(keyOf))
    for (const error of errors)
      if (!kept || !before.has(keyOf(error))) this.#send(errorMessage(error, this.#state.surfaceId, version))
  }

  /** Where in the data a prop is kept. Undefined if it is bound to nothing. */
  pathOf({ id, scope, wiring }: Node, drawnProp: string): string | undefined {
    const { surface } = this
    const wire = surface?.components.get(id)?.wire[wiring?.writes?.[drawnProp]?.prop ?? drawnProp]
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
      this.refresh()
      return
    }
    if (by === 'person') this.draft.noteEntry(surface, canonical(path), scope.path)
    writeData(surface, path, value, this.#fresh(), {})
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
    return this.surface && evalContextOf(this.surface, id, scope, this.#fresh(), this.#regional)
  }

  dispose(): void {
    this.#adopt({ draft: new Draft() })
  }

  get #regional(): EvalContext['regional'] {
    const { locale, timeZone } = this.#state.settings
    return { locale, timeZone }
  }

  #fresh(diagnostics = new Diagnostics(1)): BatchContext {
    const askAgent = this.#config.onMessage && ((call: JsonObject): unknown => this.calls.valueOf(call))
    return { ...this.#config, askAgent, budget: new Budget(this.#config.limits), report: diagnostics.report }
  }

  #resolve(surface: Surface | undefined, batch: BatchContext, draft: Draft): Node | undefined {
    this.calls.beginDrawing()
    return surface?.components.has('root')
      ? resolve(surface, batch, {
          regional: this.#regional,
          local: this.#local,
          edited: this.#edited,
          rowName: (path) => draft.nameOf(path),
        })
      : undefined
  }

  #attempt(messages: unknown[], restarts: boolean, diagnostics: Diagnostics): Outcome {
    const { surfaceId } = this.#state
    const batch = this.#fresh(diagnostics)
    const surfaces: Surfaces = new Map()
    const start = restarts ? this.#beforeStream?.surface : this.surface
    if (start) {
      surfaces.set(surfaceId, cloneSurface(start))
      // The limits hold for the whole surface, not for each batch.
      batch.budget.spend('components', start.components.size)
      batch.budget.spend('dataModelBytes', JSON.stringify(start.data.get('/')).length)
    }
    const operations = operationsOf(surfaces, structuredClone(messages), batch).filter(
      (operation) => operation.surfaceId === surfaceId,
    )
    for (const operation of operations) applyOne(surfaces, operation, batch)
    const surface = surfaces.get(surfaceId)
    const writes = operations.flatMap((one) => (one.kind === 'updateDataModel' ? canonical(one.path) : []))
    // Writes that are only applied again must not replace what the person has typed since.
    const written = restarts ? ['/'] : writes
    const goesOn = !operations.some(({ kind }) => kind === 'deleteSurface')
    const draft = this.surface && surface && goesOn ? this.draft.rebase(this.surface, surface, written) : new Draft()
    return { surface, root: this.#resolve(surface, batch, draft), draft }
  }

  #adopt({ surface, root, draft }: Outcome): string[] {
    this.#unsubscribe?.()
    this.surface = surface
    this.draft = draft
    this.#unsubscribe = surface?.data.subscribe('/', () => this.refresh()).unsubscribe
    return this.#reconcile(root)
  }

  /** The whole tree is resolved again, which keeps it bounded. Only the nodes that differ are drawn again. */
  protected refresh(): void {
    this.#onChange(this.#reconcile(this.#resolve(this.surface, this.#fresh(), this.draft)))
  }

  #reconcile(root: Node | undefined): string[] {
    const before = this.#entries
    const nodes = root ? flatten(root) : []
    this.root = root
    if (!root) this.calls.beginDrawing()
    this.calls.keepDrawing(() => this.refresh())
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
