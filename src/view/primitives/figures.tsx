import type { ComponentChildren } from 'preact'
import { isFigureAt, splitFigures } from '../../shared/figures.ts'
import { hasRightToLeft } from '../text-direction.ts'

/** Such a figure is one short word already, which no line breaks. */
const SOLID = /^[-+\p{Sc}]?[\d.,:/%]{1,13}$/u

/** So many digits would not fit a phone at the size of a large heading. */
const VAST = /[\d\s.,]{16}/

/** Plain text in which no line ends inside a number, an amount or a date. Its characters stay as they are. */
export function keepFigures(text: string): ComponentChildren[] {
  const drawn: ComponentChildren[] = []
  // Among Arabic or Hebrew words, the groups of "1 234" would change places.
  const wouldTurn = (part: string): boolean => /\d \d/.test(part) && hasRightToLeft(text) && !hasRightToLeft(part)
  for (const [index, part] of splitFigures(text).entries()) {
    if (isFigureAt(part, index) && !SOLID.test(part))
      drawn.push(
        <span class={VAST.test(part) ? 'a2ui-whole a2ui-vast' : 'a2ui-whole'} dir={wouldTurn(part) ? 'ltr' : undefined}>
          {part}
        </span>,
      )
    // Neighbouring texts are one node in parsed HTML, and hydration would have to split it.
    else if (part) drawn.push(typeof drawn.at(-1) === 'string' ? drawn.pop() + part : part)
  }
  return drawn
}
