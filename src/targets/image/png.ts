import type { Bytes, Platform } from '../../platform.ts'
import { concat } from '../../streams.ts'
import type { Pixels } from './engines.ts'

const SIGNATURE = Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10)
const COLOR_TYPES = { rgb: 2, palette: 3, rgba: 6 }
const FILTER_UP = 2

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1
  return crc
})

export function chunk(type: string, data: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(data.length + 12)
  const view = new DataView(bytes.buffer)
  view.setUint32(0, data.length)
  bytes.set(new TextEncoder().encode(type), 4)
  bytes.set(data, 8)
  let crc = -1
  for (let index = 4; index < data.length + 8; index++)
    crc = (CRC_TABLE[(crc ^ (bytes[index] as number)) & 255] as number) ^ (crc >>> 8)
  view.setInt32(data.length + 8, ~crc)
  return bytes
}

/** Scanlines, ready to compress. */
export interface Scanlines {
  width: number
  height: number
  kind: keyof typeof COLOR_TYPES
  rows: Bytes
  palette?: Uint8Array
}

/** A card seldom has more than 256 colours, and a byte a pixel is quicker to compress and smaller too. */
function indexed({ width, height, data }: Pixels): Scanlines | undefined {
  const pixels = new Int32Array(data.buffer, data.byteOffset, width * height)
  const rows = new Uint8Array((width + 1) * height)
  const colors = new Map<number, number>()
  for (let y = 0; y < height; y++) {
    // Each row starts with its filter byte, which stays 0.
    const shift = y + 1
    const end = (y + 1) * width
    for (let from = y * width; from < end; ) {
      const color = pixels[from] as number
      let to = from + 1
      while (to < end && pixels[to] === color) to++
      const index = colors.get(color) ?? colors.size
      if (index === 256 || color >>> 24 !== 255) return undefined
      if (index === colors.size) colors.set(color, index)
      if (to - from > 16) rows.fill(index, from + shift, to + shift)
      else for (let at = from; at < to; at++) rows[at + shift] = index
      from = to
    }
  }
  const palette = Uint8Array.from(
    [...colors.keys()].flatMap((color) => [color & 255, (color >> 8) & 255, (color >> 16) & 255]),
  )
  return { width, height, kind: 'palette', rows, palette }
}

/** Each row as its difference from the row above, which is zero for most of a card. */
function direct({ width, height, data }: Pixels, alpha: boolean): Scanlines {
  const pixels = new Int32Array(data.buffer, data.byteOffset, width * height)
  const size = alpha ? 4 : 3
  const rows = new Uint8Array((width * size + 1) * height)
  for (let y = 0, from = 0, to = 0; y < height; y++) {
    rows[to++] = FILTER_UP
    for (const end = from + width; from < end; from++, to += size) {
      const color = pixels[from] as number
      const above = y ? (pixels[from - width] as number) : 0
      if (color === above) continue
      rows[to] = color - above
      rows[to + 1] = (color >> 8) - (above >> 8)
      rows[to + 2] = (color >> 16) - (above >> 16)
      if (alpha) rows[to + 3] = (color >> 24) - (above >> 24)
    }
  }
  return { width, height, kind: alpha ? 'rgba' : 'rgb', rows }
}

/** The smallest form that loses nothing. Without `alpha`, the pixels are taken to be opaque. */
export const toScanlines = (pixels: Pixels, alpha = false): Scanlines => indexed(pixels) ?? direct(pixels, alpha)

export async function encodePng(platform: Platform, { width, height, kind, rows, palette }: Scanlines): Promise<Bytes> {
  const header = new Uint8Array(13)
  new DataView(header.buffer).setUint32(0, width)
  new DataView(header.buffer).setUint32(4, height)
  header.set([8, COLOR_TYPES[kind]], 8)
  const colors = palette ? [chunk('PLTE', palette)] : []
  return concat([
    SIGNATURE,
    chunk('IHDR', header),
    ...colors,
    chunk('IDAT', await platform.deflate(rows)),
    chunk('IEND', new Uint8Array()),
  ])
}
