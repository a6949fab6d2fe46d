import type { Input } from '../../src/input/processor.ts'
import type { Job } from '../../src/render/job.ts'
import type { ResolvedConfig } from '../../src/settings/config.ts'
import type { RenderOptions } from '../../src/settings/options.ts'
import type { Diagnostic } from '../../src/shared/diagnostics.ts'
import { finishCapture, startCapture } from '../diff/capture.ts'
import type { Baseline } from './baseline.ts'
import { engineOf, fingerprintOf, hashScene } from './fingerprint.ts'

export interface Attempt {
  job: Job
  picture: Baseline
  /** The picture is the baseline's own. */
  recognised: boolean
}

/** Ends a picture's work once its scene is known, before any engine starts. */
const STOP = Symbol('stop')

async function attempt(
  config: ResolvedConfig,
  input: Input,
  options: RenderOptions,
  baseline: Baseline | undefined,
  mayDraw: boolean,
): Promise<Attempt | undefined> {
  const { job, tracer } = await startCapture(config, input, options)
  const warnings: Diagnostic[] = job.diagnostics.list
  let sceneHash: string | undefined
  let warnedBefore = 0
  let known: Baseline | undefined
  let variables = (): Record<string, string> => ({})
  job.onScene = (scene, document) => {
    // A picture may be laid out again, and that follows from its first scene.
    job.onScene = undefined
    variables = document.variables
    sceneHash = hashScene(job, scene)
    warnedBefore = warnings.length
    if (baseline?.fingerprint && baseline.fingerprint === fingerprintOf(sceneHash, baseline.png)) known = baseline
    if (known || !mayDraw) throw STOP
  }
  const drawn = await finishCapture(job, tracer).catch((error) => (error === STOP ? undefined : Promise.reject(error)))
  if (known) {
    warnings.push(...(known.drawingWarnings ?? []))
    // A prop can change and leave the markup as it is, so the parts are today's.
    return { job, picture: { ...known, parts: tracer.toParts([]) }, recognised: true }
  }
  if (!drawn) return undefined
  const picture = {
    ...drawn,
    scale: job.options.scale,
    engine: engineOf(job),
    tokens: { ...job.theme.tokens, ...variables() },
    fingerprint: fingerprintOf(sceneHash, drawn.png),
    drawingWarnings: warnings.slice(warnedBefore),
  }
  return { job, picture, recognised: false }
}

type Request = [config: ResolvedConfig, input: Input, options: RenderOptions, baseline: Baseline | undefined]

/** The baseline's picture if the input has its fingerprint, and otherwise nothing. */
export const recognise = (...request: Request): Promise<Attempt | undefined> => attempt(...request, false)

/** The baseline's picture if the input has its fingerprint, and otherwise a new one. */
export const drawUnlessKnown = (...request: Request): Promise<Attempt> => attempt(...request, true) as Promise<Attempt>
