import { box, isElement, styleOf } from '../plain-html/element.ts'
import { type Child, childrenOf, type Element, everyElement, rewriteText } from '../tree.ts'

const INHERITED = /^(color$|font|lineHeight|letterSpacing|text(Align|Transform)|whiteSpace|direction|visibility)/

/** Takumi lacks `display: contents`, so such an element gives way to its children, which keep what they inherit. */
export function lift(child: Child): Child[] {
  if (!isElement(child) || child.props.style?.display !== 'contents') return [child]
  const inherited = Object.fromEntries(Object.entries(styleOf(child)).filter(([name]) => INHERITED.test(name)))
  const lifted = childrenOf(child)
    .flatMap(lift)
    .map((inner) => (isElement(inner) ? inner : box({ display: 'inline' }, [inner])))
  for (const inner of lifted) inner.props.style = { ...inherited, ...inner.props.style }
  return lifted
}

export function adapt(root: Element): void {
  for (const element of everyElement(root)) {
    const { style = {} } = element.props
    for (const name of ['letterSpacing', 'wordSpacing']) if (style[name] === 'normal') style[name] = '0px'
    element.props.children = childrenOf(element).flatMap(lift)
  }
  // Takumi cannot be sent half of a surrogate pair.
  rewriteText(root, (text) => text.replace(/\p{Cs}/gu, '\uFFFD'))
}
