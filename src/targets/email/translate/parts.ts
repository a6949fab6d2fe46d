// Sorts the elements of a translated view by what an email can do with them.
import { type ChildNode, type Element, isTag, isText } from 'domhandler'
import { controlText, isButton, isHidden } from '../../text/shown.ts'
import { isPainted, pixels, styleOf } from './style.ts'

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

const isDrawing = ({ name, attribs }: Element): boolean =>
  /^(svg|canvas|progress|meter)$/.test(name) || (name === 'img' && /^data:/.test(attribs.src ?? ''))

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

export const needsPicture = (element: Element): boolean =>
  isDrawing(element) || (!hasContent(element) && (isDecorated(element) || childElements(element).some(isPositioned)))

export const widthOf = (element: Element): number =>
  pixels(styleOf(element).width) || (/^(svg|img|canvas)$/.test(element.name) && Number(element.attribs.width)) || 0

/** The least width that an element, or the one thing that it wraps, asks for. */
export function leastWidth(element: Element): number {
  const style = styleOf(element)
  const [only, ...more] = isReady(element) ? [] : childElements(element)
  return pixels(style['min-width']) || pixels(style['flex-basis']) || (only && !more.length ? leastWidth(only) : 0)
}
