// The cells of an email cannot wrap or take room from each other, so its rows and grids ask what their figures need.
import type { Node } from '../../surface/node.ts'
import { nodeOf } from '../environment.ts'
import { figureWidth } from './text-width.ts'

/** The `characterWidth` of the text that `figureWidth` measures. */
const MEASURED_AT = 8.4

/** The width that a component needs for the widest number, amount or date in it, or 0 if it has none. */
export function figureRoom(node: Node | undefined): number {
  if (!node) return 0
  const { text, figure, kind, characterWidth = 9, inset = kind ? 0 : 32 } = node.layout
  if (figure !== undefined) return figure
  if (text !== undefined) return (figureWidth(text) * characterWidth) / MEASURED_AT
  const inner = node.children.reduce((most, child) => Math.max(most, figureRoom(child)), 0)
  return inner && inner + inset
}

/** The same for the neediest of a view's children. */
export const widestFigure = (children: readonly unknown[]): number =>
  children.reduce<number>((most, child) => Math.max(most, figureRoom(nodeOf(child))), 0)
