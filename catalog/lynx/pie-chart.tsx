import * as z from 'zod'
import { defineComponent, dynamic } from '../../src/view/index.ts'
import { chartLayout, type Figure, figureCss, figureForms } from '../charts/figure.tsx'
import { type Part, pieCss, pieDrawing, pieReadings, pieRows, pieText } from '../charts/pie.tsx'
import type { Speech } from '../charts/series.ts'

const schema = z.object({
  data: dynamic(
    z.array(
      z.object({
        name: dynamic(z.string()).optional(),
        label: dynamic(z.string()).optional().describe('Another word for `name`.'),
        value: dynamic(z.number().nullable()),
        color: z.string().optional(),
      }),
    ),
  ),
  variant: z.enum(['pie', 'donut']).default('pie'),
  title: dynamic(z.string()).optional(),
  subtitle: dynamic(z.string()).optional(),
  showLegend: z.boolean().default(true),
  showPercentages: z.boolean().default(true),
  height: z.number().optional(),
  paddingAngle: z.number().min(0).max(20).default(1).describe('The gap between slices, in degrees.'),
  colors: dynamic(z.array(z.string())).optional(),
})

export const partsOf = ({ data, colors = [] }: z.output<typeof schema>, { say }: Speech): Part[] =>
  data.map(({ name, label, value, color }, index) => ({
    name: name ?? label ?? say('Item {number}', { number: index + 1 }),
    value,
    color: color ?? colors[index % colors.length],
  }))

export const PieChart = defineComponent({
  name: 'PieChart',
  description: 'The parts of a whole.',
  schema,
  ...figureForms((props: z.output<typeof schema>, speech) => {
    const parts = partsOf(props, speech)
    const draw: Figure['draw'] = (place) => parts.length > 0 && pieDrawing(parts, props, place)
    return {
      kind: 'Pie chart',
      title: props.title,
      description: props.subtitle,
      rows: () => pieRows(parts, speech),
      readings: () => pieReadings(parts, speech),
      draw,
    }
  }),
  text: (props, speech) =>
    [props.title, props.subtitle, pieText(partsOf(props, speech), speech)].filter(Boolean).join('\n'),
  layout: chartLayout,
  css: [figureCss, pieCss],
})
