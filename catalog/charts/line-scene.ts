// Where lines run, so that no value is written over one.
import { type CurveFactory, line } from 'd3-shape'
import { around, type Box, grown, LABEL_HEIGHT, overlap, type Scene, type Valued } from './value-layout.ts'

type Segment = [x0: number, y0: number, x1: number, y1: number]

/** The straight pieces that follow a curve through these points. A null is a gap. */
export function segmentsOf(points: ([number, number] | null)[], curve: CurveFactory): Segment[] {
  const segments: Segment[] = []
  let pen: [number, number] = [0, 0]
  const moveTo = (x: number, y: number): void => {
    pen = [x, y]
  }
  const lineTo = (x: number, y: number): void => {
    segments.push([...pen, x, y])
    moveTo(x, y)
  }
  const bezierCurveTo = (x1: number, y1: number, x2: number, y2: number, x: number, y: number): void => {
    const [x0, y0] = pen
    const steps = Math.max(1, Math.min(8, Math.round((x - x0) / 4)))
    for (let step = 1; step <= steps; step++) {
      const [t, u] = [step / steps, 1 - step / steps]
      const at = (a: number, b: number, c: number, d: number): number =>
        u ** 3 * a + 3 * u * t * (u * b + t * c) + t ** 3 * d
      lineTo(at(x0, x1, x2, x), at(y0, y1, y2, y))
    }
  }
  const context = { moveTo, lineTo, bezierCurveTo, closePath() {} } as CanvasRenderingContext2D
  line().defined(Boolean).curve(curve).context(context)(points as [number, number][])
  return segments
}

function crosses([x0, y0, x1, y1]: Segment, { left, top, width, height }: Box): boolean {
  if (x1 < left || x0 > left + width) return false
  const yAt = (x: number): number => y0 + ((y1 - y0) * (x - x0)) / (x1 - x0)
  const [from, to] = [x0 < left ? yAt(left) : y0, x1 > left + width ? yAt(left + width) : y1]
  return Math.max(from, to) >= top && Math.min(from, to) <= top + height
}

interface Drawn extends Pick<Scene, 'width' | 'height' | 'marks'> {
  /** Each series' line. */
  lines: Segment[][]
  dots: Valued[]
  /** The zero line's distance from the top. */
  zero: number
  /** Labels must be further from zero than their points. */
  outside?: boolean
}

/** A label keeps further from other series than from its own, so that it is plain whose it is. */
export function pointScene({ lines, dots, zero, outside, ...scene }: Drawn): Scene {
  const isDip = (mark: Valued): boolean => {
    const own = scene.marks.find((one) => one[0]?.series === mark.series) ?? []
    const at = own.indexOf(mark)
    const beside = [own[at - 1], own[at + 1]].flatMap((one) => one?.y ?? [])
    return lines.length > 0 && beside.length > 0 && beside.every((y) => y < mark.y)
  }
  return {
    ...scene,
    corners: (mark, width) =>
      around(mark, width, isDip(mark)).filter(
        ({ top }) => !outside || (mark.value < 0 ? top > mark.y : top < mark.y - LABEL_HEIGHT),
      ),
    covers(box, mark) {
      const [near, far] = [grown(box, 1.5), grown(box, 6)]
      return (
        crosses([0, zero, scene.width, zero], box) ||
        dots.some((dot) => dot !== mark && overlap({ left: dot.x - 5, top: dot.y - 5, width: 10, height: 10 }, near)) ||
        lines.some((own, series) => own.some((segment) => crosses(segment, series === mark.series ? near : far)))
      )
    },
  }
}
