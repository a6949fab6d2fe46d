// A grid as a table. Each gap is a row or a column of its own, so that an item's box can be its cell and fill its area.
import { type ChildNode, type Element, isTag } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import type { Style } from '../../../css/compute.ts'
import { partsOf } from '../../../css/values.ts'
import { type Extent, type GridItem, placeInGrid } from '../../../document/grid.ts'
import { column, type DrawItem, fluidRow, NARROWEST_COLUMN, percent, px, sideOf, sum, valignOf } from './flex.ts'
import { naturalWidth, widthOf } from './parts.ts'
import { layoutTable, make, pixels, styleOf } from './style.ts'

interface Column {
  size: number
  /** It takes a share of the room, and so shrinks on a phone. */
  flexible: boolean
  /** Its size is a guess at its content's. */
  guessed?: boolean
}

const endOf = ({ start, span }: Extent): number => start + span

function sizeColumns(tracks: string[], placed: GridItem[], room: number): Column[] {
  const given = tracks.map((track) => Number(track.match(/([\d.]+)fr/)?.[1] ?? 0))
  const set = tracks.map((track, at): Column => {
    if (/^[\d.]+%$/.test(track)) return { size: (room * Number.parseFloat(track)) / 100, flexible: true }
    if (given[at] || /^[\d.]+(px|rem)?$/.test(track)) return { size: pixels(track), flexible: false }
    const own = placed.filter(({ column }) => column.start === at && column.span === 1)
    const size = Math.max(0, ...own.map(({ item }) => naturalWidth(item)))
    return { size: Math.min(room / tracks.length, size), flexible: false, guessed: true }
  })
  // With no fractions, the `auto` columns share what is left.
  const fractions = sum(given) ? given : tracks.map((track) => Number(track === 'auto'))
  const free = Math.max(24, room - sum(set.map(({ size }) => size)))
  return set.map((one, at) =>
    fractions[at] ? { ...one, size: one.size + (free * fractions[at]) / sum(fractions), flexible: true } : one,
  )
}

function alignmentOf(item: Element, container: Style, axis: 'align' | 'justify'): string {
  const own = styleOf(item)
  const half = (both = ''): string | undefined => partsOf(both).at(axis === 'align' ? 0 : -1)
  const all = [own[`${axis}-self`], half(own['place-self']), container[`${axis}-items`], half(container['place-items'])]
  return all.find((value) => value && value !== 'auto')?.replace(/normal|stretch/, '') ?? ''
}

/** The one cell of content that is a box as wide as its room. */
function boxCell([table, ...others]: ChildNode[]): Element | undefined {
  if (!table || others.length || !isTag(table) || table.attribs.width !== '100%' || table.attribs.style)
    return undefined
  const [cell, ...more] = table.children.flatMap((row) => (isTag(row) ? row.children.filter(isTag) : []))
  return table.attribs.role === 'presentation' && !more.length ? cell : undefined
}

function cellOf(items: Element[], style: Style, room: number, draw: DrawItem): Element {
  const [first] = items as [Element]
  const [align, justify] = [alignmentOf(first, style, 'align'), alignmentOf(first, style, 'justify')]
  const content = items.flatMap((item) => draw(item, room, justify || widthOf(item) ? 'hug' : 'cell'))
  const stretched = !align && !pixels(styleOf(first).height) && boxCell(content)
  if (!stretched) return make('td', { align: sideOf(justify), valign: valignOf(align) }, {}, content)
  stretched.attribs.valign ??= stretched.attribs.align ? 'middle' : 'top'
  return stretched
}

/** A table's cells cannot overlap, so an item that lies over another is put under it, in the same cell. */
function areasOf(placed: GridItem[]): Map<string, GridItem[]> {
  const areas = new Map<string, GridItem[]>()
  for (const one of placed) {
    const cells: string[] = []
    for (let row = 2 * one.row.start; row < 2 * endOf(one.row) - 1; row++)
      for (let at = 2 * one.column.start; at < 2 * endOf(one.column) - 1; at++) cells.push(`${row} ${at}`)
    const under = cells.map((cell) => areas.get(cell)).find(Boolean)
    const own = [one]
    if (under) under.push(one)
    else for (const cell of cells) areas.set(cell, own)
  }
  return areas
}

/** The items of each row, if they fill it from its start and none reaches into the next. Only such rows can wrap. */
function plainRows(placed: GridItem[]): GridItem[][] | undefined {
  const rows: GridItem[][] = []
  for (const one of placed) {
    const row = rows[one.row.start] ?? []
    const before = row.at(-1)
    if (one.row.span > 1 || one.column.start !== (before ? endOf(before.column) : 0)) return undefined
    rows[one.row.start] = [...row, one]
  }
  return rows.filter(Boolean)
}

export function grid(items: Element[], style: Style, room: number, draw: DrawItem): Element {
  const { columns: tracks, placed } = placeInGrid(items, style, room)
  const [gap, rowGap] = [pixels(style['column-gap']), pixels(style['row-gap'])]
  if (tracks.length < 2) {
    const stack = { 'row-gap': style['row-gap'] ?? '', 'align-items': style['justify-items'] ?? '' }
    return column(
      placed.map(({ item }) => item),
      stack,
      room,
      draw,
    )
  }
  const columns = sizeColumns(tracks, placed, room - gap * (tracks.length - 1))
  const roomIn = ({ start, span }: Extent): number =>
    sum(columns.slice(start, start + span).map(({ size }) => size + gap)) - gap
  const isWide = columns.length > 2 && columns.every(({ size, flexible }) => flexible && size + gap >= NARROWEST_COLUMN)
  const wrapping = isWide && plainRows(placed)
  if (wrapping) {
    const lines = wrapping.map((row) => {
      const shares = row.map(({ column }, index) => (roomIn(column) + (index < row.length - 1 ? gap : 0)) / room)
      return fluidRow(
        row.map(({ item }) => item),
        shares,
        style,
        room,
        draw,
      )
    })
    return make('div', {}, {}, lines)
  }

  const areas = areasOf(placed)
  const flexibles = columns.filter(({ flexible }) => flexible).length
  // The only flexible column takes what the others leave, at any width.
  const sizing = columns.flatMap(({ size, flexible }, at) => [
    ...(at ? [make('td', { width: String(Math.round(gap)) }, {})] : []),
    make('td', { width: flexible ? flexibles > 1 && percent(size / room) : String(Math.ceil(size)) }, {}),
  ])
  const rows = [sizing]
  const height = Math.max(...placed.map(({ row }) => 2 * endOf(row) - 1))
  for (let top = 0; top < height; top++) {
    const cells: Element[] = []
    for (let left = 0; left < sizing.length; left++) {
      const area = areas.get(`${top} ${left}`)
      const [first] = area ?? []
      if (!area || !first) {
        if (top % 2 === 0) cells.push(make('td', {}, {}))
        else if (!cells.length) cells.push(make('td', {}, { height: px(rowGap) }))
      } else if (top === 2 * first.row.start && left === 2 * first.column.start) {
        const held = area.map(({ item }) => item)
        const cell = cellOf(held, style, Math.max(24, roomIn(first.column)), draw)
        if (first.column.span > 1) cell.attribs.colspan = String(2 * first.column.span - 1)
        if (first.row.span > 1) cell.attribs.rowspan = String(2 * first.row.span - 1)
        DomUtils.removeElement(cell)
        cells.push(cell)
      }
    }
    rows.push(cells)
  }
  const isFixed = !columns.some(({ guessed }) => guessed)
  return layoutTable({ width: flexibles > 0 && '100%' }, { 'table-layout': isFixed && 'fixed' }, rows)
}
