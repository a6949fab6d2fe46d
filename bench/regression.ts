import { spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { scratch } from '../test/support/processes.ts'
import { startLit } from './lit.ts'
import { inLanes, median, race, table } from './measure.ts'
import { short } from './settings.ts'
import { unseen } from './traffic.ts'
import { cpuMilliseconds } from './usage.ts'
import { versions } from './versions.ts'

const CASES = 500

function fill(folder, inputs) {
  for (const [at, input] of inputs.entries()) writeFileSync(join(folder, `${at}.json`), input)
}

/** Whole runs of one CLI with baselines of its own, from the start of its process to its report. */
function checkerOf(cli: string) {
  const cwd = scratch()
  /** Every case must end as `status`. */
  return async (folder, status, ...flags) => {
    const args = ['test', folder, '--baselines', 'baselines', '--json', 'results.json', ...flags]
    const { stderr } = spawnSync(process.execPath, [cli, ...args], { cwd, timeout: 600_000, maxBuffer: Infinity })
    const { totals } = JSON.parse(readFileSync(join(cwd, 'results.json'), 'utf8'))
    if (totals[status] !== CASES) throw new Error(`Not every case is ${status}: ${JSON.stringify(totals)}\n${stderr}`)
  }
}

export async function regression() {
  const [same, changed] = [scratch(), scratch()]
  const accepted = unseen(CASES)
  if (new Set(accepted.map(String)).size < CASES) throw new Error('Some cases are the same.')
  fill(same, accepted)
  const runs = []
  for (const { name, cli } of versions()) {
    const check = checkerOf(cli)
    await check(same, 'added', '--update')
    runs.push(
      { name, cases: 'Unchanged', goal: 0.2, run: () => check(same, 'passed') },
      { name, cases: 'All changed', goal: 0.8, run: () => check(changed, 'changed') },
    )
  }

  const lit = await startLit(availableParallelism())
  const shoot = (inputs) => inLanes(lit.shooters, inputs.length, (at, shooter) => shooter(inputs[at]))
  await shoot(unseen())
  function prepare() {
    const inputs = unseen(CASES)
    fill(changed, inputs)
    return inputs
  }
  const works = [...runs.map(({ run }) => run), shoot]
  const used = works.map(() => [])
  // Our runs and the browser are all descendants of this process, in which Playwright itself runs.
  const withCpu = (work, at) => async (inputs) => {
    const before = cpuMilliseconds(process.pid)
    await work(inputs)
    used[at].push(cpuMilliseconds(process.pid) - before)
  }
  const times = await race({ ...works.map(withCpu) }, { warmUps: 0, rounds: short ? 1 : 3, prepare }).finally(lit.stop)
  table(
    `Regression, ${CASES} distinct cases`,
    ['Contender', 'Cases', 's', 'CPU, s', "Share of Playwright's time", 'Goal'],
    [...runs, { name: 'Playwright', cases: 'Screenshots alone', goal: '' }].map(({ name, cases, goal }, at) => [
      name,
      cases,
      times[at] / 1000,
      median(used[at]) / 1000,
      times[at] / times[runs.length],
      goal,
    ]),
  )
}
