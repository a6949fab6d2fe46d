import { expect, test } from 'vitest'
import { createRenderer } from '../../src/entries/node.ts'
import { imagesService } from '../../src/platform/images-service.ts'
import { nodePlatform } from '../../src/platform/node.ts'
import { rendererOf } from '../../src/render/renderer.ts'
import { resolveConfig } from '../../src/settings/config.ts'
import { column, surface } from '../support/messages.ts'
import { CMYK_JPEG, HEIC, quarters, quartersIn, toAvif, toJpeg, toPng, toWebp } from '../support/photos.ts'
import { countColor, dataUri } from '../support/pixels.ts'

const image = (bytes, props = {}) => ({ id: 'root', component: 'Image', url: dataUri('image/jpeg', bytes), ...props })
async function draw(bytes, renderer = createRenderer(), props = {}) {
  const { png, warnings } = await renderer.png(surface([image(bytes, { fit: 'contain', ...props })]), { scale: 1 })
  return { png, seen: quartersIn(png), warnings: warnings.map(({ message }) => message) }
}

test.each(Object.entries({ toJpeg, toPng, toWebp }))('all 8 orientations are honoured: %s', async (_, encode) => {
  const seen = []
  for (let orientation = 1; orientation <= 8; orientation++)
    seen.push((await draw(await encode(quarters(), orientation))).seen)
  expect(seen).toEqual(['RGBK', 'GRKB', 'KBGR', 'BKRG', 'RBGK', 'BRKG', 'KGBR', 'GKRB'])
})

test('AVIF and CMYK JPEG draw', async () => {
  expect(await draw(await toAvif(quarters()))).toMatchObject({ seen: 'RGBK', warnings: [] })
  expect(await draw(CMYK_JPEG)).toMatchObject({ seen: 'RRRR', warnings: [] })
})

test("a phone's photo is scaled down to its box", { timeout: 60_000 }, async () => {
  const photo = Buffer.concat([toJpeg(quarters(4032, 3024), 6)], 8_000_000)
  const renderer = createRenderer({ imageHosts: ['cdn.example'], fetch: async () => new Response(photo) })
  const { png, ...rest } = await draw([], renderer, { url: 'https://cdn.example/a.jpg' })
  expect(rest).toEqual({ seen: 'BRKG', warnings: [] })
  expect(countColor(png, [255, 0, 0], 40) / (75 * 100)).toBeCloseTo(1, 1)
})

test('an image counts once however often it is used, and only its copies add up', async () => {
  const file = toPng(quarters(100, 100))
  const many = surface(
    column(...Array.from({ length: 30 }, (_, at) => image(file, { id: `i${at}`, variant: 'avatar' }))),
  )
  const limits = { images: 1, decodedPixels: 10_000, totalImagePixels: 10_000, totalImageBytes: file.length }
  expect((await createRenderer({ limits }).png(many, { scale: 1 })).warnings).toEqual([])
  const { warnings } = await createRenderer({ limits: { imageCopyBytes: 5_000 } }).png(many, { scale: 1 })
  expect(warnings[0].message).toContain('imageCopyBytes')
})

test('a warning gives the true reason, and the next image is unharmed', async () => {
  const renderer = createRenderer({ limits: { imagePixels: 70_000 } })
  const good = toJpeg(quarters(256, 256), 3)
  const cut = (bytes) => bytes.subarray(0, bytes.length - 40)
  for (const [bytes, reason] of [
    [HEIC, 'HEIC'],
    [toPng(quarters(300, 300)), 'too large: 300 × 300'],
    [good.subarray(0, 1500), 'corrupt or incomplete JPEG'],
    [toJpeg(quarters(256, 256)).subarray(0, 1500), 'corrupt or incomplete JPEG'],
    [cut(await toAvif(quarters())), 'corrupt or incomplete AVIF'],
    [cut(cut(await toWebp(quarters()))), 'corrupt or incomplete WebP'],
    ['<!DOCTYPE html><p>Sign in', 'web page'],
    ['II*\0 and so on', 'TIFF'],
  ]) {
    expect((await draw(bytes, renderer)).warnings).toEqual([expect.stringContaining(reason as string)])
    expect((await draw(good, renderer)).seen).toBe('KBGR')
  }
})

test('where memory is scarce, an AVIF counts for more than a JPEG', async () => {
  const platform = { ...nodePlatform(), scarceMemory: true }
  const renderer = rendererOf(resolveConfig({ limits: { imagePixels: 3_000 } }, platform))
  expect((await draw(toJpeg(quarters()), renderer)).warnings).toEqual([])
  expect((await draw(await toAvif(quarters()), renderer)).warnings).toEqual([expect.stringContaining('counts 2 times')])
})

test('an Images binding gets only what is beyond the Worker, and its failure is a warning', async () => {
  const asked = []
  let answer = async () => ({ response: () => new Response(toJpeg(quarters())) })
  const binding = { input: () => ({ transform: (size) => asked.push(size) && { output: () => answer() } }) }
  const platform = { ...nodePlatform(), ...imagesService(binding) }
  const renderer = rendererOf(resolveConfig({ limits: { imagePixels: 5_000 } }, platform))
  for (const bytes of [toPng(quarters()), toPng(quarters(200, 100)), HEIC])
    expect(await draw(bytes, renderer)).toMatchObject({ seen: 'RGBK', warnings: [] })
  expect(asked).toMatchObject([
    { width: 200, height: 100 },
    { width: 960, height: 720 },
  ])
  answer = () => Promise.reject(new Error('quota'))
  expect((await draw(HEIC, renderer)).warnings).toEqual([expect.stringMatching(/Images service.*quota/)])
})
