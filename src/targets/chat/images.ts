// One image that Slack cannot fetch or read makes it refuse the whole message, and Teams shows a gap. So such an image
// is converted and stored where that is allowed, and otherwise becomes a link.
import { literal } from '../../../catalog/chat/form.ts'
import { admitHost } from '../../assets/hosts.ts'
import { formatOf, whyFormatCannotShow, whyImageCannotShow } from '../../assets/public-images.ts'
import type { ChatElement, ChatImage } from '../../define/chat.ts'
import { safeSource } from '../../shared/safe-urls.ts'
import type { Node } from '../../surface/node.ts'
import { stored, WIDEST } from './picture-store.ts'
import { type Place, reportLoss, SERVICE_NAMES, type Stored } from './place.ts'

/** A longer link would crowd the rest out of a Teams card, and few web servers would take it. */
const LONGEST_LINK = 8_000

/** Where an address names no format, and we may fetch it, the file itself says. */
async function whyNotShown({ job, service }: Place, src: string): Promise<string | undefined> {
  const reason = whyImageCannotShow(src, service)
  if (reason) return reason
  const url = new URL(src)
  if (formatOf(url) || admitHost(url, job.config.imageHosts ?? []) === 'unlisted') return undefined
  const { formatOfFile } = await import('./image-files.ts')
  return whyFormatCannotShow((await formatOfFile(job, src)) ?? '')
}

function converted(place: Place, src: string, { width = WIDEST, alt }: ChatImage): Promise<Stored> {
  return stored(place, `${width} ${src}`, alt, async () => {
    const { convertImage } = await import('./image-files.ts')
    return convertImage(place.job, src, Math.min(width, WIDEST))
  })
}

export async function imageOf(place: Place, node: Node, image: ChatImage): Promise<ChatElement[]> {
  const src = safeSource(image.url)
  if (!src) {
    reportLoss(place, node, 'An image with no usable address is shown as its description. Give an https URL.')
    return image.alt ? [{ type: 'text', text: image.alt }] : []
  }
  const reason = await whyNotShown(place, src)
  if (!reason) return [{ ...image, url: src }]
  const { url, failure } = await converted(place, src, image)
  if (url) return [{ ...image, url }]
  const lacks = `${SERVICE_NAMES[place.service]} cannot show this image, since ${reason}, so it is`
  const isLinked = src.startsWith('http') && src.length <= LONGEST_LINK
  reportLoss(place, node, `${lacks} ${isLinked ? 'a link' : 'shown as its description'}. ${failure}`)
  const word = place.job.regional.say('Image')
  return [
    isLinked
      ? { type: 'text', text: `[${literal(image.alt || word)}](<${literal(src)}>)`, markdown: true }
      : { type: 'text', text: image.alt || `[${word}]` },
  ]
}
