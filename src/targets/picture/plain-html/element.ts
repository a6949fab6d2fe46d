import type { Child, Element } from '../tree.ts'

export type Style = Record<string, string>

/** What a rewrite knows about the element that it is given. */
export interface Place {
  /** Absent if the parent is not ordinary HTML. */
  parent?: Element
  /** Says that a picture lacks something of the component. `what` follows "has". */
  warn(what: string, advice: string): void
}

export type Rewrite = (element: Element, place: Place) => void

export const isElement = (child: Child): child is Element => typeof child !== 'string'

export function styleOf(element: Element): Style {
  element.props.style ??= {}
  return element.props.style
}

export const box = (style: Style, children: Child[] = []): Element => ({
  type: 'div',
  props: { style: { boxSizing: 'border-box', ...style }, children },
})

export const attributeOf = ({ props }: Element, name: string): string | undefined => props[name]?.toString()

export function numberOf(element: Element, name: string, otherwise: number): number {
  const value = Number.parseFloat(attributeOf(element, name) ?? '')
  return Number.isFinite(value) ? value : otherwise
}

/** Removes the declarations whose names match, and returns them. */
export function takeStyle(element: Element, names: RegExp): Style {
  const style = styleOf(element)
  const taken = Object.entries(style).filter(([name]) => names.test(name))
  for (const [name] of taken) delete style[name]
  return Object.fromEntries(taken)
}

/** Turns an element into a box that sits in a line as it did. Its own style wins over `defaults`. */
export function becomeBox(element: Element, defaults: Style, children: Child[] = []): void {
  const given = Object.entries(styleOf(element)).filter(([name, value]) => !(name in defaults && value === 'auto'))
  const style = { ...defaults, ...Object.fromEntries(given) }
  if (!style.display || style.display === 'inline') style.display = 'inline-block'
  element.type = 'div'
  Object.assign(element.props, { style, children })
}

/** Makes a box a flex column, and keeps it in its line if it was in one. */
export function stackContent(element: Element, justifyContent: string): void {
  const style = styleOf(element)
  const display = style.display?.startsWith('inline') ? 'inline-flex' : 'flex'
  takeStyle(element, /^(alignItems|placeItems|flexWrap|flexFlow)$/)
  Object.assign(style, { display, flexDirection: 'column', justifyContent })
}

export const has = (element: Element, name: string): boolean => attributeOf(element, name) !== undefined

/** Whether a control has given up the browser's own look. */
export function isUnpainted(element: Element): boolean {
  const { appearance, WebkitAppearance } = styleOf(element)
  return (appearance ?? WebkitAppearance) === 'none'
}
