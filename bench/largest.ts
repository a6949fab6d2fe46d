// The inputs that take the most memory to draw: every limit that a Worker has on a picture, reached at once.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import sharp from 'sharp'
import { WORKER_LIMITS } from '../src/platform/worker-limits.ts'
import { resolveLimits } from '../src/shared/limits.ts'
import { column, surface, text } from '../test/support/messages.ts'
import { ROOT } from '../test/support/processes.ts'

const limits = resolveLimits({}, WORKER_LIMITS)
const LINE = 100

/** A progressive JPEG with full colour, which costs more to decode than any other kind, padded to `bytes`. */
async function photo(pixels: number, bytes: number) {
  const side = Math.floor(Math.sqrt(pixels))
  const noise = { type: 'gaussian', mean: 128, sigma: 40 } as const
  const speckles = await sharp({ create: { width: 200, height: 200, channels: 3, background: 'grey', noise } })
    .png()
    .toBuffer()
  const jpeg = await sharp(speckles).resize(side).jpeg({ progressive: true, chromaSubsampling: '4:4:4' }).toBuffer()
  return Buffer.concat([jpeg], Math.floor(bytes))
}

/** `alone` and `crowded` are the largest that reach an engine as they are. `camera` is the largest that is decoded. */
export const photos = {
  alone: await photo(2_100_000, limits.totalImageBytes),
  crowded: await photo(1_100_000, limits.totalImageBytes / 5),
  camera: await photo(limits.imagePixels, limits.downloadBytes / 3),
}

const { families } = JSON.parse(readFileSync(join(ROOT, 'dist/assets/fonts/index.json'), 'utf8'))
const slicesOf = (id, script) =>
  Object.values(families.find((family) => family.id === id).slices)
    .map((characters: string) => characters.match(script) ?? [])
    .filter((characters) => characters.length > 50)
const slices = [...slicesOf('noto-sans-sc', /[\u4e00-\u9fff]/g), ...slicesOf('noto-sans-kr', /[\uac00-\ud7a3]/g)]

/** No character comes twice, and they are spread over `sliceCount` font slices, in both weights. */
export function largest(urls: string[], sliceCount = limits.fontSlices, imageProps = {}) {
  const character = (index) => {
    const slice = slices[index % sliceCount]
    return slice[Math.floor(index / sliceCount) % slice.length]
  }
  const paragraphs = Array.from({ length: Math.floor(limits.pictureTextLength / 5 / LINE) }, (_, row) => {
    const words = Array.from({ length: LINE }, (_, at) => character(row * LINE + at)).join('')
    return text(`t${row}`, row % 2 ? words : `**${words}**`)
  })
  const images = urls.map((url, index) => ({ id: `i${index}`, component: 'Image', url, ...imageProps }))
  return surface(column(...images, ...paragraphs))
}

/** As many elements and characters as a PDF may have. Each line is two elements, and the fonts cost under 300. */
export function longestReport() {
  const lines = (limits.pdfElements - 300) / 2
  const words = (line) => `**${line}** ${'word '.repeat(limits.pdfTextLength / lines / 5 - 1)}`
  return surface(column(...Array.from({ length: lines }, (_, line) => text(`t${line}`, words(line)))))
}

export const LARGEST_QUERY = `locale=zh&width=800&height=${limits.pixels / 800}&scale=1`
