import type { ComponentChildren, VNode } from 'preact'
import { percent, widest } from './axes.ts'
import type { Place } from './figure.tsx'
import { categoryLabels, whenItFits } from './labels.tsx'
import { Axes, type Plot, plotFor, shapes } from './plot.tsx'
import { countOf, endsOf, formatOfBars, formatShort, paintAt, type SeriesData, spansOf, totalAt } from './series.ts'

const MAX_BAR_WIDTH = 56
/** Values are set a little smaller than labels. */
const VALUE_SCALE = 11 / 12

interface Figure {
  value: number
  /** The middle of its bar, in pixels. */
  x: number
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

/** Every value at its bar's end, in full or in short, or none if even those would touch. */
function valueLabels(figures: Figure[], room: number, plot: Plot, data: SeriesData): ComponentChildren {
  if (room < 10) return null
  for (const format of [formatOfBars(data), formatShort]) {
    const texts = figures.map(({ value }) => format(value, plot.locale))
    const width = widest(texts) * VALUE_SCALE + 2
    if (width > room) continue
    const labels = figures.map(({ value, x }, index) => (
      <span
        class="a2ui-mark-label"
        style={`left:${percent((x - room / 2) / plot.width)};width:${percent(room / plot.width)};top:${Math.round(plot.top(value)) + (value < 0 ? 3 : -16)}px`}
      >
        {texts[index]}
      </span>
    ))
    return whenItFits(plot, (plot.width * width) / room, labels)
  }
  return null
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
  const room = high / 12 - low / 12
  const plot = plotFor([0, ...ends, low && low - room], data.height, place)
  const slot = plot.width / count
  const lanes = stacked ? 1 : spans.length
  const lane = Math.min(MAX_BAR_WIDTH, (slot * (lanes > 1 ? 0.8 : 0.72)) / lanes)
  const width = lanes > 1 && lane > 4 ? lane - Math.min(2, lane / 6) : lane
  const middle = (index: number, series: number): number =>
    (index + 0.5) * slot + (stacked ? 0 : (series + 0.5 - lanes / 2) * lane)
  const figures = stacked
    ? Array.from({ length: count }, (_, index) => ({ value: totalAt(data, index), x: middle(index, 0) }))
    : data.series.flatMap(({ values }, series) => values.map((value, index) => ({ value, x: middle(index, series) })))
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
      {valueLabels(
        figures.filter((figure): figure is Figure => figure.value !== null),
        lanes > 1 ? lane : slot,
        plot,
        data,
      )}
    </Axes>
  )
}
