// A page has an empty margin all round, so whatever is painted at its very edge runs off it. Looking there costs
// next to nothing, where measuring every box would cost some engines a second layout.
import type { Report } from '../../shared/diagnostics.ts'
import { wordsOf } from './alpha.ts'
import type { Layout, Pixels } from './engine.ts'

/** In CSS pixels: wider than the space between two words. */
const STRIP = 5
/** In levels of one channel: more than the tail of a shadow, and less than a border. */
const FAINT = 14

function differs(a: number, b: number): boolean {
  for (let shift = 0; shift < 32; shift += 8)
    if (Math.abs(((a >> shift) & 255) - ((b >> shift) & 255)) > FAINT) return true
  return false
}

/** Whether anything in the top rows of some columns differs from the corner's colour. */
function hasMarks(words: Int32Array, width: number, left: number, right: number, rows: number): boolean {
  const ground = words[0] as number
  for (let y = 0; y < rows; y++) {
    for (let at = y * width + left; at < y * width + right; at++)
      if (words[at] !== ground && differs(words[at] as number, ground)) return true
  }
  return false
}

export function cutEdges(pixels: Pixels, scale: number): string[] {
  const { width, height } = pixels
  const strip = Math.round(STRIP * scale)
  const isMarked = (left: number, right: number, rows: number): boolean =>
    hasMarks(wordsOf(pixels), width, left, right, rows)
  // The last row and column may be only partly covered. A gradient or a pattern behind the page tells nothing.
  if (isMarked(0, width - 1, Math.min(strip, height - 1))) return []
  const edges = { left: isMarked(0, strip, height - 1), right: isMarked(width - 1 - strip, width - 1, height - 1) }
  return Object.entries(edges).flatMap(([edge, marked]) => (marked ? edge : []))
}

/** The same layout, which warns as it is painted if its content is cut at a side. */
export function warningOfCuts(page: Layout, report: Report): Layout {
  function warn(edges: string[] = []): void {
    for (const edge of edges)
      report('content_cut', `Content runs past the picture's ${edge} edge, and is cut. Give a larger \`width\`.`)
  }
  warn(page.finished?.cutEdges)
  return {
    ...page,
    paint: (viewport, use) =>
      page.paint(viewport, (pixels) => {
        warn(cutEdges(pixels, viewport.scale))
        return use(pixels)
      }),
  }
}
