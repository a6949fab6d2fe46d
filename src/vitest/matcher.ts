import { basename, dirname, join, relative } from 'node:path'
import type { MatcherState } from 'vitest'
import { warnOfUnknownKeys } from '../../routes/config-keys.ts'
import type { DiffOptions } from '../../snapshots/diff/options.ts'
import { BASELINE_FOLDER, variantName } from '../../snapshots/regression/cases.ts'
import { check, describeOutcome, isFailure } from '../../snapshots/regression/check.ts'
import { toReport } from '../../snapshots/regression/report/index.tsx'
import { writeOutput } from '../cli/io.ts'
import type { Input } from '../input/processor.ts'
import { nodePlatform } from '../platform/node.ts'
import { type RendererConfig, resolveConfig } from '../settings/config.ts'
import { OPTIONS } from '../settings/options.ts'
import { hash } from '../shared/hash.ts'

export interface SurfaceSnapshotOptions extends DiffOptions {
  /** Names the baseline, so that it outlives a change of the test's title. */
  name?: string
  /** Your catalogs, themes and limits. */
  config?: RendererConfig
}

const TALLIES = { passed: 'matched', added: 'added', updated: 'updated' } as const

/** How often each test has used a name. A retry starts again. */
const uses = new Map<string, number>()

function fileName(title: string, fromTest: boolean): string {
  const safe = title.replace(/[^\p{L}\p{N}_-]+/gu, '-').slice(0, 60)
  // Titles that differ only in what a file's name cannot hold must not share a baseline.
  return safe === title && !fromTest ? safe : `${safe}-${hash(title).toString(36).slice(-4)}`
}

export async function toMatchSurfaceSnapshot(
  this: MatcherState,
  input: Input,
  { name, config: given = {}, ...options }: SurfaceSnapshotOptions = {},
): Promise<{ pass: boolean; message(): string }> {
  const { isNot, snapshotState, task, testPath = '' } = this
  if (isNot) throw new Error('toMatchSurfaceSnapshot cannot be used with `not`.')
  const variant = {
    theme: OPTIONS.theme.parse(options.theme) ?? 'light',
    width: options.width ?? OPTIONS.width.parse(undefined),
    locale: options.locale ?? OPTIONS.locale.parse(undefined),
  }
  const title = name ?? task?.fullTestName ?? this.currentTestName ?? ''
  const use = JSON.stringify([task?.id, task?.result?.retryCount, task?.result?.repeatCount, title, variant])
  const place = name ? 1 : (uses.get(use) ?? 0) + 1
  uses.set(use, place)
  const file = `${fileName(title, !name)}${place > 1 ? `-${place}` : ''}`
  const path = join(dirname(testPath), BASELINE_FOLDER, basename(testPath), `${file}.${variantName(variant)}`)
  warnOfUnknownKeys('toMatchSurfaceSnapshot', given)
  const config = resolveConfig(given, nodePlatform())
  // Vitest's own rule: `all` with --update, `none` in CI, and otherwise `new`.
  const outcome = await check(config, {
    input,
    options,
    baseline: `${path}.png`,
    write: snapshotState.snapshotUpdateState,
  })
  snapshotState[TALLIES[outcome.status as keyof typeof TALLIES] ?? 'unmatched'].increment(task?.id ?? '')
  if (!isFailure(outcome)) return { pass: true, message: () => '' }

  const report = join(process.cwd(), 'node_modules/.cache/a2ui-ssr', `${file}-${hash(path).toString(36)}.html`)
  const results = [{ ...outcome, ...variant, file, name: basename(path) }]
  const all = ['npx', 'vitest', 'run', relative(process.cwd(), testPath), '--update']
  const pattern = `${(task?.name ?? '').replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}$`
  await writeOutput(
    report,
    await toReport(
      config.platform,
      basename(testPath),
      {
        results,
        skipped: [],
        obsolete: [],
        pruned: false,
        neverDrawn: [],
      },
      { all, one: () => [...all, `--testNamePattern=${pattern}`] },
    ),
  )
  const headline = {
    changed: `The picture differs from ${path}.png. To accept it, run Vitest with --update.`,
    missing: `There is no usable baseline at ${path}.png. Run Vitest with --update, and commit it.`,
  }[outcome.status as string]
  const lines = [headline ?? 'The surface cannot be checked.', ...describeOutcome(outcome), `Report: ${report}`]
  return { pass: false, message: () => lines.join('\n  ') }
}
