import type { DataVisualizationBlock, DataVisualizationChart } from '@slack/types'
import type { ChatChart } from '../../../define/chat.ts'
import type { Say } from '../../../words/say.ts'
import { LIMITS } from './limits.ts'

const fitsTitle = (text = ''): boolean => text.length <= LIMITS.chartTitle

/** Slack tells points and series apart by their names. */
const areNames = (names: string[], most: number): boolean =>
  names.length > 0 &&
  names.length <= most &&
  new Set(names).size === names.length &&
  names.every((name) => name.trim() && name.length <= LIMITS.chartLabel)

function plotOf(
  { kind, labels, series, stacked, xLabel, yLabel }: ChatChart,
  say: Say,
): DataVisualizationChart | undefined {
  if (kind === 'scatter' || !areNames(labels, kind === 'pie' ? LIMITS.chartSeries : LIMITS.chartPoints))
    return undefined
  if (series.some(({ values }) => values.length !== labels.length || !values.every(Number.isFinite))) return undefined
  const named = series.map(({ name, values }, index) => ({
    name: name || say('Series {number}', { number: index + 1 }),
    data: labels.map((label, at) => ({ label, value: values[at] as number })),
  }))
  if (kind === 'pie') {
    const segments = named.length === 1 ? named[0]?.data : undefined
    return segments?.every(({ value }) => value > 0) ? { type: 'pie', segments } : undefined
  }
  const names = named.map(({ name }) => name)
  if ((stacked && named.length > 1) || !areNames(names, LIMITS.chartSeries) || ![xLabel, yLabel].every(fitsTitle))
    return undefined
  const axes = { categories: labels, ...(xLabel && { x_label: xLabel }), ...(yLabel && { y_label: yLabel }) }
  return { type: kind, series: named, axis_config: axes }
}

/** Undefined if Slack would refuse the chart, or draw other numbers: it has no gaps, stacks, long labels or uneven steps. */
export function chartBlock(chart: ChatChart, say: Say): DataVisualizationBlock | undefined {
  const plot = chart.positions ? undefined : plotOf(chart, say)
  const title = chart.title?.trim() || say('Chart')
  return plot && fitsTitle(title) ? { type: 'data_visualization', title, chart: plot } : undefined
}
