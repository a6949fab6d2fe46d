import { type ComponentChildren, type HTMLAttributes, toChildArray, type VNode } from 'preact'
import type { Node } from '../../surface/node.ts'
import { isDense } from '../../surface/weights.ts'
import { classes, nodeOf, primitive } from '../environment.ts'
import { Framed, useFrame } from '../frame.tsx'
import { fitsFlex, flexShares, holdsBlocks, linesOf, type Nodes, shareCell, shareWidth } from './row-shares.tsx'
import { tableCells } from './table-row.tsx'
import { columnWidths, hasLeadingColumn, isTableRow, onBaseline, rowWidths } from './width-estimates.ts'

export type Justify = 'start' | 'center' | 'end' | 'spaceBetween' | 'spaceAround' | 'spaceEvenly' | 'stretch'
export type Align = 'start' | 'center' | 'end' | 'stretch'

export interface StackProps extends Omit<HTMLAttributes<HTMLDivElement>, 'align'> {
  direction?: 'row' | 'column'
  justify?: Justify
  /** When left out, a row lines text up on its baseline and centres small things. */
  align?: Align
  children?: ComponentChildren
}

/** A child of a stack, with what layout may know of it. */
export interface Item {
  content: ComponentChildren
  node: Node | undefined
  /** Its estimated share of the width. */
  width: number
  /** The line that it is on, in a row that wraps for its blocks. */
  line?: number
}

/** How a medium fills a row that holds blocks: whether some children fit on a line, and how they then share it. */
export interface LineRules {
  fits(line: Nodes, width: number, row: Nodes): boolean
  share(line: Nodes, width: number): number[]
}

function placesInRow(nodes: Nodes, width: number, { fits, share }: LineRules): Pick<Item, 'width' | 'line'>[] {
  if (isTableRow(nodes) || !holdsBlocks(nodes)) return shareWidth(nodes, width).map((own) => ({ width: own }))
  return linesOf(nodes, (line) => fits(line, width, nodes)).flatMap((members, line) =>
    share(members, width).map((own) => ({ width: own, line })),
  )
}

export function itemsOf(children: ComponentChildren, row: boolean, width: number, rules: LineRules): Item[] {
  const list = toChildArray(children)
  const nodes = list.map(nodeOf)
  const places = row ? placesInRow(nodes, width, rules) : []
  return list.map((child, index) => {
    const [node, place] = [nodes[index], places[index]]
    if (!place) return { content: child, node, width }
    const content = (
      <Framed key={node?.key} width={place.width}>
        {child}
      </Framed>
    )
    return { content, node, ...place }
  })
}

function rowClasses(nodes: Nodes, justify: Justify, align: Align | undefined): string {
  const { wraps, fluid } = rowWidths(nodes)
  const alignment = onBaseline(nodes, align) ? 'baseline' : (align ?? 'auto')
  if (isTableRow(nodes)) return classes(`a2ui-align-${alignment}`, 'a2ui-shared', isDense(nodes) && 'a2ui-dense')
  return classes(
    `a2ui-align-${alignment}`,
    wraps && 'a2ui-wraps',
    holdsBlocks(nodes) && 'a2ui-blocks',
    fluid && 'a2ui-fluid',
    hasLeadingColumn(nodes, justify) && 'a2ui-led',
    isDense(nodes) && 'a2ui-dense',
  )
}

/** Lays children out in a row or a column, by their weights: as flexbox, or as tables in an email. */
export const Stack = primitive(
  ({ direction = 'column', justify = 'start', align, children, class: name, ...rest }: StackProps): VNode => {
    const frame = useFrame()
    const row = direction === 'row'
    const items = itemsOf(children, row, frame.width, { fits: fitsFlex, share: flexShares })
    const nodes = items.map(({ node }) => node)
    const layout = row
      ? rowClasses(nodes, justify, align)
      : classes(align && `a2ui-align-${align}`, columnWidths(nodes).fluid && 'a2ui-fluid')
    const Tag = (frame.inline ? 'span' : 'div') as 'div'
    return (
      <Tag
        {...rest}
        class={classes(`a2ui-${direction}`, justify !== 'start' && `a2ui-justify-${justify}`, layout, name)}
      >
        {row && !frame.inline && isTableRow(nodes)
          ? tableCells(items, frame.width)
          : items.map((item) => (item.line === undefined || frame.inline ? item.content : shareCell(item)))}
      </Tag>
    )
  },
)

