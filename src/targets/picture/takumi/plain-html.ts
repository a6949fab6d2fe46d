// What Takumi, unlike a browser, needs done to ordinary HTML.

import { attributeOf, becomeBox, box, isElement, type Rewrite, stackContent, styleOf } from '../plain-html/element.ts'
import { dropUndrawn, settleDisplay } from '../plain-html/engine-gaps.ts'
import { type Child, childrenOf, type Element } from '../tree.ts'
import { styleCells } from './tables.ts'

/** Properties that show in a browser, and that Takumi passes over in silence. */
const IGNORED =
  /^(columns|column(Count|Width|Rule.*)|writingMode|textOrientation|fontSizeAdjust|borderImage(Source)?|shapeOutside|zoom|textEmphasis(Style)?|initialLetter|WebkitBoxReflect|maskBorder.*)$/
const INHERITED = /^(--|color$|font|lineHeight|letterSpacing|text(Align|Transform)|whiteSpace|direction|visibility)/

/** Takumi lacks `display: contents`, so such an element gives way to its children, which keep what they inherit. */
function lift(child: Child): Child[] {
  if (!isElement(child) || child.props.style?.display !== 'contents') return [child]
  const inherited = Object.fromEntries(Object.entries(styleOf(child)).filter(([name]) => INHERITED.test(name)))
  const lifted = childrenOf(child)
    .flatMap(lift)
    .map((inner) => (isElement(inner) ? inner : box({ display: 'inline' }, [inner])))
  for (const inner of lifted) inner.props.style = { ...inherited, ...inner.props.style }
  return lifted
}

/** Takumi draws no text in an <input>. */
function showValue(input: Element): void {
  const value = attributeOf(input, 'value')
  const text = value || attributeOf(input, 'placeholder') || '\u00A0'
  becomeBox(input, { width: '11em' }, [
    box(
      {
        whiteSpace: 'pre',
        overflow: 'hidden',
        ...(!value && { color: attributeOf(input, 'data-placeholder-color') ?? '#757575' }),
      },
      [text],
    ),
  ])
  stackContent(input, 'center')
}

export const rewritePlain: Rewrite = (element, place) => {
  element.props.children = childrenOf(element).flatMap(lift)
  styleCells(element)
  if (element.type === 'input') showValue(element)
  const style = styleOf(element)
  for (const name of ['letterSpacing', 'wordSpacing']) if (style[name] === 'normal') style[name] = '0px'
  dropUndrawn(style, place, (name) => IGNORED.test(name))
  settleDisplay(style)
}
