import type { Element } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import type { VNode } from 'preact'
import * as z from 'zod'
import { documentOf } from '../../document/index.ts'
import { parseMarkup } from '../../document/parse.ts'
import { clip, type Diagnostic } from '../../shared/diagnostics.ts'
import { diagnosticsSchema } from '../../shared/diagnostics-schema.ts'
import { oneLine } from '../../shared/strings.ts'
import type { Card } from '../../view/card.ts'
import { nodeOf } from '../../view/environment.ts'
import { markdownText } from '../../view/markdown/plain-text.ts'
import { linkButtons } from '../controls/links.ts'
import { PAGE_PADDING, surfaceMarkup } from '../html/markup.tsx'
import type { EmailNeeds } from '../needs.ts'
import { drawText, titleOf } from '../text/index.ts'
import { type Attachment, distinct } from './attachments.ts'
import { emailDocument } from './document.tsx'
import { emailMedium } from './drawn-css.ts'
import { mailFonts } from './fonts.ts'
import { fontOf, inlineStyles } from './inline.ts'
import { footerView, logoView } from './letterhead.tsx'
import { defaultPreheader } from './preheader.ts'
import { attachRasters, type RasterRequest, type WantedPicture } from './rasters.ts'
import { attachRemoteImages, type RemoteImage } from './remote-images.ts'
import { markAsked } from './unfilled.ts'

export type { Attachment }

/** It has the shape of a nodemailer message: add `from` and `to`, and send it. */
export interface Email {
  subject: string
  html: string
  text: string
  attachments: Attachment[]
  warnings: Diagnostic[]
}

/** The shape of `Email`, for /openapi.json. */
export const emailSchema = (): z.ZodType =>
  z.object({
    subject: z.string(),
    html: z.string(),
    text: z.string(),
    attachments: z.array(
      z.looseObject({
        cid: z.string(),
        filename: z.string(),
        contentType: z.string(),
        content: z.string().describe('In base64'),
      }),
    ),
    warnings: diagnosticsSchema(),
  })

/** Below Gmail's limit, since a mail service adds to each link and to the end. */
const WARN_BYTES = 90_000
const USELESS_ATTRIBUTE = /^(class|target|rel|data-.*)$/

/** As base64 in lines of 76 characters, which is how `eml` sends it. */
const encodedSize = (html: string): number => (new TextEncoder().encode(html).length / 57) * 78

/** What the surfaces hold. Their images are attached once all are known. */
interface Contents {
  rasters: RasterRequest[]
  remote: RemoteImage[]
  /** An empty input says that it is asked on the answer page. */
  asks?: boolean
}

interface Drawing {
  idPrefix: string
  /** A part of the letterhead, which is drawn in place of the card and in its direction. */
  letterhead?: VNode
  rooms?: Map<string, number>
}

async function drawSurface(job: EmailNeeds, card: Card, contents: Contents, drawing: Drawing): Promise<Element> {
  const { idPrefix, letterhead, rooms } = drawing
  const fonts = mailFonts(job.theme)
  const wanted: WantedPicture[] = []
  const markup = surfaceMarkup(job, card, {
    target: 'email',
    idPrefix,
    content: letterhead,
    rooms,
    rasterise: (content, width) => wanted.push({ content, width }) - 1,
  })
  const root = parseMarkup(markup)
  for (const script of DomUtils.getElementsByTagName('script', root)) DomUtils.removeElement(script)
  const elements = DomUtils.findAll(() => true, [root])
  if (!rooms) job.budget.spend('emailElements', elements.length)
  documentOf(job, root, emailMedium, { width: job.options.width - 2 * PAGE_PADDING, tokens: fonts })
  const found = markup.includes(' data-a2ui-region="')
    ? (await import('./translate/index.ts')).translateRegions(job, card, root, wanted)
    : undefined
  // Only the translation tells how much room a child has. A chart that took more is drawn again to fit.
  if (!rooms && found?.size && wanted.some(({ width, room = width }) => room < width))
    return drawSurface(job, card, contents, { idPrefix, rooms: found })
  if (markAsked(card, root, job.regional.say)) contents.asks = true
  const inherits = inlineStyles(root, job.theme.tokens.background, fonts)
  job.budget.spend('emailElements', Math.max(0, inherits.size - elements.length))
  for (const element of inherits.keys()) {
    const { content, width: asked = 0, room = asked } = wanted[Number(element.attribs['data-a2ui-raster'])] ?? {}
    // A whole component is drawn again for its room. A part of a view has its size already.
    const width = nodeOf(content) ? Math.min(asked, room) : asked
    const { color = '', 'background-color': background } = inherits.get(element) ?? {}
    if (width) {
      const picture = surfaceMarkup(job, card, { target: 'picture', idPrefix, width, content })
      contents.rasters.push({
        image: element,
        markup: picture,
        width,
        room: Math.min(width, room),
        color,
        background: background || job.theme.tokens.background,
      })
    }
    if (element.name === 'img' && element.attribs.src)
      contents.remote.push({
        image: element,
        surfaceId: letterhead ? undefined : card.surface.id,
        font: fontOf(inherits.get(element)),
      })
    element.attribs = Object.fromEntries(
      Object.entries(element.attribs).filter(
        ([name, value]) => !USELESS_ATTRIBUTE.test(name) && (value || name !== 'style'),
      ),
    )
  }
  return root
}

export async function drawEmail(job: EmailNeeds): Promise<Email> {
  const links = await linkButtons(job)
  const { logo, footer } = job.theme
  const contents: Contents = { rasters: [], remote: [] }
  const roots: Element[] = []
  for (const [index, card] of job.cards.entries()) {
    const add = async (letterhead?: VNode): Promise<number> =>
      roots.push(await drawSurface(job, card, contents, { idPrefix: `a2ui-${index}`, letterhead }))
    if (logo && index === 0) await add(logoView(logo))
    await add()
    if (footer && index === job.cards.length - 1) await add(footerView(footer))
  }
  const attachments = distinct([
    ...(await attachRemoteImages(job, contents.remote)),
    ...(await attachRasters(job, contents.rasters)),
  ])
  const words = await drawText(job, true)
  const subject = oneLine(job.options.subject ?? '') || clip(titleOf(job, words), 150)
  const preheader = oneLine(job.options.preheader ?? '') || defaultPreheader(words, subject)
  const html = emailDocument(
    job,
    roots.map((root) => DomUtils.getOuterHTML(root, { encodeEntities: 'utf8' })),
    subject,
    preheader,
  )
  const bytes = encodedSize(html)
  if (bytes > WARN_BYTES) {
    job.diagnostics.report(
      'email_too_large',
      `The email's HTML is ${Math.round(bytes / 1000)} KB once it is encoded for mail, and Gmail clips a message near 102 KB. Send less, or link to a snapshot.`,
    )
  }
  // In the text part, an empty input is only its label.
  const asked = contents.asks && job.regional.say('What is empty above is asked on the answer page.')
  const text = [await drawText(job), asked, ...links, footer && markdownText(footer)].filter(Boolean).join('\n\n')
  return { subject, html, text, attachments, warnings: job.diagnostics.list }
}
