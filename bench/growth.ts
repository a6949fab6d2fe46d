import { createRenderer } from '../dist/index.js'
import { column, surface, text } from '../test/support/messages.ts'
import { race, render, table } from './measure.ts'
import { startProbedWorker } from './probe.ts'

/** Rows of nine labels: ten components to a row. */
function grid(components: number) {
  const rows = Array.from({ length: components / 10 }, (_, row) => {
    const cells = Array.from({ length: 9 }, (_, cell) =>
      text(`r${row}c${cell}`, `${100 + row * 9 + cell}`, { weight: 1 }),
    )
    return [{ id: `r${row}`, component: 'Row', children: cells.map(({ id }) => id) }, ...cells]
  })
  return JSON.stringify(surface(column(...rows)))
}

export async function growth() {
  const renderer = createRenderer()
  const worker = await startProbedWorker()
  const rows = []
  await render(worker, grid(10), 'png&scale=1')
  const resting = await worker.live()
  for (const count of [10, 100, 1000]) {
    const body = grid(count)
    const draw = { html: () => renderer.json(body), png: () => renderer.png(body, { scale: 1 }) }
    const times = await race(draw, { warmUps: 20, rounds: 15 })
    const [{ surfaces }, { width, height }] = [await draw.html(), await draw.png()]
    const peak = await worker.peakOf(() => render(worker, body, 'png&scale=1'))
    rows.push([count, surfaces[0].html.length / 1000, times.html, (width * height) / 1e6, times.png, peak - resting])
  }
  await worker.stop()
  table('Growth', ['Components', 'HTML, KB', 'HTML, ms', 'PNG, megapixels', 'PNG, ms', 'PNG, MB over rest'], rows)
}
