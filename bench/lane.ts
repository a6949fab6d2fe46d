import { setTimeout } from 'node:timers/promises'
import { squared, tables } from '../test/support/large.ts'
import { hello } from '../test/support/messages.ts'
import { startNode } from '../test/support/processes.ts'
import { bytesOf, median, render, table, timed } from './measure.ts'
import { mostRounds } from './settings.ts'

const [longPdf, longTable] = [tables.Table(250, 8), tables.Table(10_000, 5)].map((input) => JSON.stringify(input))
const [manyWords, word] = [squared(70), hello].map((input) => JSON.stringify(input))
const pdfs = (count) => Array(count).fill(['/v1/render?format=pdf', longPdf])

/** The large requests, and the format of the small ones that are sent beside them. */
const CASES = {
  'Two long PDFs': [pdfs(2), 'png'],
  'Six long PDFs': [pdfs(6), 'png'],
  'A table of 10,000 rows': [[['/v1/render?format=html', longTable]], 'html'],
  'The same, streamed': [[['/v1/stream', longTable]], 'html'],
  'Templates that expand to 5,000 components': [[['/v1/render?format=html', manyWords]], 'html'],
} as const

/** The longest that a small request takes, of those sent one after another until the large ones are answered. */
async function longestWait(server, large, format) {
  let busy = true
  const answers = large.map(([path, body]) => bytesOf(server.post(path, body)))
  const done = Promise.all(answers).finally(() => {
    busy = false
  })
  const times = []
  while (busy) {
    await setTimeout(20)
    times.push(await timed(() => render(server, word, format)))
  }
  await done
  return Math.max(...times)
}

export async function lane() {
  const server = await startNode(['--threads', '2', '--quiet'])
  const rows = []
  for (const [name, [large, format]] of Object.entries(CASES)) {
    await render(server, word, format)
    const waits = []
    while (waits.length < Math.min(3, mostRounds)) waits.push(await longestWait(server, large, format))
    // The first round meets threads that are still starting, which a median would hide.
    rows.push([name, format, median(waits), waits[0]])
  }
  await server.stop()
  table('Small work beside large', ['Large work', 'Small', 'Its longest wait, ms', 'In the first round, ms'], rows)
}
