import { Processor } from '../../input/processor.ts'
import type { ResolvedConfig } from '../../settings/config.ts'
import { invalidOption, type RenderOptions } from '../../settings/options.ts'
import { A2uiError } from '../../shared/diagnostics.ts'
import { stylesheet } from '../../targets/html/json.ts'
import { createJob, type Job } from '../job.ts'
import { errorEvent, SentSurfaces, type StreamEvent } from './events.ts'
import { drawEnding, drawStep, type Ending, type Step, type StepResult, type SurfaceMemory } from './frames.ts'
import { pausesOf, type StreamSource } from './source.ts'

export type StreamOptions = RenderOptions & {
  /** Ends the events and lets go of the source, even while that is quiet. */
  signal?: AbortSignal
}

/** Does a stream's drawing, on this thread or on another. */
export interface Drawer {
  step(options: RenderOptions, step: Step): Promise<StepResult>
  ending(options: RenderOptions, ending: Ending): ReturnType<typeof drawEnding>
}

const drawerOf = (config: ResolvedConfig): Drawer => ({
  step: (...request) => drawStep(config, ...request),
  ending: (...request) => drawEnding(config, ...request),
})

async function* eventsOf(
  job: Job,
  source: StreamSource,
  draw: Drawer,
  signal?: AbortSignal,
): AsyncGenerator<StreamEvent> {
  const { config, options, budget, diagnostics } = job
  const processor = new Processor(budget, diagnostics)
  const sent = new SentSurfaces(stylesheet(config))
  const memories = new Map<string, SurfaceMemory>()
  // Strict mode accepts or refuses the input as a whole, and `until` counts the messages that stand at its end.
  const drawsEarly = !job.strict && options.until === undefined
  let remembered = 0

  async function* drawChanges(): AsyncGenerator<StreamEvent> {
    for (const { surfaceId, added, all } of processor.changes().surfaces) {
      // A few bytes can describe a large surface. Past this much, the rest waits for the end, where the limits judge it.
      if (remembered + sent.size > config.limits.unpackedBytes) return
      if ((options.surface ?? surfaceId) !== surfaceId) continue
      const before = memories.get(surfaceId)
      const goesOn = added && before?.stored
      const { memory, surface } = await draw.step(options, {
        surfaceId,
        messages: goesOn ? added : all(),
        memory: before && { ...before, stored: goesOn },
      })
      remembered += (memory?.stored?.length ?? 0) - (before?.stored?.length ?? 0)
      if (memory) memories.set(surfaceId, memory)
      else memories.delete(surfaceId)
      if (surface !== undefined) yield* surface ? sent.send(surface) : sent.remove(surfaceId)
    }
  }

  try {
    for await (const _ of pausesOf(source, (chunk) => processor.push(chunk), signal))
      if (drawsEarly) yield* drawChanges()
    if (signal?.aborted) return
    const { messages } = processor.end()
    const idPrefixes = new Map([...memories].map(([id, { idPrefix }]) => [id, idPrefix]))
    const { surfaces, warnings } = await draw.ending(options, { messages, diagnostics: diagnostics.list, idPrefixes })
    yield* sent.replaceAll(surfaces)
    yield { event: 'done', data: { warnings } }
  } catch (error) {
    if (!(error instanceof A2uiError)) throw error
    if (error.code === 'nothing_to_draw' || error.code === 'no_a2ui') yield* sent.replaceAll([])
    yield errorEvent(error)
  }
}

/** Throws at once for a bad option. A refused input is an `error` event. */
export function streamWith(
  config: ResolvedConfig,
  source: StreamSource,
  { signal, ...options }: StreamOptions = {},
  draw = drawerOf(config),
): AsyncGenerator<StreamEvent> {
  if (options.transcript)
    throw invalidOption('transcript', 'A stream has no turns. Remove `transcript`, or render the whole conversation.')
  return eventsOf(createJob(config, options), source, draw, signal)
}
