// Rough sizes of resolved components, for the few layout choices that CSS alone cannot make alike in
// browsers and in Satori. A wrong guess changes where a row wraps, and nothing more.
import type { Node } from '../../surface/node.ts'

export const GAP = 12

/** What is left of a 320 px page inside two cards. A row that needs no more than this never has to wrap. */
const NARROWEST = 200

/** Past this, a row's children are likely to compete for its width. */
const CROWDED = 300

interface Widths {
  /** The least width that it can be laid out in. */
  least: number
  /** Its width with no line broken. */
  most: number
  /** It holds a row that is crowded, may wrap or has weights, and so needs all the width there is. */
  fluid: boolean
}

const measured = new WeakMap<Node, Widths>()

/** The length of the longest word, up to the length at which a word may as well be broken. */
export function longestWord(text = ''): number {
  let longest = 0
  for (const [word] of text.slice(0, 400).matchAll(/\S{1,14}/g)) longest = Math.max(longest, word.length)
  return longest
}

const fixed = (width: number): Widths => ({ least: width, most: width, fluid: false })

function measure({ layout, children, kind }: Node): Widths {
  if (kind !== 'component') return fixed(140)
  if (layout.kind === 'row') return rowWidths(children)
  const { text, characterWidth = 9, inset = layout.kind === 'column' ? 0 : 32 } = layout
  if (text !== undefined)
    return { least: longestWord(text) * characterWidth, most: text.length * characterWidth, fluid: false }
  if (!children.length || layout.width) return fixed(layout.minWidth ?? layout.width ?? 140)
  const { least, most, fluid } = columnWidths(children)
  return { least: least + inset, most: most + inset, fluid }
}

function widthsOf(node: Node | undefined): Widths {
  if (!node) return fixed(72)
  const widths = measured.get(node) ?? measure(node)
  measured.set(node, widths)
  return widths
}

export const columnWidths = (nodes: (Node | undefined)[]): Widths =>
  nodes
    .map(widthsOf)
    .reduce(
      (a, b) => ({ least: Math.max(a.least, b.least), most: Math.max(a.most, b.most), fluid: a.fluid || b.fluid }),
      fixed(0),
    )

export function rowWidths(nodes: (Node | undefined)[]): Widths & { wraps: boolean; total: number } {
  const sum = (size: 'least' | 'most'): number =>
    nodes.reduce((total, node) => total + widthsOf(node)[size] + GAP, -GAP)
  const widest = columnWidths(nodes)
  const wraps = nodes.length > 1 && sum('least') > NARROWEST
  return {
    least: wraps ? Math.max(widest.least, NARROWEST / 2) : sum('least'),
    most: sum('most'),
    total: sum('least'),
    wraps,
    fluid: widest.fluid || wraps || sum('most') > CROWDED || nodes.some((node) => node?.weight),
  }
}

/** Texts side by side line up on their baseline, unless the agent has asked for their middle or their end. */
export const onBaseline = (nodes: (Node | undefined)[], align = 'start'): boolean =>
  align === 'start' && nodes.every((node) => node?.layout.kind === 'text')

/** The one column among small things is the row's subject, and pushes what follows it to the far edge. */
export const hasLeadingColumn = (nodes: (Node | undefined)[], justify: string): boolean =>
  justify === 'start' && nodes.filter((node) => node?.layout.kind === 'column').length === 1

/** Its cells share their columns with those of other rows. */
export const isTableRow = (nodes: (Node | undefined)[]): boolean =>
  nodes.length > 1 && nodes.every((node) => node?.columnWidth)
