// Draws a card as pictures of a bounded size, for a reader that refuses large ones.
import { redrawnWith } from '../../settings/needs.ts'
import type { Bytes } from '../../shared/bytes.ts'
import { isTransparent } from '../html/ground.ts'
import type { PictureNeeds } from '../needs.ts'
import { JPEG, webpCodec } from './codecs.ts'
import type { Pixels } from './engine.ts'
import { layOutPage, withOpaqueGround } from './index.ts'
import { encodePng, toScanlines } from './png.ts'
import { encodeWith, paintPixels } from './raster.ts'

/** `top` and `bottom` are rows of the whole picture. */
export interface Slice {
  file: Bytes
  top: number
  bottom: number
}

/** The smallest text of a card is still sharp at this scale. */
const LEGIBLE_SCALE = 1.25
/** In CSS pixels. A line of text that one slice cuts is whole in the next. */
const OVERLAP = 40

/** The slices run from top to bottom. A card that fits one picture at a legible scale has one. */
export async function drawSlices(
  given: PictureNeeds,
  format: 'png' | 'jpeg' | 'webp',
  most: { side: number; bytes: number },
): Promise<{ slices: Slice[]; height: number }> {
  const job = format === 'jpeg' ? withOpaqueGround(given) : given
  const asked = job.options.scale
  const fitting = (length: number): number => Math.floor((100 * most.side) / length) / 100
  const widest = Math.min(asked, fitting(job.options.width))
  const layout = await layOutPage(redrawnWith(job, { scale: widest }))
  const scale = Math.min(widest, Math.max(LEGIBLE_SCALE, fitting(layout.height)))
  if (widest < Math.min(asked, 1))
    job.diagnostics.report(
      'scale_lowered',
      `The scale was lowered from ${asked} to ${widest}, since a picture may have only ${most.side} pixels a side here. Give a smaller \`width\` to read small text.`,
    )
  const { data, width, height } = await paintPixels(job, layout, scale)
  const overlap = Math.round(OVERLAP * scale)
  const encode = (pixels: Pixels): Promise<Bytes> =>
    format === 'png'
      ? encodePng(job.config.platform, toScanlines(pixels, isTransparent(job)))
      : encodeWith(job, pixels, format === 'jpeg' ? JPEG : webpCodec(job.images.size > 0))

  async function cut(top: number, bottom: number, count: number): Promise<Slice[]> {
    const slices: Slice[] = []
    const step = (bottom - top - overlap) / count
    for (let index = 0; index < count; index++) {
      const [from, to] = [top + Math.round(index * step), top + Math.round((index + 1) * step) + overlap]
      const file = await encode({ width, height: to - from, data: data.slice(4 * width * from, 4 * width * to) })
      // Photos make a file large.
      if (file.length > most.bytes && to - from > overlap + 8) slices.push(...(await cut(from, to, 2)))
      else slices.push({ file, top: from, bottom: to })
    }
    return slices
  }
  return { slices: await cut(0, height, Math.max(1, Math.ceil((height - overlap) / (most.side - overlap)))), height }
}
