import type { DataVisualizationBlock, DataVisualizationChart } from '@slack/types'
import { nice, ticks } from 'd3-array'
import { arc, pie } from 'd3-shape'
import type { VNode } from 'preact'

type Plotted = Exclude<DataVisualizationChart, { type: 'pie' }>

const WIDTH = 320
const HEIGHT = 170
const PLOT = { left: 36, top: 8, bottom: HEIGHT - 20 }
const LABEL_CHARACTER = 6
const short = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 4 })

/** Steps of the golden angle keep neighbours apart, however many there are. */
const colourOf = (index: number): string => `oklch(0.65 0.14 ${250 + index * 137.5})`

function slices(values: number[]): VNode[] {
  return pie<number>()
    .sortValues(null)(values)
    .map((slice, index) => (
      <path
        d={arc()({ ...slice, innerRadius: 0, outerRadius: HEIGHT / 2 - 4 }) ?? ''}
        fill={colourOf(index)}
        transform={`translate(${WIDTH / 2} ${HEIGHT / 2})`}
      />
    ))
}

function plot({ type, series, axis_config: { categories } }: Plotted): VNode[] {
  const values = series.flatMap(({ data }) => data.map(({ value }) => value))
  const [low, high] = nice(Math.min(0, ...values), Math.max(0, ...values), 4)
  const band = (WIDTH - PLOT.left) / categories.length
  const x = (label: string): number => PLOT.left + band * (categories.indexOf(label) + 0.5)
  const y = (value: number): number => PLOT.bottom - ((value - low) / (high - low || 1)) * (PLOT.bottom - PLOT.top)
  const labelStep = Math.ceil((Math.max(...categories.map(({ length }) => length + 1)) * LABEL_CHARACTER) / band)
  const grid = ticks(low, high, 4).map((tick) => (
    <g>
      <line x1={PLOT.left} x2={WIDTH} y1={y(tick)} y2={y(tick)} />
      <text x={PLOT.left - 6} y={y(tick) + 3} text-anchor="end">
        {short.format(tick)}
      </text>
    </g>
  ))
  const labels = categories
    .filter((_, index) => index % labelStep === 0)
    .map((label) => (
      <text x={x(label)} y={HEIGHT - 4} text-anchor="middle">
        {label}
      </text>
    ))
  const marks = series.map(({ data }, index) => {
    const bar = (band * 0.7) / series.length
    const bars = data.map(
      ({ label, value }) => `M${x(label) - band * 0.35 + bar * index} ${y(0)}V${y(value)}h${bar}V${y(0)}z`,
    )
    if (type === 'bar') return <path d={bars.join('')} fill={colourOf(index)} />
    const points = data.map(({ label, value }) => `${x(label)} ${y(value)}`).join('L')
    return (
      <g fill={colourOf(index)}>
        {type === 'area' && <path d={`M${points}V${y(0)}H${PLOT.left + band / 2}z`} opacity={0.2} />}
        <path d={`M${points}`} fill="none" stroke={colourOf(index)} stroke-width={2} />
        {data.map(({ label, value }) => (
          <circle cx={x(label)} cy={y(value)} r={2.5} />
        ))}
      </g>
    )
  })
  return [...grid, ...labels, ...marks]
}

export function Chart({ block: { title, chart } }: { block: DataVisualizationBlock }): VNode {
  const isPie = chart.type === 'pie'
  const names = isPie
    ? chart.segments.map(({ label, value }) => `${label}: ${value}`)
    : chart.series.map(({ name }) => name)
  const axes = isPie ? undefined : chart.axis_config
  return (
    <div class="slack-box slack-chart">
      <b>{title}</b>
      {axes?.y_label && <small>{axes.y_label}</small>}
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={title}>
        {isPie ? slices(chart.segments.map(({ value }) => value)) : plot(chart)}
      </svg>
      {axes?.x_label && <small style={{ textAlign: 'center' }}>{axes.x_label}</small>}
      <div class="slack-context">
        {names.map((name, index) => (
          <span>
            <i style={{ background: colourOf(index) }} /> {name}
          </span>
        ))}
      </div>
    </div>
  )
}
