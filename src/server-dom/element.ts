import { kebabCase } from '../shared/strings.ts'
import { Node } from './nodes.ts'
import { type Box, host } from './page.ts'
import { cssText, styleObject } from './style.ts'

export const HTML = 'http://www.w3.org/1999/xhtml'
export const SVG = 'http://www.w3.org/2000/svg'

export function rectOf({ left, top, width, height }: Box): Box & Record<string, number> {
  return { x: left, y: top, left, top, width, height, right: left + width, bottom: top + height }
}

export class Element extends Node {
  override readonly nodeType = 1
  readonly ownerDocument: unknown
  readonly localName: string
  readonly namespaceURI: string
  /** Its attributes, but for `style`. */
  readonly given = new Map<string, unknown>()
  readonly declared = new Map<string, string>()
  /** Markup that was set whole. It is written out as it came, and has no nodes. */
  rawHtml = ''
  scrollTop = 0
  scrollLeft = 0
  #style?: Record<string, unknown>

  constructor(ownerDocument: unknown, localName: string, namespaceURI = HTML) {
    super()
    this.ownerDocument = ownerDocument
    this.localName = localName
    this.namespaceURI = namespaceURI
  }

  get tagName(): string {
    return this.namespaceURI === HTML ? this.localName.toUpperCase() : this.localName
  }

  get nodeName(): string {
    return this.tagName
  }

  get children(): Element[] {
    return this.childNodes.filter((child) => child instanceof Element)
  }

  get firstElementChild(): Element | null {
    return this.children[0] ?? null
  }

  get style(): Record<string, unknown> {
    this.#style ??= styleObject((name) => this.declared.get(name) ?? '', this.declared)
    return this.#style
  }

  get innerHTML(): string {
    return this.rawHtml
  }

  set innerHTML(html: string) {
    this.replaceChildren()
    this.rawHtml = html
  }

  set innerText(text: string) {
    this.textContent = text
  }

  getAttribute(name: string): string | null {
    if (name === 'style') return cssText(this.declared) || null
    return this.given.has(name) ? String(this.given.get(name)) : null
  }

  setAttribute(name: string, value: unknown): void {
    if (name === 'style') this.style.cssText = value
    else this.given.set(name === 'className' ? 'class' : name, value)
  }

  setAttributeNS(_namespace: string, name: string, value: unknown): void {
    this.setAttribute(name.replace('xlink:', ''), value)
  }

  removeAttribute(name: string): void {
    if (name === 'style') this.declared.clear()
    this.given.delete(name)
  }

  hasAttribute(name: string): boolean {
    return this.getAttribute(name) !== null
  }

  get classList(): object {
    const names = new Set(this.getAttribute('class')?.match(/\S+/g))
    const toggle = (name: string, on = !names.has(name)): boolean => {
      names[on ? 'add' : 'delete'](name)
      this.given.set('class', [...names].join(' '))
      return on
    }
    const all =
      (on: boolean) =>
      (...given: string[]) =>
        void given.map((name) => toggle(name, on))
    return { contains: (name: string) => names.has(name), toggle, add: all(true), remove: all(false) }
  }

  get dataset(): object {
    const nameOf = (key: string | symbol): string => `data-${kebabCase(String(key))}`
    return new Proxy(
      {},
      {
        get: (_, key) => this.getAttribute(nameOf(key)) ?? undefined,
        set: (_, key, value) => Boolean(this.given.set(nameOf(key), value)),
      },
    )
  }

  querySelectorAll(selector: string): Element[] {
    return host.page.select(selector, this)
  }

  querySelector(selector: string): Element | null {
    return this.querySelectorAll(selector)[0] ?? null
  }

  getElementsByClassName(name: string): Element[] {
    return this.querySelectorAll(`[class~=${JSON.stringify(name)}]`)
  }

  getElementsByTagName(name: string): Element[] {
    return this.querySelectorAll(name)
  }

  matches(selector: string): boolean {
    return host.page.is(this, selector)
  }

  closest(selector: string): Element | null {
    return this.matches(selector) ? this : ((this.parentElement as Element | null)?.closest(selector) ?? null)
  }

  getBoundingClientRect(): Box {
    return rectOf(host.page.boxOf(this))
  }

  getClientRects(): Box[] {
    return [this.getBoundingClientRect()]
  }

  focus(): void {}
  blur(): void {}
  scrollTo(): void {}
  scrollIntoView(): void {}
}

/** The widths of an element's borders or of its padding, on two opposite sides. */
export const edges = (element: Element, pattern: string, side: 'width' | 'height'): number =>
  (side === 'width' ? ['left', 'right'] : ['top', 'bottom'])
    .map((edge) => Number.parseFloat(host.page.styleOf(element, pattern.replace('*', edge))) || 0)
    .reduce((sum, size) => sum + size)

function define(
  name: string,
  get: (element: Element) => unknown,
  set?: (element: Element, value: unknown) => void,
): void {
  Object.defineProperty(Element.prototype, name, {
    get(this: Element) {
      return get(this)
    },
    set(this: Element, value) {
      set?.(this, value)
    },
  })
}

for (const [name, attribute] of Object.entries({ id: 'id', className: 'class', value: 'value', checked: 'checked' }))
  define(
    name,
    ({ given }) => given.get(attribute) ?? '',
    ({ given }, value) =>
      value === false || (value === '' && name !== 'value') ? given.delete(attribute) : given.set(attribute, value),
  )

for (const [name, side] of [
  ['Width', 'width'],
  ['Height', 'height'],
] as const) {
  const outer = (element: Element): number => Math.round(host.page.boxOf(element)[side])
  const inner = (element: Element): number => Math.max(0, outer(element) - edges(element, 'border-*-width', side))
  define(`offset${name}`, outer)
  define(`client${name}`, inner)
  define(`scroll${name}`, inner)
}

for (const [name, side] of [
  ['offsetLeft', 'left'],
  ['offsetTop', 'top'],
] as const)
  define(
    name,
    (element) => host.page.boxOf(element)[side] - host.page.boxOf((element.parentElement ?? element) as Element)[side],
  )

export class SVGElement extends Element {
  getBBox(): Box {
    return this.getBoundingClientRect()
  }

  getComputedTextLength(): number {
    return host.page.boxOf(this).width
  }
}

/** A canvas draws nothing here. Libraries use one to measure text. */
export class HTMLCanvasElement extends Element {
  getContext(): object {
    const context = {
      font: '10px sans-serif',
      measureText: (text: string) => ({ width: host.page.textWidth(text, context.font) }),
    }
    return context
  }
}
