import type { Platform } from '../../src/platform/platform.ts'
import type { Bytes } from '../../src/shared/bytes.ts'
import { encodePng } from '../../src/targets/picture/png.ts'
import { toBitmap } from './bitmap.ts'
import type { Capture } from './capture.ts'
import { findCauses } from './causes.ts'
import type { Change } from './changes.ts'
import type { Box, Part } from './parts.ts'
import { findDifferences, hasChanges } from './pixels.ts'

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
  /** Draws where the pictures differ. Call it once. */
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
  const inPixels = (side: 'before' | 'after', { box }: Part): Box => {
    // The first part is the page, which is as wide as the picture.
    const scale = bitmaps[side].width / (captures[side].parts[0] as Part).box[2]
    return box.map((length) => length * scale) as Box
  }
  const masked = (['before', 'after'] as const).flatMap((side) =>
    captures[side].parts.filter(({ id }) => masks.includes(id as string)).map((part) => inPixels(side, part)),
  )
  const differences = findDifferences(bitmaps.before, bitmaps.after, masked)
  const { changedPixels } = differences
  const totalPixels = differences.width * differences.height
  const equal = changedPixels <= threshold * totalPixels
  const changes = equal
    ? []
    : findCauses(before.parts, after.parts, (side, part) => hasChanges(differences, inPixels(side, part)))
  return { equal, changedPixels, totalPixels, changes, picture: () => encodePng(platform, differences) }
}
