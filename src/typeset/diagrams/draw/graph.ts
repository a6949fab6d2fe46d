import { type Direction, type Graph, isSideways, isWithin, type Node } from '../graph.ts'
import { refuse } from '../refusal.ts'
import type { Box, Drawing } from '../result.ts'
import { drawEdge, drawLoop, edgeText, loopRoom, loopsOf } from './edges.ts'
import { type Figure, figureOf } from './nodes.ts'
import { type Meter, rank, TITLE_PADDING, type Wanted } from './ranks.ts'
import { isInside, route, upTo } from './routes.ts'
import { around, LAYER, type Point, rectangle, Sheet } from './sheet.ts'
import { HEADING, measure, type Text } from './text.ts'

const GROUP_PADDING = 16

const titleOf = (group: Node): Text => measure(group.label, HEADING, 280)

function drawFrame(sheet: Sheet, group: Node, box: Box): void {
  sheet.hold(box)
  sheet.mark(LAYER.groups, 'group', rectangle(box, 8), group)
  sheet.writeOnPlate(titleOf(group), { left: box.left + TITLE_PADDING, top: box.top + 6 }, 'groupPlate', 'left')
}

/** `turned` lays every level out in the one direction, whatever its groups ask for. */
export function drawGraph(graph: Graph, meter: Meter, turned?: Direction): Drawing {
  const { edges } = graph
  const hasRecords = [...graph.nodes.values()].some(({ shape }) => shape === 'record')
  const gap = (hasRecords ? 64 : 48) + (edges.some(({ label }) => label) ? 16 : 0)
  const isHeldBy = (node: Node, group: Node): boolean => isWithin(node.parent, group)
  const isCrossed = (group: Node): boolean =>
    edges.some(({ from, to }) => isHeldBy(from, group) !== isHeldBy(to, group))
  for (const { from, to, statement } of edges) {
    if (isHeldBy(from, to) || isHeldBy(to, from) || (from === to && isCrossed(from)))
      refuse(statement, 'joins a group to itself or to a node inside it. Join two nodes instead')
  }

  /** A group that no edge enters is laid out by itself, and is one node to what lies around it. */
  function closedGroup(group: Node, direction: Direction): Figure {
    const content = level(group, turned ?? group.direction ?? direction)
    const title = titleOf(group)
    const top = GROUP_PADDING + title.height
    return {
      width: Math.max(content.width + 2 * GROUP_PADDING, title.width + 2 * TITLE_PADDING),
      height: content.height + top + GROUP_PADDING,
      draw(sheet, box) {
        drawFrame(sheet, group, box)
        content.draw(sheet, { ...content, left: box.left + (box.width - content.width) / 2, top: box.top + top })
      },
    }
  }

  function level(root: Node | undefined, direction: Direction): Figure {
    const sideways = isSideways(direction)
    const figures = new Map<Node, Figure>()
    const wanted: Wanted = { direction, gap, nodes: new Map(), groups: new Map(), edges: [] }
    function gather(node: Node): void {
      const children = graph.childrenOf(node)
      if (children.length && isCrossed(node)) {
        wanted.groups.set(node, titleOf(node))
        children.forEach(gather)
        return
      }
      const figure = children.length ? closedGroup(node, direction) : figureOf(node, sideways)
      const room = 2 * Math.max(0, ...loopsOf(node, edges).map((loop) => loopRoom(loop, sideways)))
      figures.set(node, figure)
      wanted.nodes.set(node, {
        width: figure.width + (sideways ? 0 : room),
        height: figure.height + (sideways ? room : 0),
      })
    }
    graph.childrenOf(root).forEach(gather)

    /** Dagre joins only nodes. So an edge is laid out to a group's first node or from its last, and cut at the frame. */
    function standIn(node: Node, end: 'from' | 'to'): Node | undefined {
      if (!wanted.groups.has(node)) return figures.has(node) ? node : undefined
      const members = [...figures.keys()].filter((member) => isWithin(member, node))
      const inner = edges.filter(({ from, to }) => isHeldBy(from, node) && isHeldBy(to, node))
      if (end === 'from') members.reverse()
      return members.find((member) => inner.every((edge) => edge[end] !== member)) ?? members[0]
    }
    for (const edge of edges) {
      const [from, to] = [standIn(edge.from, 'from'), standIn(edge.to, 'to')]
      const { width, height } = edgeText(edge)
      if (from && to && from !== to) wanted.edges.push({ edge, from, to, label: { width: width && width + 6, height } })
    }

    const { width, height, centres, frames, routes } = rank(wanted, meter)
    function draw(sheet: Sheet, { left, top }: Box): void {
      const moved = ({ x, y }: Point): Point => ({ x: x + left, y: y + top })
      for (const [group, frame] of frames) {
        Object.assign(frame, { left: frame.left + left, top: frame.top + top })
        drawFrame(sheet, group, frame)
      }
      const boxes = new Map<Node, Box>()
      for (const [node, figure] of figures) {
        const box = around(moved(centres.get(node) as Point), figure)
        boxes.set(node, box)
        sheet.hold(box)
        figure.draw(sheet, box)
        for (const [index, loop] of loopsOf(node, edges).entries()) drawLoop(sheet, loop, box, sideways, index ? -1 : 1)
      }
      const courses = wanted.edges.map((course) => {
        const { bends = [], label } = routes.get(course.edge) ?? {}
        return { ...course, bends: bends.map(moved), label: label && { ...course.label, ...moved(label) } }
      })
      const lines = route(courses, boxes, sideways, hasRecords ? 18 : 8)
      for (const [index, { edge, label }] of courses.entries()) {
        const [first, last] = [frames.get(edge.from), frames.get(edge.to)]
        let points = lines[index] as Point[]
        if (last) points = upTo(points, last)
        if (first) points = upTo(points.toReversed(), first).reverse()
        const isCutOff = !label || [first, last].some((frame) => frame && isInside(label, frame))
        const [a, b] = [points[(points.length - 1) >> 1], points[points.length >> 1]] as [Point, Point]
        drawEdge(sheet, edge, points, isCutOff ? { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 } : label)
      }
    }
    return { width, height, draw }
  }

  const sheet = new Sheet()
  const whole = level(undefined, turned ?? graph.direction)
  whole.draw(sheet, { ...whole, left: 0, top: 0 })
  return sheet.finish()
}
