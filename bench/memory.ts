import { once } from 'node:events'
import { createServer } from 'node:http'
import { surface, text } from '../test/support/messages.ts'
import { LARGEST_QUERY, largest, longestReport, photos } from './largest.ts'
import { bytesOf, table } from './measure.ts'
import { startProbedWorker } from './probe.ts'
import { unseen } from './traffic.ts'

const MIX = [
  'pdf',
  'email',
  'svg',
  ...['takumi', 'satori'].flatMap((engine) => ['jpeg', 'webp', 'png'].map((format) => `${format}&engine=${engine}`)),
]
/** A Worker never unloads a library, so each later figure includes all three. */
const TYPESET = surface([
  text('root', '$$ \\sqrt{g h} $$\n\n```js\nlet a = 1\n```\n\n```mermaid\ngraph TD\nA --> B\n```'),
])
/** With this many font slices Satori's instance is kept after layout, and with more it is let go. */
const KEPT_SLICES = 58

export async function memory() {
  const images = createServer((request, response) => response.end(photos[request.url.split('/')[1]]))
  await once(images.listen(0, '127.0.0.1'), 'listening')
  const urls = (name, length) =>
    Array.from({ length }, (_, at) => `http://127.0.0.1:${images.address().port}/${name}/${at}`)
  const worker = await startProbedWorker({ A2UI_IMAGE_HOSTS: '127.0.0.1' })
  const render = (query, body) => bytesOf(worker.post(`/v1/render?format=${query}`, body))
  async function mix() {
    for (const [at, body] of unseen(MIX.length).entries()) await render(MIX[at], String(body))
  }
  async function drawWhole(query, body) {
    const { warnings } = JSON.parse(new TextDecoder().decode(await render(`${query}&${LARGEST_QUERY}&envelope`, body)))
    const lost = warnings.find(({ code }) => code !== 'scale_lowered')
    if (lost) throw new Error(`The largest ${query} was not drawn whole. ${lost.message}`)
  }

  await render('html', String(unseen(1)[0]))
  const rows = [
    ['At rest, after HTML', await worker.live()],
    ['A mix of engines and formats', await worker.peakOf(mix)],
    ['A formula, code and a diagram', await worker.peakOf(() => render('png', JSON.stringify(TYPESET)))],
  ]
  const onePhoto = largest(urls('alone', 1), KEPT_SLICES)
  for (const [name, query, body] of [
    ['PNG with one photo', 'png', onePhoto],
    ['PNG with five photos', 'png', largest(urls('crowded', 5), KEPT_SLICES)],
    ['PNG with three photos to scale down, and the most fonts', 'png', largest(urls('camera', 3))],
    ['PNG of a photo at its own size', 'png', largest(urls('camera', 1), KEPT_SLICES, { fit: 'none' })],
    ['PNG by Takumi', 'png&engine=takumi', onePhoto],
    ['JPEG', 'jpeg', onePhoto],
    ['Lossless WebP', 'webp', largest([], KEPT_SLICES)],
    ['PDF with five photos, and the most fonts', 'pdf', largest(urls('crowded', 5))],
    ['PDF of plain words', 'pdf', longestReport()],
  ]) {
    await mix()
    rows.push([`The largest ${name}`, await worker.peakOf(() => drawWhole(query, body))])
  }
  rows.push(['At rest, afterwards', await worker.live()])
  await worker.stop()
  images.close()
  table('Memory in workerd, against 128 MB', ['When', 'MB'], rows)
}
