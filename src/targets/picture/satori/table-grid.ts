// Satori has no table layout, so a table becomes a grid. Rows stay in the tree without a box, for what cells inherit.
import {
  attributeOf,
  box,
  isElement,
  type Place,
  type Style,
  stackContent,
  styleOf,
  takeStyle,
} from '../plain-html/element.ts'
import { collapseBorders } from '../plain-html/table-borders.ts'
import { type Cell, displayOf, readTable, type Table } from '../plain-html/table-model.ts'
import { childrenOf, type Element } from '../tree.ts'
import { fitLater } from './table-widths.ts'

const PAINT = /^(border|background|padding|boxShadow|overflow[XY]?$)/
const ALIGNMENTS: Record<string, string> = { middle: 'center', bottom: 'flex-end' }

function askedWidth(element: Element | undefined): string | undefined {
  const width = element && (styleOf(element).width ?? attributeOf(element, 'width'))
  return width && /^[\d.]+(px|%)?$/.test(width) ? width.replace(/\d$/, '$&px') : undefined
}

function withPadding(cell: Element, width: string | undefined): string | undefined {
  const { boxSizing, paddingLeft = '', paddingRight = '' } = styleOf(cell)
  if (!width?.endsWith('px') || boxSizing === 'border-box') return width
  return `${[width, paddingLeft, paddingRight].reduce((total, length) => total + (Number.parseFloat(length) || 0), 0)}px`
}

function columnWidths({ cols, cells, columnCount }: Table, fixed: boolean): (string | undefined)[] {
  const widths = Array.from({ length: columnCount }, (_, column) => askedWidth(cols[column]))
  for (const { element, row, column, columns } of cells)
    if (columns === 1 && !(fixed && row)) widths[column] ??= withPadding(element, askedWidth(element))
  return widths
}

function placeCell({ element, row, column, rows, columns }: Cell, model: Table, table: Element): void {
  const parents = [model.rows[row]?.element, model.rows[row]?.group]
  const align = [element, ...parents]
    .map((part) => part && (styleOf(part).verticalAlign ?? attributeOf(part, 'valign')))
    .find((value) => value && value !== 'inherit')
  const { height } = takeStyle(element, /^(width|height|margin.*|verticalAlign)$/)
  const style = styleOf(element)
  if (element.type === 'th' && ![...parents, table].some((part) => part && styleOf(part).textAlign))
    style.textAlign ??= 'center'
  if (/^(table-cell)?$/.test(displayOf(element)) && !/^(img|svg|input|select)$/.test(element.type)) {
    const clipping = style.textOverflow ? { overflow: 'hidden', textOverflow: style.textOverflow } : undefined
    element.props.children = [box({ ...clipping }, childrenOf(element))]
    stackContent(element, ALIGNMENTS[align ?? 'middle'] ?? 'flex-start')
  }
  // A limit on a cell's width limits what it asks of its column, and the cell still fills that.
  if (style.maxWidth && style.display === 'flex') {
    const [content] = childrenOf(element) as [Element]
    Object.assign(styleOf(content), { maxWidth: style.maxWidth, minWidth: '100%' })
    delete style.maxWidth
  }
  if (height?.endsWith('px')) style.minHeight = height
  Object.assign(style, { gridRow: `${row + 1} / span ${rows}`, gridColumn: `${column + 1} / span ${columns}` })
}

