// Cards that crowd numbers, amounts and dates into too little width.
import { surface, text } from './messages.ts'

export const FIGURES = [
  '$800,000',
  '-1,234.50',
  '1 234,56 €',
  'USD 1,200',
  '12.5 %',
  '2026-03-15',
  '03/15/2026',
  '15 Mar 2026',
  '10:30',
  '-$4,100',
  'March 9, 2027',
]
const VAST = '$850,000,000,000,000.00'
export const ADDRESS = 'https://example.com/reports/2026/first-quarter/revenue_by_region_and_product.pdf'

const data = (components) => surface(components, undefined, { catalogId: 'urn:a2ui-ssr:catalog:data:1' })
const ids = (items) => items.map(({ id }) => id)
const holding = (component, items, more = {}) => [{ id: 'root', component, children: ids(items), ...more }, ...items]

export const markdownTable = (head, ...rows) =>
  [head, head.map(() => '-'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n')

const SENTENCE = 'Sales grew in every region that we serve, and most of all in the north'
const labels = FIGURES.map((_, index) => `Item ${'ABCDEFGHIJK'[index]}`)

const weighted = (row) => [
  { id: `row${row}`, component: 'Row', children: FIGURES.slice(0, 8).map((_, index) => `c${row}${index}`) },
  ...FIGURES.slice(0, 8).map((figure, index) => text(`c${row}${index}`, figure, { weight: 1 })),
]

/** Each card, with the figures in it. */
export const CROWDED: Record<string, [any[], string[]]> = {
  prose: [data([text('root', FIGURES.map((figure) => `so **it** is ${figure} or `.repeat(5)).join('\n\n'))]), FIGURES],
  'plain prose': [data([text('root', FIGURES.map((figure) => `it is ${figure} or `.repeat(5)).join(''))]), FIGURES],
  headings: [
    data(
      holding(
        'Column',
        [...FIGURES, VAST].map((figure, at) => text(`h${at}`, `# It was in fact ${figure}`)),
      ),
    ),
    [...FIGURES, VAST],
  ],
  'a Markdown table of sentences': [
    data([
      text(
        'root',
        markdownTable(
          ['Note', 'Sum', 'Source'],
          [SENTENCE, '**$800,000**', `USD 1,200 ${ADDRESS}`],
          [`Due by 15 Mar 2026 at the latest`, '1 234,56 €', 'None'],
        ),
      ),
    ]),
    ['$800,000', 'USD 1,200', '15 Mar 2026', '1 234,56 €'],
  ],
  'a wide Markdown table': [
    data([text('root', markdownTable(['Note', ...labels], [SENTENCE, ...FIGURES], ['Again', ...FIGURES]))]),
    FIGURES,
  ],
  'a wide Table': [
    data([{ id: 'root', component: 'Table', columns: labels, rows: [FIGURES, FIGURES.map((one) => `by ${one} net`)] }]),
    FIGURES,
  ],
  facts: [
    data([
      {
        id: 'root',
        component: 'KeyValueList',
        items: FIGURES.map((figure) => ({ label: 'What was agreed on', value: `no more than ${figure}` })),
      },
    ]),
    FIGURES,
  ],
  metrics: [
    data([
      ...holding(
        'Grid',
        FIGURES.map((_, at) => ({ id: `card${at}`, component: 'Card', child: `m${at}` })),
        { columns: 4 },
      ),
      ...FIGURES.map((value, at) => ({ id: `m${at}`, component: 'Metric', label: 'Sum', value })),
    ]),
    FIGURES,
  ],
  'a weighted row of metrics': [
    data([
      ...holding(
        'Row',
        [0, 1, 2].map((at) => ({ id: `card${at}`, component: 'Card', child: `m${at}`, weight: 1 })),
      ),
      ...[0, 1, 2].map((at) => ({ id: `m${at}`, component: 'Metric', label: 'Sum', value: FIGURES[at] })),
    ]),
    FIGURES.slice(0, 3),
  ],
  'weighted cards of headings': [
    data([
      ...holding(
        'Row',
        [0, 1, 2].map((at) => ({ id: `card${at}`, component: 'Card', child: `h${at}`, weight: 1 })),
      ),
      ...[0, 1, 2].map((at) => text(`h${at}`, `# ${FIGURES[at + 4]}`)),
    ]),
    FIGURES.slice(4, 7),
  ],
  'a row of dates': [
    data(
      holding(
        'Row',
        [0, 1, 2, 3].map((at) => text(`d${at}`, FIGURES[7])),
      ),
    ),
    [FIGURES[7]],
  ],
  'a wide table in a row': [
    data(holding('Row', [text('a', 'Sales'), text('b', markdownTable(labels, FIGURES))])),
    FIGURES,
  ],
  'one weighted row': [data([{ id: 'root', component: 'Card', child: 'row0' }, ...weighted(0)]), FIGURES.slice(0, 8)],
  'weighted rows': [
    data([{ id: 'root', component: 'Column', children: ['row0', 'row1'] }, ...weighted(0), ...weighted(1)]),
    FIGURES.slice(0, 8),
  ],
}
