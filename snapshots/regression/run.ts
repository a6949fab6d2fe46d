import { readFile, rm } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { read } from '../../src/input/processor.ts'
import { type A2uiError, Diagnostics } from '../../src/shared/diagnostics.ts'
import { Budget, type Limits } from '../../src/shared/limits.ts'
import type { DiffOptions } from '../diff/options.ts'
import { ifMissing } from '../stores/atomic-file.ts'
import {
  BASELINE_FILE,
  type Case,
  casesOf,
  DATA_FILE,
  filesUnder,
  type Matrix,
  mayBeInput,
  PROSE_FILE,
} from './cases.ts'
import { type Check, DRAFT, failed, type Outcome } from './check.ts'

export interface Suite {
  folder: string
  baselines: string
  /** Files under the folder that are not inputs, such as the config and the reports. */
  leftOut: string[]
  matrix: Matrix
  options: DiffOptions
  /** Only cases with one of these in their names. */
  filter: string[]
  /** Only the case with this whole name. */
  only?: string
  update: boolean
  prune: boolean
  limits: Limits
}

export interface Plan {
  cases: Case[]
  /** Files that are not inputs. */
  skipped: string[]
  /** Baselines that no case has. */
  obsolete: string[]
}

export type Result = Case & Outcome

/** How much of the passing cases' pictures is kept for the report. */
const PASSED_PICTURE_BYTES = 8_000_000

async function holdsA2ui(path: string, limits: Limits): Promise<boolean> {
  try {
    return read(await readFile(path), new Budget(limits), new Diagnostics(1)).messages.length > 0
  } catch (error) {
    return (error as A2uiError).code !== 'no_a2ui'
  }
}

export async function plan({ folder, baselines, leftOut, matrix, filter, only, limits }: Suite): Promise<Plan> {
  const files = await filesUnder(
    folder,
    [baselines, ...leftOut].map((path) => resolve(path)),
  )
  const stored = (await filesUnder(baselines).catch(ifMissing([]))).filter((file) => BASELINE_FILE.test(file))
  const [all, skipped]: [Case[], string[]] = [[], []]
  for (const file of files.filter(mayBeInput)) {
    const isInput =
      DATA_FILE.test(file) ||
      (PROSE_FILE.test(file) &&
        (stored.some((name) => name.startsWith(`${file}.`)) || (await holdsA2ui(join(folder, file), limits))))
    if (isInput) all.push(...casesOf(file, matrix))
    else skipped.push(file)
  }
  const wanted = (name: string): boolean =>
    (only === undefined || name === only) && (!filter.length || filter.some((part) => name.includes(part)))
  const claimed = new Set(all.map(({ name }) => `${name}.png`.normalize()))
  return {
    cases: all.filter(({ name }) => wanted(name)),
    skipped,
    obsolete: stored.filter((name) => wanted(name) && !claimed.has(name.normalize())),
  }
}

export interface Checker {
  check(request: Check): Promise<Outcome>
  /** How many checks to keep under way. */
  lanes: number
}

export async function run(
  suite: Suite,
  { cases, obsolete }: Plan,
  { check, lanes }: Checker,
  onProgress: (done: number) => void,
): Promise<Result[]> {
  const results: Result[] = []
  const waiting = cases.entries()
  let [done, kept] = [0, 0]

  async function checkCase({ name, file, theme, width, locale }: Case): Promise<Outcome> {
    const input = await readFile(join(suite.folder, file))
    const options = { ...suite.options, theme, width, locale }
    return check({
      input,
      options,
      baseline: join(suite.baselines, `${name}.png`),
      write: suite.update ? 'all' : 'none',
    })
  }

  async function lane(): Promise<void> {
    for (const [index, one] of waiting) {
      const outcome = await checkCase(one).catch((error: Error) => failed(error.message))
      if (outcome.status === 'passed') {
        kept += outcome.pictures.after?.length ?? 0
        if (kept > PASSED_PICTURE_BYTES) outcome.pictures = {}
      }
      results[index] = { ...one, ...outcome }
      onProgress(++done)
    }
  }

  if (suite.update || suite.prune) {
    const drafts = (await filesUnder(suite.baselines).catch(ifMissing([]))).filter((file) => DRAFT.test(file))
    for (const file of [...drafts, ...(suite.prune ? obsolete : [])])
      await rm(join(suite.baselines, file), { force: true })
  }
  await Promise.all(Array.from({ length: lanes }, lane))
  return results
}
