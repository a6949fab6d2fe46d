import type { Source } from '../../../assets/download.ts'
import type { Platform } from '../../../platform/platform.ts'
import { dataUri } from '../../../shared/base64.ts'
import type { Bytes } from '../../../shared/bytes.ts'
import { A2uiError, clip } from '../../../shared/diagnostics.ts'
import { describeLimit } from '../../../shared/limits.ts'
import type { Pixels, Size } from '../engine.ts'
import { ImageError } from '../image-error.ts'
import { encodePng, toScanlines } from '../png.ts'
import { rasterise } from '../resvg.ts'
import { drawSvgImage } from '../svg-image.ts'
import type { Allowance } from './allowance.ts'
import { encodePhoto, withPixels } from './codecs.ts'
import { corrupt, type Header, heicRefused, readHeader, uprightSize } from './header.ts'
import { shrinkUpright } from './shrink.ts'

/** An upright PNG or JPEG that is known to draw. */
export interface Vetted {
  uri: string
  bytes: number
  pixels: number
  /** In CSS pixels. An engine lays the image out by this, since its data may be of another size. */
  ownSize: [width: number, height: number]
}

type Drawable = Omit<Vetted, 'ownSize'>

/** An SVG can claim any size. */
const MAX_SVG_SIDE = 4_000
/** An SVG is drawn at our own size, whatever size it claims. */
const SVG_PIXELS = 400_000
/** No engine is given a larger image. */
const MAX_DRAWN_PIXELS = 2_100_000
/** In a Worker, for each of several. resvg cannot reuse all that one image has freed for the next. */
const MAX_CROWDED_PIXELS = 1_100_000
/** Up to this, an image that was not a JPEG stays lossless. */
const MAX_LOSSLESS_PIXELS = 250_000
/** A heavier file goes to the Images service, where there is one. */
const HEAVY_BYTES = 4_000_000

const drawable = (type: string, bytes: Uint8Array, pixels: number): Drawable => ({
  uri: dataUri(`image/${type}`, bytes),
  bytes: bytes.length,
  pixels,
})

/** resvg skips an image that it cannot decode, which would leave a hole where a placeholder belongs. */
const drawsSomething = (platform: Platform, uri: string): Promise<boolean> =>
  rasterise(
    platform,
    `<svg xmlns="http://www.w3.org/2000/svg" width="32" height="32"><image width="32" height="32" preserveAspectRatio="none" href="${uri}"/></svg>`,
    {},
    ({ pixels }) => pixels.some(Boolean),
  ).catch(() => false)

function isOpaque({ data }: Pixels): boolean {
  for (let at = 3; at < data.length; at += 4) if (data[at] !== 255) return false
  return true
}

function mostPixels({ share }: Allowance, { platform, budget }: Source): number {
  const crowded = platform.scarceMemory && share < 1
  return Math.min(crowded ? MAX_CROWDED_PIXELS : MAX_DRAWN_PIXELS, share * budget.limits.totalImagePixels)
}

/** The factor at which an upright image still covers its box, within its share of the picture's pixels. */
function factorOf({ width, height }: Size, room: Allowance, source: Source): number {
  const pixels = mostPixels(room, source)
  return Math.min(1, Math.max(room.width / width, room.height / height), Math.sqrt(pixels / (width * height)))
}

/** For each pixel, decoding takes up to 14 bytes for a JPEG, 25 for an AVIF, and 43 for one with transparency. */
function weightOf({ format, cmyk, alphaPlane }: Header, { scarceMemory }: Platform): number {
  if (!scarceMemory) return 1
  return alphaPlane ? 4 : format === 'AVIF' || cmyk ? 2 : 1
}

async function prepare(bytes: Bytes, header: Header, room: Allowance, source: Source): Promise<Drawable> {
  const { platform, budget } = source
  const { format, width, height, orientation, cmyk } = header
  const pixels = width * height
  if (format === 'HEIC') throw heicRefused()
  const weight = weightOf(header, platform)
  if (pixels * weight > budget.limits.imagePixels) {
    const size = `${width} × ${height}${weight > 1 ? `, which in this kind of ${format} counts ${weight} times,` : ''}`
    const limit = describeLimit(budget.limits, 'imagePixels')
    throw new ImageError(`it is too large: ${size} is over ${limit}. Send a smaller one, or raise the limit`)
  }
  budget.spend('decodedPixels', pixels)
  const factor = factorOf(uprightSize(header, orientation), room, source)
  const light =
    pixels <= mostPixels(room, source) &&
    bytes.length <= room.share * budget.limits.totalImageBytes &&
    // An engine decodes an image again for each use.
    (room.uses === 1 || factor === 1)
  if (light && orientation === 1 && !cmyk && (format === 'PNG' || format === 'JPEG')) {
    const kept = drawable(format.toLowerCase(), bytes, pixels)
    if (await drawsSomething(platform, kept.uri)) return kept
  }
  const small = await withPixels(platform, bytes, header, (decoded, premultiplied) =>
    shrinkUpright(decoded, factor, orientation, premultiplied),
  )
  const drawn = small.width * small.height
  const lossless = format !== 'JPEG' && drawn <= MAX_LOSSLESS_PIXELS
  return lossless || !isOpaque(small)
    ? drawable('png', await encodePng(platform, toScanlines(small, true)), drawn)
    : drawable('jpeg', await encodePhoto(platform, small), drawn)
}

/** What a Worker cannot decode, its Images service scales down and turns upright. The answer is vetted like any image. */
async function prepareAnywhere(bytes: Bytes, header: Header, room: Allowance, source: Source): Promise<Drawable> {
  const { platform, budget } = source
  const { format, width, height, orientation } = header
  const beyondUs =
    format === 'HEIC' ||
    width * height * weightOf(header, platform) > budget.limits.imagePixels ||
    bytes.length > HEAVY_BYTES
  if (!beyondUs || !platform.scaleImage) return prepare(bytes, header, room, source)
  const upright = uprightSize(header, orientation)
  const factor = factorOf(upright, room, source)
  const side = (length: number): number => Math.max(1, Math.floor(length * factor))
  const type = format === 'JPEG' || format === 'HEIC' ? 'image/jpeg' : 'image/webp'
  const scaled = await platform.scaleImage(bytes, side(upright.width), side(upright.height), type).catch((error) => {
    throw new ImageError(
      `the Images service could not convert it (${clip(String(error?.message), 120)}). Send a smaller JPEG`,
    )
  })
  return prepare(scaled, readHeader(scaled), room, source)
}

export async function vet(bytes: Bytes, room: Allowance, source: Source): Promise<Vetted> {
  const { budget } = source
  const header = readHeader(bytes)
  const { width, height } = uprightSize(header, header.orientation)
  try {
    if (header.format === 'SVG') {
      budget.spend('totalImagePixels', SVG_PIXELS)
      const shrink = Math.min(1, MAX_SVG_SIDE / Math.max(width, height))
      const png = await drawSvgImage(source, bytes, header)
      return { ...drawable('png', png, SVG_PIXELS), ownSize: [width * shrink, height * shrink] }
    }
    const prepared = await prepareAnywhere(bytes, header, room, source)
    budget.spend('totalImagePixels', prepared.pixels)
    return { ...prepared, ownSize: [width, height] }
  } catch (error) {
    throw error instanceof A2uiError || error instanceof ImageError ? error : corrupt(header.format)
  }
}
