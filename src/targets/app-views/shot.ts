import { Element } from '../../server-dom/element.ts'

/** An element as it stood at one moment. */
export interface Shot {
  element: Element
  tag: string
  attributes: Record<string, unknown>
  /** Its `on…` props, by which a writer can learn what a button or a field is for. */
  handlers: Record<string, unknown>
  rawHtml: string
  children: (Shot | string)[]
}

export function shoot(element: Element, propsOf: WeakMap<object, object>): Shot {
  const style = element.getAttribute('style')
  return {
    element,
    tag: element.localName,
    attributes: { ...Object.fromEntries(element.given), ...(style && { style }) },
    handlers: Object.fromEntries(Object.entries(propsOf.get(element) ?? {}).filter(([name]) => name.startsWith('on'))),
    rawHtml: element.rawHtml,
    children: element.childNodes.map((child) => (child instanceof Element ? shoot(child, propsOf) : child.textContent)),
  }
}

export const shotsIn = ({ children }: Shot): Shot[] => children.filter((child) => typeof child !== 'string')

export function everyShot(root: Shot, found: Shot[] = []): Shot[] {
  found.push(root)
  for (const child of shotsIn(root)) everyShot(child, found)
  return found
}

/** The key of the node whose root it is. */
export const keyOf = ({ attributes }: Shot): string | undefined => attributes['data-a2ui-key'] as string | undefined

/** A view's root and all in it that is the view's own. A child component is listed, but not entered. */
export const ownShots = (root: Shot): Shot[] => [
  root,
  ...shotsIn(root).flatMap((child) => (keyOf(child) === undefined ? ownShots(child) : child)),
]
