// Gives nodes, groups and the bends of edges their places, with dagre.
import { Graph as Dagre, type EdgeLabel, type GraphLabel, layout, type NodeLabel } from '@dagrejs/dagre'
import { type Direction, type Edge, isSideways, type Node } from '../graph.ts'
import { Refusal } from '../refusal.ts'
import type { Box } from '../result.ts'
import { around, type Point, type Size } from './sheet.ts'

/** Counts the places that dagre has to put in order: one for each node, and one wherever an edge passes a rank. */
export interface Meter {
  places: number
}

export interface Wanted {
  direction: Direction
  /** The room between two ranks. */
  gap: number
  nodes: Map<Node, Size>
  /** The size of each group's title. */
  groups: Map<Node, Size>
  edges: { edge: Edge; from: Node; to: Node; label: Size }[]
}

export interface Ranked extends Size {
  centres: Map<Node, Point>
  frames: Map<Node, Box>
  routes: Map<Edge, { bends: Point[]; label?: Point }>
}

export const MAX_PLACES = 2000
export const TITLE_PADDING = 12

/** Whether most neighbours in a rank stand against the order in which they were written. Dagre does not mind which. */
function isBackwards(centres: Point[], across: 'x' | 'y'): boolean {
  const along = across === 'x' ? 'y' : 'x'
  let agreement = 0
  for (const [index, a] of centres.entries())
    for (const b of centres.slice(index + 1)) if (a[along] === b[along]) agreement += Math.sign(b[across] - a[across])
  return agreement < 0
}

export function rank({ direction, gap, nodes, groups, edges }: Wanted, meter: Meter): Ranked {
  const dagre = new Dagre<GraphLabel, NodeLabel, EdgeLabel>({ multigraph: true, compound: groups.size > 0 })
  dagre.setGraph({ rankdir: direction, ranksep: gap, nodesep: 24, edgesep: 16 })
  // Dagre keeps its nodes in plain objects, so an author's ids stay out of it.
  const ids = new Map([...nodes.keys(), ...groups.keys()].map((node, index) => [node, `n${index}`]))
  const idOf = (node: Node): string => ids.get(node) as string
  for (const [node, id] of ids) dagre.setNode(id, { width: 0, height: 0, ...nodes.get(node) })
  for (const [node, id] of ids) if (node.parent && groups.has(node.parent)) dagre.setParent(id, idOf(node.parent))
  for (const [index, { from, to, label }] of edges.entries())
    dagre.setEdge(idOf(from), idOf(to), { ...label, labelpos: 'c' }, `e${index}`)
  layout(dagre, {
    customOrder(expanded: typeof dagre, order: (graph: typeof dagre) => void) {
      const places = expanded.nodeCount()
      if (meter.places + places > MAX_PLACES) {
        // Finding this out was work too.
        meter.places += MAX_PLACES / 4
        throw new Refusal('it has too many long edges to lay out. Split it into smaller diagrams')
      }
      meter.places += places
      order(expanded)
    },
  })

  const placeOf = (node: Node): Point & Size => dagre.node(idOf(node)) as Point & Size
  const centres = new Map([...nodes.keys()].map((node) => [node, { x: placeOf(node).x, y: placeOf(node).y }]))
  const routes: Ranked['routes'] = new Map(
    edges.map(({ edge, from, to }, index) => {
      const { points = [], x, y } = dagre.edge(idOf(from), idOf(to), `e${index}`)
      const bends = points.slice(1, -1).map((point: Point) => ({ ...point }))
      return [edge, { bends, label: x === undefined || y === undefined ? undefined : { x, y } }]
    }),
  )
  const across = isSideways(direction) ? 'y' : 'x'
  const corners = [...groups].map(([group, title]) => {
    const { left, top, width, height } = around(placeOf(group), placeOf(group))
    return { group, title, near: { x: left, y: top }, far: { x: left + width, y: top + height } }
  })
  const end = { x: dagre.graph().width ?? 0, y: dagre.graph().height ?? 0 }
  const points = [
    end,
    ...centres.values(),
    ...corners.flatMap(({ near, far }) => [near, far]),
    ...[...routes.values()].flatMap(({ bends, label }) => (label ? [...bends, label] : bends)),
  ]

  if (isBackwards([...centres.values()], across)) {
    const whole = end[across]
    for (const point of points) if (point !== end) point[across] = whole - point[across]
    for (const { near, far } of corners) [near[across], far[across]] = [far[across], near[across]]
  }

  // Dagre leaves no room for titles. Moving all that lies past a line makes some, and cannot make anything overlap.
  function part(axis: 'x' | 'y', line: number, room: number): void {
    for (const point of points) if (room > 0 && point[axis] > line) point[axis] += room
  }
  const parted = new Map<number, number>()
  for (const { title, near, far } of corners.toSorted((a, b) => a.near.y - b.near.y)) {
    const lack = title.width + 2 * TITLE_PADDING - (far.x - near.x)
    part('x', near.x + 1, lack / 2)
    part('x', far.x - 1, lack / 2)
    const made = parted.get(near.y) ?? 0
    part('y', near.y + 1, title.height - 4 - made)
    parted.set(near.y, Math.max(made, title.height - 4))
  }
  const frames = new Map(
    corners.map(({ group, near, far }) => [
      group,
      { left: near.x, top: near.y, width: far.x - near.x, height: far.y - near.y },
    ]),
  )
  return { width: end.x, height: end.y, centres, frames, routes }
}
