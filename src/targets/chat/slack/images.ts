import type { KnownBlock } from '@slack/types'
import type { ChatImage } from '../../../define/chat.ts'
import { LIMITS, shortened } from './limits.ts'
import type { Writer } from './text.ts'

/** An image block fills the message's width, which would blow up an icon or an avatar. */
const SMALL_IMAGE = 64

export function imageBlocks({ url, alt, width }: ChatImage, { warn, say }: Writer): KnownBlock[] {
  const description = shortened(alt || say('Image'), LIMITS.label, "An image's description", warn)
  const image = { type: 'image', image_url: url, alt_text: description } as const
  return [width && width <= SMALL_IMAGE ? { type: 'context', elements: [image] } : image]
}
