// What Satori, unlike a browser, needs done to ordinary HTML.

import { type Rewrite, styleOf } from '../plain-html/element.ts'
import type { Element } from '../tree.ts'
import { alignChip } from './chip-baseline.ts'
import { fitDrawings, sizeLater } from './svg-size.ts'
import { tableToGrid, wrapLooseRows } from './table-grid.ts'
import { fitTables, type Measure } from './table-widths.ts'

export const rewritePlain: Rewrite = (element, place) => {
  tableToGrid(element, place)
  wrapLooseRows(element, place)
  alignChip(element)
  if (element.type === 'svg') sizeLater(element)
  const style = styleOf(element)
  // The parts of a table that are still in none are laid out as rows of equal cells.
  if (style.display === 'table-cell') Object.assign(style, { display: 'block', flex: '1 1 0px' })
  else if (style.display?.startsWith('table-')) style.display = style.display === 'table-row' ? 'flex' : 'block'
}

/** Settles the sizes that only a trial layout can tell. */
export async function fitMeasured(root: Element, measure: Measure): Promise<void> {
  await fitTables(root, measure)
  await fitDrawings(root, measure)
}
