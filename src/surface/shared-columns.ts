// Rows with the same weights, one under another, are a table. Each of their cells is given the least width of its
// whole column, so every row divides its width alike, and wraps at the same cell.
import { figuresIn } from '../shared/figures.ts'
import type { Node } from './node.ts'
import { isDense } from './weights.ts'

/** What is left of a 320 px page inside two cards. No column asks for more. */
const WIDEST = 200

/** Characters that differ from the mean width, and by what factor. */
const FACTORS: [RegExp, number][] = [
  [/[ .,:;'!|*ijlI]/, 0.5],
  [/[frt()-]/, 0.7],
  [/[mwMW%@]/, 1.6],
  [/[\d\p{Sc}+]/u, 1.07],
  [/\p{Lu}/u, 1.2],
]

/** A word that is no figure may break after 14 characters, and Thai or CJK text anywhere. */
const WORD = /[^ \t\n\u0E00-\u0E7F\u2E80-\uD7FF]{1,30}/g

const wordWidth = (word: string): number =>
  [...word].reduce((sum, letter) => sum + (FACTORS.find(([kind]) => kind.test(letter))?.[1] ?? 1), 0)

function textWidth(text: string): number {
  const shown = text.slice(0, 200).replace(/\]\([^)]*\)?/g, '')
  const words = (shown.match(WORD) ?? []).map((word) => word.slice(0, 14))
  return Math.max(2, ...[...words, ...figuresIn(shown)].map(wordWidth))
}

/** The least width in which nothing is broken. `bodyWidth` is the mean width of a character of plain text. */
function unbrokenWidth({ layout, children }: Node, bodyWidth: number): number {
  if (layout.text !== undefined) return textWidth(layout.text) * (layout.characterWidth ?? bodyWidth)
  if (!children.length || layout.width) return layout.minWidth ?? layout.width ?? 100
  const widths = children.map((child) => unbrokenWidth(child, bodyWidth))
  if (layout.kind === 'row') return widths.reduce((sum, width) => sum + 8 + width)
  return widths.reduce((a, b) => Math.max(a, b)) + (layout.inset ?? (layout.kind === 'column' ? 0 : 42))
}

/** Pictures, fields and cards stretch to any width, so rows of them are tiles and not a table. */
const isTile = ({ layout, children }: Node): boolean =>
  Boolean(layout.fills) ||
  (layout.minWidth ?? layout.width ?? 0) > 64 ||
  (!layout.kind && children.length > 0) ||
  children.some(isTile)

function share(rows: Node[][]): void {
  const [first = []] = rows
  const bodyWidth = isDense(first) ? 7.8 : 9
  for (const index of first.keys()) {
    const cells = rows.flatMap((row) => row[index] ?? [])
    const widest = cells.reduce((most, cell) => Math.max(most, unbrokenWidth(cell, bodyWidth)), 0)
    for (const cell of cells) cell.columnWidth = Math.min(WIDEST, Math.ceil(widest) + 1)
  }
}

/** Finds the tables under a node, and sets `columnWidth` on their cells. */
export function shareColumns(root: Node): void {
  const tables = new Map<string, Node[][]>()
  function collect(node: Node): void {
    const { layout, children } = node
    if (layout.kind === 'row') {
      for (const child of children) shareColumns(child)
      if (children.length < 2 || !children.every(({ weight }) => weight)) return
      const weights = children.map(({ weight }) => weight).join()
      const rows = tables.get(weights) ?? []
      tables.set(weights, rows)
      rows.push(children)
    } else if (node === root || layout.bare || layout.kind === 'column') children.forEach(collect)
    // What draws a box of its own has another width inside it, so its rows are another table.
    else if (children.length) shareColumns(node)
  }
  collect(root)
  for (const rows of tables.values()) if (rows.length > 1 && !rows.flat().some(isTile)) share(rows)
}
