// Satori draws an <svg> as a file of its own, which is stretched to its box. One with no viewBox must not be, so it
// gets its box as its viewBox. That also lets it be merged into the picture, without which resvg draws no image in it.
import { isElement } from '../plain-html/element.ts'
import { childrenOf, type Element } from '../tree.ts'
import type { Measure } from './table-widths.ts'

const unsized = new WeakSet<Element>()

export function sizeLater(svg: Element): void {
  if (!svg.props.viewBox) unsized.add(svg)
}

const drawingsIn = (element: Element): Element[] =>
  unsized.has(element) ? [element] : childrenOf(element).filter(isElement).flatMap(drawingsIn)

export async function fitDrawings(root: Element, measure: Measure): Promise<void> {
  const drawings = drawingsIn(root)
  if (!drawings.length) return
  for (const [index, { props }] of drawings.entries()) props['data-drawing'] = index
  await measure(({ props, width, height }) => {
    const svg = drawings[props['data-drawing'] as number]
    if (!svg || !width || !height) return
    const style = { ...svg.props.style, width: `${width}px`, height: `${height}px` }
    Object.assign(svg.props, { viewBox: `0 0 ${width} ${height}`, width, height, style })
  })
}
