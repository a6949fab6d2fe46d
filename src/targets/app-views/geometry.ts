// Answers a view that asks for a size. Layout cannot run in the middle of an effect, so an element that has not been
// laid out has no size. It is noted, and the views run again once it has one.
import { Element, SVG } from '../../server-dom/element.ts'
import { type Box, fontSizeIn } from '../../server-dom/page.ts'
import type { StyleReader } from './computed-styles.ts'
import type { TextWidth } from './measure.ts'

export const NO_BOX: Box = { left: 0, top: 0, width: 0, height: 0 }
const LINE_HEIGHT = 1.21

/** Knows an element again in the next run. */
function placeOf(element: Element): string {
  const parent = element.parentNode
  const owner = element.getAttribute('data-a2ui-key')
  if (owner !== null || !(parent instanceof Element)) return `${owner}`
  return `${placeOf(parent)}/${parent.children.indexOf(element)}${element.localName}`
}

const pixelsOf = (length = ''): number | undefined =>
  /^[\d.]+px$/.test(length) ? Number.parseFloat(length) : undefined

export class Geometry {
  /** The elements that this run asked about and that have no box yet, with their places. */
  readonly unknown = new Map<Element, string>()
  /** Those that were given the layout's answer. */
  readonly measured = new Map<Element, Box>()
  readonly #boxes: ReadonlyMap<string, Box>
  readonly #holder: Element
  readonly #styleOf: StyleReader
  readonly #textWidth: TextWidth
  readonly #places = new WeakMap<Element, string>()

  constructor(boxes: ReadonlyMap<string, Box>, holder: Element, styleOf: StyleReader, textWidth: TextWidth) {
    this.#boxes = boxes
    this.#holder = holder
    this.#styleOf = styleOf
    this.#textWidth = textWidth
  }

  boxOf(element: Element): Box {
    const isDrawn = element.namespaceURI === SVG && element.localName !== 'svg'
    if (isDrawn || !this.#holder.contains(element)) return this.#textBox(element, isDrawn)
    const [width, height] = [pixelsOf(element.declared.get('width')), pixelsOf(element.declared.get('height'))]
    if (width !== undefined && height !== undefined) return { ...NO_BOX, width, height }
    const place = this.#places.get(element) ?? placeOf(element)
    this.#places.set(element, place)
    const box = this.#boxes.get(place)
    if (box) this.measured.set(element, box)
    else this.unknown.set(element, place)
    return box ?? NO_BOX
  }

  /** Whether it was measured, and found to have a width and no height. */
  isFlat(element: Element): boolean {
    const box = this.measured.get(element) ?? NO_BOX
    return box.width > 0 && box.height === 0
  }

  /** Libraries measure a label in an SVG, or in an element of their own outside the page. */
  #textBox(element: Element, isDrawn: boolean): Box {
    const inner = (isDrawn && element.localName !== 'text' && element.querySelector('text')) || element
    const read = (name: string): string => (isDrawn ? this.#styleOf(inner, name) : (inner.declared.get(name) ?? ''))
    const font = `${read('font-weight')} ${read('font-size').replace(/\d$/, '$&px')}`
    // Each <tspan> that moves down starts a line.
    const rows = inner.children.filter((child) => child.hasAttribute('dy') && child.hasAttribute('x'))
    const lines = (rows.length ? rows : [inner]).map(({ textContent }) => textContent).filter(Boolean)
    const width = lines.reduce((widest, line) => Math.max(widest, this.#textWidth(line, font)), 0)
    return { ...NO_BOX, width, height: Math.round(lines.length * fontSizeIn(font) * LINE_HEIGHT) }
  }
}
