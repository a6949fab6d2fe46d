import { once } from 'node:events'
import { createServer } from 'node:http'
import { LARGEST_QUERY, largest, photos } from './largest.ts'
import { bytesOf, examples, overExamples, render, table } from './measure.ts'
import { startProbedWorker } from './probe.ts'

export async function memory() {
  const images = createServer((request, response) => response.end(photos[request.url.slice(1)]))
  await once(images.listen(0, '127.0.0.1'), 'listening')
  const worker = await startProbedWorker({ A2UI_IMAGE_HOSTS: '127.0.0.1' })
  await render(worker, examples[0], 'html')
  const rows = [['At rest, after HTML', await worker.live()]]
  await overExamples((body) => render(worker, body))()
  rows.push(['At rest, after a PNG of each example', await worker.live()])

  // With 58 slices Satori's instance is kept after layout, and with more it is let go.
  const peaks = []
  for (const slices of [58, undefined]) {
    const body = largest((index) => `http://127.0.0.1:${images.address().port}/${index}`, slices)
    const draw = async () => {
      const response = await worker.post(`/v1/render?${LARGEST_QUERY}`, body)
      await bytesOf(response)
      if (response.headers.get('A2UI-Warnings') !== '0') throw new Error('The largest picture was not drawn whole.')
    }
    peaks.push(await worker.peakOf(draw))
  }
  rows.push(['Peak of the largest picture', Math.max(...peaks)], ['At rest, after it', await worker.live()])
  await worker.stop()
  images.close()
  table('Memory in workerd, against 128 MB', ['When', 'MB'], rows)
}
