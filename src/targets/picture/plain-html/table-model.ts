import { childrenOf, type Element } from '../tree.ts'
import { box, isElement, numberOf, styleOf } from './element.ts'

export interface Row {
  element: Element
  group?: Element
}

export interface Cell {
  element: Element
  row: number
  column: number
  rows: number
  columns: number
}

export interface Table {
  captions: Element[]
  /** The `<col>` of each column that has one. */
  cols: Element[]
  rows: Row[]
  cells: Cell[]
  /** The cell that covers each row and column. */
  slots: (Cell | undefined)[][]
  columnCount: number
}

/** A span can come from an agent's data, and each column costs a track. */
const MAX_SPAN = 64
const DISPLAYS: Record<string, string> = {
  table: 'table',
  caption: 'table-caption',
  colgroup: 'table-column-group',
  col: 'table-column',
  thead: 'table-header-group',
  tbody: 'table-row-group',
  tfoot: 'table-footer-group',
  tr: 'table-row',
}

export const displayOf = (element: Element): string => styleOf(element).display ?? DISPLAYS[element.type] ?? ''

const spanOf = (element: Element, name: string): number =>
  Math.max(1, Math.min(MAX_SPAN, Math.floor(numberOf(element, name, 1))))

/** An element's visible children, seen through those that have no box. Loose text gets a box. */
function partsOf(element: Element): Element[] {
  const parts = childrenOf(element)
    .filter((child) => isElement(child) || child.trim())
    .map((child) => (isElement(child) ? child : box({}, [child])))
  element.props.children = parts
  return parts.flatMap((part) =>
    displayOf(part) === 'contents' ? partsOf(part) : displayOf(part) === 'none' ? [] : part,
  )
}

/** As in a browser, neighbours that are in no row share one. */
function wrapLooseCells(parent: Element): Element[] {
  const children: Element[] = []
  let loose: Element[] | undefined
  partsOf(parent)
  for (const child of childrenOf(parent) as Element[]) {
    if (displayOf(child) === 'contents') wrapLooseCells(child)
    if (/^(table-(?!cell)|contents|none)/.test(displayOf(child))) {
      loose = undefined
      children.push(child)
    } else if (loose) loose.push(child)
    else {
      loose = [child]
      children.push(box({ display: 'table-row' }, loose))
    }
  }
  parent.props.children = children
  return partsOf(parent)
}

/** Finds where each cell of a table lies. */
export function readTable(table: Element): Table {
  const parts = wrapLooseCells(table)
  const shownAs = (display: RegExp): Element[] => parts.filter((part) => display.test(displayOf(part)))
  const rows = [/header-group/, /^table-row/, /footer-group/]
    .flatMap(shownAs)
    .flatMap((part): Row[] =>
      displayOf(part) === 'table-row'
        ? [{ element: part }]
        : wrapLooseCells(part).map((element) => ({ element, group: part })),
    )
  const cols = shownAs(/^table-column/)
    .flatMap((part) => (partsOf(part).length ? partsOf(part) : part))
    .flatMap((col) => Array<Element>(spanOf(col, 'span')).fill(col))
  const slots: Table['slots'] = rows.map(() => [])
  const cells: Cell[] = []
  for (const [row, { element: parent, group }] of rows.entries()) {
    const rowsLeft = rows.findLastIndex((other) => other.group === group) + 1 - row
    let column = 0
    for (const element of partsOf(parent)) {
      while (slots[row]?.[column]) column++
      const asked = Math.floor(numberOf(element, 'rowspan', 1))
      const tall = asked === 0 ? rowsLeft : Math.max(1, Math.min(rowsLeft, asked))
      const cell = { element, row, column, rows: tall, columns: spanOf(element, 'colspan') }
      for (const slot of slots.slice(row, row + tall))
        for (let at = column; at < column + cell.columns; at++) slot[at] = cell
      cells.push(cell)
    }
  }
  // Columns in which no cell starts, as `colspan="100"` makes, take no room.
  const columnCount = Math.max(1, cols.length, ...cells.map(({ column }) => column + 1))
  for (const cell of cells) cell.columns = Math.min(cell.columns, columnCount - cell.column)
  return { captions: shownAs(/caption/), cols, rows, cells, slots, columnCount }
}
