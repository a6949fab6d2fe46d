// `getComputedStyle` for the server's DOM. The cascade is run on an element's ancestors alone, which is quick.
import { Element as Styled, Text } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import type { Variables } from '../../css/compute.ts'
import { styleDocument } from '../../document/cascade.ts'
import type { DocumentNeeds } from '../../document/sheets.ts'
import { styleOf } from '../../document/styles.ts'
import { Element } from '../../server-dom/element.ts'

export type StyleReader = (element: Element, property: string) => string

const INHERITED = /^(color|fill|font-|line-height|letter-spacing|text-(align|transform)|direction)/
const INITIAL: Record<string, string> = {
  'font-size': '16px',
  'font-weight': '400',
  'letter-spacing': 'normal',
  direction: 'ltr',
  display: 'block',
  position: 'static',
  visibility: 'visible',
  opacity: '1',
  transform: 'none',
  'animation-name': 'none',
}

function copyOf(element: Element): Styled {
  const names = [...element.given.keys(), 'style']
  return new Styled(
    element.localName,
    Object.fromEntries(names.map((name) => [name, element.getAttribute(name) ?? ''])),
  )
}

/** `holder` is the element that the surface is rendered into. What lies outside it is styled as the page is. */
export function styleReader(job: DocumentNeeds, holder: Element, width: number): StyleReader {
  const known = new WeakMap<Element, { key: string; line: Styled[]; variables: Variables }>()

  function compute(element: Element, key: string): { key: string; line: Styled[]; variables: Variables } {
    const surface = holder.children[0] as Element
    const line: Styled[] = []
    for (let at: unknown = element; at instanceof Element && at !== holder && surface.contains(at); at = at.parentNode)
      line.push(copyOf(at))
    if (!line.length)
      line.push(
        new Styled('div', { 'data-a2ui-plain': '', style: element.getAttribute('style') ?? '' }),
        copyOf(surface),
      )
    const root = line.reduce((child, parent) => {
      DomUtils.appendChild(parent, child)
      return parent
    })
    for (const { rawHtml, textContent } of surface.querySelectorAll('style'))
      DomUtils.appendChild(root, new Styled('style', {}, [new Text(rawHtml || textContent)]))
    let variables: Variables = {}
    styleDocument(job, root, { width }, (matched) => {
      if (matched.element === line[0]) variables = matched.variables
    })
    return { key, line, variables }
  }

  return (element, property) => {
    const key = `${element.getAttribute('class')} ${element.getAttribute('style')}`
    const found =
      known.get(element)?.key === key ? known.get(element) : known.set(element, compute(element, key)).get(element)
    if (property.startsWith('--')) return found?.variables[property] ?? ''
    for (const one of found?.line.slice(0, INHERITED.test(property) ? undefined : 1) ?? []) {
      // In SVG a property may be an attribute, whose lengths need no unit.
      const attribute = INHERITED.test(property) ? one.attribs[property] : undefined
      const value = styleOf(one)[property] ?? (property === 'font-size' ? attribute?.replace(/\d$/, '$&px') : attribute)
      if (value) return value
    }
    return INITIAL[property] ?? (/^(margin|padding|border-.*width)/.test(property) ? '0px' : '')
  }
}
