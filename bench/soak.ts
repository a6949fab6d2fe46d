// npm run soak [-- --requests N --runtime Node|workerd]
// Mixed requests, a tenth of them hostile, on Node and then on workerd. Exits 1 on any fault.
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { parseArgs } from 'node:util'
import { createRenderer } from '../dist/index.js'
import { hostile } from '../test/support/hostile.ts'
import { create, text, update } from '../test/support/messages.ts'
import { pixelsOf } from '../test/support/pixels.ts'
import { startNode } from '../test/support/processes.ts'
import { examples, inLanes, median, round, table, timed } from './measure.ts'
import { startProbedWorker } from './probe.ts'

const { values: flags } = parseArgs({ options: { requests: { type: 'string' }, runtime: { type: 'string' } } })
const REQUESTS = Number(flags.requests ?? 10_000)
const CONNECTIONS = 50
const STRETCHES = 10
/** Memory is flat if the last stretches end no higher than this many times the early ones. */
const FLAT = 1.25

const FORMATS = ['png', 'html', 'json', 'text', 'png', 'email', 'svg', 'html', 'json']
const MARKS = 200

const attacks = hostile.map(([name, make, limit]) => {
  const body = make()
  return { name, limit, body: typeof body === 'string' ? body : JSON.stringify(body) }
})

/** An official example, under a line that tells this request from those around it. */
const marked = (mark) =>
  JSON.stringify([
    create({ surfaceId: 'mark' }),
    update([text('root', `Request ${mark} ends`)], 'mark'),
    ...JSON.parse(examples[mark % examples.length]).messages,
  ])

const digest = (format, bytes) =>
  createHash('sha256')
    .update(format === 'png' ? pixelsOf(bytes).data : bytes)
    .digest('hex')

/** Pictures cannot be searched for their mark, so each is drawn alone beforehand. */
const alone = { png: [], svg: [] }
const renderer = createRenderer()
for (let mark = 0; mark < MARKS; mark++) {
  alone.png.push(digest('png', (await renderer.png(marked(mark))).png))
  alone.svg.push(digest('svg', (await renderer.svg(marked(mark))).svg))
}

/** Sends one request, and says what was wrong with its answer. */
async function faultOf(server, at) {
  if (at % 10 === 9) {
    const { name, limit, body } = attacks[Math.floor(at / 10) % attacks.length]
    const response = await server.post('/v1/render?format=png', body)
    const answer = await response.text()
    return response.status === (limit ? 413 : 200)
      ? undefined
      : `${name}: status ${response.status}, ${answer.slice(0, 200)}`
  }
  const format = FORMATS[at % 10]
  const mark = format in alone ? (at + Math.floor(at / MARKS)) % MARKS : at
  const response = await server.post(`/v1/render?format=${format}`, marked(mark))
  const bytes = Buffer.from(await response.arrayBuffer())
  if (!response.ok) return `${format}: status ${response.status}, ${bytes.subarray(0, 200)}`
  const own =
    format in alone
      ? digest(format, bytes) === alone[format][mark]
      : [...new Set(String(bytes).match(/Request \d+ ends/g))].join() === `Request ${mark} ends`
  return own ? undefined : `${format}: request ${at} got another's answer`
}

async function soak(runtime, server, megabytes) {
  const faults = []
  const memory = []
  const size = Math.ceil(REQUESTS / STRETCHES)
  const time = await timed(async () => {
    for (let from = 0; from < REQUESTS; from += size) {
      await inLanes(Array(CONNECTIONS).fill(), Math.min(size, REQUESTS - from), async (at) => {
        const fault = await faultOf(server, from + at).catch((error) => `request ${from + at}: ${error.cause ?? error}`)
        if (fault) faults.push(fault)
      })
      memory.push(await megabytes())
      console.error(`${runtime}: ${from + size} requests, ${faults.length} faults, ${round(memory.at(-1))} MB`)
    }
  })
  await server.stop()
  const [early, late] = [median(memory.slice(1, 4)), median(memory.slice(-3))]
  if (late > early * FLAT) faults.push('memory grew')
  for (const fault of new Set(faults)) console.error(`${runtime}: ${fault}`)
  if (faults.length) process.exitCode = 1
  return [runtime, REQUESTS, time / 1000, faults.length, early, late]
}

const rows = []
if (flags.runtime !== 'workerd') {
  const node = await startNode(['--quiet'])
  const resident = () => Number(execFileSync('ps', ['-o', 'rss=', '-p', `${node.child.pid}`])) / 1000
  rows.push(await soak('Node', node, resident))
}
if (flags.runtime !== 'Node') {
  const worker = await startProbedWorker()
  rows.push(await soak('workerd', worker, worker.live))
}
table('Soak', ['Runtime', 'Requests', 'Seconds', 'Faults', 'Early, MB', 'Late, MB'], rows)
