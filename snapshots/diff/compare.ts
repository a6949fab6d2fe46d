import type { Platform } from '../../src/platform/platform.ts'
import type { Bytes } from '../../src/shared/bytes.ts'
import { toBitmap } from './bitmap.ts'
import type { Capture } from './capture.ts'
import { findCauses } from './causes.ts'
import type { Change } from './changes.ts'
import type { Box, Part } from './parts.ts'
import { drawDifferences, findDifferences, ignore, rowsOf } from './pixels.ts'

export interface Tolerance {
  /** The share of pixels that may differ, from 0 to 1. The default is 0. */
  threshold?: number
  /** The ids of components whose boxes are not compared. */
  masks?: string[]
}

export interface Comparison {
  equal: boolean
  changedPixels: number
  totalPixels: number
  changes: Change[]
  /** Draws where the pictures differ. */
  picture(): Promise<Bytes>
}

export async function compare(
  platform: Platform,
  before: Capture,
  after: Capture,
  { threshold = 0, masks = [] }: Tolerance,
): Promise<Comparison> {
  const captures = { before, after }
  const bitmaps = { before: await toBitmap(platform, before.png), after: await toBitmap(platform, after.png) }
  const differences = findDifferences(bitmaps.before, bitmaps.after)
  const inPixels = (side: 'before' | 'after', { box }: Part): Box => {
    // The first part is the page, which is as wide as the picture.
    const scale = bitmaps[side].width / (captures[side].parts[0] as Part).box[2]
    return box.map((length) => length * scale) as Box
  }
  for (const side of ['before', 'after'] as const) {
    const masked = captures[side].parts.filter(({ id }) => masks.includes(id as string))
    for (const part of masked) ignore(differences, inPixels(side, part))
  }
  const changedPixels = differences.count
  const totalPixels = differences.changed.length
  const equal = changedPixels <= threshold * totalPixels
  const changes = equal
    ? []
    : findCauses(before.parts, after.parts, (side, part) =>
        rowsOf(differences, inPixels(side, part)).some((row) => row.includes(1)),
      )
  const shown = bitmaps.after
  return {
    equal,
    changedPixels,
    totalPixels,
    changes,
    picture: () => drawDifferences(platform, shown, differences),
  }
}
