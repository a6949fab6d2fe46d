import { convertIndexedToRgb, decode } from 'fast-png'
import type { Platform } from '../../src/platform/platform.ts'
import type { Bytes } from '../../src/shared/bytes.ts'
import { encodePng, toScanlines } from '../../src/targets/picture/png.ts'
import type { Box } from './parts.ts'

/** Each pixel as one little-endian RGBA number. */
export interface Bitmap {
  width: number
  height: number
  pixels: Uint32Array
}

/** One byte for each pixel of a canvas that holds both pictures: 1 where they differ. */
export interface Differences {
  width: number
  height: number
  changed: Uint8Array
}

const pack = (red = 0, green = 0, blue = 0): number => (0xff000000 | (blue << 16) | (green << 8) | red) >>> 0

const CHANGED = pack(230, 0, 110)

/** Reads our own pictures, and what an optimiser may have made of them. They are opaque. */
export function toBitmap(png: Uint8Array): Bitmap {
  const image = decode(png)
  const { width, height, palette } = image
  const pixels = new Uint32Array(width * height)
  // Most of our pictures are such, and `convertIndexedToRgb` would take longer than drawing them.
  if (palette && image.depth === 8) {
    const colors = Uint32Array.from(palette, ([red, green, blue]) => pack(red, green, blue))
    for (let at = 0; at < pixels.length; at++) pixels[at] = colors[image.data[at] as number] as number
    return { width, height, pixels }
  }
  const data = palette ? convertIndexedToRgb(image) : image.data
  const channels = data.length / (width * height)
  if (!palette && image.depth !== 8) throw new Error(`it has ${image.depth} bits a channel, not 8`)
  const [green, blue] = channels < 3 ? [0, 0] : [1, 2]
  for (let at = 0, from = 0; at < pixels.length; at++, from += channels)
    pixels[at] = pack(data[from], data[from + green], data[from + blue])
  return { width, height, pixels }
}

/** Compares exactly. A pixel that only one picture has is a changed one. */
export function findDifferences(before: Bitmap, after: Bitmap): Differences {
  const [width, height] = [Math.max(before.width, after.width), Math.max(before.height, after.height)]
  const [columns, rows] = [Math.min(before.width, after.width), Math.min(before.height, after.height)]
  const changed = new Uint8Array(width * height).fill(1)
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) {
      if (before.pixels[y * before.width + x] === after.pixels[y * after.width + x]) changed[y * width + x] = 0
    }
  }
  return { width, height, changed }
}

/** The rows of a box, given in device pixels and widened for what glyphs and edges spill over it. */
export function rowsOf({ width, height, changed }: Differences, [left, top, across, down]: Box): Uint8Array[] {
  const within = (value: number, size: number): number => Math.min(size, Math.max(0, value))
  const [from, to] = [within(Math.floor(left) - 1, width), within(Math.ceil(left + across) + 1, width)]
  const [first, last] = [within(Math.floor(top) - 1, height), within(Math.ceil(top + down) + 1, height)]
  return Array.from({ length: last - first }, (_, row) =>
    changed.subarray((first + row) * width + from, (first + row) * width + to),
  )
}

/** The later picture in pale grey, with each changed pixel in magenta. */
export function drawDifferences(
  platform: Platform,
  after: Bitmap,
  { width, height, changed }: Differences,
): Promise<Bytes> {
  const pixels = new Uint32Array(width * height)
  const lightness = (color: number): number => ((color & 255) + ((color >> 7) & 510) + ((color >> 16) & 255)) >> 2
  // A dark theme is turned over, so that it fades to white too.
  const flip = lightness(after.pixels[0] ?? 0) < 128 ? 255 : 0
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const color = x < after.width ? after.pixels[y * after.width + x] : undefined
      const grey = color === undefined ? 255 : 170 + Math.round((lightness(color) ^ flip) / 3)
      pixels[at] = changed[at] ? CHANGED : pack(grey, grey, grey)
    }
  }
  return encodePng(platform, toScanlines({ width, height, data: new Uint8Array(pixels.buffer) }))
}
