// What Satori, unlike a browser, needs done to ordinary HTML.

import { type Rewrite, styleOf } from '../plain-html/element.ts'
import { dropUndrawn, settleDisplay } from '../plain-html/engine-gaps.ts'
import type { Element } from '../tree.ts'
import { alignChip } from './chip-baseline.ts'
import { fitDrawings, sizeLater } from './svg-size.ts'
import { tableToGrid, wrapLooseRows } from './table-grid.ts'
import { fitTables, type Measure } from './table-widths.ts'

/** Properties that show in a browser, and that Satori passes over in silence. */
const IGNORED =
  /^(columns|column(Count|Width|Rule.*)|writingMode|textOrientation|fontStretch|fontVariationSettings|fontSizeAdjust|borderImage(Source)?|shapeOutside|zoom|textEmphasis(Style)?|textAlignLast|initialLetter|offset(Path)?|WebkitBoxReflect|maskBorder.*)$/
const REFUSED_VALUE = /^(subgrid|masonry|ruby.*)$|(image-set|cross-fade)\(/

const isUndrawn = (name: string, value: string): boolean =>
  IGNORED.test(name) || (/^(display|grid|background|mask)/.test(name) && REFUSED_VALUE.test(value))

export const rewritePlain: Rewrite = (element, place) => {
  tableToGrid(element, place)
  wrapLooseRows(element, place)
  alignChip(element)
  if (element.type === 'svg') sizeLater(element)
  const style = styleOf(element)
  dropUndrawn(style, place, isUndrawn)
  // The parts of a table that are still in none are laid out as rows of equal cells.
  if (style.display === 'table-cell') Object.assign(style, { display: 'block', flex: '1 1 0px' })
  else if (style.display?.startsWith('table-')) style.display = style.display === 'table-row' ? 'flex' : 'block'
  settleDisplay(style)
}

/** Settles the sizes that only a trial layout can tell. */
export async function fitMeasured(root: Element, measure: Measure): Promise<void> {
  await fitTables(root, measure)
  await fitDrawings(root, measure)
}
