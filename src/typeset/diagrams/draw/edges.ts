// Draws an edge with its labels, and the loops that lead from a node back to it.
import type { Edge, Node } from '../graph.ts'
import { refuse } from '../refusal.ts'
import type { Box } from '../result.ts'
import { drawLine, locator } from './lines.ts'
import { insetOf } from './nodes.ts'
import { curve } from './routes.ts'
import { around, centreOf, type Point, type Sheet } from './sheet.ts'
import { ASIDE, measure, SMALL, type Text } from './text.ts'

const LOOP_REACH = 40

export const edgeText = ({ label }: Edge): Text => measure(label, SMALL, 150)

export function drawEdge(sheet: Sheet, edge: Edge, points: Point[], labelAt: Point): void {
  if (edge.hidden) return
  drawLine(sheet, points, edge)
  const text = edgeText(edge)
  sheet.writeOnPlate(
    text,
    around(labelAt, text),
    edge.from.parent && edge.to.parent === edge.from.parent ? 'groupPlate' : 'plate',
  )
  for (const [label, line] of [
    [edge.startLabel, points],
    [edge.endLabel, points.toReversed()],
  ] as const) {
    if (!label) continue
    const count = measure(label, ASIDE)
    const [tip, behind] = line as [Point, Point]
    const [long, broad] =
      Math.abs(tip.x - behind.x) > Math.abs(tip.y - behind.y)
        ? [count.width, count.height]
        : [count.height, count.width]
    const at = locator(tip, behind)
    const [one, other] = [1, -1].map((side) => at(long / 2 + 3, side * (broad / 2 + 7))) as [Point, Point]
    sheet.write(count, around(one.x + one.y > other.x + other.y ? one : other, count), 'center')
  }
}

/** A node has room for a loop on each of two sides. Loops that differ only in their labels are drawn as one. */
export function loopsOf(node: Node, edges: Edge[]): Edge[] {
  const loops = new Map<string, Edge>()
  for (const edge of edges.filter(({ from, to }) => from === node && to === node)) {
    const { start, end, startLabel, endLabel, dashed, thick, hidden } = edge
    const kind = JSON.stringify([start, end, startLabel, endLabel, dashed, thick, hidden])
    loops.set(kind, { ...edge, label: `${loops.get(kind)?.label ?? ''}\n${edge.label}`.trim() })
    if (loops.size > 2) refuse(edge.statement, 'is a third kind of edge from a node to itself. Keep to two')
  }
  return [...loops.values()]
}

/** How far a loop and its label stand out from their node. */
export const loopRoom = (loop: Edge, sideways: boolean): number =>
  LOOP_REACH + 4 + edgeText(loop)[sideways ? 'height' : 'width']

export function drawLoop(sheet: Sheet, loop: Edge, box: Box, sideways: boolean, side: number): void {
  const { x, y } = centreOf(box)
  const [breadth, depth] = sideways ? [box.height, box.width] : [box.width, box.height]
  const at = (out: number, offset: number): Point => {
    const cross = side * (breadth / 2 + out)
    return sideways ? { x: x + offset, y: y + cross } : { x: x + cross, y: y + offset }
  }
  const spread = Math.min(16, depth / 4)
  const inset = insetOf(loop.from.shape, box, spread, !sideways)
  const turn = curve(at(18, -spread), at(LOOP_REACH, -spread), at(LOOP_REACH, spread), at(18, spread))
  const points = [at(-inset, -spread), at(18, -spread), ...turn, at(-inset, spread)]
  drawEdge(sheet, loop, points, at((LOOP_REACH + loopRoom(loop, sideways)) / 2, 0))
}
