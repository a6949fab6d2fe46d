import type { Catalog } from '../define/catalog.ts'
import { OPERATION_KEYS, readVersion } from '../input/message-schemas.ts'
import type { SurfaceState } from '../protocol/stored-state.ts'
import { A2uiError, type Diagnostic, Diagnostics } from '../shared/diagnostics.ts'
import { isObject, type JsonObject } from '../shared/json.ts'
import { canonical } from '../surface/action-inputs.ts'
import { applyOne, operationsOf, restore } from '../surface/apply.ts'
import type { BatchContext } from '../surface/batch-context.ts'
import { evalContextOf } from '../surface/resolve.ts'
import { cloneSurface, emptySurface, type Surface, type Surfaces } from '../surface/surface.ts'
import { bodiesOf, IGNORED, type PushResult, type StreamBatch } from './batch.ts'
import { Draft } from './draft.ts'
import { errorMessage } from './errors.ts'
import { type Model, type Outcome, ROOT_SCOPE } from './model.ts'
import { rebase } from './rebase.ts'
import { answerCall } from './renderer-calls.ts'

/** A batch that was tried on a copy. */
interface Plan {
  refused: boolean
  deletes: boolean
  diagnostics: Diagnostic[]
  /** Keeps the copy or drops it, and answers the agent. True if any of the batch was used. */
  finish(keep: boolean): boolean
}

/** Rebuilds a surface by admitting its stored messages again. */
export function readmit(state: SurfaceState, batch: BatchContext): Surface | undefined {
  const surfaces: Surfaces = new Map()
  restore(surfaces, state, batch)
  return surfaces.get(state.surfaceId)
}

/** Checks the agent's messages against the catalogs, applies them to a model, and answers them. */
export class Updates {
  readonly #model: Model
  readonly #catalogs: Catalog[]
  /** The errors of the last batch. A fault that stays is found again by each one, and is sent once. */
  #reported = new Set<string>()
  /** The surface as the current stream found it, to go back to if the stream withdraws something. */
  #beforeStream: { streamId: number; surface: Surface | undefined } | undefined

  constructor(model: Model, catalogs = model.config.catalogs) {
    this.#model = model
    this.#catalogs = catalogs
  }

  /** Applies a batch to a copy, and keeps the copy only if all went well. */
  push(messages: unknown[], stream?: StreamBatch): PushResult {
    const { finish, refused, diagnostics } = this.plan(messages, stream)
    return { applied: finish(!refused), diagnostics }
  }

  plan(messages: unknown[], stream?: StreamBatch): Plan {
    const model = this.#model
    const { surfaceId } = model.state
    if (stream?.streamId !== this.#beforeStream?.streamId)
      this.#beforeStream = stream && {
        streamId: stream.streamId,
        surface: model.surface && cloneSurface(model.surface),
      }
    const restarts = stream?.restarted.includes(surfaceId) ?? false
    const found = new Diagnostics(model.config.limits.diagnostics)
    let diagnostics = found.list
    let outcome: Outcome | undefined
    for (const { code, message, ...at } of stream?.diagnostics ?? []) found.report(code, message, at)
    try {
      const attempt = this.#attempt(messages, restarts, found)
      if (model.config.strict) found.refuseAny()
      outcome = attempt
    } catch (error) {
      if (!(error instanceof A2uiError)) throw error
      diagnostics = error.diagnostics
    }
    const isOwn = (body: JsonObject): boolean => typeof body.surfaceId !== 'string' || body.surfaceId === surfaceId
    const changes = OPERATION_KEYS.flatMap((key) => bodiesOf(messages, key))
    const calls = bodiesOf(messages, 'callRendererFunction')
    const answers = bodiesOf(messages, 'agentFunctionResponse')
    const ownCalls = model.config.onMessage ? calls.filter(isOwn) : []
    const ownAnswers = answers.filter((answer) => model.calls.awaits(answer))
    const changed = (restarts || changes.some(isOwn)) && Boolean(model.surface ?? outcome?.surface)
    const errors = diagnostics.filter((diagnostic) => (diagnostic.surfaceId ?? surfaceId) === surfaceId)
    if (outcome && (!changes.every(isOwn) || ownCalls.length + ownAnswers.length < calls.length + answers.length))
      diagnostics.push(IGNORED)
    const finish = (keep: boolean): boolean => {
      if (keep && outcome && changed) model.accept(outcome)
      if (keep) for (const answer of ownAnswers) model.calls.settle(answer)
      for (const call of ownCalls) this.#answer(call, keep)
      if (changes.some(isOwn) || !(changes.length + calls.length)) this.#reportErrors(errors, messages, keep)
      return keep && (changed || ownCalls.length + ownAnswers.length > 0)
    }
    return { refused: !outcome, deletes: !outcome?.surface, diagnostics, finish }
  }

  #answer(call: JsonObject, accepted: boolean): void {
    const model = this.#model
    const { functionCallId } = call
    if (typeof functionCallId !== 'string') return
    const surface = model.surface ?? emptySurface('', '1.0')
    const answer = accepted && answerCall(call, evalContextOf(surface, '', ROOT_SCOPE, this.#batch(), model.regional))
    const error = {
      code: 'INVALID_FUNCTION_CALL',
      message: 'The call, or a message beside it, is not valid. Correct it.',
    }
    model.send(answer || { version: '1.0', rendererFunctionResponse: { functionCallId, error } })
  }

  #reportErrors(errors: Diagnostic[], [first]: unknown[], kept: boolean): void {
    const model = this.#model
    const version = model.surface?.version ?? readVersion(isObject(first) && first.version) ?? model.state.version
    const keyOf = ({ message, componentId }: Diagnostic): string => `${componentId} ${message}`
    const before = this.#reported
    if (kept) this.#reported = new Set(errors.map(keyOf))
    for (const error of errors)
      if (!kept || !before.has(keyOf(error))) model.send(errorMessage(error, model.state.surfaceId, version))
  }

  #attempt(messages: unknown[], restarts: boolean, diagnostics: Diagnostics): Outcome {
    const model = this.#model
    const { surfaceId } = model.state
    const batch = { ...this.#batch(), report: diagnostics.report }
    const surfaces: Surfaces = new Map()
    const start = restarts ? this.#beforeStream?.surface : model.surface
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
    const draft =
      model.surface && surface && goesOn ? rebase(model.draft, model.surface, surface, written) : new Draft()
    return { surface, root: model.resolve(surface, batch, draft), draft }
  }

  #batch(): BatchContext {
    return { ...this.#model.fresh(), catalogs: this.#catalogs }
  }
}
