import { IncrementalReader } from '../../input/incremental.ts'
import { A2uiError } from '../../shared/diagnostics.ts'
import { stylesheet } from '../../targets/html/json.ts'
import type { ResolvedConfig } from '../config.ts'
import { createJob, type Job } from '../job.ts'
import { invalidOption, type RenderOptions } from '../options.ts'
import { drawFrame, type Frame, type FrameRequest, type StreamMemory } from './draw.ts'
import { errorEvent, SentSurfaces, type StreamEvent } from './events.ts'
import { Pacer } from './pace.ts'
import { chunksOf, type StreamSource } from './source.ts'

export type StreamOptions = RenderOptions & {
  /** Ends the events and lets go of the source, even while that is quiet. */
  signal?: AbortSignal
}

type DrawFrame = (request: FrameRequest) => Promise<Frame>

async function* eventsOf(
  { config, options, strict }: Job,
  source: StreamSource,
  draw: DrawFrame,
  signal?: AbortSignal,
): AsyncGenerator<StreamEvent> {
  const reader = new IncrementalReader(config.limits)
  const pacer = new Pacer(chunksOf(source), reader, config.limits.streamWork)
  let memory: StreamMemory | undefined
  const sent = new SentSurfaces()
  const css = stylesheet(config)
  const stop = (): void => pacer.stop()
  signal?.addEventListener('abort', stop)
  try {
    while (!signal?.aborted && (await pacer.due())) {
      // Strict mode accepts or refuses the input as a whole.
      if (strict) continue
      const frame = await draw({ text: reader.text, ended: false, options, memory })
      memory = frame.memory
      if (frame.surfaces) yield* sent.update(frame.surfaces, css)
      pacer.spend(reader.size + sent.size)
    }
    if (signal?.aborted) return
    const { surfaces = [], warnings } = await draw({ text: reader.end(), ended: true, options, memory })
    yield* sent.update(surfaces, css)
    yield { event: 'done', data: { warnings } }
  } catch (error) {
    if (!(error instanceof A2uiError)) throw error
    if (error.code === 'nothing_to_draw') yield* sent.update([], css)
    yield errorEvent(error)
  } finally {
    signal?.removeEventListener('abort', stop)
    stop()
  }
}

/** Throws at once for a bad option. A refused input is an `error` event. */
export function streamWith(
  config: ResolvedConfig,
  source: StreamSource,
  { signal, ...options }: StreamOptions = {},
  draw: DrawFrame = (request) => drawFrame(config, request),
): AsyncGenerator<StreamEvent> {
  if (options.transcript)
    throw invalidOption('transcript', 'A stream has no turns. Remove `transcript`, or render the whole conversation.')
  return eventsOf(createJob(config, options), source, draw, signal)
}
