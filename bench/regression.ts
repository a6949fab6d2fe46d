import { writeFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { cli, scratch } from '../test/support/processes.ts'
import { startLit } from './lit.ts'
import { examples, inLanes, race, round, table } from './measure.ts'

const CASES = 500

export async function regression() {
  const folder = scratch()
  const input = (at) => examples[at % examples.length]
  for (let at = 0; at < CASES; at++) writeFileSync(join(folder, `${at}.json`), input(at))
  const check = async (...flags) => {
    const { status, stdout, stderr } = cli(['test', '.', '--themes', 'light', ...flags], { cwd: folder })
    if (status !== 0) throw new Error(stdout + stderr)
  }
  await check('--update')
  const lit = await startLit(availableParallelism())
  const { ours, theirs } = await race(
    { ours: () => check(), theirs: () => inLanes(lit.shooters, CASES, (at, shoot) => shoot(input(at))) },
    { warmUps: 1, rounds: 3 },
  )
  await lit.stop()
  table(
    `Regression, ${CASES} cases`,
    ['`a2ui-ssr test`, s', 'Playwright screenshots, s', 'Share of its time', 'Goal'],
    [[ours / 1000, theirs / 1000, round(ours / theirs), 0.2]],
  )
}
