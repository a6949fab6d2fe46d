import * as z from 'zod'
import { defineComponent, dynamic } from '../../src/view/index.ts'
import { barsCss } from '../charts/bars.tsx'
import { chartLayout, figureCss, figureForms } from '../charts/figure.tsx'
import { formOf } from '../charts/forms.tsx'
import { readValues } from '../charts/given-values.ts'
import { labelsCss } from '../charts/labels.tsx'
import { pieCss } from '../charts/pie.tsx'
import { plotCss } from '../charts/plot.tsx'
import { plotStopsCss } from '../charts/plot-stops.tsx'
import { tipsLength } from '../charts/readings.ts'
import { valueLabelsCss } from '../charts/value-labels.tsx'

const point = z.object({ x: z.number().nullable(), y: z.number().nullable(), label: z.string().optional() })

const schema = z.object({
  type: z.enum(['bar', 'line', 'area', 'pie', 'donut', 'scatter']).default('bar'),
  title: dynamic(z.string()).optional(),
  description: dynamic(z.string()).optional(),
  labels: dynamic(z.array(z.string())).default([]).describe('One label for each bar, point or slice.'),
  series: dynamic(
    z.array(
      z.object({
        name: dynamic(z.string()).optional(),
        values: dynamic(z.array(z.union([z.number(), z.string()]).nullable()))
          .optional()
          .describe('A number for each label. A null is a gap.'),
        color: z.string().optional(),
        points: dynamic(z.array(point)).optional().describe('For a scatter chart, in place of `values`.'),
      }),
    ),
  ).describe('A pie or a donut takes one series.'),
  stacked: z.boolean().optional().describe('For bars and areas.'),
  spanGaps: z.boolean().optional().describe('For lines and areas: joins the points on either side of a null.'),
  horizontal: z.boolean().optional().describe('For bars.'),
  xLabel: dynamic(z.string()).optional().describe('Names the labels, or the x of points.'),
  yLabel: dynamic(z.string()).optional().describe('Names the values, or the y of points.'),
  height: z.number().optional().describe('Of the drawing, in pixels.'),
})

export const Chart = defineComponent({
  name: 'Chart',
  description: 'Numbers as bars, lines, areas, a pie, a donut or scattered points.',
  schema,
  problem(props, budget) {
    const read = readValues(props)
    const { cells, problems } = formOf(read.chart)
    // Series of uneven length make a table of text far larger than the data.
    budget?.spend('textLength', cells * 4 + tipsLength(cells))
    return [...read.problems, ...problems].filter(Boolean).join(' ') || undefined
  },
  ...figureForms((props: z.output<typeof schema>, speech) => {
    const { chart } = readValues(props)
    const { kind, rows, readings, draw } = formOf(chart)
    const { title, description } = props
    return {
      kind,
      measure: chart.yLabel,
      title,
      description,
      rows: () => rows(speech),
      readings: () => readings(speech),
      draw,
    }
  }),
  text: (props, speech) =>
    [props.title, props.description, formOf(readValues(props).chart).text(speech)].filter(Boolean).join('\n'),
  layout: chartLayout,
  css: [figureCss, plotCss, plotStopsCss, valueLabelsCss, labelsCss, barsCss, pieCss],
})
