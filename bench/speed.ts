import { percentDifferent } from '../test/support/pixels.ts'
import { startNode, startWorker } from '../test/support/processes.ts'
import { BUILT, buildContenders } from './build.ts'
import { startLit } from './lit.ts'
import { bytesOf, examples, median, overExamples, race, render, round, table } from './measure.ts'

/** HTML is too quick to time in one pass. */
const PASSES = { png: 1, plain: 1, takumi: 1, html: 10, core: 10 }

async function perExample(entry) {
  const times = await race(
    Object.fromEntries(Object.entries(PASSES).map(([name, passes]) => [name, entry(name, passes)])),
  )
  return Object.fromEntries(Object.entries(times).map(([name, time]) => [name, time / PASSES[name] / examples.length]))
}

const faster = (ours, theirs) => [ours, theirs, `${round(theirs / ours)} times as fast`]
const slower = (ours, theirs) => [ours, theirs, `${round(ours / theirs)} times its time`]

export async function speed() {
  const contenders = await buildContenders()
  const node = await perExample((name, passes) => overExamples(contenders[name], passes))
  const peers = await startWorker([], { cwd: BUILT })
  await bytesOf(peers.post('/', examples.map(String)))
  const workerd = await perExample(
    (name, passes) => () => bytesOf(fetch(`${peers.url}/${name}?passes=${passes}`)),
  ).finally(() => peers.stop())

  const [server, worker, lit] = [await startNode(), await startWorker(), await startLit(1)]
  const http = await race({
    Node: overExamples((body) => render(server, body)),
    workerd: overExamples((body) => render(worker, body)),
    lit: overExamples(lit.shooters[0]),
  })
  const sizes = { png: [], plain: [], takumi: [], lit: [] }
  const differences = []
  for (const example of examples) {
    const pictures = { lit: await lit.shooters[0](example) }
    for (const name of ['png', 'plain', 'takumi']) pictures[name] = await contenders[name](example)
    for (const name in sizes) sizes[name].push(pictures[name].length / 1000)
    differences.push(percentDifferent(pictures.png, pictures.plain))
  }
  await Promise.all([server.stop(), worker.stop(), lit.stop()])

  const rows = Object.entries({ Node: node, workerd }).flatMap(([runtime, times]) => [
    [
      runtime,
      'PNG over HTTP',
      `Lit in Chromium ${lit.version.split('.')[0]}`,
      ...faster(http[runtime] / examples.length, http.lit / examples.length),
      '6 times as fast',
    ],
    [runtime, 'PNG', 'plain Satori and resvg', ...faster(times.png, times.plain), '3 times as fast'],
    [runtime, 'PNG', 'Takumi', ...slower(times.png, times.takumi), 'at most 2'],
    [runtime, 'HTML', 'bare web_core', ...slower(times.html, times.core), 'at most 1.5'],
  ])
  table('Speed', ['Runtime', 'Ours', 'Against', 'Ours, ms', 'Theirs, ms', 'Ratio', 'Goal'], rows)
  table('Median PNG, KB', ['Ours', 'Plain Satori and resvg', 'Takumi', 'Lit'], [Object.values(sizes).map(median)])
  console.log(
    `\nOurs against plain Satori and resvg: ${round(median(differences))}% of pixels differ at the median, and ${round(Math.max(...differences))}% at worst.`,
  )
}
