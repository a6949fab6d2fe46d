import { redrawnWith } from '../../settings/needs.ts'
import type { Bytes } from '../../shared/bytes.ts'
import { isTransparent } from '../html/ground.ts'
import { plateCss } from '../html/legible.ts'
import { PAGE_PADDING, pageCss, surfaceMarkup } from '../html/markup.tsx'
import type { PictureNeeds } from '../needs.ts'
import { JPEG, webpCodec } from './codecs.ts'
import { contain } from './contain.ts'
import { warningOfCuts } from './cut-edges.ts'
import { drawFailed } from './draw-failed.ts'
import type { ElementBox, Layout, Png } from './engine.ts'
import { type Canvas, layOutMarkup } from './layout.ts'
import { paintPng, paintWith } from './raster.ts'

export { layOutMarkup, paintPng }

/** Sizes are in CSS pixels. */
export interface Svg {
  svg: string
  width: number
  height: number
}

type Wanted = Pick<Canvas, 'markElements' | 'onlyPng'>

async function layOutSurfaces(job: PictureNeeds, wanted: Wanted): Promise<Layout> {
  const surfaces = job.cards.map((card, index) =>
    surfaceMarkup(job, card, { target: 'picture', idPrefix: `a2ui-${index}`, traced: Boolean(wanted.markElements) }),
  )
  const { width, height, scale, background } = job.options
  const canvas = { width, height, scale, css: pageCss(job) + plateCss(job.theme.tokens, background), ...wanted }
  const page = await layOutMarkup(job, `<div class="a2ui-page">${surfaces.join('')}</div>`, canvas)
  return warningOfCuts(page, job.diagnostics.report)
}

export function layOutPage(job: PictureNeeds, { markElements, onlyPng }: Wanted = {}): Promise<Layout> {
  const { width, height, fit, scale } = job.options
  if (fit === 'crop' || !height) return layOutSurfaces(job, { markElements, onlyPng })
  return contain({ width, height }, async (pageWidth, zoom) => {
    const page = redrawnWith(job, { width: pageWidth, height: undefined, scale: scale * zoom })
    await job.refit?.(pageWidth - 2 * PAGE_PADDING)
    return layOutSurfaces(page, { markElements })
  })
}

export async function drawSvg(job: PictureNeeds): Promise<Svg> {
  const layout = await layOutPage(job)
  return { svg: await layout.svg().catch(drawFailed), width: layout.width, height: layout.height }
}

export async function drawPng(job: PictureNeeds): Promise<Png> {
  return paintPng(job, await layOutPage(job, { onlyPng: { alpha: isTransparent(job) } }))
}

export function withOpaqueGround(job: PictureNeeds): PictureNeeds {
  if (!isTransparent(job)) return job
  job.diagnostics.report(
    'background_opaque',
    "A JPEG cannot be transparent, so it has the theme's background. Ask for a PNG or a WebP, or give a colour.",
  )
  return { ...job, options: { ...job.options, background: undefined } }
}

export async function drawJpeg(given: PictureNeeds): Promise<{ jpeg: Bytes; width: number; height: number }> {
  const job = withOpaqueGround(given)
  const { file, ...size } = await paintWith(job, await layOutPage(job), JPEG)
  return { jpeg: file, ...size }
}

export async function drawWebp(job: PictureNeeds): Promise<{ webp: Bytes; width: number; height: number }> {
  const layout = await layOutPage(job)
  const { file, ...size } = await paintWith(job, layout, webpCodec(job.images.size > 0))
  return { webp: file, ...size }
}

/** A PNG, with the box of each element that `markElements` gives a key. Each component's root names its node. */
export async function drawTracedPng(
  job: PictureNeeds,
  markElements: NonNullable<Canvas['markElements']>,
): Promise<Png & { boxes: ElementBox[] }> {
  const layout = await layOutPage(job, { markElements })
  return { ...(await paintPng(job, layout)), boxes: layout.boxes }
}
