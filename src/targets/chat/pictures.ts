// What a service cannot express: a stored picture if there is somewhere to keep one, and otherwise text.
import type { ChatElement } from '../../define/chat.ts'
import { clip } from '../../shared/diagnostics.ts'
import type { Node } from '../../surface/node.ts'
import { childView } from '../../view/node-view.tsx'
import { PAGE_PADDING, surfaceMarkup } from '../html/markup.tsx'
import type { ChatNeeds } from '../needs.ts'
import { NO_STORE, type Painted, SCALE, stored, WIDEST } from './picture-store.ts'
import { type Place, reportLoss, SERVICE_NAMES, type Stored } from './place.ts'

const MAX_ALT = 2_000

async function paint(job: ChatNeeds, markup: string, width: number): Promise<Painted> {
  const { layOutMarkup, paintPng } = await import('../picture/index.ts')
  // A reader's theme is unknown, so the picture brings its own ground.
  const grounded = { ...job, options: { ...job.options, background: undefined } }
  const layout = await layOutMarkup(grounded, `<div class="a2ui-page">${markup}</div>`, {
    width,
    scale: SCALE,
    css: `.a2ui-page{box-sizing:border-box;padding:${PAGE_PADDING}px;background-color:${job.theme.tokens.background}}`,
  })
  job.budget.spend('chatPixels', layout.width * layout.height * SCALE ** 2)
  return paintPng(grounded, layout, SCALE)
}

async function pictureOf(place: Place, node: Node, alt: string): Promise<Stored> {
  const { job, card } = place
  if (!job.config.storePicture) return { failure: NO_STORE }
  const width = Math.min(job.options.width, WIDEST)
  const markup = surfaceMarkup(job, card, {
    target: 'picture',
    idPrefix: 'a2ui',
    width: width - 2 * PAGE_PADDING,
    content: childView(node),
  })
  return stored(place, markup.replace(/ data-a2ui-id="[^"]*"/g, ''), alt, () => paint(job, markup, width))
}

/** `text` is what the node says in words. */
export async function pictureOrText(place: Place, node: Node, text: string): Promise<ChatElement> {
  const lacks = `${SERVICE_NAMES[place.service]} cannot show ${node.type}, so it is`
  const alt = clip(text || node.accessibility?.label || node.type, MAX_ALT)
  const { url, failure } = await pictureOf(place, node, alt)
  reportLoss(place, node, url ? `${lacks} a picture.` : `${lacks} shown as text. ${failure}`)
  return url ? { type: 'image', url, alt } : { type: 'text', text: text || `[${alt}]` }
}
