import { inTimeOrder } from '../charts/time-order.ts'
import { LazyComponent, McpApp } from '../lynx/embeds.tsx'
import { LineChart } from '../lynx/line-chart.tsx'
import { Loading } from '../lynx/loading.tsx'
import { PieChart, partsOf } from '../lynx/pie-chart.tsx'
import { RadioGroup } from '../lynx/radio-group.tsx'
import { asBasicDate, Card, DateTimeInput, Icon, Text } from '../lynx/variations.tsx'
import { cardForm, iconForm, textForm } from './basic.ts'
import { asText, type FormEntry, form } from './form.ts'
import { dateForm } from './inputs.ts'

/** Those with no view of their own inherit the basic form. */
export const lynxForms: FormEntry[] = [
  ...[LazyComponent, McpApp, Loading].map(asText),
  form(Text, textForm),
  form(Card, cardForm),
  form(Icon, iconForm),
  form(DateTimeInput, (props, context) => dateForm(asBasicDate(props), context)),
  form(LineChart, (chart) => ({ ...inTimeOrder(chart), type: 'chart', kind: 'line' })),
  form(PieChart, (props, context) => {
    const parts = partsOf(props, context)
    return {
      type: 'chart',
      kind: 'pie',
      title: props.title,
      description: props.subtitle,
      labels: parts.map(({ name }) => name),
      series: [{ values: parts.map(({ value }) => value) }],
    }
  }),
  form(RadioGroup, ({ items, value }, { node }) => ({
    type: 'choice',
    label: node.accessibility?.label ?? '',
    multiple: false,
    options: items.map((item) => ({ label: item, value: item, selected: item === value })),
  })),
]
