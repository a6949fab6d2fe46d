// `fit=contain`. It works on a finished layout, so it is the same for every engine and format.
import { wordsOf } from './alpha.ts'
import type { Layout, Pixels, Size, Viewport } from './engine.ts'

/** A card is laid out at a width that it was meant for, and then enlarged. Stretched across a banner, it reads badly. */
const CARD_WIDTH = 480
const WIDEST_CARD = 960
/** The space kept around the page, as a share of the frame's shorter side. */
const MARGIN = 0.03
/** At this scale, a page's padding still covers whole pixels. */
const THUMBNAIL_SCALE = 1 / 8

function zoomToFit(page: Size, frame: Size): number {
  const margins = 2 * MARGIN * Math.min(frame.width, frame.height)
  return Math.min((frame.width - margins) / page.width, (frame.height - margins) / page.height)
}

/** Copies a page into a larger canvas, and carries the colour of its corner across the rest. */
function paste(page: Pixels, { width, height }: Size, left: number, top: number): Pixels {
  const canvas = { ...page, width, height, data: new Uint8Array(width * height * 4) }
  const [from, to] = [wordsOf(page), wordsOf(canvas)]
  to.fill(from[0] as number)
  const [start, end] = [Math.max(0, -left), Math.min(page.width, width - left)]
  for (let row = Math.max(0, -top); row < Math.min(page.height, height - top) && start < end; row++)
    to.set(from.subarray(row * page.width + start, row * page.width + end), (top + row) * width + left + start)
  return canvas
}

function wholeOf({ width, height }: Size, scale: number): Viewport {
  const inPixels = (side: number): number => Math.max(1, Math.floor(side * scale))
  return { left: 0, top: 0, width: inPixels(width), height: inPixels(height), scale }
}

function centred(page: Layout, frame: Size): Layout {
  const zoom = zoomToFit(page, frame)
  const [left, top] = [(frame.width - page.width * zoom) / 2, (frame.height - page.height * zoom) / 2]
  return {
    ...page,
    ...frame,
    boxes: page.boxes.map((box) => ({
      ...box,
      left: left + box.left * zoom,
      top: top + box.top * zoom,
      width: box.width * zoom,
      height: box.height * zoom,
    })),
    async svg() {
      // An app's CSS may have coloured the page, so the colour is read from it.
      const ground = await page.paint(wholeOf(page, THUMBNAIL_SCALE), ({ data }) =>
        data[3] ? `<rect width="100%" height="100%" fill="rgb(${data.subarray(0, 3).join()})"/>` : '',
      )
      const { width, height } = frame
      const move = `translate(${left.toFixed(2)} ${top.toFixed(2)}) scale(${zoom.toPrecision(5)})`
      return (
        `<svg width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" xmlns="http://www.w3.org/2000/svg">` +
        `${ground}<g transform="${move}">${await page.svg()}</g></svg>`
      )
    },
    paint(viewport, use) {
      const { scale } = viewport
      const [x, y] = [Math.round((left - viewport.left) * scale), Math.round((top - viewport.top) * scale)]
      return page.paint(wholeOf(page, zoom * scale), (pixels) => use(paste(pixels, viewport, x, y)))
    },
  }
}

/** The whole page, as large as fits in the middle of the frame. `layOut` is told the most that it may be enlarged. */
export async function contain(
  frame: Size,
  layOut: (width: number, largestZoom: number) => Promise<Layout>,
): Promise<Layout> {
  const layOutAt = (width: number): Promise<Layout> => layOut(width, frame.width / width)
  const page = await layOutAt(Math.min(frame.width, CARD_WIDTH))
  // A page that would shrink gets one more try, at the width where its area has the frame's shape.
  const ideal = Math.sqrt((page.width * page.height * frame.width) / frame.height)
  const wider = Math.min(WIDEST_CARD, Math.round(ideal))
  const zoom = zoomToFit(page, frame)
  if (zoom >= 0.9 || wider < 1.2 * page.width) return centred(page, frame)
  const widePage = await layOutAt(wider)
  return centred(zoomToFit(widePage, frame) > 1.15 * zoom ? widePage : page, frame)
}
