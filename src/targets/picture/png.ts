import type { Platform } from '../../platform/platform.ts'
import { type Bytes, concat } from '../../shared/bytes.ts'
import { SpareMemory } from '../../shared/spare-memory.ts'
import { wordsOf } from './alpha.ts'
import type { Pixels } from './engine.ts'
import { firstDifference, runEnd } from './pixel-runs.ts'

const SIGNATURE = Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10)
export const COLOR_TYPES = { rgb: 2, palette: 3, rgba: 6 }
export const FILTER_NONE = 0
export const FILTER_UP = 2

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

/** A PNG's chunks, each with the offsets of its first byte and of the byte after its last. */
export function chunksOf(png: Bytes): { type: string; data: Bytes; start: number; end: number }[] {
  const view = new DataView(png.buffer, png.byteOffset, png.length)
  const chunks = []
  for (let start = SIGNATURE.length, end = 0; start + 12 <= png.length; start = end) {
    end = start + view.getUint32(start) + 12
    const type = String.fromCharCode(...png.subarray(start + 4, start + 8))
    chunks.push({ type, data: png.subarray(start + 8, end - 4), start, end })
  }
  return chunks
}

export const spareRows = new SpareMemory(4_000_000)

/** Scanlines, ready to compress. `encodePng` uses them up. */
export interface Scanlines {
  width: number
  height: number
  kind: keyof typeof COLOR_TYPES
  rows: Bytes
  palette?: Uint8Array
}

const SLOTS = 1024

/** A card seldom has more than 256 colours, and a byte a pixel is quicker to compress and smaller too. */
function indexed(picture: Pixels, rows: Bytes): Scanlines | undefined {
  const { width, height } = picture
  const pixels = wordsOf(picture)
  const palette: number[] = []
  // A hash table of colours. No opaque colour is 0, so that marks a free slot.
  const colors = new Int32Array(SLOTS)
  const indices = new Uint8Array(SLOTS)
  for (let y = 0; y < height; y++) {
    rows[y * (width + 1)] = FILTER_NONE
    const shift = y + 1
    const end = (y + 1) * width
    for (let at = y * width; at < end; ) {
      const color = pixels[at] as number
      if (color >>> 24 !== 255) return undefined
      let slot = Math.imul(color, 0x9e3779b1) >>> 22
      while (colors[slot] !== color && colors[slot] !== 0) slot = (slot + 1) % SLOTS
      if (colors[slot] === 0) {
        if (palette.length === 3 * 256) return undefined
        colors[slot] = color
        indices[slot] = palette.length / 3
        palette.push(color & 255, (color >> 8) & 255, (color >> 16) & 255)
      }
      const index = indices[slot] as number
      const to = runEnd(pixels, at + 1, end, color)
      if (to - at > 16) rows.fill(index, at + shift, to + shift)
      else while (at < to) rows[at++ + shift] = index
      at = to
    }
  }
  return { width, height, kind: 'palette', rows, palette: Uint8Array.from(palette) }
}

/** Each row as its difference from the row above, which is zero for most of a card. */
function direct(picture: Pixels, alpha: boolean): Scanlines {
  const { width, height } = picture
  const pixels = wordsOf(picture)
  const size = alpha ? 4 : 3
  const rows = spareRows.take((width * size + 1) * height).fill(0)
  let rowAbove: Int32Array = new Int32Array(width)
  for (let y = 0; y < height; y++) {
    const row = pixels.subarray(y * width, (y + 1) * width)
    const start = y * (width * size + 1) + 1
    rows[start - 1] = FILTER_UP
    for (
      let x = firstDifference(row, rowAbove, 0, width);
      x < width;
      x = firstDifference(row, rowAbove, x + 1, width)
    ) {
      const color = row[x] as number
      const above = rowAbove[x] as number
      const to = start + x * size
      rows[to] = color - above
      rows[to + 1] = (color >> 8) - (above >> 8)
      rows[to + 2] = (color >> 16) - (above >> 16)
      if (alpha) rows[to + 3] = (color >> 24) - (above >> 24)
    }
    rowAbove = row
  }
  return { width, height, kind: alpha ? 'rgba' : 'rgb', rows }
}

/** The smallest form that loses nothing. Without `alpha`, the pixels are taken to be opaque. */
export function toScanlines(pixels: Pixels, alpha = false): Scanlines {
  const rows = spareRows.take((pixels.width + 1) * pixels.height)
  const lines = indexed(pixels, rows)
  if (lines) return lines
  spareRows.giveBack(rows)
  return direct(pixels, alpha)
}

export async function encodePng(
  platform: Pick<Platform, 'deflate'>,
  { width, height, kind, rows, palette }: Scanlines,
): Promise<Bytes> {
  const header = new Uint8Array(13)
  new DataView(header.buffer).setUint32(0, width)
  new DataView(header.buffer).setUint32(4, height)
  header.set([8, COLOR_TYPES[kind]], 8)
  const colors = palette ? [chunk('PLTE', palette)] : []
  const compressed = await platform.deflate(rows)
  spareRows.giveBack(rows)
  return concat([
    SIGNATURE,
    chunk('IHDR', header),
    ...colors,
    chunk('IDAT', compressed),
    chunk('IEND', new Uint8Array()),
  ])
}
