// Reads a PNG a row at a time. Whole pictures in memory would cost a full garbage collection every few comparisons.
import type { Platform } from '../../src/platform/platform.ts'
import { type Bytes, concat } from '../../src/shared/bytes.ts'
import { COLOR_TYPES, chunksOf, FILTER_NONE, FILTER_UP } from '../../src/targets/picture/png.ts'

export interface Bitmap {
  width: number
  height: number
  /**
   * Turns the row above, or zeros at the top, into row `y`. Each pixel is one little-endian RGB number. The answer is
   * false only if the two rows are the same.
   */
  advance(row: Int32Array, y: number): boolean
}

const pack = (red = 0, green = 0, blue = 0): number => (blue << 16) | (green << 8) | red

/** Only the pixels that differ from those above are written, and the others are passed over four at a time. */
function advancePaletted(row: Int32Array, y: number, lines: DataView, colors: Int32Array): boolean {
  const width = row.length
  const start = y * (width + 1) + 1
  const above = start - width - 1
  let isNew = false
  for (let x = 0; x < width; ) {
    if (y && x + 4 <= width && lines.getInt32(start + x, true) === lines.getInt32(above + x, true)) x += 4
    else {
      for (const end = Math.min(x + 4, width); x < end; x++) {
        const color = colors[lines.getUint8(start + x)] as number
        isNew ||= color !== row[x]
        row[x] = color
      }
    }
  }
  return isNew || !y
}

function advanceDirect(row: Int32Array, y: number, lines: DataView): boolean {
  const width = row.length
  let isNew = false
  for (let x = 0, at = y * (3 * width + 1) + 1; x < width; x++, at += 3) {
    const step = lines.getUint16(at, true) | (lines.getUint8(at + 2) << 16)
    if (!step) continue
    const above = row[x] as number
    row[x] = ((above + step) & 255) | ((above + (step & 0xff00)) & 0xff00) | ((above + (step & 0xff0000)) & 0xff0000)
    isNew = true
  }
  return isNew || !y
}

const viewOf = (bytes: Bytes): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length)

/** Reads a PNG as we write it, in a fraction of a general decoder's time. Any other gives nothing. */
async function readOurs(platform: Platform, png: Bytes): Promise<Bitmap | undefined> {
  const chunks = chunksOf(png)
  const dataOf = (wanted: string): Bytes => concat(chunks.flatMap(({ type, data }) => (type === wanted ? [data] : [])))
  const header = dataOf('IHDR')
  const [depth, colorType, , , interlaced] = header.subarray(8)
  const isDirect = colorType === COLOR_TYPES.rgb
  if (depth !== 8 || interlaced || (colorType !== COLOR_TYPES.palette && !isDirect)) return undefined
  const [width, height] = [viewOf(header).getUint32(0), viewOf(header).getUint32(4)]
  const [filter, stride] = isDirect ? [FILTER_UP, 3 * width + 1] : [FILTER_NONE, width + 1]
  const lines = viewOf(await platform.inflate(dataOf('IDAT'), stride * height))
  if (lines.byteLength !== stride * height) return undefined
  for (let y = 0; y < height; y++) if (lines.getUint8(y * stride) !== filter) return undefined
  if (isDirect) return { width, height, advance: (row, y) => advanceDirect(row, y, lines) }
  const palette = dataOf('PLTE')
  const colors = new Int32Array(256).map((_, at) => pack(palette[3 * at], palette[3 * at + 1], palette[3 * at + 2]))
  return { width, height, advance: (row, y) => advancePaletted(row, y, lines, colors) }
}

async function readAny(png: Bytes): Promise<Bitmap> {
  const { convertIndexedToRgb, decode } = await import('fast-png')
  const image = decode(png)
  const { width, height, palette } = image
  if (!palette && image.depth !== 8) throw new Error(`it has ${image.depth} bits a channel, not 8`)
  const data = palette ? convertIndexedToRgb(image) : image.data
  const channels = data.length / (width * height)
  const [green, blue] = channels < 3 ? [0, 0] : [1, 2]
  function advance(row: Int32Array, y: number): boolean {
    for (let x = 0, from = y * width * channels; x < width; x++, from += channels)
      row[x] = pack(data[from], data[from + green], data[from + blue])
    return true
  }
  return { width, height, advance }
}

/** Reads our own pictures, and what an optimiser may have made of them. They are opaque. */
export const toBitmap = async (platform: Platform, png: Bytes): Promise<Bitmap> =>
  (await readOurs(platform, png)) ?? readAny(png)
