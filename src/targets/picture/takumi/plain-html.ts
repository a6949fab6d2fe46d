// What Takumi, unlike a browser, needs done to ordinary HTML.

import { attributeOf, becomeBox, box, type Rewrite, stackContent, styleOf } from '../plain-html/element.ts'
import { naturalWidth } from '../plain-html/fields.ts'
import { childrenOf, type Element } from '../tree.ts'
import { lift } from './adapt.ts'
import { styleCells } from './tables.ts'

/** Takumi draws no text in an <input>. The text lies over a blank line, so that it cannot widen the field. */
function showValue(input: Element): void {
  const value = attributeOf(input, 'value')
  const { width = 'auto' } = styleOf(input)
  // With no width of its own, a field is as wide as its `size`, unless a grid or a flex box stretches it.
  const line = box(width === 'auto' ? { width: naturalWidth(input) } : {}, ['\u00A0'])
  const text = box(
    {
      ...{ position: 'absolute', top: '0', left: '0', width: '100%', whiteSpace: 'pre', overflow: 'hidden' },
      ...(!value && { color: attributeOf(input, 'data-placeholder-color') ?? '#757575' }),
    },
    [value || attributeOf(input, 'placeholder') || ''],
  )
  becomeBox(input, {}, [box({ position: 'relative' }, [line, text])])
  stackContent(input, 'center')
}

export const rewritePlain: Rewrite = (element) => {
  element.props.children = childrenOf(element).flatMap(lift)
  styleCells(element)
  if (element.type === 'input') showValue(element)
}
