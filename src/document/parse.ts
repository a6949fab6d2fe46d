import { DomHandler, type Element, isTag } from 'domhandler'
import { Parser } from 'htmlparser2'

/**
 * Reads markup whose root is one element. `onElement` sees each element once it is closed, so that a limit stops the
 * work early. Attributes keep their letter case only in SVG, as in a browser.
 */
export function parseMarkup(markup: string, onElement?: (element: Element) => void): Element {
  const handler = new DomHandler(null, null, onElement)
  new Parser(handler, { lowerCaseAttributeNames: false, lowerCaseTags: false }).end(markup)
  const root = handler.root.children.find(isTag) as Element
  lowerAttributes(root)
  return root
}

function lowerAttributes(element: Element): void {
  if (element.name === 'svg') return
  if (Object.keys(element.attribs).some((name) => /[A-Z]/.test(name)))
    element.attribs = Object.fromEntries(
      Object.entries(element.attribs).map(([name, value]) => [name.toLowerCase(), value]),
    )
  for (const child of element.children) if (isTag(child)) lowerAttributes(child)
}

/** The element itself, or the nearest one around it, that passes a test. */
export function closest(start: Element, test: (element: Element) => boolean): Element | undefined {
  let element: Element | null = start
  while (element?.attribs && !test(element)) element = element.parent as Element | null
  return element?.attribs ? element : undefined
}
