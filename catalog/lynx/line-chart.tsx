import * as z from 'zod'
import { defineComponent, dynamic } from '../../src/view/index.ts'
import { chartLayout, figureCss, figureForms, legend } from '../charts/figure.tsx'
import { labelsCss } from '../charts/labels.tsx'
import { lines } from '../charts/lines.tsx'
import { plotCss } from '../charts/plot.tsx'
import { plotStopsCss } from '../charts/plot-stops.tsx'
import { seriesReadings, tipsLength } from '../charts/readings.ts'
import { countOf, hasValues, rowsText, seriesRows, unlabelledProblem } from '../charts/series.ts'
import { inTimeOrder } from '../charts/time-order.ts'
import { valueLabelsCss } from '../charts/value-labels.tsx'

const schema = z.object({
  labels: dynamic(z.array(z.string())).describe('One label for each point, along the x axis.'),
  series: dynamic(
    z.array(
      z.object({
        name: dynamic(z.string()),
        values: dynamic(z.array(z.number().nullable())),
        color: z.string().optional(),
      }),
    ),
  ),
  variant: z.enum(['linear', 'natural', 'step']).default('natural'),
  xLabel: dynamic(z.string()).optional(),
  yLabel: dynamic(z.string()).optional(),
  showGrid: z.boolean().default(true),
  showLegend: z.boolean().default(true),
  height: z.number().optional(),
})

export const LineChart = defineComponent({
  name: 'LineChart',
  description: 'One or more series of numbers over shared labels. A null is a gap.',
  schema,
  // Series of uneven length make a table of text far larger than the data.
  problem(props, budget) {
    const cells = countOf(props) * props.series.length
    budget?.spend('textLength', cells * 4 + tipsLength(cells))
    return unlabelledProblem(props)
  },
  ...figureForms((props: z.output<typeof schema>, speech) => ({
    kind: 'Line chart',
    measure: props.yLabel,
    rows: () => seriesRows(inTimeOrder(props), speech),
    readings: () => seriesReadings(inTimeOrder(props), speech),
    draw: (place) =>
      hasValues(props) && (
        <>
          {lines(inTimeOrder(props), { marks: 'line', curve: props.variant, showGrid: props.showGrid }, place)}
          {props.showLegend && legend(props.series, place)}
        </>
      ),
  })),
  text: (props, speech) =>
    [props.yLabel, rowsText(seriesRows(inTimeOrder(props), speech), speech)].filter(Boolean).join('\n'),
  layout: chartLayout,
  css: [figureCss, plotCss, plotStopsCss, valueLabelsCss, labelsCss],
})
