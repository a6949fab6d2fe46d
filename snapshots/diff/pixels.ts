import { firstDifference, runEnd } from '../../src/targets/picture/pixel-runs.ts'
import { FILTER_NONE, type Scanlines, spareRows } from '../../src/targets/picture/png.ts'
import type { Bitmap } from './bitmap.ts'
import type { Box } from './parts.ts'

/** A canvas that holds both pictures: the later one in pale grey, with each changed pixel in magenta. */
export interface Differences extends Scanlines {
  changedPixels: number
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

function markRow(before: Int32Array, after: Int32Array, line: Uint8Array): number {
  const end = Math.min(before.length, after.length)
  let count = line.length - end
  line.fill(MAGENTA, end)
  for (let x = firstDifference(before, after, 0, end); x < end; x = firstDifference(before, after, x + 1, end)) {
    line[x] = MAGENTA
    count++
  }
  return count
}

/** The pixels of a box that are on the canvas, widened for what glyphs and edges spill over it. */
function edgesOf(width: number, height: number, [left, top, across, down]: Box): Box {
  const within = (value: number, size: number): number => Math.min(size, Math.max(0, value))
  return [
    within(Math.floor(left) - 1, width),
    within(Math.floor(top) - 1, height),
    within(Math.ceil(left + across) + 1, width),
    within(Math.ceil(top + down) + 1, height),
  ]
}

/** Takes back the marks between two columns, and counts them. */
function unmark(line: Uint8Array, faded: Uint8Array, from: number, to: number): number {
  let count = 0
  for (let x = from; x < to; x++) {
    if (line[x] === MAGENTA) count++
    line[x] = faded[x] as number
  }
  return count
}

const NO_ROW = new Int32Array()

/** Compares exactly, outside the masks. A pixel that only one picture has is a changed one. Boxes are in device pixels. */
export function findDifferences(before: Bitmap, after: Bitmap, masks: Box[]): Differences {
  const [width, height] = [Math.max(before.width, after.width), Math.max(before.height, after.height)]
  const masked = masks.map((box) => edgesOf(width, height, box))
  const maskEdges = new Set(masked.flatMap(([, top, , bottom]) => [top, bottom]))
  const rows = spareRows.take((width + 1) * height)
  const faded = new Uint8Array(width)
  let [earlier, later] = [new Int32Array(before.width), new Int32Array(after.width)]
  let [changedPixels, inRow, flip] = [0, 0, 0]
  for (let y = 0, start = 1; y < height; y++, start += width + 1) {
    if (y === before.height) earlier = NO_ROW
    if (y === after.height) later = NO_ROW
    const isEarlierNew = y < before.height ? before.advance(earlier, y) : y === before.height
    const isLaterNew = y < after.height ? after.advance(later, y) : y === after.height
    // A dark theme is turned over, so that it fades to white too.
    if (!y && lightness(later[0] ?? 0) < 128) flip = 255
    if (isLaterNew) fadeRow(later, flip, faded)
    rows[start - 1] = FILTER_NONE
    if (isEarlierNew || isLaterNew || maskEdges.has(y)) {
      const line = rows.subarray(start, start + width)
      line.set(faded)
      inRow = markRow(earlier, later, line)
      for (const [left, top, right, bottom] of masked)
        if (y >= top && y < bottom) inRow -= unmark(line, faded, left, right)
    } else rows.copyWithin(start, start - width - 1, start - 1)
    changedPixels += inRow
  }
  return { width, height, kind: 'palette', rows, palette: PALETTE, changedPixels }
}

export function hasChanges({ width, height, rows }: Differences, box: Box): boolean {
  const [left, top, right, bottom] = edgesOf(width, height, box)
  for (let y = top, start = top * (width + 1) + 1; y < bottom; y++, start += width + 1)
    if (rows.subarray(start + left, start + right).includes(MAGENTA)) return true
  return false
}
