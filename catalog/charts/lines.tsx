import { area, curveLinear, curveMonotoneX, curveStep, line } from 'd3-shape'
import type { VNode } from 'preact'
import { type Point, thin } from './axes.ts'
import type { Place } from './figure.tsx'
import { categoryLabels, positionedLabels } from './labels.tsx'
import { pointScene, segmentsOf } from './line-scene.ts'
import { Axes, type DotGroup, dot, dots, plotFor, shapes } from './plot.tsx'
import { Bands } from './plot-stops.tsx'
import { countOf, endsOf, measureOf, PAINTS, paintAt, type SeriesData, spansOf, totalAt } from './series.ts'
import { valueLabels } from './value-labels.tsx'
import type { Scene, Valued } from './value-layout.ts'

// A monotone curve is smooth without swinging past the data, as a true natural spline would.
const CURVES = { linear: curveLinear, natural: curveMonotoneX, step: curveStep }
const MAX_DOTTED = 16

export interface LineOptions {
  marks: 'line' | 'area' | 'dots'
  curve?: keyof typeof CURVES
  showGrid?: boolean
}

/** Series over shared labels, as lines, as areas or as bare dots. */
export function lines(data: SeriesData, { marks, curve = 'natural', showGrid }: LineOptions, place: Place): VNode {
  const stacked = marks === 'area' && data.stacked && data.series.length > 1
  const spans = spansOf({ ...data, stacked })
  const count = countOf(data)
  const plot = plotFor(marks === 'area' ? [0, ...endsOf(spans)] : endsOf(spans), data.height, place)
  const { labels, positions } = data
  const across = (index: number): number => positions?.[index] ?? (index + 0.5) / count
  const x = ([index]: Point): number => across(index) * plot.width
  const y = ([, value]: Point): number => plot.top(value as number)
  const isDefined = ([, value]: Point): boolean => value !== null
  // Across a long stretch of time with no data, a curve would suggest values that nobody measured.
  const shape = CURVES[positions && curve === 'natural' ? 'linear' : curve]
  const toLine = line<Point>(x, y).defined(isDefined).curve(shape).digits(1)
  // A stack that was joined across a gap would not be the sum of its parts.
  const joins = data.spanGaps && !stacked
  const drawn = spans.map((own, index) => {
    const points = thin(
      own.map((span, at): Point => [at, span?.[1] ?? null]).filter((point) => !joins || isDefined(point)),
      plot.width / 2,
      positions,
    )
    const toArea = area<Point>(x, ([at]) => plot.top(own[at]?.[0] ?? 0), y)
      .defined(isDefined)
      .curve(shape)
      .digits(1)
    return { points, toArea, paint: paintAt(index, data.series[index]?.color) }
  })
  const allDotted = marks === 'dots' || (marks === 'line' && count <= MAX_DOTTED && spans.length <= 6)
  // A point with no neighbour makes no line, so it is always a dot.
  const isDot = (point: Point, at: number, points: Point[]): boolean =>
    isDefined(point) && (allDotted || (points[at - 1]?.[1] ?? points[at + 1]?.[1] ?? null) === null)
  const groups = drawn.map(
    ({ points, paint }): DotGroup => ({ paint, at: points.filter(isDot).map((point) => [across(point[0]), y(point)]) }),
  )
  const areas = marks === 'area' ? drawn : []
  const sceneAt = (width: number): Scene => {
    const valued = (values: (number | null)[], series: number): Valued[] =>
      values.flatMap((value, at) =>
        value === null ? [] : { value, series, x: across(at) * width, y: plot.top(value) },
      )
    const all = stacked
      ? [
          valued(
            Array.from({ length: count }, (_, at) => totalAt(data, at)),
            spans.length - 1,
          ),
        ]
      : data.series.map(({ values }, series) => valued(values, series))
    const toPixels = (point: Point): [number, number] | null =>
      isDefined(point) ? [across(point[0]) * width, y(point)] : null
    return pointScene({
      width,
      height: plot.height,
      zero: plot.top(0),
      marks: all,
      dots: allDotted ? all.flat() : [],
      lines: marks === 'dots' ? [] : drawn.map(({ points }) => segmentsOf(points.map(toPixels), shape)),
      // Inside a stack, a total would pass for the value of one part.
      outside: stacked,
    })
  }
  const pin = (mark: Valued, at: number): VNode =>
    dot(paintAt(mark.series, data.series[mark.series]?.color), at, mark.y, 'small')
  return (
    <Axes
      plot={plot}
      xLabel={data.xLabel}
      yLabel={data.yLabel}
      showGrid={showGrid}
      labels={
        positions
          ? positionedLabels(labels, positions.slice(0, labels.length), plot)
          : categoryLabels(labels, count, false, plot)
      }
    >
      {marks !== 'dots' &&
        shapes(plot, [
          ...areas.map(({ points, toArea, paint }) => (
            <path
              d={toArea(points) || 'M0 0'}
              style={`fill:${paint.color}`}
              fill-opacity={paint.opacity * (stacked ? 0.55 : 0.16)}
            />
          )),
          ...drawn.map(({ points, paint }) => (
            <path
              d={toLine(points) || 'M0 0'}
              fill="none"
              style={`stroke:${paint.color}`}
              stroke-opacity={paint.opacity}
              stroke-width={count > 150 ? 1.25 : 2}
              stroke-linejoin="round"
              vector-effect="non-scaling-stroke"
            />
          )),
        ])}
      {dots(plot, groups, marks === 'dots' || count === 1 ? 'large' : 'small')}
      {spans.length <= PAINTS && valueLabels(plot, measureOf(data), sceneAt, allDotted ? undefined : pin)}
      <Bands plot={plot} spans={spans} count={count} across={across} paints={drawn.map(({ paint }) => paint)} />
    </Axes>
  )
}
