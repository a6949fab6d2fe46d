// An inline flex box takes its baseline from its first item in a browser, and from its last text in Satori.
import { attributeOf, isElement, styleOf, takeStyle } from '../plain-html/element.ts'
import { childrenOf, type Element } from '../tree.ts'

/** How far the baseline of our font lies below the middle of its line. */
const BASELINE_DROP = '0.364em'

const isIcon = (element: Element): boolean => element.type === 'svg' || !childrenOf(element).length

export function alignChip(element: Element): void {
  const style = styleOf(element)
  if (style.display !== 'inline-flex' || style.flexDirection?.startsWith('column')) return
  const items = childrenOf(element).filter((child) => isElement(child) || child.trim())
  const [first = ''] = items
  const icons = items.filter(isElement).filter(isIcon)
  if (icons.length === items.length) return
  // Satori gives a box that clips no baseline at all, and one that fits its text has nothing to clip.
  const fitsText = /^(auto|fit-content)$/.test(style.width ?? 'auto') && !style.maxWidth
  if (fitsText && items.filter(isElement).every(({ type }) => type === 'svg')) takeStyle(element, /^overflow[XY]?$/)
  if (!isElement(first) || !isIcon(first) || style.alignItems !== 'center') return
  const height = /^([\d.]+)(px)?$/.exec(styleOf(first).height ?? attributeOf(first, 'height') ?? '')?.[1]
  if (height) style.verticalAlign ??= `calc(${Number(height) / 2}px - ${BASELINE_DROP})`
}
