// Chooses the drawing for a chart's type, and says what that drawing leaves out.
import type { ComponentChildren, VNode } from 'preact'
import { widest } from './axes.ts'
import { bars } from './bars.tsx'
import { columns } from './columns.tsx'
import { type Figure, legend, type Place } from './figure.tsx'
import { wrapped } from './label-layout.ts'
import { lines } from './lines.tsx'
import { type Part, pieDrawing, pieReadings, pieRows, pieText } from './pie.tsx'
import { axisTitle } from './plot.tsx'
import { type Readings, seriesReadings } from './readings.ts'
import { isPlaced, MAX_NAMED_POINTS, type ScatterData, scatter, scatterReadings, scatterRows } from './scatter.tsx'
import {
  countOf,
  hasValues,
  PAINTS,
  rowsText,
  type Series,
  type SeriesData,
  type Speech,
  seriesRows,
  unlabelledProblem,
} from './series.ts'
import { inTimeOrder } from './time-order.ts'

interface ChartProps extends Omit<SeriesData, 'series'> {
  type: 'bar' | 'line' | 'area' | 'pie' | 'donut' | 'scatter'
  series: Partial<Series & ScatterData['series'][number]>[]
  horizontal?: boolean
  title?: string
}

type ValueChart = Omit<ChartProps, 'series'> & SeriesData

interface Form {
  kind: Figure['kind']
  /** The size of its table. */
  cells: number
  problems: (string | false | undefined)[]
  rows(speech: Speech): string[][]
  text(speech: Speech): string
  readings(speech: Speech): Readings
  draw(place: Place): ComponentChildren
}

const MAX_BAR_LABELS = 500
const MAX_HORIZONTAL_BARS = 100
const MAX_POINTS_IN_SERIES = 2000
/** A longer label is hard to read when turned. */
const LONG_LABEL = 80
const KINDS = { bar: 'Bar', line: 'Line', area: 'Area', pie: 'Pie', donut: 'Donut', scatter: 'Scatter' } as const

const tooManySeries = ({ length }: unknown[]): string | false =>
  length > PAINTS && `Only the first ${PAINTS} of ${length} series are drawn. Split the chart.`

const fitsRows = (data: ValueChart): boolean =>
  countOf(data) * (data.stacked ? 1 : Math.min(PAINTS, data.series.length)) <= MAX_HORIZONTAL_BARS

/** Under a title, one series needs no legend: its name says what the value axis measures. */
function naming({ title, yLabel, series }: ChartProps): { yLabel?: string; hasLegend: boolean } {
  if (!title || series.length !== 1) return { yLabel, hasLegend: true }
  const name = series[0]?.name ?? ''
  const isSaid = name === title || yLabel?.toLowerCase().includes(name.toLowerCase())
  return { yLabel: [!isSaid && name, yLabel].filter(Boolean).join(' · '), hasLegend: false }
}

function barDrawing(data: ValueChart, place: Place): VNode {
  const { labels, horizontal } = data
  // Where the agent has not chosen, labels too long to stand under their bars turn the whole chart.
  const lies = horizontal ?? (widest(labels) > LONG_LABEL && !wrapped(labels, countOf(data), place.width - 40))
  return lies && fitsRows(data) ? bars(data, place) : columns(data, place)
}

/** Lines and areas follow time. Bars and slices keep the agent's order, which may be a ranking. */
export const inDrawnOrder = <Data extends SeriesData>(type: ChartProps['type'], data: Data): Data & SeriesData =>
  type === 'line' || type === 'area' ? inTimeOrder(data) : data

function seriesForm(data: ValueChart): Omit<Form, 'kind'> {
  const { type, yLabel } = data
  const count = countOf(data)
  const most = type === 'bar' ? MAX_BAR_LABELS : count
  const series = data.series.slice(0, PAINTS).map((one) => ({ ...one, values: one.values.slice(0, most) }))
  const shown = (): ValueChart => inDrawnOrder(type, { ...data, labels: data.labels.slice(0, most), series })
  const rows = (speech: Speech): string[][] => seriesRows(inDrawnOrder(type, data), speech)
  return {
    cells: count * (data.series.length + 1),
    problems: [
      tooManySeries(data.series),
      count > most && `Only the first ${most} of ${count} labels have bars. Use a line chart.`,
      type === 'bar' &&
        data.horizontal &&
        !fitsRows(data) &&
        `More than ${MAX_HORIZONTAL_BARS} bars are drawn upright. Send fewer, or leave out "horizontal".`,
    ],
    rows,
    text: (speech) => [yLabel, rowsText(rows(speech), speech)].filter(Boolean).join('\n'),
    readings: (speech) =>
      seriesReadings({ ...shown(), stacked: data.stacked && (type === 'bar' || type === 'area') }, speech),
    draw(place) {
      const { hasLegend, ...axis } = naming(data)
      const drawn = { ...shown(), ...axis }
      const marks = type === 'line' || type === 'area' ? type : 'dots'
      return (
        hasValues(drawn) && [
          type === 'bar' ? barDrawing(drawn, place) : lines(drawn, { marks }, place),
          hasLegend && legend(series, place),
        ]
      )
    },
  }
}

