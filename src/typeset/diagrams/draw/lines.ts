// A line, and the heads at its ends.
import type { Edge, Head } from '../graph.ts'
import type { Look, Paint } from '../result.ts'
import { around, circle, LAYER, type Point, polyline, type Sheet } from './sheet.ts'

/** A point that lies `back` along a line from its tip, and `aside` from it. */
type Locate = (back: number, aside: number) => Point

export function locator(tip: Point, behind: Point): Locate {
  const length = Math.hypot(behind.x - tip.x, behind.y - tip.y) || 1
  const [x, y] = [(behind.x - tip.x) / length, (behind.y - tip.y) / length]
  return (back, aside) => ({ x: tip.x + x * back - y * aside, y: tip.y + y * back + x * aside })
}

function headMarks(head: Head, at: Locate): [Look, string][] {
  const vee = (back: number, aside: number): string => polyline([at(back, -aside), at(0.5, 0), at(back, aside)])
  const bar = (back: number): string => polyline([at(back, -5), at(back, 5)])
  const foot = polyline([at(0, -5.5), at(10, 0), at(0, 5.5)])
  const diamond = `${polyline([at(0, 0), at(7, 4.5), at(14, 0), at(7, -4.5)])}z`
  const ring = (back: number): [Look, string] => ['hollow', circle(at(back, 0), 3.5)]
  switch (head) {
    case 'arrow':
      return [['solid', `${vee(7.5, 3.5)}z`]]
    case 'open':
      return [['line', vee(8, 4.5)]]
    case 'triangle':
      return [['hollow', `${vee(12, 6)}z`]]
    case 'diamond':
      return [['solid', diamond]]
    case 'hollowDiamond':
      return [['hollow', diamond]]
    case 'circle':
      return [ring(4)]
    case 'cross':
      return [['line', polyline([at(2, -4), at(10, 4)]) + polyline([at(2, 4), at(10, -4)])]]
    case '1':
      return [['line', bar(6) + bar(10)]]
    case '0..1':
      return [['line', bar(6)], ring(14)]
    case '1..*':
      return [['line', foot + bar(12)]]
    case '0..*':
      return [['line', foot], ring(14)]
  }
}

export function drawLine(sheet: Sheet, points: Point[], line: Paint & Pick<Edge, 'start' | 'end' | 'thick'>): void {
  const drawn = [...points]
  for (const [head, tip, behind] of [
    [line.start, 0, 1],
    [line.end, points.length - 1, points.length - 2],
  ] as const) {
    if (!head) continue
    const at = locator(points[tip] as Point, points[behind] as Point)
    // The blunt end of the line would show beside the arrow's point.
    if (head === 'arrow') drawn[tip] = at(4, 0)
    for (const [look, outline] of headMarks(head, at)) sheet.mark(LAYER.heads, look, outline, { hue: line.hue })
  }
  for (const point of points) sheet.hold(around(point, { width: 8, height: 8 }))
  sheet.mark(LAYER.edges, line.thick ? 'thick' : 'line', polyline(drawn), line)
}
