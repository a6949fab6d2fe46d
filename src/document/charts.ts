// Tells a chart from an icon, for the writers that keep a view's words and draw only the rest.
import { type Element, isTag } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import { styleOf } from './styles.ts'

const WIDEST_ICON = 48
/** More words than this over a drawing are content, and the drawing is their background. */
const LONGEST_LEGEND = 200

/** Its width in pixels, or 0 if its room decides that. */
export function widthOf(element: Element): number {
  const { width = '' } = styleOf(element)
  return (width.endsWith('px') ? Number.parseFloat(width) : Number(element.attribs.width)) || 0
}

export const isIcon = (element: Element): boolean =>
  (widthOf(element) || (element.attribs.width?.endsWith('em') ? 1 : Infinity)) <= WIDEST_ICON

export const isPlot = (element: Element): boolean => element.name === 'svg' && !isIcon(element)

const isContent = ({ name, attribs }: Element): boolean =>
  /^(a|button|input|select|textarea|h[1-6])$/.test(name) || 'data-a2ui-id' in attribs

/** Whether an element is a drawing, or the frame that holds one with its legend laid over it. */
export function isChart(element: Element): boolean {
  const children = element.children.filter(isTag)
  const plot = children.find(isPlot)
  if (!plot || isPlot(element)) return isPlot(element)
  const overlays = children.filter((child) => child !== plot)
  return (
    overlays.length > 0 &&
    overlays.every((overlay) => styleOf(overlay).position === 'absolute') &&
    DomUtils.textContent(element).length - DomUtils.textContent(plot).length <= LONGEST_LEGEND &&
    !DomUtils.existsOne(isContent, overlays)
  )
}
