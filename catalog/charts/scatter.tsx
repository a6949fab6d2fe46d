import type { VNode } from 'preact'
import { percent, textWidth } from './axes.ts'
import type { Place } from './figure.tsx'
import { Axes, axisAcross, type DotGroup, dots, plotFor, ticksAcross } from './plot.tsx'
import { formatFor, nameAt, paintAt } from './series.ts'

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

interface Box {
  left: number
  top: number
  width: number
  height: number
}

/** With more points than this, their names would hide them. */
export const MAX_NAMED_POINTS = 40

const overlap = (a: Box, b: Box): boolean =>
  a.left < b.left + b.width && b.left < a.left + a.width && a.top < b.top + b.height && b.top < a.top + a.height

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
      </Axes>
    </div>
  )
}

/** The points as a table, with its head first. */
export function scatterRows({ series, xLabel, yLabel }: ScatterData, locale: string): string[][] {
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
      [(name || series.length > 1) && nameAt(series, at), label || String(index + 1)].filter(Boolean).join(', '),
      formatX(x, locale),
      formatY(y, locale),
    ]),
  )
  return rows.length ? [['Point', xLabel || 'x', yLabel || 'y'], ...rows] : []
}
