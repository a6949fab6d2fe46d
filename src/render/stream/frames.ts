// The drawings of a stream. What they take and give is plain data, so Node's server can hand a large one to a thread.
import type { StoredSurface } from '../../protocol/stored-state.ts'
import type { ResolvedConfig } from '../../settings/config.ts'
import { batchOf } from '../../settings/needs.ts'
import type { RenderOptions } from '../../settings/options.ts'
import { A2uiError, type Diagnostic, type OwnDiagnostic } from '../../shared/diagnostics.ts'
import { Budget } from '../../shared/limits.ts'
import { applyMessages, restore } from '../../surface/apply.ts'
import { resolve } from '../../surface/resolve.ts'
import { conceal, concealedKeys } from '../../surface/secrets/conceal.ts'
import { withholdData } from '../../surface/secrets/withhold.ts'
import { toStored } from '../../surface/surface.ts'
import { newIdPrefix, type RenderedSurface, renderSurface } from '../../targets/html/json.ts'
import { createJob, resolveOrRefuse } from '../job.ts'
import { prepareViews } from '../prepare-views.ts'

/** What one drawing of a surface leaves for the next. */
export interface SurfaceMemory {
  /** A surface keeps its element ids, so that a page can keep its focus. */
  idPrefix: string
  /** The paths of the data that it has shown. */
  released: string[]
  /** The surface as a snapshot would store it, in JSON. Absent if its messages must be applied afresh. */
  stored?: string
}

/** The next messages of one surface, in a stream that has not ended. */
export interface Step {
  surfaceId: string
  messages: unknown[]
  memory?: SurfaceMemory
}

export interface StepResult {
  /** Absent if the surface is gone. */
  memory?: SurfaceMemory
  /** Null if it has nothing to draw, and absent if it could not be drawn. */
  surface?: RenderedSurface | null
}

/** The whole of a stream that has ended, with the problems that reading it met. */
export interface Ending {
  messages: unknown[]
  diagnostics: OwnDiagnostic[]
  idPrefixes: Map<string, string>
}

/** Nothing is reported, since the rest of the stream may mend it. */
export async function drawStep(config: ResolvedConfig, options: RenderOptions, step: Step): Promise<StepResult> {
  const { idPrefix = newIdPrefix(), released = [], stored } = step.memory ?? {}
  const job = createJob(config, options)
  const { surfaces, regional } = job
  // Each pass has a budget of its own, or a component would count several times against the limits.
  const pass = (): ReturnType<typeof batchOf> => batchOf({ ...job, budget: new Budget(config.limits) }, () => {})
  try {
    if (stored) restore(surfaces, JSON.parse(stored) as StoredSurface, pass())
    applyMessages(surfaces, step.messages, pass())
    const surface = surfaces.get(step.surfaceId)
    if (!surface) return { surface: null }
    conceal(surface, pass(), regional)
    const memory = { idPrefix, released, stored: JSON.stringify(toStored(surface)) }
    if (!surface.components.has('root')) return { memory, surface: null }
    const paths = new Set(released)
    withholdData(surface, paths, pass(), regional)
    const root = resolve(surface, pass(), { regional })
    job.cards.push({ surface, root, concealed: concealedKeys(surface, root), readOnly: job.options.readOnly })
    await prepareViews(job)
    const [drawn] = job.cards.map((card) => renderSurface(job, card, idPrefix))
    return { memory: { ...memory, released: [...paths] }, surface: drawn }
  } catch (error) {
    // Only the whole input is judged: a later message may delete what is over a limit now.
    if (error instanceof A2uiError) return { memory: { idPrefix, released } }
    throw error
  }
}

/** Draws what a render of the whole input would. */
export async function drawEnding(
  config: ResolvedConfig,
  options: RenderOptions,
  { messages, diagnostics, idPrefixes }: Ending,
): Promise<{ surfaces: RenderedSurface[]; warnings: Diagnostic[] }> {
  const job = createJob(config, options)
  for (const { code, message, ...at } of diagnostics) job.diagnostics.report(code, message, at)
  resolveOrRefuse(job, { messages, turns: [] })
  await prepareViews(job)
  const surfaces = job.cards.map((card) => renderSurface(job, card, idPrefixes.get(card.surface.id)))
  return { surfaces, warnings: job.diagnostics.list }
}