/** Empty boxes behind the cells, for the backgrounds of columns, groups and rows, and for the heights of rows. */
function backdrops({ cols, rows, cells }: Table): Element[] {
  // A colour shows only behind the cells that start in its row or column, and not in the gaps between them.
  const colors = cells.flatMap(({ element, row, column }) => {
    const { gridRow = '', gridColumn = '' } = styleOf(element)
    return [cols[column], rows[row]?.group, rows[row]?.element].flatMap((part) => {
      const backgroundColor = part && styleOf(part).backgroundColor
      return backgroundColor ? box({ backgroundColor, gridRow, gridColumn }) : []
    })
  })
  const behind = (element: Element, gridRow: string, gridColumn: string): Element[] => {
    const { height, backgroundColor: _, ...paint } = takeStyle(element, /^(background|boxShadow|height)/)
    const style: Style = { ...paint, ...(height?.endsWith('px') && { minHeight: height }) }
    return Object.keys(style).length ? [box({ ...style, gridRow, gridColumn })] : []
  }
  const groups = [...new Set(rows.flatMap(({ group }) => group ?? []))]
  const linesOf = (found: boolean[]): string => `${found.indexOf(true) + 1} / ${found.lastIndexOf(true) + 2}`
  return [
    ...colors,
    ...cols.flatMap((col) => behind(col, `1 / ${rows.length + 1}`, linesOf(cols.map((other) => other === col)))),
    ...groups.flatMap((group) => behind(group, linesOf(rows.map((row) => row.group === group)), '1 / -1')),
    ...rows.flatMap(({ element }, row) => behind(element, `${row + 1}`, '1 / -1')),
  ]
}

/** Rows in a box that is no table, such as a table made a block so that it scrolls, get a table around them. */
export function wrapLooseRows(element: Element, place: Place): void {
  const parts = childrenOf(element)
    .filter(isElement)
    .filter((child) => displayOf(child) !== 'none')
  if (!/^(block|inline-block|flow-root)$/.test(displayOf(element)) || !parts.length) return
  if (!parts.every((part) => displayOf(part).startsWith('table-'))) return
  const table = box({ display: 'table', ...takeStyle(element, /^border(Collapse|Spacing)$/) }, childrenOf(element))
  element.props.children = [table]
  tableToGrid(table, { ...place, parent: element })
}

export function tableToGrid(table: Element, { parent }: Place): void {
  if (!/^(inline-)?table$/.test(displayOf(table))) return
  const model = readTable(table)
  const style = styleOf(table)
  const own = takeStyle(table, /^(border(Collapse|Spacing)|tableLayout|captionSide)$/)
  const width = askedWidth(table) ?? (style.width === 'auto' ? undefined : style.width)
  const fixed = own.tableLayout === 'fixed' && Boolean(width)
  const asked = columnWidths(model, fixed)
  const collapsed = own.borderCollapse === 'collapse'
  if (collapsed) collapseBorders(table, model)
  const [across = '0px', down = across] = collapsed ? [] : (own.borderSpacing ?? '2px').split(' ')

  for (const cell of model.cells) placeCell(cell, model, table)
  const behind = backdrops(model)
  for (const part of model.rows.flatMap(({ element, group }) => (group ? [element, group] : element))) {
    takeStyle(part, /^(border|padding|margin|position)/)
    styleOf(part).display = 'contents'
  }

  for (const { element, row } of model.cells) {
    const faded = styleOf(model.rows[row]?.element as Element).opacity
    if (faded) styleOf(element).opacity ??= faded
  }
  const content = (childrenOf(table) as Element[]).filter((part) => displayOf(part) === 'contents')
  const grid = box({ display: 'grid', columnGap: across, rowGap: down, padding: `${down} ${across}`, flexGrow: '1' }, [
    ...behind,
    ...content,
  ])
  styleOf(grid).gridTemplateColumns = asked.map((given) => (fixed ? (given ?? 'minmax(0px, 1fr)') : 'auto')).join(' ')
  if (!fixed) fitLater(grid, asked, Number.parseFloat(across))

  const frame = box({ display: 'flex', flexDirection: 'column', flexGrow: '1', ...takeStyle(table, PAINT) }, [grid])
  const captions = model.captions.map((caption) => {
    const { captionSide = own.captionSide } = styleOf(caption)
    Object.assign(styleOf(caption), { display: 'block', order: captionSide === 'bottom' ? '1' : '0' })
    return caption
  })
  table.props.children = [...captions, frame]
  stackContent(table, 'flex-start')
  const stretched = !parent || /flex|grid/.test(displayOf(parent))
  if (width || !stretched) style.width = width ?? 'fit-content'
  if (style.height) style.minHeight = takeStyle(table, /^height$/).height as string
}
