// Images that a mail client would show as broken are attached in a format that it knows, or else become links.
import { Element, isTag, type ParentNode, Text } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import { download, type Source } from '../../assets/download.ts'
import { whyImageCannotShow } from '../../assets/public-images.ts'
import { fromBase64 } from '../../shared/base64.ts'
import type { Bytes } from '../../shared/bytes.ts'
import { quote } from '../../shared/diagnostics.ts'
import { Budget, describeLimit } from '../../shared/limits.ts'
import { safeLink } from '../../shared/safe-urls.ts'
import type { Say } from '../../words/say.ts'
import type { EmailNeeds } from '../needs.ts'
import { reasonOf } from '../picture/image-error.ts'
import { readHeader } from '../picture/photos/header.ts'
import { type Attachment, attach } from './attachments.ts'

/** An `img` that has a web address. */
export interface RemoteImage {
  image: Element
  /** A theme's logo belongs to no surface. */
  surfaceId?: string
  /** The font of the text around it, as a style, for a link that takes its place. */
  font: string
}

const SCALE = 2
const NAMES_A_SHOWN_FORMAT = /\.(png|jpe?g|gif)$/i

/** An address that names no format may still serve one that mail cannot show, which only its file tells. */
function whyFileCannotShow(file: Bytes | Error): string | undefined {
  try {
    const format = file instanceof Error ? undefined : readHeader(file).format
    return format && !/^(PNG|JPEG|GIF)$/.test(format) ? `it is in ${format.toUpperCase()} format` : undefined
  } catch {
    // Its host may give a mail client another answer.
    return undefined
  }
}

async function convert(
  file: Bytes | Error,
  width: number,
  share: number,
  source: Source,
): Promise<{ attachment: Attachment; ownWidth: number }> {
  if (file instanceof Error) throw file
  const { vet } = await import('../picture/photos/vet.ts')
  // With more than one use, a photo is always scaled down to its room.
  const { uri, bytes, ownSize } = await vet(file, { width: width * SCALE, height: 1, uses: 2, share }, source)
  source.budget.spend('totalImageBytes', bytes)
  const type = uri.startsWith('data:image/png') ? 'png' : 'jpeg'
  return { attachment: await attach(fromBase64(uri.slice(uri.indexOf(',') + 1)), type), ownWidth: ownSize[0] }
}

const isInLink = (parent: ParentNode | null): boolean =>
  parent !== null && isTag(parent) && (parent.name === 'a' || isInLink(parent.parent))

function replaceWithLink({ image, font }: RemoteImage, color: string, say: Say): void {
  const { src: href = '', alt } = image.attribs
  const link =
    isInLink(image.parent) || !safeLink(href)
      ? new Element('span', { style: font })
      : new Element('a', { href, style: `${font};color:${color}` })
  DomUtils.appendChild(link, new Text(alt || say('Image')))
  DomUtils.replaceElement(image, link)
}

export async function attachRemoteImages(job: EmailNeeds, images: RemoteImage[]): Promise<Attachment[]> {
  const { platform, imageHosts: hosts = [], limits } = job.config
  // The email's drawn pictures have limits of their own.
  const source: Source = { platform, hosts, budget: new Budget(limits) }
  const uses = new Map<string, RemoteImage[]>()
  for (const use of images) {
    const { src = '' } = use.image.attribs
    uses.set(src, uses.get(src) ?? [])
    uses.get(src)?.push(use)
  }
  const known = [...uses.keys()].filter((src) => whyImageCannotShow(src, 'email'))
  const doubtful = hosts.length
    ? [...uses.keys()].filter((src) => !NAMES_A_SHOWN_FORMAT.test(src.replace(/[?#].*/, '')))
    : []
  const fetched = await Promise.all(
    [...new Set([...known, ...doubtful])].map(async (src, index) => {
      const file = await (index < limits.images
        ? download(src, source).catch((error: Error) => error)
        : new Error(`it is past ${describeLimit(limits, 'images')}`))
      return { src, file, problem: whyImageCannotShow(src, 'email') ?? whyFileCannotShow(file) }
    }),
  )
  const broken = fetched.filter(({ problem }) => problem)
  const attachments: Attachment[] = []
  // One at a time: which image meets a limit must not depend on the network.
  for (const { src, file, problem } of broken) {
    const group = uses.get(src) ?? []
    const width = Math.max(...group.map(({ image }) => Number(image.attribs.width) || job.options.width))
    try {
      const { attachment, ownWidth } = await convert(file, width, 1 / broken.length, source)
      attachments.push(attachment)
      for (const { image } of group) {
        image.attribs.src = `cid:${attachment.cid}`
        // The attachment has more pixels than the file had, so an image at its own size must be told that size.
        if (!image.attribs.height) image.attribs.width ??= String(Math.round(Math.min(ownWidth, width)))
      }
    } catch (error) {
      const message = `The image ${quote(src)} is shown as a link, since ${problem}. It could not be attached: ${reasonOf(error)}.`
      for (const use of group) {
        replaceWithLink(use, job.theme.tokens.accent, job.regional.say)
        job.diagnostics.report('image_unavailable', message, { surfaceId: use.surfaceId })
      }
    }
  }
  return attachments
}
