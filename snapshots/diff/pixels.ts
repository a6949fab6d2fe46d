import type { Platform } from '../../src/platform/platform.ts'
import type { Bytes } from '../../src/shared/bytes.ts'
import { firstDifference, runEnd } from '../../src/targets/picture/pixel-runs.ts'
import { encodePng } from '../../src/targets/picture/png.ts'
import type { Bitmap } from './bitmap.ts'
import type { Box } from './parts.ts'

/** One byte for each pixel of a canvas that holds both pictures: 1 where they differ. */
export interface Differences {
  width: number
  height: number
  changed: Uint8Array
  /** How many of them are 1. */
  count: number
}

function markRow(before: Int32Array, after: Int32Array, changed: Uint8Array): number {
  const end = Math.min(before.length, after.length)
  let count = changed.length - end
  changed.fill(1, end)
  for (let x = firstDifference(before, after, 0, end); x < end; x = firstDifference(before, after, x + 1, end)) {
    changed[x] = 1
    count++
  }
  return count
}

const NO_ROW = new Int32Array()

/** Compares exactly. A pixel that only one picture has is a changed one. */
export function findDifferences(before: Bitmap, after: Bitmap): Differences {
  const [width, height] = [Math.max(before.width, after.width), Math.max(before.height, after.height)]
  const changed = new Uint8Array(width * height)
  let [count, inRow] = [0, 0]
  for (let y = 0, at = 0; y < height; y++, at += width) {
    if (before.rows[y] === before.rows[y - 1] && after.rows[y] === after.rows[y - 1])
      changed.copyWithin(at, at - width, at)
    else inRow = markRow(before.rows[y] ?? NO_ROW, after.rows[y] ?? NO_ROW, changed.subarray(at, at + width))
    count += inRow
  }
  return { width, height, changed, count }
}

/** Counts the pixels in a box as unchanged. */
export function ignore(differences: Differences, box: Box): void {
  for (const row of rowsOf(differences, box)) {
    for (const mark of row) differences.count -= mark
    row.fill(0)
  }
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

const GREYS = Array.from({ length: 86 }, (_, index) => Array(3).fill(170 + index))
const [WHITE, MAGENTA] = [GREYS.length - 1, GREYS.length]
const PALETTE = Uint8Array.from([...GREYS.flat(), 230, 0, 110])

const lightness = (color: number): number => ((color & 255) + ((color >> 7) & 510) + ((color >> 16) & 255)) >> 2

function fadeRow(row: Int32Array, flip: number, faded: Uint8Array): void {
  faded.fill(WHITE, row.length)
  for (let x = 0; x < row.length; ) {
    const color = row[x] as number
    const grey = Math.round((lightness(color) ^ flip) / 3)
    const end = runEnd(row, x + 1, row.length, color)
    if (end - x > 16) faded.fill(grey, x, end)
    else while (x < end) faded[x++] = grey
    x = end
  }
}

function highlight(changed: Uint8Array, line: Uint8Array): void {
  for (let x = changed.indexOf(1), last = x < 0 ? -2 : changed.lastIndexOf(1); x <= last; x++)
    if (changed[x]) line[x] = MAGENTA
}

/** The later picture in pale grey, with each changed pixel in magenta. */
export function drawDifferences(
  platform: Platform,
  after: Bitmap,
  { width, height, changed }: Differences,
): Promise<Bytes> {
  // A dark theme is turned over, so that it fades to white too.
  const flip = lightness(after.rows[0]?.[0] ?? 0) < 128 ? 255 : 0
  const rows = new Uint8Array((width + 1) * height)
  const faded = new Uint8Array(width)
  for (let y = 0; y < height; y++) {
    if (after.rows[y] !== after.rows[y - 1]) fadeRow(after.rows[y] ?? NO_ROW, flip, faded)
    const line = rows.subarray(y * (width + 1) + 1, (y + 1) * (width + 1))
    line.set(faded)
    highlight(changed.subarray(y * width, (y + 1) * width), line)
  }
  return encodePng(platform, { width, height, kind: 'palette', rows, palette: PALETTE })
}
