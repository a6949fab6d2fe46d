import type { Input } from '../../src/input/read.ts'
import { createJob, type Job, load } from '../../src/job.ts'
import type { RenderOptions } from '../../src/options.ts'
import type { Bytes } from '../../src/platform.ts'
import type { Setup } from '../../src/setup.ts'
import type { Timings } from '../../src/timing.ts'
import { type Part, traceParts } from './parts.ts'

/** A picture, with what each component drew in it. */
export interface Capture {
  png: Bytes
  /** Empty when they are not known. */
  parts: Part[]
}

export async function capture(
  setup: Setup,
  input: Input,
  options: RenderOptions,
  timings?: Timings,
): Promise<Capture & { job: Job }> {
  const job = load(createJob(setup, options, timings), input, 'pictureNodes')
  const { drawSvg, svgToPng } = await import('../../src/targets/image/index.ts')
  const { parts, ...watch } = traceParts(job.drawings)
  const { png } = await svgToPng(job, await drawSvg(job, watch))
  return { png, parts, job }
}
