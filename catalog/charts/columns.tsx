import type { VNode } from 'preact'
import { percent } from './axes.ts'
import type { Place } from './figure.tsx'
import { categoryLabels } from './labels.tsx'
import { Axes, type Plot, plotFor, shapes } from './plot.tsx'
import { Bands } from './plot-stops.tsx'
import { countOf, endsOf, measureOf, paintAt, type SeriesData, type Span, spansOf, totalAt } from './series.ts'
import { partTexts } from './value-formats.ts'
import { partLabel, valueLabels } from './value-labels.tsx'
import { type Box, LABEL_HEIGHT, overlap, type Scene, type Valued } from './value-layout.ts'

const MAX_BAR_WIDTH = 56
/** A part of a stack that is lower than this has no room for its value. */
const LOWEST_LABELLED_PART = 16

/** Where the bars stand in a plot of this width. */
function lanesIn(room: number, count: number, lanes: number) {
  const slot = room / count
  const lane = Math.min(MAX_BAR_WIDTH, (slot * (lanes > 1 ? 0.8 : 0.72)) / lanes)
  return {
    width: lanes > 1 && lane > 4 ? lane - Math.min(2, lane / 6) : lane,
    middle: (index: number, series: number): number =>
      (index + 0.5) * slot + (lanes > 1 ? (series + 0.5 - lanes / 2) * lane : 0),
  }
}

/** A bar from `base` to `end`, rounded at its end. */
function barPath(left: number, width: number, base: number, end: number, rounded: boolean): string {
  const radius = rounded ? Math.min(3, width / 3, Math.abs(end - base)) : 0
  const shoulder = end + Math.sign(base - end) * radius
  const at = (x: number, y: number): string => `${Number((left + x).toFixed(2))} ${Number(y.toFixed(1))}`
  const top = radius
    ? `${at(0, shoulder)}Q${at(0, end)} ${at(radius, end)}L${at(width - radius, end)}Q${at(width, end)} ${at(width, shoulder)}`
    : `${at(0, end)}L${at(width, end)}`
  return `M${at(0, base)}L${top}L${at(width, base)}Z`
}

/** Each bar's value, or each stack's total, goes at its end. */
function barScene(data: SeriesData, stacked: boolean, plot: Plot, room: number): Scene {
  const count = countOf(data)
  const rows = stacked
    ? [Array.from({ length: count }, (_, index) => totalAt(data, index))]
    : data.series.map(({ values }) => values)
  const { width, middle } = lanesIn(room, count, rows.length)
  const bars = spansOf({ ...data, stacked }).flatMap((own, series) =>
    own.flatMap((span, index): Box | [] => (span ? boxOf(span, middle(index, series), width, plot) : [])),
  )
  const marks = rows.map((values, series) =>
    values.flatMap((value, index): Valued | [] =>
      value === null ? [] : { value, series, x: middle(index, series), y: plot.top(value) },
    ),
  )
  return {
    width: room,
    height: plot.height,
    marks,
    widest: room / count / rows.length,
    // A label that is wider than its bar may stand flush with one of the bar's sides.
    corners: ({ x, y, value }, label) =>
      [x - label / 2, ...(label > width ? [x + width / 2 - label, x - width / 2] : [])].map((left) => ({
        left,
        top: value < 0 ? y + 4 : y - 3 - LABEL_HEIGHT,
      })),
    covers: (box) => bars.some((bar) => overlap(box, bar)),
  }
}

function boxOf([from, to]: Span, middle: number, width: number, plot: Plot): Box {
  const top = plot.top(Math.max(from, to))
  return { left: middle - width / 2, width, top, height: plot.top(Math.min(from, to)) - top }
}

function partLabels(data: SeriesData, plot: Plot): (VNode | null)[] {
  const { width, middle } = lanesIn(plot.width, countOf(data), 1)
  const texts = partTexts(data, plot.locale)
  return spansOf(data).flatMap((own, series) =>
    own.map((span, index) => {
      const box = span && boxOf(span, middle(index, 0), width, plot)
      const label = box && box.height >= LOWEST_LABELLED_PART && partLabel(texts[series]?.[index], width, plot)
      return label ? (
        <span
          class="a2ui-part-box"
          style={`left:${percent(box.left / plot.width)};width:${percent(width / plot.width)};top:${box.top}px;height:${box.height.toFixed(1)}px`}
        >
          {label}
        </span>
      ) : null
    }),
  )
}

/** Upright bars, side by side or stacked. */
export function columns(data: SeriesData, place: Place): VNode {
  const stacked = Boolean(data.stacked) && data.series.length > 1
  const spans = spansOf(data)
  const count = countOf(data)
  const ends = endsOf(spans)
  const low = ends.reduce((a, b) => Math.min(a, b), 0)
  const high = ends.reduce((a, b) => Math.max(a, b), 0)
  // A negative value is written under its bar, and must stay clear of the labels.
  const room = high / 10 - low / 10
  const plot = plotFor([0, ...ends, low && low - room], data.height, place)
  const { width, middle } = lanesIn(plot.width, count, stacked ? 1 : spans.length)
  return (
    <Axes plot={plot} xLabel={data.xLabel} yLabel={data.yLabel} labels={categoryLabels(data.labels, count, true, plot)}>
      {shapes(
        plot,
        spans.map((own, series) => {
          const { color, opacity } = paintAt(series, data.series[series]?.color)
          const bars = own.map((span, index) => {
            if (!span || span[0] === span[1]) return ''
            const base = plot.top(span[0])
            // A value that is not zero always shows.
            const length = Math.max(stacked ? 0 : 1, Math.abs(plot.top(span[1]) - base))
            return barPath(middle(index, series) - width / 2, width, base, base - Math.sign(span[1]) * length, !stacked)
          })
          return <path d={bars.join('') || 'M0 0'} style={`fill:${color}`} fill-opacity={opacity} />
        }),
      )}
      {stacked && partLabels(data, plot)}
      {valueLabels(plot, measureOf(data), (at) => barScene(data, stacked, plot, at))}
      <Bands plot={plot} spans={spans} count={count} across={(index) => (index + 0.5) / count} />
    </Axes>
  )
}
