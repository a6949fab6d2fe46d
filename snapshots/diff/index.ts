import type { Input } from '../../src/input/processor.ts'
import type { ResolvedConfig } from '../../src/settings/config.ts'
import type { Bytes } from '../../src/shared/bytes.ts'
import { A2uiError, type Diagnostic } from '../../src/shared/diagnostics.ts'
import type { Timings } from '../../src/shared/timing.ts'
import { type Capture, capture } from './capture.ts'
import type { Change } from './changes.ts'
import type { DiffOptions } from './options.ts'

export interface DiffRequest {
  before: Input
  after: Input
  options: DiffOptions
  /** Also draw where they differ. */
  picture: boolean
}

export interface Diff {
  equal: boolean
  changedPixels: number
  totalPixels: number
  changes: Change[]
  warnings: Diagnostic[]
  png?: Bytes
}

/** Compares two agent outputs. Each diagnostic's message starts with the side that it is about. */
export async function diffInputs(config: ResolvedConfig, request: DiffRequest, timings?: Timings): Promise<Diff> {
  const { threshold, masks, ...options } = request.options
  const warnings: Diagnostic[] = []

  async function draw(side: 'before' | 'after'): Promise<Capture> {
    const sided = <Item extends Diagnostic>(list: Item[]): Item[] =>
      list.map((one) => ({ ...one, message: `${side}: ${one.message}` }))
    try {
      const { job, ...drawn } = await capture(config, request[side], options, timings)
      warnings.push(...sided(job.diagnostics.list))
      return drawn
    } catch (cause) {
      if (!(cause instanceof A2uiError) || cause.code === 'invalid_option') throw cause
      const { status, code, message, diagnostics } = cause
      throw new A2uiError(status, code, `${side}: ${message}`, { cause, diagnostics: sided(diagnostics) })
    }
  }

  const [before, after] = [await draw('before'), await draw('after')]
  const { compare } = await import('./compare.ts')
  const { picture, ...comparison } = await compare(config.platform, before, after, { threshold, masks })
  return { ...comparison, warnings, png: request.picture ? await picture() : undefined }
}
