import type { VNode } from 'preact'
import { isDense } from '../../../surface/weights.ts'
import { classes } from '../../environment.ts'
import { useFrame } from '../../frame.tsx'
import { Cell, LayoutTable } from '../../primitives/email-table.tsx'
import { figureRoom } from '../../primitives/figure-room.ts'
import type { Item } from '../../primitives/stack.tsx'
import { weightOf } from '../../primitives/table-row.tsx'
import { columnWidths } from '../../primitives/width-estimates.ts'

const GAP = 8

/** What is left of a 320 px email inside a card. */
const PHONE = 244

/** A row that shares its columns with no other goes by its own content. */
const leastOf = ({ node }: Item): number =>
  node?.columnWidth ?? Math.ceil(Math.max(figureRoom(node), columnWidths([node]).least))

const sum = (items: Item[], size: (item: Item) => number): number =>
  items.reduce((total, item) => total + size(item), 0)
const lineWidth = (items: Item[]): number => sum(items, leastOf) + GAP * (items.length - 1)

/** Divides a width by weight, as flexbox does: a column that would get too little takes its least instead. */
function divide(items: Item[], width: number): (item: Item) => number {
  const unit = width / sum(items, weightOf)
  const short = new Set(items.filter((item) => weightOf(item) * unit < leastOf(item)))
  if (!short.size) return (item) => weightOf(item) * unit
  const others = items.filter((item) => !short.has(item))
  const rest = divide(others, width - sum([...short], leastOf))
  return (item) => (short.has(item) ? leastOf(item) : rest(item))
}

function intoLines(items: Item[], width: number): Item[][] {
  const lines: Item[][] = []
  for (const item of items) {
    const line = lines.at(-1)
    if (line && lineWidth([...line, item]) <= width) line.push(item)
    else lines.push([item])
  }
  return lines
}

interface EmailProps {
  items: Item[]
  valign: string
  class?: string
}

/**
 * Table cells never wrap, so the row is cut into parts that fit a phone. They stand side by side where there is
 * room, and one under another where there is not, as they always do in Outlook for Windows.
 */
export function EmailTableRow({ items, valign, class: name }: EmailProps): VNode {
  const { width } = useFrame()
  const room = Math.min(width, PHONE)
  const lines = intoLines(items, room)
  const style = classes(name, 'a2ui-email-weighted', isDense(items.map(({ node }) => node)) && 'a2ui-dense')
  const part = (line: Item[], size: number): VNode => {
    const widthOf = divide(line, size - GAP * (line.length - 1))
    const gapAfter = (item: Item): number => (item === line.at(-1) ? 0 : GAP)
    const total = sum(line, (item) => widthOf(item) + gapAfter(item))
    return (
      <LayoutTable width="100%" class={style}>
        <tr>
          {line.map((item) => (
            <Cell valign={valign} width={`${((100 * (widthOf(item) + gapAfter(item))) / total).toFixed(1)}%`}>
              {gapAfter(item) ? <div style={`margin-inline-end:${GAP}px`}>{item.content}</div> : item.content}
            </Cell>
          ))}
        </tr>
      </LayoutTable>
    )
  }
  if (lines.length < 2) return part(items, room)
  // Each part takes its share of the full width, up to what a phone has.
  const shareOf = divide(items, Math.max(width, lineWidth(items)) - GAP * (items.length - 1) - 2)
  // Cards that stand one under another need a gap, where a table's lines of text do not.
  const below = items.some(({ node }) => !node?.columnWidth && !node?.layout.kind) ? `margin-bottom:${GAP}px;` : ''
  return (
    <div>
      {lines.map((line) => {
        const size = Math.min(room, Math.floor(sum(line, shareOf)) + GAP * (line.length - 1))
        const gap = line === lines.at(-1) ? 0 : GAP
        return (
          <div
            style={`display:inline-block;width:100%;max-width:${size}px;margin-inline-end:${gap}px;${below}vertical-align:${valign}`}
          >
            {part(line, size)}
          </div>
        )
      })}
    </div>
  )
}