// A fluid row's children start from their longest word and grow up to their natural width. So a row wraps
// only when even those words do not fit, and a short label is never broken to make room for a long one.
// Satori mismeasures such a row where it must shrink to its content, so all around it is stretched.
export const stackCss = `
.a2ui-row, .a2ui-column { display: flex; min-width: 0; min-height: 0 }
.a2ui-column { flex-direction: column; gap: var(--a2ui-gap) }
.a2ui-wraps { flex-wrap: wrap }
.a2ui-row { gap: 8px var(--a2ui-gap) }
.a2ui-row > * { min-width: auto }
.a2ui-row:where(.a2ui-fluid) > * { flex: 1 1 0; max-width: max-content }
.a2ui-row > .a2ui-row { column-gap: 8px }
.a2ui-justify-center { justify-content: center }
.a2ui-justify-end { justify-content: flex-end }
.a2ui-justify-spaceBetween { justify-content: space-between }
.a2ui-justify-spaceAround { justify-content: space-around }
.a2ui-justify-spaceEvenly { justify-content: space-evenly }
.a2ui-justify-stretch > * { flex-grow: 1; max-width: none }
.a2ui-align-start { align-items: flex-start }
.a2ui-align-center { align-items: center }
.a2ui-align-end { align-items: flex-end }
.a2ui-align-baseline { align-items: baseline }
.a2ui-column > * { max-width: 100% }
.a2ui-column.a2ui-align-center > .a2ui-text { text-align: center }
.a2ui-column.a2ui-align-end > .a2ui-text { text-align: end }
.a2ui-column > .a2ui-justify-spaceBetween, .a2ui-column > .a2ui-justify-spaceAround, .a2ui-column > .a2ui-justify-spaceEvenly { align-self: stretch }
.a2ui-row.a2ui-row > [data-a2ui-weight] { flex-basis: 0; flex-shrink: 1; max-width: none }
.a2ui-row > .a2ui-fluid, .a2ui-led > .a2ui-column:not(.a2ui-align-center) { flex-grow: 1; max-width: none }
.a2ui-row.a2ui-justify-spaceBetween > * + .a2ui-row:last-child:not([class*='a2ui-justify']) { justify-content: flex-end }
.a2ui-row > .a2ui-wraps { min-width: 140px }
.a2ui-column > .a2ui-fluid { align-self: stretch }
.a2ui-column.a2ui-align-center > .a2ui-row:not([class*='a2ui-justify']) { justify-content: center }
.a2ui-column.a2ui-align-end > .a2ui-row:not([class*='a2ui-justify']) { justify-content: flex-end }
.a2ui-email-weighted { table-layout: fixed; word-break: break-word }
.a2ui-dense { column-gap: 8px; font-size: 13px; line-height: 18px }
.a2ui-row.a2ui-row > .a2ui-share { display: flex; flex-direction: column; flex-basis: 0; max-width: none }
.a2ui-share > .a2ui-card { flex-grow: 1; padding: 14px }
.a2ui-row.a2ui-blocks { row-gap: var(--a2ui-gap) }
.a2ui-blocks.a2ui-align-auto > .a2ui-share { align-self: stretch }
.a2ui-row.a2ui-shared { flex-wrap: wrap; row-gap: 2px; align-self: stretch }
.a2ui-shared-cell { display: flex; flex-direction: column; flex-basis: 0; min-height: 0 }
.a2ui-align-auto > .a2ui-shared-text { align-self: center }
.a2ui-shared-cell > .a2ui-row { column-gap: 8px }
`
