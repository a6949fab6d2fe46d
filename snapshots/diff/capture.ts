import type { Input } from '../../src/input/processor.ts'
import { createJob, type Job, resolveInput } from '../../src/render/job.ts'
import { prepareViews } from '../../src/render/prepare-views.ts'
import type { ResolvedConfig } from '../../src/settings/config.ts'
import type { RenderOptions } from '../../src/settings/options.ts'
import type { Bytes } from '../../src/shared/bytes.ts'
import type { Timings } from '../../src/shared/timing.ts'
import { type Part, type PartTracer, traceParts } from './parts.ts'

/** A picture, with what each component drew in it. */
export interface Capture {
  png: Bytes
  /** Empty when they are not known. */
  parts: Part[]
}

/** Resolves an input, and draws nothing yet. */
export async function startCapture(
  config: ResolvedConfig,
  input: Input,
  options: RenderOptions,
  timings?: Timings,
): Promise<{ job: Job; tracer: PartTracer }> {
  const job = resolveInput(createJob(config, options, timings), input, 'pictureNodes')
  await prepareViews(job, 'pictureNodes')
  return { job, tracer: traceParts(job.cards) }
}

export async function finishCapture(job: Job, tracer: PartTracer): Promise<Capture> {
  const { drawTracedPng } = await import('../../src/targets/picture/index.ts')
  const { png, boxes } = await drawTracedPng(job, tracer.markElements)
  return { png, parts: tracer.toParts(boxes) }
}

export async function capture(...request: Parameters<typeof startCapture>): Promise<Capture & { job: Job }> {
  const { job, tracer } = await startCapture(...request)
  return { ...(await finishCapture(job, tracer)), job }
}
