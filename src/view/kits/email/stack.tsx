import type { VNode } from 'preact'
import { isDense } from '../../../surface/weights.ts'
import { classes } from '../../environment.ts'
import { useFrame } from '../../frame.tsx'
import { Cell, LayoutTable } from '../../primitives/email-table.tsx'
import { figureRoom } from '../../primitives/figure-room.ts'
import { blockWidth, fitsFlex, shareWidth } from '../../primitives/row-shares.tsx'
import {
  type Align,
  type Item,
  itemsOf,
  type Justify,
  type LineRules,
  type StackProps,
} from '../../primitives/stack.tsx'
import {
  columnWidths,
  GAP,
  hasLeadingColumn,
  isTableRow,
  onBaseline,
  rowWidths,
} from '../../primitives/width-estimates.ts'
import { EmailTableRow } from './table-row.tsx'

interface Props {
  items: Item[]
  justify: Justify
  align: Align | undefined
  class?: string
}

const HORIZONTAL = { start: undefined, stretch: undefined, center: 'center', end: 'end' }
const VERTICAL = { start: 'top', stretch: 'top', center: 'middle', end: 'bottom' }

const kindOf = (item: Item | undefined): string => item?.node?.layout.kind ?? ''

// Gaps are cell padding throughout: Outlook for Windows drops most margins.
function EmailColumn({ items, align, class: name }: Props): VNode {
  const gapAbove = (index: number): string | undefined => {
    if (!index) return undefined
    return [items[index - 1], items[index]].every((item) => kindOf(item) === 'text')
      ? 'padding-top:4px'
      : 'padding-top:var(--a2ui-gap)'
  }
  return (
    <LayoutTable width="100%" class={name}>
      {items.map(({ content, node }, index) => (
        <tr>
          <Cell
            align={HORIZONTAL[align ?? 'start']}
            style={gapAbove(index)}
            class={(align ?? 'stretch') === 'stretch' ? 'a2ui-email-stretch' : undefined}
          >
            {HORIZONTAL[align ?? 'start'] && node?.layout.kind === 'column' && !columnWidths([node]).fluid ? (
              <Shrunk>{content}</Shrunk>
            ) : (
              content
            )}
          </Cell>
        </tr>
      ))}
    </LayoutTable>
  )
}

const fills = ({ node }: Item): boolean =>
  Boolean(node?.weight || node?.kind === 'unknown' || node?.layout.fills || blockWidth(node))

/** A phone has about this much of the width that was asked for, allowing for the generous estimates of words. */
const NARROW_SHARE = 0.75

/** What is left of a 360 px email inside a card. */
const PHONE = 294

/** Whether some figure of a row would have too little of a phone's width. */
function squeezesFigure(items: Item[], width: number): boolean {
  if (items.length < 2 || items[0]?.line !== undefined) return false
  const nodes = items.map(({ node }) => node)
  const room = Math.min(width, PHONE)
  return nodes.every((node) => node?.weight)
    ? shareWidth(nodes, room).some((share, index) => share < figureRoom(nodes[index]))
    : nodes.every(figureRoom) && nodes.reduce((sum, node) => sum + figureRoom(node) + GAP, -GAP) > room
}

/** Table rows never wrap, so a row that would not fit a phone is broken into lines beforehand. */
function intoLines(items: Item[], width: number): Item[][] {
  const lines: Item[][] = []
  if (items[0]?.line !== undefined) {
    for (const item of items) lines[item.line as number] = [...(lines[item.line as number] ?? []), item]
    return lines
  }
  if (items.every(({ node }) => node?.weight)) return [items]
  let used = 0
  for (const item of items) {
    const line = lines.at(-1)
    const own = Math.max(rowWidths([item.node]).total, figureRoom(item.node))
    const fits = used + GAP + own <= width * NARROW_SHARE
    // An icon belongs with what follows it.
    const joins = line && (fits || kindOf(line.at(-1)) === 'icon')
    used = joins ? used + GAP + own : own
    if (joins) line.push(item)
    else lines.push([item])
  }
  return lines
}

