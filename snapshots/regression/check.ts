import { randomUUID } from 'node:crypto'
import { mkdir, readFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import manifest from '../../package.json' with { type: 'json' }
import type { Input } from '../../src/input/processor.ts'
import type { Job } from '../../src/render/job.ts'
import type { ResolvedConfig } from '../../src/settings/config.ts'
import type { Bytes } from '../../src/shared/bytes.ts'
import { A2uiError, type Diagnostic } from '../../src/shared/diagnostics.ts'
import type { Change } from '../diff/changes.ts'
import { type Comparison, compare, type Tolerance } from '../diff/compare.ts'
import type { DiffOptions } from '../diff/options.ts'
import { describeChanges } from '../diff/words.ts'
import { ifMissing, writeAtomically } from '../stores/atomic-file.ts'
import { type Baseline, decodeBaseline, encodeBaseline, NewerBaseline } from './baseline.ts'
import { drawnIn, untestedIn } from './coverage.ts'
import { type Attempt, drawUnlessKnown, recognise } from './draw.ts'
import { type Cause, explain } from './explain.ts'

export const DRAFT = /(^|\/)\.[\da-f-]{36}\.draft$/

export interface Check {
  input: Input
  /** The baseline's path. */
  baseline: string
  options: DiffOptions
  /** Which baselines to write: those that are missing, or those that differ too. */
  write: 'none' | 'new' | 'all'
}

export interface Outcome {
  status: 'passed' | 'changed' | 'missing' | 'failed' | 'added' | 'updated'
  changedPixels: number
  totalPixels: number
  changes: Change[]
  /** The changes as a reader is shown them: less those that a token in `notes` explains, and with like ones merged. */
  causes: Cause[]
  /** Causes that are no component's, or why the case failed. */
  notes: string[]
  warnings: Diagnostic[]
  /** The components and variants that it drew. */
  drawn: string[]
  /** The types and ids of the components in it, to search by. */
  components: string[]
  /** The components whose views need a browser, so that only their stand-ins were compared. */
  untested: string[]
  pictures: { before?: Bytes; after?: Bytes; difference?: Bytes }
  /** It passed by its fingerprint, and was not drawn. */
  recognised?: boolean
}

const BLANK = {
  changedPixels: 0,
  totalPixels: 0,
  changes: [],
  causes: [],
  notes: [],
  warnings: [],
  drawn: [],
  components: [],
  untested: [],
  pictures: {},
}

export const failed = (note: string): Outcome => ({ ...BLANK, status: 'failed', notes: [note] })

export const isFailure = ({ status }: Pick<Outcome, 'status'>): boolean => /^(changed|missing|failed)$/.test(status)

export const describeOutcome = (outcome: Outcome): string[] => [
  ...outcome.notes,
  ...(outcome.pictures.difference ? describeChanges({ ...outcome, changes: outcome.causes }) : []),
]

function notesOn({ packageVersion, scale, engine }: Baseline, now: Baseline): string[] {
  if (!packageVersion)
    return ['The baseline has lost its metadata, perhaps to an image optimiser, so no cause can be named.']
  return [
    packageVersion !== manifest.version &&
      `A new version of a2ui-ssr may be the cause: the baseline was drawn by ${packageVersion}, and this is ${manifest.version}.`,
    engine !== now.engine &&
      `The baseline was drawn by the engine ${engine}, and this run uses ${now.engine}. Their pixels differ, so go back to ${engine} or update it.`,
    scale !== now.scale && `The baseline was drawn at scale ${scale}, and this run is at ${now.scale}.`,
  ].filter((note) => note !== false)
}

function unreadable(error: Error): Partial<Outcome> {
  if (error instanceof NewerBaseline) return { status: 'failed', notes: [error.message] }
  const note = `The baseline cannot be read: ${error.message}. Restore it (is it in Git LFS?), or update it.`
  return { status: 'missing', notes: [note] }
}

async function judge(
  config: ResolvedConfig,
  baseline: Baseline | Error,
  drawn: Baseline,
  tolerance: Tolerance,
): Promise<Partial<Outcome>> {
  if (baseline instanceof Error) return unreadable(baseline)
  // Equal bytes settle most cases. Unequal ones settle nothing: zlib's output differs between machines.
  if (Buffer.compare(baseline.png, drawn.png) === 0) return { status: 'passed' }
  let comparison: Comparison
  try {
    comparison = await compare(config.platform, baseline, drawn, tolerance)
  } catch (error) {
    return unreadable(error as Error)
  }
  const { equal, picture, ...found } = comparison
  if (equal) return { status: 'passed', ...found }
  // At another scale or in another engine, pixels differ everywhere, and no component is to blame.
  const changes = baseline.scale === drawn.scale && baseline.engine === drawn.engine ? found.changes : []
  const { notes, causes } = explain(changes, baseline, drawn)
  return {
    status: 'changed',
    ...found,
    changes,
    causes,
    notes: [...notesOn(baseline, drawn), ...notes],
    pictures: { before: baseline.png, after: drawn.png, difference: await picture() },
  }
}

async function readBaseline(path: string): Promise<Baseline | Error | undefined> {
  const file = await readFile(path).catch(ifMissing(undefined))
  try {
    return file && decodeBaseline(file)
  } catch (error) {
    return error as Error
  }
}

const outcomeOf = (job: Job, { png, parts }: Baseline): Outcome => ({
  ...BLANK,
  status: 'missing',
  warnings: job.diagnostics.list,
  drawn: drawnIn(job, parts),
  components: [...new Set(parts.flatMap(({ id, type }) => (id === undefined ? [] : [type, id])))],
  untested: untestedIn(job),
  pictures: { after: png },
})

/** A view that throws, or that lacks its provider, is never a picture to pass or accept. */
function failedView({ job, picture }: Attempt): Outcome | undefined {
  const errors = job.diagnostics.list
    .filter(({ code }) => code === 'view_failed' || code === 'missing_provider')
    .map(({ message }) => message)
  return errors.length ? { ...outcomeOf(job, picture), status: 'failed', notes: [...new Set(errors)] } : undefined
}

const passedUndrawn = ({ job, picture }: Attempt): Outcome => ({
  ...outcomeOf(job, picture),
  status: 'passed',
  recognised: true,
})

/** Passes a case that has its baseline's fingerprint. It draws nothing, and leaves every other case to `check`. */
export async function checkFingerprint(config: ResolvedConfig, request: Check): Promise<Outcome | undefined> {
  const { threshold: _threshold, masks: _masks, ...options } = request.options
  const stored = await readBaseline(request.baseline)
  if (stored instanceof Error || !stored?.fingerprint) return undefined
  const attempt = await recognise(config, request.input, options, stored).catch(() => undefined)
  return attempt && (failedView(attempt) ?? passedUndrawn(attempt))
}

/** Compares one case with its baseline. It is drawn unless it has the baseline's fingerprint. */
export async function check(
  config: ResolvedConfig,
  { input, baseline, options: given, write }: Check,
): Promise<Outcome> {
  const { threshold, masks, ...options } = given
  const stored = await readBaseline(baseline)
  const readable = stored instanceof Error ? undefined : stored
  const attempt = await drawUnlessKnown(config, input, options, readable).catch((error) =>
    error instanceof A2uiError && error.code !== 'invalid_option' ? error : Promise.reject(error),
  )
  if (attempt instanceof A2uiError) return { ...failed(attempt.message), warnings: attempt.diagnostics }
  const failure = failedView(attempt)
  if (failure) return failure
  if (attempt.recognised) return passedUndrawn(attempt)
  const { job, picture } = attempt
  const outcome = {
    ...outcomeOf(job, picture),
    ...(stored && (await judge(config, stored, picture, { threshold, masks }))),
  }
  const accepts = stored ? write === 'all' && /^(changed|missing)$/.test(outcome.status) : write !== 'none'
  // An update renews the fingerprint of an identical picture. What passed only by a tolerance must not replace its baseline.
  const renews =
    write === 'all' &&
    picture.fingerprint &&
    outcome.status === 'passed' &&
    !outcome.changedPixels &&
    (!masks?.length || Buffer.compare(readable?.png as Bytes, picture.png) === 0)
  if (accepts || renews) {
    await mkdir(dirname(baseline), { recursive: true })
    await writeAtomically(baseline, join(dirname(baseline), `.${randomUUID()}.draft`), encodeBaseline(picture))
  }
  return accepts ? { ...outcome, status: stored ? 'updated' : 'added' } : outcome
}
