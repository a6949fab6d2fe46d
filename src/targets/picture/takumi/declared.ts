// Takumi applies the stylesheet itself and tells nothing of it. A diff, and the inside of an <svg>, need to know.

import { Element as DomElement } from 'domhandler'
import { cascade, compileRules, ruleFinder } from '../../../css/cascade.ts'
import { parseSheet } from '../../../css/parse.ts'
import { Cache } from '../../../shared/cache.ts'
import { styleKey } from '../../../shared/strings.ts'
import { isElement, type Style } from '../plain-html/element.ts'
import { childrenOf, type Element } from '../tree.ts'

export interface Declared {
  /** What the stylesheet and the element's own style declare on it. */
  styleOf(element: Element): Style
  /** Replaces each `var()` by its value at this element. */
  fill(value: string, element: Element): string
}

const finders = new Cache<ReturnType<typeof ruleFinder>>(32)
/** Variables may name each other in a circle. */
const MAX_DEPTH = 4

export function declaredStyles(root: Element, css: string): Declared {
  const rulesOf =
    finders.get(css) ??
    finders.set(css, ruleFinder(compileRules(parseSheet(css).rules.filter(({ conditions }) => !conditions.length))))
  const known = new Map<Element, { twin: DomElement; parent?: Element; style?: Style }>()

  function mirror(element: Element, parent?: Element): DomElement {
    const attributes = Object.entries({ ...element.props, class: element.props.className })
    const twin = new DomElement(
      element.type,
      Object.fromEntries(attributes.filter((entry): entry is [string, string] => typeof entry[1] === 'string')),
    )
    known.set(element, { twin, parent })
    twin.children = childrenOf(element)
      .filter(isElement)
      .map((child) => mirror(child, element))
    for (const [index, child] of twin.children.entries())
      Object.assign(child, {
        parent: twin,
        prev: twin.children[index - 1] ?? null,
        next: twin.children[index + 1] ?? null,
      })
    return twin
  }
  mirror(root)

  function styleOf(element: Element): Style {
    const entry = known.get(element)
    if (!entry) return element.props.style ?? {}
    entry.style ??= {
      ...Object.fromEntries(
        cascade(rulesOf(entry.twin).filter(({ pseudo }) => !pseudo)).map(([name, value]) => [styleKey(name), value]),
      ),
      ...element.props.style,
    }
    return entry.style
  }

  const variable = (name: string, element?: Element): string | undefined =>
    element && (styleOf(element)[name] ?? variable(name, known.get(element)?.parent))

  const fill = (value: string, element: Element, depth = 0): string =>
    value.replace(/var\((--[\w-]+)(?:,((?:[^()]|\([^()]*\))*))?\)/g, (_, name, otherwise = '') =>
      depth < MAX_DEPTH ? fill(variable(name, element) ?? otherwise, element, depth + 1) : '',
    )

  return { styleOf, fill }
}
