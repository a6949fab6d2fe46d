// A progress bar is often a fill as wide as its track, which a transform slides or shrinks out of sight.
import { type Element, isTag } from 'domhandler'
import { styleOf } from './styles.ts'

const SLIDE = /^translate(?:x|3d)?\((-[\d.]+|0)(?:%|(?<=\(0)(?:px)?)(?:,\s*0(?:px|%)?)*\)$/i
const SHRINK = /^scale(?:x\(([\d.]+)\)|\(([\d.]+),\s*1\))$/i

/** The percentage of its track that such a fill covers, from the left. Undefined for any other element. */
export function movedFill(element: Element): number | undefined {
  const { transform = '', width = '100%', 'transform-origin': origin = '' } = styleOf(element)
  const { parent, children } = element
  if (!transform || children.length || width !== '100%' || !parent || !isTag(parent)) return undefined
  const track = styleOf(parent)
  const slide = /hidden|clip/.test(track.overflow ?? track['overflow-x'] ?? '') && SLIDE.exec(transform)
  if (slide) return Math.max(0, 100 + Number(slide[1]))
  const shrink = /^(left|0(px|%)?)( |$)/.test(origin) && SHRINK.exec(transform)
  return shrink ? Math.min(100, 100 * Number(shrink[1] ?? shrink[2])) : undefined
}
