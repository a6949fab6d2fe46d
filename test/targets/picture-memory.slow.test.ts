import { execFileSync } from 'node:child_process'
import { createRenderer } from 'a2ui-ssr'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { codes, column, hello, surface, text } from '../support/messages.ts'
import { quarters, toJpeg } from '../support/photos.ts'
import { dataUri, pixelsOf, samePixels } from '../support/pixels.ts'
import { ROOT, startWorker } from '../support/processes.ts'

const photo = (id, width, height) => ({
  id,
  component: 'Image',
  url: dataUri('image/jpeg', toJpeg(quarters(width, height))),
})

test('no codec outlives its picture', () => {
  // It must be the first codec of its process.
  const program = `
    import { createRenderer } from 'a2ui-ssr'
    const instances = []
    const renderer = createRenderer()
    const input = ${JSON.stringify(hello)}
    await renderer.png(input)
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct: (Instance, given) => instances[instances.push(new WeakRef(new Instance(...given))) - 1].deref(),
    })
    await renderer.jpeg(input)
    await renderer.webp(input)
    await new Promise(setImmediate)
    gc()
    console.log(instances.map((instance) => (instance.deref() ? 'kept' : 'gone')).join())`
  const flags = ['--expose-gc', '--input-type=module', '--eval', program]
  expect(execFileSync(process.execPath, flags, { cwd: ROOT, encoding: 'utf8' }).trim()).toBe('gone,gone')
})

test.each(['satori', 'takumi'] as const)('%s draws pictures at once as it draws each alone', async (engine) => {
  const renderer = createRenderer({ engine })
  const lines = (count) => Array.from({ length: count }, (_, at) => text(`t${at}`, `Line ${at} of ${count}`))
  const jobs = [9, 2, 6, 1].flatMap((count) => [
    () => renderer.png(surface(column(...lines(count)))),
    () => renderer.png(surface(column(...lines(count))), { height: 60 * count, background: 'transparent' }),
    () => renderer.png(surface(column(photo('photo', 64, 32), ...lines(count))), { theme: 'dark' }),
    () => renderer.webp(surface(column(...lines(count))), { scale: 1 }),
  ])
  const alone = []
  for (const job of jobs.toReversed()) alone.unshift(await job())
  expect(await Promise.all(jobs.map((job) => job()))).toEqual(alone)
})

test.each([undefined, 'transparent'])('Takumi draws alike with and without a height, on %s', async (background) => {
  // With no height, its own process writes the file.
  const renderer = createRenderer({ engine: 'takumi' })
  const { png, height } = await renderer.png(hello, { background })
  expect(pixelsOf(png).height).toBe(height)
  expect(samePixels(png, (await renderer.png(hello, { background, height: height / 2 })).png)).toBe(true)
})

describe('in a Worker', () => {
  let worker: Awaited<ReturnType<typeof startWorker>>
  beforeAll(async () => {
    worker = await startWorker()
  })
  afterAll(() => worker.stop())
  const render = async (query, input) => (await worker.post(`/v1/render?envelope&${query}`, input)).json()

  test.each(['jpeg', 'webp'])('a %s has half the pixels of a PNG, and says so', async (format) => {
    const { width, height, warnings } = await render(`format=${format}&height=2000`, hello)
    expect([width, height, codes(warnings)]).toEqual([691, 2880, ['scale_lowered']])
    expect(warnings[0].message).toMatch(/from 2 to 1.44, since in a Worker/)
    expect((await render(`format=${format}&height=1000`, hello)).warnings).toEqual([])
    expect(await createRenderer()[format](hello, { height: 2000 })).toMatchObject({ width: 960, warnings: [] })
  })

  test('a large photo is kept as it is when alone, and scaled down beside another', async () => {
    const large = photo('large', 1600, 1200)
    const svgOf = async (...images) => (await render('format=svg&width=800', surface(column(...images)))).svg
    expect((await svgOf(large)).includes(large.url)).toBe(true)
    const crowded = await svgOf(large, photo('small', 64, 32))
    expect([crowded.includes(large.url), crowded.split('data:image/jpeg').length - 1]).toEqual([false, 2])
  })
})
