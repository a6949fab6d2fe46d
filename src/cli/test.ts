import { statSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { setFlagsFromString } from 'node:v8'
import * as z from 'zod'
import { TOLERANCE } from '../../snapshots/diff/options.ts'
import { BASELINE_FOLDER } from '../../snapshots/regression/cases.ts'
import { type Check, checkFingerprint, isFailure, type Outcome } from '../../snapshots/regression/check.ts'
import { findGaps } from '../../snapshots/regression/coverage.ts'
import { amendReport, toReport } from '../../snapshots/regression/report/index.tsx'
import { plan, run, type Suite } from '../../snapshots/regression/run.ts'
import { type Summary, toJson, toJunit, toText } from '../../snapshots/regression/summary.ts'
import { createJob } from '../render/job.ts'
import { OPTIONS, parseOptions } from '../settings/options.ts'
import { defineCommand, UsageError } from './command.ts'
import { CONFIG_FLAGS, loadConfig } from './config.ts'
import { fileError, printable, writeOutput } from './io.ts'
import { refuseOverwrite } from './overwrite.ts'
import { createPool, POOL_FLAGS, type Pool } from './pool.ts'

/** A run is over before V8's work on long functions and lukewarm wasm pays, and that work is a fifth of its CPU time. */
const LESS_OPTIMISING =
  '--max-optimized-bytecode-size=1200 --max-inlined-bytecode-size-cumulative=100 --wasm-tiering-budget=30000000'

/** Flags, and the keys of a config's `test`. */
const settings = z.strictObject({
  themes: z.array(z.string(), 'a list of themes').min(1).optional().describe('The themes to draw (default light)'),
  widths: z
    .array(z.coerce.number('a list of numbers'), 'a list of widths')
    .min(1)
    .optional()
    .describe('The widths to draw (default 480)'),
  locales: z
    .array(z.string(), 'a list of language tags')
    .min(1)
    .optional()
    .describe('The locales to draw (default en-US)'),
  scale: OPTIONS.scale.unwrap().optional().describe('Device pixels per CSS pixel (default 2)'),
  timeZone: OPTIONS.timeZone,
  ...TOLERANCE,
})

/** Rewrites one line in a terminal. In a log, it adds a line every few seconds. */
function progress(total: number): (done: number) => void {
  const { isTTY } = process.stderr
  let shown = performance.now()
  return (done) => {
    if (isTTY) process.stderr.write(done < total ? `\rChecked ${done} of ${total}` : '\r\x1b[K')
    else if (performance.now() - shown > 3000 && done < total) {
      shown = performance.now()
      console.error(`Checked ${done} of ${total}`)
    }
  }
}

/**
 * This run's own command with `--update`, so that it draws with the same config and matrix. It names no result files,
 * which would then hold only the accepted case.
 */
function updateCommand(): string[] {
  const args = process.argv.slice(3)
  const isKept = (arg: string, index: number): boolean =>
    !/^--(update|prune|case|json|junit)(=|$)/.test(arg) && !/^--(case|json|junit)$/.test(args[index - 1] ?? '')
  return ['npx', 'a2ui-ssr', 'test', '--update', ...args.filter(isKept)]
}

export const test = defineCommand({
  usage: 'test DIR [--update] [flags]',
  summary: `Draws every input under DIR and compares it with its baseline. Exits 1 if a case changed, has no
baseline or cannot be drawn. Lists are separated by commas.`,
  flags: z.strictObject({
    update: z.boolean().default(false).describe('Accept new and changed pictures as baselines'),
    filter: z.array(z.string()).default([]).describe('Only cases with one of these texts in their names'),
    case: z.string().optional().describe('Only the case with this whole name'),
    prune: z.boolean().default(false).describe('Remove obsolete baselines'),
    ...settings.shape,
    baselines: z.string().optional().describe(`The baselines' folder (default DIR/${BASELINE_FOLDER})`),
    report: z.string().default('a2ui-report.html').describe('The HTML report to write'),
    json: z.string().optional().describe('A JSON file of results to write'),
    junit: z.string().optional().describe('A JUnit XML file to write'),
    engine: OPTIONS.engine,
    strict: OPTIONS.strict,
    ...POOL_FLAGS,
    ...CONFIG_FLAGS,
  }),
  async run(flags, [folder, extra]) {
    if (!folder || extra) throw new UsageError('test takes one folder of inputs. Give DIR.')
    if (statSync(folder, { throwIfNoEntry: false })?.isFile())
      throw new UsageError(`${folder} is a file. Give its folder, and --filter.`)
    const loaded = await loadConfig(flags)
    const { config, appConfig } = loaded
    const given = Object.entries(flags).filter(([name, value]) => name in settings.shape && value !== undefined)
    const {
      themes = ['light'],
      widths = [480],
      locales = ['en-US'],
      ...options
    } = parseOptions(settings, { ...appConfig.test, ...Object.fromEntries(given) })
    // Each variant's options are checked first, so that a bad value is one usage error and does not fail every case.
    for (const theme of themes)
      for (const width of widths) for (const locale of locales) createJob(config, { theme, width, locale })
    const { update, filter, prune, baselines = join(folder, BASELINE_FOLDER), report, json, junit } = flags
    refuseOverwrite([report, json, junit], loaded.files)
    const leftOut = [...loaded.files, report, json, junit].filter((path) => path !== undefined)
    const suite: Suite = {
      folder,
      baselines,
      leftOut,
      matrix: { themes, widths, locales },
      options,
      filter,
      only: flags.case,
      update,
      prune,
      limits: config.limits,
    }
    const planned = await plan(suite).catch(fileError('read', folder))
    const inputs = new Set(planned.cases.map(({ file }) => resolve(folder, file)))
    refuseOverwrite([report, json, junit], [...inputs])
    if (!planned.cases.length && !(prune && planned.obsolete.length)) {
      if (flags.case !== undefined)
        throw new UsageError(
          `No case under ${folder} is named ${flags.case}. Check --case, which takes a name as the report gives it.`,
        )
      throw new UsageError(
        filter.length
          ? `No case under ${folder} has ${filter.join(' or ')} in its name. Check --filter.`
          : `There are no inputs under ${folder}. Add .json, .jsonl, .sse or .txt files, or run: a2ui-ssr catalog stories -o ${folder}`,
      )
    }

    setFlagsFromString(LESS_OPTIMISING)
    // A thread takes longer to start than a few cases take to draw.
    const threads = Math.min(flags.threads, Math.ceil(planned.cases.length / 8) || 1)
    let pool: Pool | undefined
    // Only a thread can be stopped if a custom view hangs, and a remote image should be fetched once.
    const checksHere = !appConfig.catalogs?.length && !config.imageHosts?.length
    // A thread takes the fingerprint again, so while cases keep changing, to take it here first would be work in vain.
    let isChanging = false
    async function check(request: Check): Promise<Outcome> {
      const unchanged = checksHere && !isChanging && (await checkFingerprint(config, request))
      if (unchanged) return unchanged
      pool ??= createPool({ ...flags, threads }, loaded)
      const outcome = await pool.check({ assetsUrl: '', timings: {} }, request)
      isChanging = !outcome.recognised
      return outcome
    }
    const results = await run(suite, planned, { check, lanes: 2 * threads }, progress(planned.cases.length)).finally(
      () => pool?.close(),
    )

    const drawn = new Set(results.flatMap((result) => result.drawn))
    const neverDrawn = filter.length || flags.case ? [] : findGaps(config.catalogs, appConfig.catalogs ?? [], drawn)
    const summary: Summary = {
      results,
      skipped: planned.skipped,
      obsolete: planned.obsolete,
      pruned: prune,
      neverDrawn,
    }
    const all = updateCommand()
    const one = (name: string): string[] => [...all, `--case=${name}`]
    // A reviewer accepts cases one at a time, and still needs the rest of the report.
    const earlier = update && flags.case && (await readFile(report, 'utf8').catch(() => ''))
    const page =
      (earlier && (await amendReport(config.platform, earlier, results, { all, one }))) ||
      (await toReport(config.platform, folder, summary, { all: flags.case ? one(flags.case) : all, one }))
    await writeOutput(report, page)
    if (json) await writeOutput(json, toJson(summary))
    if (junit) await writeOutput(junit, toJunit(summary))
    const print = [report, json, junit].includes('-') ? console.error : console.log
    print(printable(`${toText(summary)}\nReport: ${resolve(report)}`))
    return results.some(isFailure) ? 1 : 0
  },
})
