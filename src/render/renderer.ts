import { keepCards } from '../answers/keep.ts'
import type { Input } from '../input/processor.ts'
import type { ResolvedConfig } from '../settings/config.ts'
import type { RenderOptions } from '../settings/options.ts'
import type { Diagnostic } from '../shared/diagnostics.ts'
import type { Timings } from '../shared/timing.ts'
import { type Enveloped, toEnvelope } from './envelope.ts'
import { definitionOf, FORMATS, type Format, type Results } from './formats.ts'
import { createJob, readFor, resolveInput, resolveReading } from './job.ts'
import { hintPaths } from './path-hints.ts'
import { prepareViews } from './prepare-views.ts'
import type { StreamEvent } from './stream/events.ts'
import { type StreamOptions, streamWith } from './stream/index.ts'
import type { StreamSource } from './stream/source.ts'

export interface Validation {
  valid: boolean
  diagnostics: Diagnostic[]
}

/** One method for each format. Each rejects with an `A2uiError` when it refuses the input. */
export type Renderer = {
  [Name in keyof Results]: {
    (input: Input, options: RenderOptions & { envelope: true }): Promise<Enveloped<Results[Name]>>
    (input: Input, options?: RenderOptions): Promise<Results[Name]>
  }
} & {
  /** Lists every problem under strict rules. It rejects only for input that is unreadable or over a limit. */
  validate(input: Input): Promise<Validation>
  /** Gives each surface as it grows: `for await (const { event, data } of renderer.stream(response))`. */
  stream(source: StreamSource, options?: StreamOptions): AsyncGenerator<StreamEvent>
}

/** Renders in one format, on the calling thread. */
export type Render = <Name extends Format>(
  format: Name,
  input: Input,
  options?: RenderOptions,
  timings?: Timings,
) => Promise<Results[Name]>

export const renderWith =
  (config: ResolvedConfig): Render =>
  async (format, input, options, timings) => {
    const { nodeLimit, contentWidth, stage, draw } = definitionOf(format)
    const job = resolveInput(createJob(config, options, timings), input, nodeLimit)
    await prepareViews(job, nodeLimit, contentWidth?.(job.options))
    const result = await draw(job)
    await keepCards(job)
    if (stage) job.lap(stage)
    return {
      ...(job.options.envelope ? toEnvelope(result) : result),
      warnings: job.diagnostics.list,
    } as Results[typeof format]
  }

/** Every problem that strict mode would refuse an input for, and then the hints, which leave it valid. */
export function validateWith(config: ResolvedConfig, input: Input, options?: RenderOptions): Validation {
  const job = createJob(config, options)
  resolveReading(job, readFor(job, input))
  const valid = job.diagnostics.list.length === 0
  hintPaths(job.cards, job.diagnostics.report)
  return { valid, diagnostics: job.diagnostics.list }
}

export function rendererOf(config: ResolvedConfig): Renderer {
  const render = renderWith(config)
  const methods = FORMATS.map((format) => [
    format,
    (input: Input, options?: RenderOptions) => render(format, input, options),
  ])
  return {
    ...Object.fromEntries(methods),
    validate: async (input: Input) => validateWith(config, input),
    stream: (source: StreamSource, options?: StreamOptions) => streamWith(config, source, options),
  }
}
