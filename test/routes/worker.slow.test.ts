import { readFileSync } from 'node:fs'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { DIAGRAMS, fenced } from '../support/diagrams.ts'
import { column, hello, officialExamples, surface, text, update } from '../support/messages.ts'
import { CMYK_JPEG, quarters, toAvif, toJpeg } from '../support/photos.ts'
import { dataUri, pixelsOf, samePixels } from '../support/pixels.ts'
import { startWorker } from '../support/processes.ts'
import { RED_JPEG, RED_WEBP } from '../support/red-images.ts'
import { expectSamePixelsAsNode } from '../support/same-as-node.ts'

let worker: any
beforeAll(async () => {
  worker = await startWorker(['--test-scheduled'])
})
afterAll(() => worker?.stop())

const photos = [CMYK_JPEG, toJpeg(quarters(), 6), await toAvif(quarters())].map((bytes) => dataUri('image/jpeg', bytes))

const inputs = [
  ...officialExamples('v0_9').slice(-3),
  ...['kitchen-sink', 'scripts'].map((name) => ({
    name,
    body: readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8'),
  })),
  {
    name: 'images',
    body: JSON.stringify(
      surface(
        column(...[RED_WEBP, RED_JPEG, ...photos].map((url, index) => ({ id: `i${index}`, component: 'Image', url }))),
      ),
    ),
  },
]

test("workerd's pixels equal Node's", () => expectSamePixelsAsNode(worker, inputs))

test("workerd's pixels equal Node's for the specification's examples", () =>
  expectSamePixelsAsNode(worker, officialExamples('v0_9')))

test("workerd's diagrams equal Node's", () =>
  expectSamePixelsAsNode(
    worker,
    Object.entries(DIAGRAMS).map(([name, source]) => ({ name, body: surface([text('root', fenced(source))]) })),
  ))

test("workerd's PDF equals Node's", async () => {
  const { body } = inputs.find(({ name }) => name === 'scripts')
  const { pdf } = await createRenderer().pdf(body)
  const response = await worker.post('/v1/render?format=pdf', body)
  expect(response.headers.get('content-type')).toBe('application/pdf')
  expect(Buffer.from(await response.arrayBuffer()).equals(pdf)).toBe(true)
})

test.each(['jpeg', 'webp'])("workerd's %s equals Node's, with photos and without", async (format) => {
  for (const body of [hello, JSON.parse(inputs.at(-1).body)]) {
    const result = await createRenderer()[format](body, { scale: 1 })
    const response = await worker.post(`/v1/render?format=${format}&scale=1`, body)
    expect(response.headers.get('content-type')).toBe(`image/${format}`)
    expect(Buffer.from(await response.arrayBuffer()).equals(result[format])).toBe(true)
  }
})

test('requests that overlap each get their own picture', async () => {
  const draw = async ({ body }) => (await worker.post('/v1/render?format=png&scale=1', body)).arrayBuffer()
  const together = await Promise.all(inputs.map(draw))
  for (const [index, input] of inputs.entries()) expect(samePixels(together[index], await draw(input))).toBe(true)
})

test('in workerd, snapshots are kept in R2', async () => {
  const { id } = await (await worker.post('/v1/snapshots', hello)).json()
  const { urls } = await (
    await worker.post(`/v1/snapshots/${id}/messages?expiresIn=600`, update([text('root', 'Later')]))
  ).json()
  expect(await (await fetch(urls.text)).text()).toBe('Later\n')
  expect((await fetch(`${worker.url}/__scheduled`)).status).toBe(200)
  expect(pixelsOf(await (await fetch(urls.png)).arrayBuffer()).width).toBe(960)
})

test('under a name other than localhost, it refuses to render without a key', async () => {
  const deployed = await startWorker(['--local-upstream', 'cards.example'])
  const response = await deployed.post('/v1/render', hello)
  const { error } = await response.json()
  await deployed.stop()
  expect([response.status, error.code]).toEqual([401, 'key_not_configured'])
})
