import type { KnownBlock } from '@slack/types'
import type { ChatImage } from '../../../define/chat.ts'
import { LIMITS, shortened, type Warn } from './limits.ts'

/** An image block fills the message's width, which would blow up an icon or an avatar. */
const SMALL_IMAGE = 64

export function imageBlocks({ url, alt, width }: ChatImage, warn: Warn): KnownBlock[] {
  const description = shortened(alt || 'Image', LIMITS.label, "An image's description", warn)
  const image = { type: 'image', image_url: url, alt_text: description } as const
  return [width && width <= SMALL_IMAGE ? { type: 'context', elements: [image] } : image]
}
