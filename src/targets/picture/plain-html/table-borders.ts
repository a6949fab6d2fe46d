import { LINE_STYLE } from '../../../css/longhands.ts'
import type { Element } from '../tree.ts'
import { styleOf, takeStyle } from './element.ts'
import type { Cell, Table } from './table-model.ts'

const SIDES = ['Top', 'Right', 'Bottom', 'Left'] as const
type Side = (typeof SIDES)[number]

interface Border {
  width: number
  style: string
  color: string
}

const NAMED_WIDTHS: Record<string, number> = { thin: 1, medium: 3, thick: 5 }

function borderOf(element: Element, side: Side): Border {
  let border: Border = { width: 3, style: 'none', color: 'currentColor' }
  for (const [name, value] of Object.entries(styleOf(element))) {
    const [matched, named, aspect] = /^border(Top|Right|Bottom|Left)?(Width|Style|Color)?$/.exec(name) ?? []
    if (!matched || (named && named !== side)) continue
    const words: string[] = value.match(/[^\s(]+(\([^)]*\))?/g) ?? []
    const [top = '', right = top, bottom = top, left = right] = words
    if (!aspect) border = { width: 3, style: 'none', color: 'currentColor' }
    for (const word of aspect ? [{ Top: top, Right: right, Bottom: bottom, Left: left }[side]] : words) {
      const width = NAMED_WIDTHS[word] ?? Number.parseFloat(word)
      if (LINE_STYLE.test(word)) border.style = word
      else if (Number.isNaN(width)) border.color = word
      else border.width = width
    }
  }
  return border.style === 'none' ? { ...border, width: 0 } : border
}

/** The widest wins, and among equals the first. */
function winner(claims: [Element | undefined, Side][]): string {
  const borders = claims.flatMap(([element, side]) => (element ? borderOf(element, side) : []))
  const [best] = borders.toSorted((a, b) => b.width - a.width)
  if (!best?.width || borders.some(({ style }) => style === 'hidden')) return '0px solid transparent'
  return `${best.width}px ${/inset|outset/.test(best.style) ? 'solid' : best.style} ${best.color}`
}

/** Does what `border-collapse` does: each line between cells is drawn once, by the cell after it. */
export function collapseBorders(table: Element, { rows, cells, slots, columnCount }: Table): void {
  function lineAbove(row: number, column: number): string {
    const [above, below] = [rows[row - 1], rows[row]]
    const parted = above?.group !== below?.group
    return winner([
      [slots[row - 1]?.[column]?.element, 'Bottom'],
      [slots[row]?.[column]?.element, 'Top'],
      [above?.element, 'Bottom'],
      [below?.element, 'Top'],
      [parted ? above?.group : undefined, 'Bottom'],
      [parted ? below?.group : undefined, 'Top'],
      [above && below ? undefined : table, above ? 'Bottom' : 'Top'],
    ])
  }
  function lineBefore(row: number, column: number): string {
    const outer = column === 0 || column === columnCount ? [rows[row]?.element, rows[row]?.group, table] : []
    return winner([
      [slots[row]?.[column - 1]?.element, 'Right'],
      [column < columnCount ? slots[row]?.[column]?.element : undefined, 'Left'],
      ...outer.map((element): [Element | undefined, Side] => [element, column ? 'Right' : 'Left']),
    ])
  }
  const linesOf = ({ row, column, rows: tall, columns: wide }: Cell): Record<string, string> => ({
    borderTop: lineAbove(row, column),
    borderLeft: lineBefore(row, column),
    ...(!slots[row + tall]?.[column] && { borderBottom: lineAbove(row + tall, column) }),
    ...((column + wide === columnCount || !slots[row]?.[column + wide]) && {
      borderRight: lineBefore(row, column + wide),
    }),
  })
  const lines = cells.map(linesOf)
  for (const [index, { element }] of cells.entries()) {
    takeStyle(element, /^border/)
    Object.assign(styleOf(element), lines[index])
  }
  takeStyle(table, /^(border(?!.*Radius)|padding)/)
}
