import type { Platform } from '../../../platform/platform.ts'
import { dataUri } from '../../../shared/base64.ts'
import type { Bytes } from '../../../shared/bytes.ts'
import type { Pixels } from '../engine.ts'
import { ImageError } from '../image-error.ts'
import { rasterise } from '../resvg.ts'
import { CODEC_BYTES_PER_PIXEL, type Decoded, startCodec } from '../start-codec.ts'
import { exclusively, makeRoomFor } from '../wasm-queue.ts'
import { corrupt, type Header } from './header.ts'

/** Each scan is a pass over the whole image. Cameras and editors write about ten. */
const MAX_SCANS = 64

function countScans(bytes: Bytes): number {
  let scans = 0
  for (let at = bytes.indexOf(0xda); at > 0; at = bytes.indexOf(0xda, at + 1))
    if (bytes[at - 1] === 0xff && bytes[at + 1] === 0) scans++
  return scans
}

async function decode(platform: Platform, bytes: Bytes, { format, width, height, cmyk }: Header): Promise<Decoded> {
  const pixels = width * height
  if (format === 'WebP')
    return (await startCodec(platform, 'webp', await import('@jsquash/webp/codec/dec/webp_dec.js'), pixels)).decode(
      bytes,
    )
  if (format === 'AVIF')
    return (await startCodec(platform, 'avif', await import('@jsquash/avif/codec/dec/avif_dec.js'), pixels)).decode(
      bytes,
      8,
    )
  if (countScans(bytes) > MAX_SCANS)
    throw new ImageError(`it is a JPEG of more than ${MAX_SCANS} scans. Save it again as a plain JPEG`)
  // MozJPEG has no conversion from CMYK.
  if (cmyk)
    return (await import('jpeg-js')).default.decode(bytes, {
      useTArray: true,
      maxResolutionInMP: (pixels + 1) / 1e6,
      maxMemoryUsageInMB: 40 + (60 * pixels) / 1e6,
    })
  // MozJPEG fills in what is missing with grey, and only prints that it did.
  let cut = false
  const codec = await startCodec(
    platform,
    'jpeg-decoder',
    await import('@jsquash/jpeg/codec/dec/mozjpeg_dec.js'),
    pixels,
    (message) => {
      cut ||= /premature end|bad huffman/i.test(message)
    },
  )
  const decoded = codec.decode(bytes, false)
  return cut ? null : decoded
}

/** Lends an image's pixels, as they are stored, to `use`. One image is decoded at a time. */
export async function withPixels<Result>(
  platform: Platform,
  bytes: Bytes,
  header: Header,
  use: (pixels: Pixels, premultiplied: boolean) => Result,
): Promise<Result> {
  const { format, width, height } = header
  await exclusively(async () => makeRoomFor(platform, width * height * CODEC_BYTES_PER_PIXEL))
  if (format === 'PNG' || format === 'GIF') {
    const size = `width="${width}" height="${height}"`
    const image = `<image ${size} image-rendering="optimizeSpeed" href="${dataUri(`image/${format.toLowerCase()}`, bytes)}"/>`
    return rasterise(platform, `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${image}</svg>`, {}, ({ pixels }) => {
      // resvg skips an image that it cannot decode. A tiny one may well be transparent on purpose.
      if (width * height > 16 && !pixels.some(Boolean))
        throw new ImageError(`it is a corrupt or wholly transparent ${format}. Check the file`)
      return use({ width, height, data: pixels }, true)
    })
  }
  return exclusively(async () => {
    const decoded = await decode(platform, bytes, header)
    if (!decoded || decoded.width * decoded.height > width * height) throw corrupt(format)
    const { buffer, byteOffset, byteLength } = decoded.data
    return use(
      { width: decoded.width, height: decoded.height, data: new Uint8Array(buffer, byteOffset, byteLength) },
      false,
    )
  })
}

/** A baseline JPEG, which is the quickest to write and takes the least memory to draw. */
export async function encodePhoto(platform: Platform, { width, height, data }: Pixels): Promise<Uint8Array> {
  const { defaultOptions } = await import('@jsquash/jpeg/meta.js')
  const options = { ...defaultOptions, quality: 90, baseline: true, progressive: false, optimize_coding: false }
  const encoder = await import('@jsquash/jpeg/codec/enc/mozjpeg_enc.js')
  return exclusively(async () => {
    const codec = await startCodec(platform, 'jpeg-encoder', encoder, width * height)
    return codec.encode(data as Bytes, width, height, options) as Bytes
  })
}