function pieForm(data: ValueChart, variant: 'pie' | 'donut'): Omit<Form, 'kind'> {
  const { labels, series, height } = data
  const length = countOf({ labels, series: series.slice(0, 1) })
  const values = Array.from({ length }, (_, index) => series[0]?.values[index] ?? null)
  const partsFor = ({ say }: Speech): Part[] =>
    values.map((value, index) => ({ name: labels[index] ?? say('Item {number}', { number: index + 1 }), value }))
  const measure = [...new Set([data.xLabel, data.yLabel, series[0]?.name])].filter(Boolean).join(' · ')
  const whole = seriesForm(data)
  const options = { variant, height, showLegend: true, showPercentages: true, paddingAngle: 1 }
  return {
    cells: whole.cells + 2 * length,
    problems: [
      series.length > 1 && `A ${variant} draws only the first of ${series.length} series. Use a bar chart.`,
      values.some((value) => (value ?? 0) < 0) && `A ${variant} has no slice for a negative value. Use a bar chart.`,
      length > PAINTS && `Only the largest ${PAINTS - 1} of ${length} slices are drawn apart. Use a bar chart.`,
    ],
    rows: series.length > 1 ? whole.rows : (speech) => pieRows(partsFor(speech), speech),
    text:
      series.length > 1
        ? whole.text
        : (speech) => [measure, pieText(partsFor(speech), speech)].filter(Boolean).join('\n'),
    readings: (speech) => pieReadings(partsFor(speech), speech, data.yLabel || series[0]?.name),
    draw: (place) => hasValues(data) && [axisTitle(measure, 'top'), pieDrawing(partsFor(place), options, place)],
  }
}

function scatterForm(props: ChartProps): Form {
  const data = { ...props, series: props.series.map((one) => ({ ...one, points: one.points ?? [] })) }
  const all = data.series.flatMap(({ points }) => points)
  const placed = () =>
    data.series
      .slice(0, PAINTS)
      .map((one) => ({ ...one, points: one.points.slice(0, MAX_POINTS_IN_SERIES).filter(isPlaced) }))
  return {
    kind: 'Scatter chart',
    cells:
      3 * all.length + data.series.reduce((sum, { name = '', points }) => sum + (name.length * points.length) / 4, 0),
    problems: [
      tooManySeries(data.series),
      props.type !== 'scatter' && `"points" are drawn as a scatter chart. Give "values" for a ${props.type} chart.`,
      data.series.some(({ values }) => values?.length) &&
        'A scatter chart with "points" draws no "values". Give every series "points".',
      data.series.some(({ points }) => points.length > MAX_POINTS_IN_SERIES) &&
        `Only the first ${MAX_POINTS_IN_SERIES} points of a series are drawn. Send a sample.`,
      all.length > MAX_NAMED_POINTS &&
        all.some(({ label }) => label) &&
        `With more than ${MAX_NAMED_POINTS} points, their labels are not drawn. Send fewer, or no labels.`,
    ],
    rows: (speech) => scatterRows(data, speech),
    text: (speech) => rowsText(scatterRows(data, speech), speech),
    readings: (speech) => scatterReadings({ ...data, series: placed() }, speech),
    draw(place) {
      const series = placed()
      const { hasLegend, ...axis } = naming(data)
      return (
        series.some(({ points }) => points.length) && [
          scatter({ ...data, ...axis, series }, place),
          hasLegend && legend(series, place),
        ]
      )
    },
  }
}

export function formOf(props: ChartProps): Form {
  const { type } = props
  const data = { ...props, series: props.series.map((one) => ({ ...one, values: one.values ?? [] })) }
  const hasPoints = props.series.some(({ points }) => points?.length)
  if (hasPoints && (type === 'scatter' || !hasValues(data))) return scatterForm(props)
  const form = type === 'pie' || type === 'donut' ? pieForm(data, type) : seriesForm(data)
  const unused = hasPoints && `A ${type} chart draws no "points". Give "values", or use a scatter chart.`
  return { ...form, kind: `${KINDS[type]} chart`, problems: [...form.problems, unlabelledProblem(data), unused] }
}
