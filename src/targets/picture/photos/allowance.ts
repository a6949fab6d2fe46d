import type { Size } from '../engine.ts'
import type { Tree } from '../tree.ts'

/** The room that an image has in a picture. Its size is in device pixels, and covers the largest of its boxes. */
export interface Allowance extends Size {
  uses: number
  /** Its part of the picture's limits on images, from 0 to 1. */
  share: number
}

/** Images are vetted before layout, so a box is known only by its variant. These leave some room to spare. */
const SMALL_SIDES: Record<string, number> = { icon: 32, avatar: 64, smallFeature: 128 }
const FEATURE_HEIGHT = 300
/** A snapshot's page and a PDF show the same data, and may be seen closer than a picture at scale 1. */
const MIN_SCALE = 2

function boxOf({ parent }: Tree['images'][number], pageWidth: number): Size {
  const variant = /\ba2ui-image-(\w+)/.exec(parent.props.className ?? '')?.[1]
  const side = SMALL_SIDES[variant ?? '']
  return { width: side ?? pageWidth, height: side ?? (variant ? FEATURE_HEIGHT : pageWidth) }
}

/** Each distinct source, in the order of first use. */
export function allowancesOf(images: Tree['images'], page: { width: number; scale: number }): Map<string, Allowance> {
  const scale = Math.max(MIN_SCALE, page.scale)
  const allowances = new Map<string, Allowance>()
  for (const use of images) {
    const { src, style } = use.image.props
    const box = boxOf(use, page.width)
    const known = allowances.get(String(src)) ?? { width: 0, height: 0, uses: 0, share: 0 }
    // With `fit: none`, a box shows a part of the image at its own size.
    const unscaled = style?.objectFit === 'none'
    allowances.set(String(src), {
      width: unscaled ? Infinity : Math.max(known.width, box.width * scale),
      height: Math.max(known.height, box.height * scale),
      uses: known.uses + 1,
      share: Math.max(known.share, box.width * box.height),
    })
  }
  const area = [...allowances.values()].reduce((sum, { share }) => sum + share, 0)
  for (const allowance of allowances.values()) allowance.share /= area
  return allowances
}
