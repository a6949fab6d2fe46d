import { type Element as DomElement, Text } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import type { ComponentChildren } from 'preact'
import { describeLimit } from '../../shared/limits.ts'
import type { EmailNeeds } from '../needs.ts'
import type { Png } from '../picture/engine.ts'
import type { Element } from '../picture/tree.ts'
import { type Attachment, attach } from './attachments.ts'
import { withHalo } from './halo.ts'

/** What a view wants drawn, and at what width. With less `room` than that, it is shown smaller. */
export interface WantedPicture {
  content: ComponentChildren
  width: number
  room?: number
}

/** A picture that an email asked for, and the `img` that is to show it. */
export interface RasterRequest {
  image: DomElement
  /** The surface's markup, with only the content to draw. */
  markup: string
  width: number
  room: number
  color: string
  background: string
}

const SCALE = 2
/** A picture wider than this shrinks with a narrow screen. A smaller one would collapse in its table cell. */
const FLEXIBLE_WIDTH = 100

const WIDEST_ICON = 48

/** Where a dark mode inverts the rest, a picture stays legible on the colour that was behind it, and an icon in its halo. */
async function draw(given: EmailNeeds, { markup, width, color, background }: RasterRequest): Promise<Png | undefined> {
  const [{ layOutMarkup, paintPng }, { childrenOf }] = await Promise.all([
    import('../picture/index.ts'),
    import('../picture/tree.ts'),
  ])
  const isIcon = width <= WIDEST_ICON && markup.includes('<svg')
  const job = { ...given, options: { ...given.options, background: isIcon ? 'transparent' : background } }
  const layout = await layOutMarkup(job, `<div class="a2ui-page">${markup}</div>`, {
    width,
    scale: SCALE,
    css: `.a2ui-page{background-color:${job.options.background}}.a2ui-page>.a2ui-surface{color:${color}}`,
    markElements(root) {
      const content = childrenOf(childrenOf(root)[0] as Element)[0]
      if (typeof content === 'object') content.key = 0
    },
  })
  const [box] = layout.boxes
  if (!box?.width || !box.height) return undefined
  const size = { width: Math.ceil(Math.min(box.width, width)), height: Math.ceil(box.height) }
  job.budget.spend('emailPixels', size.width * size.height * SCALE ** 2)
  return paintPng(job, isIcon ? withHalo(layout, background) : layout, SCALE, { left: box.left, top: box.top, ...size })
}

/** Draws each distinct picture once, and points every `img` that shows it at its attachment. */
export async function attachRasters(job: EmailNeeds, requests: RasterRequest[]): Promise<Attachment[]> {
  const { limits } = job.config
  const groups = new Map<string, RasterRequest[]>()
  for (const request of requests) {
    const key = JSON.stringify([
      request.markup.replace(/ data-a2ui-id="[^"]*"/g, ''),
      request.width,
      request.color,
      request.background,
    ])
    groups.set(key, groups.get(key) ?? [])
    groups.get(key)?.push(request)
  }
  if (groups.size > limits.emailImages) {
    job.diagnostics.report(
      'image_unavailable',
      `Pictures past ${describeLimit(limits, 'emailImages')} are shown as their alt text. Send less.`,
    )
  }
  const attachments = await Promise.all(
    [...groups.values()].map(async (group, index) => {
      const png = index < limits.emailImages ? await draw(job, group[0] as RasterRequest) : undefined
      const attachment = png && (await attach(png.png, 'png'))
      for (const { image, room } of group) {
        if (!png || !attachment) {
          DomUtils.replaceElement(image, new Text(image.attribs.alt ?? ''))
          continue
        }
        const width = Math.min(room, Math.round(png.width / SCALE))
        const style = width > FLEXIBLE_WIDTH ? `width:100%;max-width:${width}px` : `width:${width}px`
        Object.assign(image.attribs, {
          src: `cid:${attachment.cid}`,
          width: String(width),
          style: `${style};height:auto;border:0;vertical-align:middle`,
        })
      }
      return attachment ?? []
    }),
  )
  return attachments.flat()
}
