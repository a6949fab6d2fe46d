// How a row's width is divided, and where it wraps for blocks that cannot be squeezed, such as charts and tables.
import type { ComponentChildren, VNode } from 'preact'
import type { Node } from '../../surface/node.ts'
import { nodeOf } from '../environment.ts'
import type { Item } from './stack.tsx'
import { columnWidths, GAP } from './width-estimates.ts'

export type Nodes = (Node | undefined)[]

/** Anything that needs less than this is a figure or a control, and fits where words do. */
const NARROWEST_BLOCK = 180

const measured = new WeakMap<Node, number>()

function measure({ layout, children }: Node): number {
  const { fills, minWidth = 0, kind, opens, inset = kind === 'row' || kind === 'column' ? 0 : 32 } = layout
  const inner = (opens ? children.slice(0, 1) : children).reduce((most, child) => Math.max(most, blockWidth(child)), 0)
  return Math.max(fills && minWidth >= NARROWEST_BLOCK ? minWidth : 0, inner && inner + inset)
}

/** The width that it needs for the widest block that it is or holds, or 0 if there is none. */
export function blockWidth(node: Node | undefined): number {
  if (node?.kind !== 'component') return 0
  const width = measured.get(node) ?? measure(node)
  measured.set(node, width)
  return width
}

/** The width that the widest chart, table or other block among these children needs, or 0 if they hold none. */
export const widestBlock = (children: readonly unknown[]): number =>
  children.reduce<number>((most, child) => Math.max(most, blockWidth(nodeOf(child))), 0)

export const holdsBlocks = (nodes: Nodes): boolean => nodes.length > 1 && nodes.some(blockWidth)

const leastOf = (node: Node | undefined): number => blockWidth(node) || columnWidths([node]).least

/** Each child's share of one line, by weight. */
export function shareWidth(nodes: Nodes, width: number): number[] {
  const fixed = nodes.map((node) => (!node?.weight && node?.layout.width) || 0)
  const weights = nodes.map((node, index) => (fixed[index] ? 0 : (node?.weight ?? 1)))
  const total = weights.reduce((sum, weight) => sum + weight, 0)
  const free = fixed.reduce((rest, size) => rest - size, width - GAP * (nodes.length - 1))
  return weights.map((weight, index) => fixed[index] || Math.max(48, Math.round((free * weight) / total)))
}

/** As flexbox does it: a child whose share is too small gets its least width, and the others share the rest. */
export function flexShares(nodes: Nodes, width: number): number[] {
  const shares = shareWidth(nodes, width)
  const short = nodes.findIndex((node, index) => (shares[index] as number) < leastOf(node))
  if (short < 0 || nodes.length < 2) return shares
  const least = leastOf(nodes[short])
  return flexShares(nodes.toSpliced(short, 1), width - least - GAP).toSpliced(short, 0, least)
}

/** A flex line ends when the least widths no longer fit. */
export const fitsFlex = (nodes: Nodes, width: number): boolean =>
  nodes.reduce((sum, node) => sum + leastOf(node) + GAP, -GAP) <= width

export function linesOf(nodes: Nodes, fits: (line: Nodes) => boolean): Nodes[] {
  const lines: Nodes[] = []
  for (const node of nodes) {
    const line = lines.at(-1)
    if (line && fits([...line, node])) line.push(node)
    else lines.push([node])
  }
  return lines
}

/** Gives CSS the least widths that the shares were worked out from, so that it wraps at the same places. */
export function shareCell({ content, node }: Item): ComponentChildren | VNode {
  if (!node || node.layout.width || node.layout.kind === 'small') return content
  return (
    <div
      key={node.key}
      class="a2ui-share"
      style={`flex-grow:${node.weight ?? 1};min-width:min(100%,${leastOf(node)}px)`}
    >
      {content}
    </div>
  )
}
