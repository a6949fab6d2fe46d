import type { Platform } from '../../../platform/platform.ts'
import type { Pixels, Viewport } from '../engine.ts'
import { rasterise } from '../resvg.ts'
import { exclusively, makeRoomFor } from '../wasm-queue.ts'
import { withCroppedImages } from './cropped-images.ts'
import { applyStamps, toStamps } from './stamps.ts'

const OPENING =
  /^<svg width="([^"]*)" height="([^"]*)" viewBox="[^"]*"([^>]*><defs>.*?<\/defs>)(?:<rect x="0" y="0" width="\1" height="[^"]*" fill="([^"(]*|rgba?\([^"]*)"\/>)?/s

/** Turns a part of a simplified SVG into pixels, and lends them to `use`. */
export async function paint<Result>(
  platform: Platform,
  svg: string,
  viewport: Viewport,
  use: (pixels: Pixels) => Result,
): Promise<Result> {
  const { left, top, width, height, scale } = viewport
  // The page's colour becomes the canvas's own: that is quicker, and reaches edges that were rounded up.
  const [opening = '', , , definitions, background] = OPENING.exec(svg) ?? []
  const sized = `<svg width="${width}" height="${height}" viewBox="${left} ${top} ${width / scale} ${height / scale}"${definitions}`
  const { rest, stamps } = await toStamps(platform, sized + svg.slice(opening.length), viewport)
  // Four bytes a pixel for the canvas, and as many for what is made of it.
  await exclusively(async () => makeRoomFor(platform, width * height * 8))
  return rasterise(platform, withCroppedImages(rest, scale), { background }, (image) => {
    const pixels = { width, height, data: image.pixels, premultiplied: true }
    applyStamps(pixels, stamps)
    return use(pixels)
  })
}
