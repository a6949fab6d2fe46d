// What a service cannot express: a stored picture if there is somewhere to keep one, and otherwise text.
import type { ComponentChildren } from 'preact'
import type { ChatElement } from '../../define/chat.ts'
import { clip } from '../../shared/diagnostics.ts'
import type { Node } from '../../surface/node.ts'
import { childView } from '../../view/node-view.tsx'
import { PAGE_PADDING, surfaceMarkup } from '../html/markup.tsx'
import type { ChatNeeds } from '../needs.ts'
import { NO_STORE, type Painted, SCALE, stored, WIDEST } from './picture-store.ts'
import { type Place, reportLoss, SERVICE_NAMES, type Stored } from './place.ts'

const MAX_ALT = 2_000

/** Teams takes a picture of up to this many pixels a side. */
const MOST_PIXELS = 1024

/** What to draw, at what width and on what colour. */
interface Subject {
  content: ComponentChildren
  width: number
  background?: string
}

async function paint(job: ChatNeeds, markup: string, subject: Subject): Promise<Painted> {
  const { layOutMarkup, paintPng } = await import('../picture/index.ts')
  const width = subject.width + 2 * PAGE_PADDING
  const scale = Math.min(SCALE, MOST_PIXELS / width)
  // A reader's theme is unknown, so the picture brings its own ground.
  const { background } = subject
  const grounded = { ...job, options: { ...job.options, background } }
  const layout = await layOutMarkup(grounded, `<div class="a2ui-page">${markup}</div>`, {
    width,
    scale,
    css: `.a2ui-page{box-sizing:border-box;padding:${PAGE_PADDING}px;background-color:${background ?? job.theme.tokens.background}}`,
  })
  job.budget.spend('chatPixels', layout.width * layout.height * scale ** 2)
  return paintPng(grounded, layout, scale)
}

async function pictureOf(place: Place, subject: Subject, alt: string): Promise<Stored> {
  const { job, card } = place
  if (!job.config.storePicture) return { failure: NO_STORE }
  const { content, width } = subject
  const markup = surfaceMarkup(job, card, { target: 'picture', idPrefix: 'a2ui', width, content })
  return stored(place, markup.replace(/ data-a2ui-id="[^"]*"/g, ''), alt, () => paint(job, markup, subject))
}

/** `text` is what the node says in words, or what the `part` of its view does. */
export async function pictureOrText(place: Place, node: Node, text: string, part?: Subject): Promise<ChatElement> {
  const whole = { content: childView(node), width: Math.min(place.job.options.width, WIDEST) - 2 * PAGE_PADDING }
  const alt = clip(text || node.accessibility?.label || node.type, MAX_ALT)
  const { url, failure } = await pictureOf(place, part ?? whole, alt)
  if (url) return { type: 'image', url, alt }
  const lacks = `${SERVICE_NAMES[place.service]} cannot show ${part ? 'a drawing in ' : ''}${node.type}`
  reportLoss(place, node, `${lacks}, so it is shown as text. ${failure}`)
  return { type: 'text', text: text || `[${alt}]` }
}
