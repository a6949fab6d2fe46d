import { type ComponentChildren, toChildArray, type VNode } from 'preact'
import { classes, primitive } from '../environment.ts'
import { useFrame } from '../frame.tsx'
import { keepFigures } from './figures.tsx'
import { type TableFit, TableScroll, tableFitCss, useTableFit } from './table-fit.tsx'
import { staysWhole, wrapClass } from './text-width.ts'

export interface TableProps {
  head: ComponentChildren[]
  rows: ComponentChildren[][]
  align?: ('left' | 'center' | 'right' | null)[]
  /** For a table that only a screen reader meets, which must not be a stop for the keyboard. */
  unseen?: boolean
}

interface Cell {
  content: ComponentChildren
  text: string
}

type Piece = VNode<{ text?: string; class?: string }>

/** A Markdown table is often all sentences, so its columns may be narrower than those of a table of data. */
const PROSE = 72

const textOf = (content: ComponentChildren): string =>
  toChildArray(content)
    .map((child) => {
      if (typeof child !== 'object') return child
      const { type, props } = child as Piece
      return type === 'br' ? ' ' : (props.text ?? textOf(props.children))
    })
    .join('')

function cellOf(content: ComponentChildren): Cell {
  const text = textOf(content)
  const pieces = toChildArray(content) as (Piece | string)[]
  // A cell that stays whole needs no element around its figure, and a long table has thousands of them.
  if (staysWhole(text) && pieces.every((piece) => typeof piece !== 'object' || piece.props.class === 'a2ui-whole'))
    return { text, content: text }
  return { text, content: typeof content === 'string' ? keepFigures(content) : content }
}

/** The head and then each row, all of one length. */
const cellsOf = ({ head, rows }: TableProps): Cell[][] =>
  [head, ...rows].map((row) => head.map((_, column) => cellOf(row[column])))

const useFit = (cells: Cell[][], room: number): TableFit =>
  useTableFit(cells[0]?.map((_, column) => cells.map((row) => row[column]?.text ?? '')) ?? [], room, PROSE)

const cellClass = ({ text }: Cell, column: number, fit: TableFit): string =>
  `a2ui-cell${column ? ' a2ui-gutter' : ''}${wrapClass(text)}${fit.cellClass}`

function drawColumns([head = [], ...rows]: Cell[][], fit: TableFit, props: TableProps): VNode {
  const { head: _head, rows: _rows, unseen: _unseen, align = [], ...rest } = props
  const aligned = (column: number): string | undefined => (align[column] ? `text-align:${align[column]}` : undefined)
  return (
    <table {...rest} {...fit.layout}>
      <thead>
        <tr>
          {head.map((cell, column) => (
            <th
              scope="col"
              class={`${cellClass(cell, column, fit)} a2ui-cell-head`}
              style={[aligned(column), fit.heads[column]?.style].filter(Boolean).join(';') || undefined}
            >
              {cell.content}
              {fit.heads[column]?.strut}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr>
            {row.map((cell, column) => (
              <td class={cellClass(cell, column, fit)} style={aligned(column)}>
                {cell.content}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}

/** A table of data. Where it is too wide, a browser scrolls it, and the other media stack its rows. */
export const Table = primitive((props: TableProps): VNode => {
  const { head, rows, align, unseen, ...rest } = props
  const cells = cellsOf(props)
  const fit = useFit(cells, useFrame().width)
  if (fit.isNarrow || unseen) return drawColumns(cells, fit, props)
  return <TableScroll {...rest}>{drawColumns(cells, fit, { head, rows, align })}</TableScroll>
})

/** Each row as a block, in which each value has its column's label beside it or, if that is too wide, above it. */
function Records({ cells: [head = [], ...rows], room, ...rest }: { cells: Cell[][]; room: number }): VNode {
  const pair = useTableFit([head.map(({ text }) => text), rows.flat().map(({ text }) => text)], room, PROSE)
  const single = useTableFit([[]], room)
  const fit = pair.fits ? pair : single
  function drawFact(label: Cell, value: Cell, column: number): VNode | VNode[] {
    const cell = (own: Cell, side: number, name: string): VNode => (
      <td
        class={classes(cellClass(own, pair.fits ? side : 0, fit), name)}
        style={column ? undefined : fit.heads[side]?.style}
      >
        {own.content}
      </td>
    )
    const place = column ? 'a2ui-cell-later' : 'a2ui-cell-opens'
    const both = [
      cell(label, 0, `a2ui-cell-label ${place}`),
      cell(value, 1, classes(pair.fits ? place : 'a2ui-cell-later', !column && 'a2ui-cell-name')),
    ]
    return pair.fits ? <tr>{both}</tr> : both.map((one) => <tr>{one}</tr>)
  }
  return (
    <table {...rest} {...fit.layout}>
      <tbody>
        {(rows.length ? rows : [[]]).map((row) =>
          head.map((label, column) => drawFact(label, row[column] ?? cellOf(''), column)),
        )}
      </tbody>
    </table>
  )
}

/** The table of a medium where nothing scrolls. `roomIn` gives the part of a frame's width that every reader has. */
export const wholeTable =
  (roomIn: (width: number) => number): typeof Table =>
  (props) => {
    const { head: _head, rows: _rows, align: _align, unseen, ...rest } = props
    const [cells, room] = [cellsOf(props), roomIn(useFrame().width)]
    const fit = useFit(cells, room)
    return fit.fits || unseen ? drawColumns(cells, fit, props) : <Records {...rest} cells={cells} room={room} />
  }

export const tableCss = `
.a2ui-table .a2ui-cell { display: block }
.a2ui-cell { padding-top: 6px; padding-bottom: 6px; border-top: 1px solid var(--a2ui-border); font-size: 14px; line-height: 20px; text-align: start; vertical-align: top; overflow-wrap: normal }
.a2ui-cell-head { border-top: 0; font-size: 13px; line-height: 18px; font-weight: 500; color: var(--a2ui-muted) }
.a2ui-cell-label { color: var(--a2ui-muted) }
.a2ui-cell-opens { padding-top: 8px }
.a2ui-cell-later { padding-top: 0; border-top: 0 }
.a2ui-cell-name { font-weight: 600 }
${tableFitCss}`
