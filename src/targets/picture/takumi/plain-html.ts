// What Takumi, unlike a browser, needs done to ordinary HTML.

import { attributeOf, becomeBox, box, type Rewrite, stackContent } from '../plain-html/element.ts'
import { childrenOf, type Element } from '../tree.ts'
import { lift } from './adapt.ts'
import { styleCells } from './tables.ts'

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

export const rewritePlain: Rewrite = (element) => {
  element.props.children = childrenOf(element).flatMap(lift)
  styleCells(element)
  if (element.type === 'input') showValue(element)
}
