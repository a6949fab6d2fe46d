// Turns the bends of each edge into a line that runs straight through every rank, and curves only between them.
import type { Node } from '../graph.ts'
import type { Box } from '../result.ts'
import { insetOf } from './nodes.ts'
import { centreOf, type Point, type Size } from './sheet.ts'

export interface Course {
  from: Node
  to: Node
  bends: Point[]
  label?: Point & Size
}

const CURVE_STEPS = 14
const SLACK = 12

/** The points of a Bézier curve, after its first. */
export function curve(a: Point, b: Point, c: Point, d: Point): Point[] {
  return Array.from({ length: CURVE_STEPS }, (_, index) => {
    const t = (index + 1) / CURVE_STEPS
    const at = (axis: 'x' | 'y'): number =>
      (1 - t) ** 3 * a[axis] + 3 * (1 - t) ** 2 * t * b[axis] + 3 * (1 - t) * t ** 2 * c[axis] + t ** 3 * d[axis]
    return { x: at('x'), y: at('y') }
  })
}

export const isInside = ({ x, y }: Point, { left, top, width, height }: Box): boolean =>
  x > left && x < left + width && y > top && y < top + height

/** The line as far as where it enters a box. */
export function upTo(points: Point[], box: Box): Point[] {
  const index = points.findIndex((point) => isInside(point, box))
  if (index < 1) return points
  let [outside, inside] = [points[index - 1], points[index]] as [Point, Point]
  for (let halvings = 0; halvings < 12; halvings++) {
    const middle = { x: (outside.x + inside.x) / 2, y: (outside.y + inside.y) / 2 }
    if (isInside(middle, box)) inside = middle
    else outside = middle
  }
  return [...points.slice(0, index), inside]
}

/** `lead` is how far a line runs straight at each end, to carry a head. It is the same for all, so that neighbours never cross. */
export function route(courses: Course[], boxes: Map<Node, Box>, sideways: boolean, lead: number): Point[][] {
  const [along, across] = sideways ? (['x', 'y'] as const) : (['y', 'x'] as const)
  const [depth, breadth] = sideways ? (['width', 'height'] as const) : (['height', 'width'] as const)
  const point = (main: number, cross: number): Point => (sideways ? { x: main, y: cross } : { x: cross, y: main })
  const boxOf = (node: Node): Box => boxes.get(node) as Box

  const ranks = new Map<number, number>()
  const halfRankAt = (place: Point): number => ranks.get(Math.round(place[along])) ?? 0
  const obstacles = [...boxes.values()].map((box) => ({ ...box, ...centreOf(box) }))
  for (const obstacle of [...obstacles, ...courses.flatMap(({ label }) => label ?? [])])
    ranks.set(Math.round(obstacle[along]), Math.max(halfRankAt(obstacle), obstacle[depth] / 2))

  // Edges that share a side are spread along it, in the order of where they go.
  const ends = courses.flatMap(({ from, to, bends }) =>
    [
      { node: from, next: bends[0] },
      { node: to, next: bends.at(-1) },
    ].map(({ node, next }) => {
      const centre = centreOf(boxOf(node))
      return { node, centre, toward: (next as Point)[across], side: Math.sign((next as Point)[along] - centre[along]) }
    }),
  )
  const ports = ends.map((end) => {
    const { node, centre, side } = end
    const box = boxOf(node)
    const peers = ends.filter((other) => other.node === node && other.side === side).sort((a, b) => a.toward - b.toward)
    const spacing = Math.min(node.shape === 'record' ? 44 : 22, (box[breadth] * 0.8) / peers.length)
    const offset = (peers.indexOf(end) - (peers.length - 1) / 2) * spacing
    const reach = box[depth] / 2 - insetOf(node.shape, box, offset, sideways)
    return { centre, side, tip: point(centre[along] + side * reach, centre[across] + offset) }
  })

  return courses.map(({ bends }, index) => {
    const [first, last] = ports.slice(2 * index, 2 * index + 2) as [(typeof ports)[0], (typeof ports)[0]]
    const { side } = first
    const clear = ({ centre, side, tip }: typeof first): Point =>
      point(centre[along] + side * (halfRankAt(centre) + lead), tip[across])
    const points = [first.tip, clear(first)]
    function curveTo(target: Point): void {
      const start = points.at(-1) as Point
      const middle = (start[along] + target[along]) / 2
      if (Math.abs(start[across] - target[across]) < 0.5) points.push(target)
      else points.push(...curve(start, point(middle, start[across]), point(middle, target[across]), target))
    }
    const passes = bends.filter(halfRankAt)
    for (const bend of passes) {
      // A bend a little to the side of an end would only make the line wobble.
      const near = passes.length === 1 && [last, first].find(({ tip }) => Math.abs(tip[across] - bend[across]) < SLACK)
      const cross = (near ? near.tip : bend)[across]
      curveTo(point(bend[along] - side * halfRankAt(bend), cross))
      points.push(point(bend[along] + side * halfRankAt(bend), cross))
    }
    curveTo(clear(last))
    return [...points, last.tip]
  })
}
