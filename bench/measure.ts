import { officialExamples } from '../test/support/messages.ts'
import { mostRounds } from './settings.ts'
import { unseen } from './traffic.ts'

export const examples = officialExamples('v0_9').map(({ body }) => Buffer.from(body))

export const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * share)]
export const median = (values: number[]) => quantile(values, 0.5)

export async function timed(work) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

export const overEach = (draw) => async (inputs) => {
  for (const input of inputs) await draw(input)
}

/**
 * Each entry's median time in milliseconds. They take turns, so that a busy moment costs them all alike.
 * In each round they all get what `prepare` gives, which is not timed. `afterRound` runs after the last round to warm
 * up, and after each that is timed.
 */
export async function race(
  entries: Record<string, (prepared: any) => Promise<unknown>>,
  { warmUps = 4, rounds = 7, prepare = (): unknown => unseen(), afterRound = () => {} } = {},
) {
  const times = Object.fromEntries(Object.keys(entries).map((name) => [name, []]))
  for (let round = -Math.min(warmUps, mostRounds); round < Math.min(rounds, mostRounds); round++) {
    const prepared = await prepare()
    for (const [name, work] of Object.entries(entries)) {
      const time = await timed(() => work(prepared))
      if (round >= 0) times[name].push(time)
    }
    if (round >= -1) afterRound()
  }
  return Object.fromEntries(Object.entries(times).map(([name, values]) => [name, median(values)]))
}

/** Runs `count` jobs, with one under way in each lane. */
export async function inLanes(lanes, count: number, job) {
  let next = 0
  await Promise.all(
    lanes.map(async (lane) => {
      while (next < count) await job(next++, lane)
    }),
  )
}

export async function bytesOf(answer: Promise<Response>) {
  const response = await answer
  if (!response.ok) throw new Error(await response.text())
  return new Uint8Array(await response.arrayBuffer())
}

export const render = (server, body, format = 'png') =>
  bytesOf(fetch(`${server.url}/v1/render?format=${format}`, { method: 'POST', body }))

export const round = (value: number) => Number(value.toPrecision(3)).toLocaleString('en-US')

export function table(title: string, head: string[], rows: unknown[][]) {
  const line = (cells) => `| ${cells.map((cell) => (typeof cell === 'number' ? round(cell) : cell)).join(' | ')} |`
  console.log(`\n## ${title}\n\n${[head, head.map(() => '---'), ...rows].map(line).join('\n')}`)
}
