import { imageMeta } from 'image-meta'
import type { Bytes } from '../../../shared/bytes.ts'
import type { Size } from '../engine.ts'
import { ImageError } from '../image-error.ts'
import { avifOrientation, exifOrientation } from './orientation.ts'

/** What an image says of itself, before it is decoded. Its size is as stored, before it is turned upright. */
export interface Header extends Size {
  format: 'PNG' | 'JPEG' | 'GIF' | 'WebP' | 'AVIF' | 'HEIC' | 'SVG'
  /** As EXIF numbers them, from 1 to 8. */
  orientation: number
  cmyk?: boolean
  /** Whether an AVIF holds a second image, for transparency. */
  alphaPlane?: boolean
}

const READABLE = 'Send a PNG, JPEG, GIF, WebP, AVIF or SVG'
const SIGNATURES: [format: string, start: RegExp][] = [
  ['PNG', /^\x89PNG/],
  ['JPEG', /^\xff\xd8/],
  ['GIF', /^GIF8/],
  ['WebP', /^RIFF.{4}WEBP/s],
  ['AVIF', /^.{4}ftyp(.{4}){0,8}avi[fs]/s],
  ['HEIC', /^.{4}ftyp(he[ivx].|m[is]f1)/s],
  ['TIFF', /^(II\*\0|MM\0\*)/],
  ['BMP', /^BM.{4}\0{4}/s],
  ['JPEG XL', /^(\xff\n|.{4}JXL )/s],
  ['PDF', /^%PDF/],
  ['ICO', /^\0\0[^\0]\0[^\0]\0/],
]

export const corrupt = (format: string): ImageError =>
  new ImageError(`it is a corrupt or incomplete ${format}. Check the file`)

const textAt = (bytes: Bytes, at: number, length: number): string =>
  String.fromCharCode(...bytes.subarray(at, at + length))

function jpegHeader(bytes: Bytes, view: DataView): Omit<Header, 'format'> {
  let orientation: number | undefined
  for (let at = 2; view.getUint8(at) === 0xff; ) {
    const marker = view.getUint8(at + 1)
    // Any marker may be padded with 0xff.
    const end = marker === 0xff ? at + 1 : at + 2 + view.getUint16(at + 2)
    if (marker === 0xe1 && textAt(bytes, at + 4, 4) === 'Exif')
      orientation ??= exifOrientation(bytes.subarray(at + 4, end))
    if (marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker)) {
      const [height, width] = [view.getUint16(at + 5), view.getUint16(at + 7)]
      return { width, height, orientation: orientation ?? 1, cmyk: view.getUint8(at + 9) === 4 }
    }
    at = end
  }
  throw corrupt('JPEG')
}

/** A chunk of a PNG is its length, name, data and checksum; of a WebP, its name, length and data padded to even. */
function chunkOrientation(bytes: Bytes, view: DataView, png: boolean): number {
  for (let at = png ? 8 : 12; at + 8 < bytes.length; ) {
    const length = png ? view.getUint32(at) : view.getUint32(at + 4, true)
    if (textAt(bytes, png ? at + 4 : at, 4) === (png ? 'eXIf' : 'EXIF'))
      return exifOrientation(bytes.subarray(at + 8, at + 8 + length))
    at += 8 + length + (png ? 4 : length % 2)
  }
  return 1
}

/** The boxes that hold an AVIF's or HEIC's properties, with the bytes that come before their first child. */
const CONTAINERS = new Map(Object.entries({ meta: 12, iprp: 8, ipco: 8 }))

function heifHeader(bytes: Bytes, view: DataView): Omit<Header, 'format'> {
  let size = { width: 0, height: 0 }
  let quarterTurns = 0
  let alphaPlane = false
  let mirror: number | undefined
  for (let at = 0; at + 8 < bytes.length; ) {
    const name = textAt(bytes, at + 4, 4)
    if (name === 'auxC') alphaPlane = true
    if (name === 'irot') quarterTurns = view.getUint8(at + 8) & 3
    if (name === 'imir') mirror = view.getUint8(at + 8) & 1
    if (name === 'ispe') {
      const [width, height] = [view.getUint32(at + 12), view.getUint32(at + 16)]
      // Tiles and thumbnails have sizes too.
      if (width * height > size.width * size.height) size = { width, height }
    }
    const step = CONTAINERS.get(name) ?? view.getUint32(at)
    if (step < 8) break
    at += step
  }
  return { ...size, alphaPlane, orientation: avifOrientation(quarterTurns, mirror) }
}

function read(bytes: Bytes, format: string | undefined): Omit<Header, 'format'> | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  if (format === 'JPEG') return jpegHeader(bytes, view)
  if (format === 'AVIF' || format === 'HEIC') return heifHeader(bytes, view)
  const { type, width = 0, height = 0 } = imageMeta(bytes)
  if (!format && type !== 'svg') return undefined
  const chunked = format === 'PNG' || format === 'WebP'
  return { width, height, orientation: chunked ? chunkOrientation(bytes, view, format === 'PNG') : 1 }
}

/** Goes by the bytes, whatever type a server or a data URI claims. An error says what the file is instead. */
export function readHeader(bytes: Bytes): Header {
  const start = textAt(bytes, 0, 48)
  const format = SIGNATURES.find(([, signature]) => signature.test(start))?.[0]
  if (format && !/^(PNG|JPEG|GIF|WebP|AVIF|HEIC)$/.test(format))
    throw new ImageError(`its format, ${format}, cannot be read. ${READABLE}`)
  let header: ReturnType<typeof read>
  try {
    header = read(bytes, format)
  } catch {}
  const known = (format ?? 'SVG') as Header['format']
  if (header && header.width > 0 && header.height > 0) return { ...header, format: known }
  if (format === 'HEIC') throw heicRefused()
  if (format || start.includes('<svg')) throw corrupt(known)
  const page = /^\s*<(!doctype )?html/i.test(start)
  throw new ImageError(page ? "it is a web page. Give the image's own URL" : `it is not an image. ${READABLE}`)
}

export const heicRefused = (): ImageError => new ImageError(`its format, HEIC, cannot be read. ${READABLE}`)

export const uprightSize = ({ width, height }: Size, orientation: number): Size =>
  orientation > 4 ? { width: height, height: width } : { width, height }
