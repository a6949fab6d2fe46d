// Finds the places in a picture of differences that a reviewer would zoom in on.
import type { Bitmap } from '../../diff/bitmap.ts'

/** Changed pixels that lie close together. All lengths are CSS pixels. */
export interface Region {
  left: number
  top: number
  right: number
  bottom: number
  /** How far down its left edge a pixel changed. That spot is shown if the whole is too large. */
  start: number
}

export interface Changed {
  /** The height of the taller picture. */
  height: number
  /** From the top down. */
  regions: Region[]
}

/** Wider gaps than these part two regions: about the space between two lines, and between two columns. */
const [ROW_GAP, COLUMN_GAP] = [6, 40]

/** The rest of the picture is pale grey, and a mark has no green. */
const isMarked = (color: number): boolean => !(color & 0xff00)

export function findRegions({ width, height, advance }: Bitmap, cssWidth: number): Changed {
  const scale = width / cssWidth
  const regions: Region[] = []
  const row = new Int32Array(width)
  // For each column of the band of rows that is being read, its first and last marked rows.
  const [tops, bottoms] = [new Int32Array(width).fill(-1), new Int32Array(width)]

  function endBand(): void {
    let region: Region | undefined
    for (const [x, y] of tops.entries()) {
      if (y < 0) continue
      const [left, top, bottom] = [x / scale, y / scale, ((bottoms[x] as number) + 1) / scale]
      if (!region || left - region.right > COLUMN_GAP) {
        region = { left, top, right: left, bottom, start: top }
        regions.push(region)
      }
      region.right = (x + 1) / scale
      region.top = Math.min(region.top, top)
      region.bottom = Math.max(region.bottom, bottom)
    }
    tops.fill(-1)
  }

  let [hasMarks, lastMarked] = [false, Infinity]
  for (let y = 0; y < height; y++) {
    if (advance(row, y)) hasMarks = row.some(isMarked)
    if (!hasMarks) continue
    if (y - lastMarked > ROW_GAP * scale) endBand()
    lastMarked = y
    for (let x = 0; x < width; x++) {
      if (!isMarked(row[x] as number)) continue
      if (tops[x] === -1) tops[x] = y
      bottoms[x] = y
    }
  }
  endBand()
  return { height: height / scale, regions }
}
