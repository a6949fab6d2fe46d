import type { VNode } from 'preact'
import { percent, textWidth } from './axes.ts'
import type { Place } from './figure.tsx'
import { pointScene } from './line-scene.ts'
import { Axes, axisAcross, type DotGroup, dots, plotFor, ticksAcross } from './plot.tsx'
import { Spots } from './plot-stops.tsx'
import { type Readings, withUnitOf } from './readings.ts'
import { formatExact, formatFor, measureOf, nameAt, paintAt, type Speech } from './series.ts'
import { valueLabels } from './value-labels.tsx'
import { type Box, overlap, type Scene } from './value-layout.ts'

interface Point<Value> {
  x: Value
  y: Value
  label?: string
}

/** A point that lacks a coordinate has a row in the table, but no place in the drawing. */
export const isPlaced = (point: Point<number | null>): point is Point<number> => point.x !== null && point.y !== null

export interface ScatterData<Value = number | null> {
  series: { name?: string; color?: string; points: Point<Value>[] }[]
  xLabel?: string
  yLabel?: string
  height?: number
}

/** With more points than this, their names would hide them. */
export const MAX_NAMED_POINTS = 40

const isInside = (box: Box, plot: Box): boolean =>
  box.left >= 0 && box.left + box.width <= plot.width && box.top >= plot.top && box.top + box.height <= plot.height + 8

/** Puts each name on the side of its point where it covers least. */
function pointNames(points: Point<number>[], plot: Box): VNode[] {
  const taken: Box[] = points.map(({ x, y }) => ({ left: x - 4, top: y - 4, width: 8, height: 8 }))
  return points.flatMap(({ x, y, label }) => {
    if (!label) return []
    const width = Math.ceil(textWidth(label) * 0.9)
    const centred = Math.max(0, Math.min(plot.width - width, x - width / 2))
    const sides = [
      { left: centred, top: y - 19 },
      { left: x + 6, top: y - 7 },
      { left: x - 6 - width, top: y - 7 },
      { left: centred, top: y + 5 },
      ...[y - 19, y + 5].flatMap((top) => [x, x - width].map((left) => ({ left, top }))),
    ].map((corner): Box => ({ ...corner, width, height: 14 }))
    const cost = (side: Box): number =>
      isInside(side, plot) ? taken.filter((other) => overlap(side, other)).length : Number.MAX_VALUE
    const box = sides.reduce((best, side) => (cost(side) < cost(best) ? side : best))
    taken.push(box)
    const style = `left:${percent(x / plot.width)};margin-left:${Math.round(box.left - x)}px;top:${Math.round(box.top)}px;width:${width}px`
    return (
      <span class="a2ui-mark-label" style={style}>
        {label}
      </span>
    )
  })
}

/** Every point from left to right, which is the order that keys step through them. */
const inOrder = (series: ScatterData<number>['series']) =>
  series
    .flatMap(({ points, color }, at) =>
      points.map((point, index) => ({ ...point, at, index, paint: paintAt(at, color) })),
    )
    .sort((a, b) => a.x - b.x)

export function scatterReadings({ series, xLabel, yLabel }: ScatterData<number>, { locale, say }: Speech): Readings {
  const points = inOrder(series)
  const axes = (['x', 'y'] as const).map((key) => {
    const name = key === 'x' ? xLabel : yLabel
    return {
      key,
      name: name || key,
      withUnit: withUnitOf(name),
      format: formatFor(
        points.map((point) => point[key]),
        name,
        formatExact,
      ),
    }
  })
  return {
    count: points.length,
    at(place) {
      const point = points[place] as (typeof points)[number]
      const group = series.length > 1 || series[0]?.name ? nameAt(series, point.at, say) : undefined
      return {
        title: point.label || group || `#${point.index + 1}`,
        caption: point.label ? group : undefined,
        rows: axes.map(({ key, name, withUnit, format }) => ({ name, value: withUnit(format(point[key], locale)) })),
      }
    },
  }
}

export function scatter({ series, xLabel, yLabel, height }: ScatterData<number>, place: Place): VNode {
  const all = series.flatMap(({ points }) => points)
  const plot = plotFor(
    all.map(({ y }) => y),
    height,
    place,
  )
  const axis = axisAcross(
    all.map(({ x }) => x),
    plot,
    xLabel,
  )
  const across = (x: number): number => 1 - axis.place(x)
  const groups = series.map(
    ({ points, color }, index): DotGroup => ({
      paint: paintAt(index, color),
      at: points.map(({ x, y }) => [across(x), plot.top(y)]),
    }),
  )
  const named = all.length <= MAX_NAMED_POINTS ? all : []
  const ordered = inOrder(series)
  const sceneAt = (width: number): Scene => {
    const dots = ordered.map(({ x, y, at }) => ({ value: y, series: at, x: across(x) * width, y: plot.top(y) }))
    const marks = series.map((_, at) => dots.filter((dot) => dot.series === at))
    return pointScene({ width, height: plot.height, zero: plot.top(0), marks, dots, lines: [] })
  }
  return (
    // The margin keeps a dot on the right edge whole.
    <div style="margin-right:4px">
      <Axes plot={plot} xLabel={xLabel} yLabel={yLabel} labels={ticksAcross(axis)}>
        {axis.ticks.map(({ value }) => (
          <span
            class={value ? 'a2ui-upright' : 'a2ui-upright a2ui-upright-zero'}
            style={`left:${percent(across(value))}`}
          />
        ))}
        {dots(plot, groups, 'large')}
        {pointNames(
          named.map(({ x, y, label }) => ({ x: across(x) * plot.width, y: plot.top(y), label })),
          { left: 0, top: -10, width: plot.width, height: plot.height },
        )}
        {!named.some(({ label }) => label) && valueLabels(plot, measureOf({ series, yLabel }), sceneAt)}
        <Spots plot={plot} spots={ordered.map(({ x, y, paint }) => ({ across: across(x), top: plot.top(y), paint }))} />
      </Axes>
    </div>
  )
}

/** The points as a table, with its head first. */
export function scatterRows({ series, xLabel, yLabel }: ScatterData, { locale, say }: Speech): string[][] {
  const all = series.flatMap(({ points }) => points)
  const formatX = formatFor(
    all.map(({ x }) => x),
    xLabel,
  )
  const formatY = formatFor(
    all.map(({ y }) => y),
    yLabel,
  )
  const rows = series.flatMap(({ name, points }, at) =>
    points.map(({ x, y, label }, index) => [
      [(name || series.length > 1) && nameAt(series, at, say), label || String(index + 1)].filter(Boolean).join(', '),
      formatX(x, locale),
      formatY(y, locale),
    ]),
  )
  return rows.length ? [[say('Point'), xLabel || 'x', yLabel || 'y'], ...rows] : []
}
