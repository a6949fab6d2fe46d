import { percentDifferent } from '../test/support/pixels.ts'
import { startWorker } from '../test/support/processes.ts'
import { BUILT, buildContenders } from './build.ts'
import { overHttp } from './http.ts'
import { startLit } from './lit.ts'
import { bytesOf, examples, median, overEach, race, round, table } from './measure.ts'
import { nodeOnly, short } from './settings.ts'
import { unseen } from './traffic.ts'

/** HTML is too quick to time in one pass over the examples. */
const PASSES = { png: 1, pngByTakumi: 1, plain: 1, takumi: 1, html: 10, core: 10 }
const countOf = (name) => PASSES[name] * examples.length

async function perExample(entry, deliver = async (inputs) => inputs) {
  const entries = Object.fromEntries(Object.keys(PASSES).map((name) => [name, entry(name)]))
  const times = await race(entries, { prepare: () => deliver(unseen(countOf('html'))) })
  return Object.fromEntries(Object.entries(times).map(([name, time]) => [name, time / countOf(name)]))
}

async function inWorkerd() {
  const peers = await startWorker([], { cwd: BUILT })
  return perExample(
    (name) => () => bytesOf(fetch(`${peers.url}/${name}?count=${countOf(name)}`)),
    (inputs) => bytesOf(peers.post('/', inputs.map(String))),
  ).finally(() => peers.stop())
}

const faster = (ours, theirs) => [ours, theirs, `${round(theirs / ours)} times as fast`]
const slower = (ours, theirs) => [ours, theirs, `${round(ours / theirs)} times its time`]

async function withoutHttp(lit) {
  const contenders = await buildContenders()
  const runtimes = {
    Node: await perExample((name) => (inputs) => overEach(contenders[name])(inputs.slice(0, countOf(name)))),
    ...(!nodeOnly && { workerd: await inWorkerd() }),
  }
  const sizes = { png: [], plain: [], takumi: [], lit: [] }
  const differences = []
  for (const example of examples) {
    const pictures = { lit: await lit.shooters[0](example) }
    for (const name of ['png', 'plain', 'takumi']) pictures[name] = await contenders[name](example)
    for (const name in sizes) sizes[name].push(pictures[name].length / 1000)
    differences.push(percentDifferent(pictures.png, pictures.plain))
  }

  const rows = Object.entries(runtimes).flatMap(([runtime, times]) => [
    [runtime, 'PNG, `engine=takumi`', 'our default', ...faster(times.pngByTakumi, times.png), ''],
    [runtime, 'PNG', 'plain Satori and resvg', ...faster(times.png, times.plain), '3 times as fast'],
    [runtime, 'PNG', 'plain Takumi in wasm', ...slower(times.png, times.takumi), 'at most 2'],
    [runtime, 'HTML', 'bare web_core', ...slower(times.html, times.core), 'at most 1.5'],
  ])
  table('Without HTTP', ['Runtime', 'Ours', 'Against', 'Ours, ms', 'Theirs, ms', 'Ratio', 'Goal'], rows)
  table('Median PNG, KB', ['Ours', 'Plain Satori and resvg', 'Takumi', 'Lit'], [Object.values(sizes).map(median)])
  console.log(
    `\nOurs against plain Satori and resvg: ${round(median(differences))}% of pixels differ at the median, and ${round(Math.max(...differences))}% at worst.`,
  )
}

export async function speed() {
  const lit = await startLit(1)
  try {
    await overHttp(lit)
    if (!short) await withoutHttp(lit)
  } finally {
    await lit.stop()
  }
}
