import type { Bytes } from '../../shared/bytes.ts'
import { describeLimit, enforce } from '../../shared/limits.ts'
import { isTransparent } from '../html/ground.ts'
import type { PictureNeeds } from '../needs.ts'
import { withStraightAlpha } from './alpha.ts'
import type { Codec } from './codecs.ts'
import { drawFailed } from './draw-failed.ts'
import type { Layout, Pixels, Png, Rectangle, Viewport } from './engine.ts'
import { encodePng, toScanlines } from './png.ts'
import { exclusively } from './wasm-queue.ts'

/** The scale that was asked for or, if that makes too many pixels, the largest that does not. */
function fittingScale(
  { config: { limits }, diagnostics }: PictureNeeds,
  { width, height }: Rectangle,
  scale: number,
): number {
  const pixelsAt = (factor: number): number => Math.ceil(width * factor) * Math.ceil(height * factor)
  // A picture is refused only if it is too large even at scale 1.
  enforce(limits, 'pixels', Math.max(pixelsAt(Math.min(1, scale)), Math.min(pixelsAt(scale), limits.pixels)))
  if (pixelsAt(scale) <= limits.pixels) return scale
  let fitting = Math.floor(100 * Math.sqrt(limits.pixels / (width * height))) / 100
  while (fitting > 1 && pixelsAt(fitting) > limits.pixels) fitting = Math.round(fitting * 100 - 1) / 100
  diagnostics.report(
    'scale_lowered',
    `The scale was lowered from ${scale} to ${fitting} to stay within ${describeLimit(limits, 'pixels')}. Draw less, or set a \`height\`.`,
  )
  return fitting
}

const wholeOf = ({ width, height }: Layout): Rectangle => ({ left: 0, top: 0, width, height })

function viewportOf(area: Rectangle, scale: number): Viewport {
  const inPixels = (side: number): number => Math.max(1, Math.round(side * scale))
  return { left: area.left, top: area.top, width: inPixels(area.width), height: inPixels(area.height), scale }
}

/** Paints a layout, or an area of it, within the limit on pixels. */
export async function paintPng(
  job: PictureNeeds,
  layout: Layout,
  scale = job.options.scale,
  area = wholeOf(layout),
): Promise<Png> {
  const viewport = viewportOf(area, fittingScale(job, area, scale))
  const { width, height } = viewport
  if (layout.finished?.scale === viewport.scale) return { png: layout.finished.png, width, height }
  const lines = await layout
    .paint(viewport, (pixels) => {
      job.lap('raster')
      return isTransparent(job) ? toScanlines(withStraightAlpha(pixels), true) : toScanlines(pixels)
    })
    .catch(drawFailed)
  const png = await encodePng(job.config.platform, lines)
  job.lap('encode')
  return { png, width, height }
}

/** The scale that was asked for, or the largest at which the codec can take the picture. */
function codecScale(job: PictureNeeds, area: Rectangle, { name, longestSide }: Codec): number {
  const { limits, platform } = job.config
  function atMost(scale: number, most: number, reason: string): number {
    const lowered = Math.floor(100 * most) / 100
    if (most >= scale) return scale
    job.diagnostics.report(
      'scale_lowered',
      `The scale was lowered from ${scale} to ${lowered}, since ${reason}. Draw less, or ask for a PNG.`,
    )
    return lowered
  }
  const tooLong = `a ${name} has at most ${longestSide.toLocaleString('en-US')} pixels a side`
  const wanted = atMost(job.options.scale, longestSide / Math.max(area.width, area.height), tooLong)
  const scale = fittingScale(job, area, wanted)
  if (!platform.scarceMemory) return scale
  // An encoder takes up to 32 bytes for each pixel.
  const tooLarge = `in a Worker each pixel of a ${name} counts twice towards ${describeLimit(limits, 'pixels')}`
  return atMost(scale, Math.sqrt(limits.pixels / 2 / (area.width * area.height)), tooLarge)
}

/** Paints a whole layout within the limit on pixels. It gives a copy, so that the engine's memory can go before an encoder's grows. */
export async function paintPixels(job: PictureNeeds, layout: Layout, scale: number): Promise<Pixels> {
  const area = wholeOf(layout)
  const pixels = await layout
    .paint(viewportOf(area, fittingScale(job, area, scale)), (lent) => ({ ...lent, data: new Uint8Array(lent.data) }))
    .catch(drawFailed)
  job.lap('raster')
  return isTransparent(job) ? withStraightAlpha(pixels) : pixels
}

export async function encodeWith(job: PictureNeeds, pixels: Pixels, codec: Codec): Promise<Bytes> {
  const file = await exclusively(() => codec.encode(job.config.platform, pixels)).catch(drawFailed)
  job.lap('encode')
  return file ?? drawFailed(new Error(`the ${codec.name} encoder gave up`))
}

/** Paints a whole layout as a file of a codec's format. Sizes are in device pixels. */
export async function paintWith(
  job: PictureNeeds,
  layout: Layout,
  codec: Codec,
): Promise<{ file: Bytes; width: number; height: number }> {
  const pixels = await paintPixels(job, layout, codecScale(job, wholeOf(layout), codec))
  return { file: await encodeWith(job, pixels, codec), width: pixels.width, height: pixels.height }
}
