import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT, scratch, startNode, startWorker } from '../test/support/processes.ts'
import { examples, median, render, round, table, timed } from './measure.ts'
import { wrangler } from './workerd.ts'

const STARTS = 5

async function firstRequests(startServer) {
  const times = { html: [], png: [] }
  for (let start = 0; start < STARTS; start++) {
    const server = await startServer()
    for (const format in times) times[format].push(await timed(() => render(server, examples[0], format)))
    await server.stop()
  }
  return Object.values(times).map(median)
}

/** Milliseconds of CPU that the Worker's modules take to load. */
function startUp() {
  const file = join(scratch(), 'start.cpuprofile')
  wrangler('check', 'startup', '--outfile', file)
  const { nodes, samples, timeDeltas } = JSON.parse(readFileSync(file, 'utf8'))
  const idle = nodes.find(({ callFrame }) => callFrame.functionName === '(idle)')?.id
  return samples.reduce((sum, id, at) => sum + (id === idle ? 0 : timeDeltas[at] / 1000), 0)
}

export async function start() {
  table(
    'First requests after a start',
    ['Runtime', 'HTML, ms', 'Then a PNG, ms'],
    [
      ['Node', ...(await firstRequests(startNode))],
      ['workerd', ...(await firstRequests(startWorker))],
    ],
  )
  const [, plain, zipped] = /Total Upload: ([\d.]+) KiB \/ gzip: ([\d.]+) KiB/.exec(wrangler('deploy', '--dry-run'))
  const assets = readdirSync(join(ROOT, 'dist/assets'), { recursive: true })
    .map((file) => statSync(join(ROOT, 'dist/assets', file)))
    .filter((entry) => entry.isFile())
  table(
    'The Worker',
    ['What', 'Ours', "Cloudflare's limit"],
    [
      ['Script and wasm', `${round(plain / 1024)} MiB (${round(zipped / 1024)} gzipped)`, '64 MiB'],
      ['Start-up', `${round(median(Array.from({ length: STARTS }, startUp)))} ms`, '1,000 ms'],
      ['Static files', assets.length, '20,000'],
      ['Largest static file', `${round(Math.max(...assets.map(({ size }) => size)) / 2 ** 20)} MiB`, '25 MiB'],
    ],
  )
}
