import { languageOf, safeLink } from '../../src/view/index.ts'
import { inDrawnOrder } from '../charts/forms.tsx'
import { readValues } from '../charts/given-values.ts'
import { MARKS } from '../data/alert.tsx'
import { SIZES } from '../data/avatar.tsx'
import { Chart } from '../data/chart.tsx'
import { trimmed } from '../data/code.tsx'
import { dataComponents } from '../data/index.ts'
import { factsOf } from '../data/key-value-list.tsx'
import { metricValue, noteOf } from '../data/metric.tsx'
import { readColumns } from '../data/table-cells.ts'
import { SIGNS } from '../data/timeline.tsx'
import { joined } from '../data/wording.ts'
import { asText, bold, type FormEntry, form, literal } from './form.ts'

const { Alert, Avatar, Badge, Code, Grid, Heading, KeyValueList, Link, Metric, Progress, Rating, Table, Timeline } =
  dataComponents

const ALIGNMENTS = { start: 'left', center: 'center', end: 'right' } as const

/** A message is narrow, whatever the grid asks for. */
const MOST_COLUMNS = 3

function fenced(code: string, language: string): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2)
  const fence = '`'.repeat(longest + 1)
  return `${fence}${languageOf(language) ?? ''}\n${code}\n${fence}`
}

export const dataForms: FormEntry[] = [
  ...[Badge, Progress, Rating].map(asText),
  form(Metric, (props, { locale }) => [
    { type: 'text', text: props.label, subtle: true },
    { type: 'text', text: bold(joined(' ', metricValue(props, locale), props.unit)), markdown: true },
    { type: 'text', text: noteOf(props, locale), subtle: true },
  ]),
  form(Alert, ({ title, text, tone }) => ({
    type: 'group',
    kind: 'card',
    children: [
      { type: 'text', text: bold(joined(' ', `(${MARKS[tone].sign})`, title)), markdown: true },
      { type: 'text', text, markdown: true },
    ],
  })),
  form(Avatar, ({ name, url, subtitle = '', size }) => ({
    type: 'group',
    kind: 'row',
    children: [
      url && { type: 'image', url, alt: name ?? '', width: SIZES[size], round: true },
      [
        { type: 'text', text: bold(name), markdown: true },
        { type: 'text', text: subtitle, subtle: true },
      ],
    ],
  })),
  form(Heading, ({ text, level, eyebrow = '', subtitle = '' }) => [
    { type: 'text', text: eyebrow, subtle: true },
    { type: 'text', text, markdown: true, level },
    { type: 'text', text: subtitle, markdown: true, subtle: true },
  ]),
  form(Link, ({ text, url }) => {
    const href = safeLink(url)
    return href ? { type: 'text', text: `[${literal(text || url)}](<${literal(href)}>)`, markdown: true } : text
  }),
  form(Code, ({ code, language = '' }) => [
    { type: 'text', text: language, subtle: true },
    trimmed(code) && { type: 'text', text: fenced(trimmed(code), language), markdown: true },
  ]),
  form(Table, ({ title, columns: given, rows }) => {
    const columns = readColumns(given, rows)
    return [
      { type: 'text', text: bold(title), markdown: true },
      {
        type: 'table',
        columns: columns.map(({ label, align }) => ({ label, align: ALIGNMENTS[align] })),
        rows: rows.map((_, row) => columns.map(({ cells }) => cells[row] ?? '')),
      },
    ]
  }),
  form(Chart, (props) => {
    const { type, series, ...chart } = readValues(props).chart
    return {
      ...inDrawnOrder(type, { ...chart, series: series.map(({ name, values }) => ({ name, values })) }),
      type: 'chart',
      kind: series.some(({ points }) => points?.length) ? 'scatter' : type === 'donut' ? 'pie' : type,
    }
  }),
  form(KeyValueList, ({ items }) => ({ type: 'facts', facts: factsOf(items) })),
  form(Timeline, ({ items, variant }) =>
    items.map(({ title, description, time, status }, index) => [
      {
        type: 'text',
        text: bold(joined(' ', variant === 'steps' && `${index + 1}.`, status && SIGNS[status], title)),
        markdown: true,
      },
      { type: 'text', text: joined(' · ', time, description), subtle: true },
    ]),
  ),
  form(Grid, ({ children, columns = MOST_COLUMNS }) => {
    const most = Math.max(1, Math.min(Math.floor(columns), MOST_COLUMNS))
    const rows = Math.ceil(children.length / most)
    const across = Math.ceil(children.length / rows)
    return Array.from({ length: rows }, (_, row) => ({
      type: 'group',
      kind: 'row',
      children: children.slice(row * across, (row + 1) * across),
    }))
  }),
]
