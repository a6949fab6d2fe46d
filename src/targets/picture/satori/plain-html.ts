// What Satori, unlike a browser, needs done to ordinary HTML.

import { type Rewrite, type Style, styleOf } from '../plain-html/element.ts'
import type { Element } from '../tree.ts'
import { alignChip } from './chip-baseline.ts'
import { fitDrawings, sizeLater } from './svg-size.ts'
import { tableToGrid, wrapLooseRows } from './table-grid.ts'
import { fitTables, type Measure } from './table-widths.ts'

/** Satori gives a flex or grid box the height of its aspect ratio only if it is told its width. */
function fillForRatio(style: Style, parent?: Style): void {
  const [across, down = 1] = (style.aspectRatio ?? '').split('/').map(Number)
  const isSized = [style.width, style.height].some((size) => size && size !== 'auto')
  const stretches = !parent?.display?.includes('flex') || (parent.flexDirection === 'column' && !parent.alignItems)
  if (!across || isSized || !stretches || !/^(flex|grid)$/.test(style.display ?? '')) return
  const margins = [style.marginLeft, style.marginRight].reduce(
    (sum, side) => sum + (Number.parseFloat(side ?? '') || 0),
    0,
  )
  style.width = margins ? `calc(100% - ${margins}px)` : '100%'
  if (style.maxHeight?.endsWith('px')) style.maxWidth ??= `${(Number.parseFloat(style.maxHeight) * across) / down}px`
}

export const rewritePlain: Rewrite = (element, place) => {
  tableToGrid(element, place)
  wrapLooseRows(element, place)
  alignChip(element)
  if (element.type === 'svg') sizeLater(element)
  const style = styleOf(element)
  fillForRatio(style, place.parent && styleOf(place.parent))
  // The parts of a table that are still in none are laid out as rows of equal cells.
  if (style.display === 'table-cell') Object.assign(style, { display: 'block', flex: '1 1 0px' })
  else if (style.display?.startsWith('table-')) style.display = style.display === 'table-row' ? 'flex' : 'block'
}

/** Settles the sizes that only a trial layout can tell. */
export async function fitMeasured(root: Element, measure: Measure): Promise<void> {
  await fitTables(root, measure)
  await fitDrawings(root, measure)
}
