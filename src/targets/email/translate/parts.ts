// Sorts the elements of a translated view by what an email can do with them.
import { type ChildNode, type Element, isTag, isText } from 'domhandler'
import { isChart } from '../../../document/charts.ts'
import { controlText, isButton, isHidden, isToggle } from '../../text/shown.ts'
import { insetOf, isPainted, pixels, styleOf } from './style.ts'

/** A child component or a primitive, whose markup is fit for email already. */
export const isReady = ({ name, attribs }: Element): boolean =>
  'data-a2ui-slot' in attribs ||
  'data-a2ui-raster' in attribs ||
  (name === 'table' && attribs.role === 'presentation' && 'cellpadding' in attribs)

export const shownChildren = (element: Element): ChildNode[] =>
  element.children.filter((child) => isText(child) || (isTag(child) && !isHidden(child)))

const childElements = (element: Element): Element[] => shownChildren(element).filter(isTag)

export const isPositioned = (element: Element): boolean => /absolute|fixed/.test(styleOf(element).position ?? '')

export const isLink = (element: Element): boolean =>
  isButton(element) || (element.name === 'a' && 'href' in element.attribs)

const isDrawing = (element: Element): boolean =>
  /^(svg|canvas|progress|meter)$/.test(element.name) ||
  (element.name === 'img' && /^data:/.test(element.attribs.src ?? '')) ||
  isToggle(element) ||
  isChart(element)

/** Whether a picture of it would cost the reader text, a link or a child component. */
export function hasContent(node: ChildNode): boolean {
  if (isText(node)) return node.data.trim() !== ''
  if (!isTag(node) || isDrawing(node)) return false
  return isReady(node) || isLink(node) || controlText(node) !== undefined || shownChildren(node).some(hasContent)
}

function isDecorated(element: Element): boolean {
  const style = styleOf(element)
  return ['transform', 'rotate', 'scale', 'clip-path', 'mask', 'mask-image', 'background-image'].some((name) =>
    isPainted(style[name]),
  )
}

/** Where such a child ends up depends on the box around it, so the two are drawn together. */
const isMoved = (child: Element): boolean =>
  isPositioned(child) || (isPainted(styleOf(child).transform) && !isDrawing(child))

export const needsPicture = (element: Element): boolean =>
  isDrawing(element) || (!hasContent(element) && (isDecorated(element) || childElements(element).some(isMoved)))

export const widthOf = (element: Element): number =>
  pixels(styleOf(element).width) || (/^(svg|img|canvas)$/.test(element.name) && Number(element.attribs.width)) || 0

/** A guess at the width of an element's content on one line. It errs on the wide side, so that a label does not wrap. */
export function naturalWidth(node: ChildNode): number {
  if (!isTag(node)) return isText(node) ? 8 * node.data.trim().length : 0
  const style = styleOf(node)
  const inner = shownChildren(node).map(naturalWidth)
  const gaps = pixels(style['column-gap']) * Math.max(0, inner.length - 1)
  return widthOf(node) || inner.reduce((sum, width) => sum + width, gaps + insetOf(style))
}

/** The least width that an element, or the one thing that it wraps, asks for. */
export function leastWidth(element: Element): number {
  const style = styleOf(element)
  const [only, ...more] = isReady(element) ? [] : childElements(element)
  return pixels(style['min-width']) || pixels(style['flex-basis']) || (only && !more.length ? leastWidth(only) : 0)
}
