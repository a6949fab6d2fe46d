import type { Platform } from '../../src/platform/platform.ts'
import { type Bytes, concat } from '../../src/shared/bytes.ts'
import { COLOR_TYPES, chunksOf, FILTER_NONE, FILTER_UP } from '../../src/targets/picture/png.ts'

export interface Bitmap {
  width: number
  height: number
  /** Each pixel as one little-endian RGB number. A row that repeats the one above it may be the same array. */
  rows: Int32Array[]
}

const pack = (red = 0, green = 0, blue = 0): number => (blue << 16) | (green << 8) | red

/** One way in which we write a PNG's rows. */
interface Form {
  filter: number
  /** In bytes, with the filter's. */
  stride: number
  repeats(start: number): boolean
  read(start: number, row: Int32Array, above: Int32Array): void
}

function sameBytes(view: DataView, from: number, other: number, length: number): boolean {
  let at = 0
  while (at + 4 <= length && view.getInt32(from + at) === view.getInt32(other + at)) at += 4
  while (at < length && view.getUint8(from + at) === view.getUint8(other + at)) at++
  return at === length
}

function paletted(lines: Bytes, width: number, palette: Uint8Array): Form {
  const view = new DataView(lines.buffer, lines.byteOffset, lines.length)
  const colors = new Int32Array(256).map((_, index) => pack(...palette.subarray(3 * index, 3 * index + 3)))
  return {
    filter: FILTER_NONE,
    stride: width + 1,
    repeats: (start) => sameBytes(view, start, start - width - 1, width),
    read(start, row) {
      for (let x = 0; x < row.length; x++) row[x] = colors[lines[start + x] as number] as number
    },
  }
}

function direct(lines: Bytes, width: number): Form {
  const view = new DataView(lines.buffer, lines.byteOffset, lines.length)
  return {
    filter: FILTER_UP,
    stride: 3 * width + 1,
    // Bytes are all zero if the first is, and each equals the next.
    repeats: (start) => lines[start] === 0 && sameBytes(view, start, start + 1, 3 * width - 1),
    read(start, row, above) {
      for (let x = 0, at = start; x < row.length; x++, at += 3) {
        const color = above[x] as number
        row[x] =
          ((color + (lines[at] as number)) & 255) |
          ((color + ((lines[at + 1] as number) << 8)) & 0xff00) |
          ((color + ((lines[at + 2] as number) << 16)) & 0xff0000)
      }
    },
  }
}

/** Reads a PNG as we write it, in a fraction of a general decoder's time. Any other gives nothing. */
async function readOurs(platform: Platform, png: Bytes): Promise<Bitmap | undefined> {
  const chunks = chunksOf(png)
  const dataOf = (wanted: string): Bytes => concat(chunks.flatMap(({ type, data }) => (type === wanted ? [data] : [])))
  const header = dataOf('IHDR')
  const [depth, colorType, , , interlaced] = header.subarray(8)
  if (depth !== 8 || interlaced || (colorType !== COLOR_TYPES.palette && colorType !== COLOR_TYPES.rgb))
    return undefined
  const [width, height] = [new DataView(header.buffer).getUint32(0), new DataView(header.buffer).getUint32(4)]
  const lines = await platform.inflate(dataOf('IDAT'))
  const form = colorType === COLOR_TYPES.rgb ? direct(lines, width) : paletted(lines, width, dataOf('PLTE'))
  if (lines.length !== form.stride * height) return undefined
  const starts = Array.from({ length: height }, (_, y) => y * form.stride + 1)
  if (starts.some((start) => lines[start - 1] !== form.filter)) return undefined
  const distinct = new Set(starts.filter((start, y) => !y || !form.repeats(start)))
  const pixels = new Int32Array((distinct.size + 1) * width)
  // Above the first row, all is black.
  let [row, used] = [pixels.subarray(0, width), width]
  const rows = starts.map((start) => {
    if (!distinct.has(start)) return row
    const above = row
    row = pixels.subarray(used, used + width)
    used += width
    form.read(start, row, above)
    return row
  })
  return { width, height, rows }
}

async function readAny(png: Bytes): Promise<Bitmap> {
  const { convertIndexedToRgb, decode } = await import('fast-png')
  const image = decode(png)
  const { width, height, palette } = image
  if (!palette && image.depth !== 8) throw new Error(`it has ${image.depth} bits a channel, not 8`)
  const data = palette ? convertIndexedToRgb(image) : image.data
  const channels = data.length / (width * height)
  const [green, blue] = channels < 3 ? [0, 0] : [1, 2]
  const pixels = new Int32Array(width * height)
  for (let at = 0, from = 0; at < pixels.length; at++, from += channels)
    pixels[at] = pack(data[from], data[from + green], data[from + blue])
  const rows = Array.from({ length: height }, (_, y) => pixels.subarray(y * width, (y + 1) * width))
  return { width, height, rows }
}

/** Reads our own pictures, and what an optimiser may have made of them. They are opaque. */
export const toBitmap = async (platform: Platform, png: Bytes): Promise<Bitmap> =>
  (await readOurs(platform, png)) ?? readAny(png)