function verticalAlign({ items, align }: Pick<Props, 'items' | 'align'>): string {
  const nodes = items.map(({ node }) => node)
  if (onBaseline(nodes, align)) return 'baseline'
  if (align) return VERTICAL[align]
  return items.every((item) => /^(text|icon|small)$/.test(kindOf(item))) ? 'middle' : 'top'
}

function EmailRow(props: Props): VNode {
  const { items, class: name } = props
  const { inline, width } = useFrame()
  if (inline) return <span>{items.map(({ content }, index) => [index ? '\u00A0 ' : '', content])}</span>
  if (isTableRow(items.map(({ node }) => node)) || squeezesFigure(items, width))
    return <EmailTableRow items={items} valign={verticalAlign(props)} class={name} />
  const lines = intoLines(items, width)
  if (lines.length < 2) return <Line {...props} />
  const rows = lines.map((line) => ({
    content: <Line {...props} items={line} class={undefined} />,
    node: undefined,
    width,
  }))
  return <EmailColumn items={rows} justify="start" align={undefined} class={name} />
}

function Line({ items, justify, align, class: name }: Props): VNode {
  const nodes = items.map(({ node }) => node)
  const filling = items.filter((item) => justify === 'stretch' || fills(item))
  const growing =
    filling.length || !hasLeadingColumn(nodes, justify) ? filling : items.filter((item) => kindOf(item) === 'column')
  const total = growing.reduce((sum, { node }) => sum + (node?.weight ?? 1), 0)
  const spread = justify.startsWith('space') && !growing.length
  const side = (index: number): string | undefined => {
    if (!spread || (justify === 'spaceBetween' && index === 0)) return undefined
    return justify === 'spaceBetween' && index === items.length - 1 ? 'end' : 'center'
  }
  const grows = new Set(growing)
  const widthOf = (item: Item): string | undefined =>
    grows.has(item) ? `${Math.round((100 * (item.node?.weight ?? 1)) / total)}%` : undefined
  const weighted = nodes.every((node) => node?.weight)
  const valign = verticalAlign({ items, align })
  const row = (
    <LayoutTable
      width={spread || growing.length ? '100%' : undefined}
      class={classes(name, weighted && 'a2ui-email-weighted', isDense(nodes) && 'a2ui-dense')}
    >
      <tr>
        {items.map((item, index) => (
          <Cell
            valign={valign}
            align={side(index)}
            width={widthOf(item)}
            style={index ? 'padding-inline-start:10px' : undefined}
          >
            {spread && /^(row|column)$/.test(kindOf(item)) ? <Shrunk>{item.content}</Shrunk> : item.content}
          </Cell>
        ))}
      </tr>
    </LayoutTable>
  )
  // `align` on the table itself would float it in Gmail and Apple Mail, and what follows would run beside it.
  return justify === 'center' || justify === 'end' ? (
    <EmailColumn items={[{ content: row, node: undefined, width: 0 }]} justify="start" align={justify} />
  ) : (
    row
  )
}

/** As narrow as its content, so that its cell's alignment moves it as a whole. */
const Shrunk = ({ children }: { children: Item['content'] }): VNode => (
  <LayoutTable>
    <tr>
      <td>{children}</td>
    </tr>
  </LayoutTable>
)

const CELLS: LineRules = {
  fits(line, width, row) {
    // Weights ask for one line, so only a row without them allows for a phone's narrower page.
    const room = row.every((node) => node?.weight) ? width : width * NARROW_SHARE
    // A table cell cannot take from its neighbours, so each block must fit in its own share.
    return fitsFlex(line, room) && shareWidth(line, room).every((share, index) => share >= blockWidth(line[index]))
  },
  share: shareWidth,
}

export function EmailStack({ direction, justify = 'start', align, children, class: name }: StackProps): VNode {
  const items = itemsOf(children, direction === 'row', useFrame().width, CELLS)
  const Table = direction === 'row' ? EmailRow : EmailColumn
  return <Table items={items} justify={justify} align={align} class={name as string} />
}
