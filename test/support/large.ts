// Large inputs of ordinary kinds.
import { assistant, user } from './conversations.ts'
import { officialExamples, surface, text } from './messages.ts'

const range = (count) => Array.from({ length: count }, (_, index) => index)
const cell = (row, at) => (at ? [`Item ${row} of ${at}`, `$${row * 7 + at},250.00`, '2026-03-14'][at % 3] : `Row${row}`)
const cells = (rows, columns) => range(rows).map((row) => range(columns).map((at) => cell(row, at)))
const labels = (columns) => range(columns).map((at) => `Column ${at}`)

/** The ways in which an agent writes a table. */
export const tables = {
  Table: (rows, columns) =>
    surface(
      [{ id: 'root', component: 'Table', columns: labels(columns), rows: { path: '/rows' } }],
      { rows: cells(rows, columns) },
      { catalogId: 'urn:a2ui-ssr:catalog:data:1' },
    ),
  Markdown(rows, columns) {
    const lines = [labels(columns), range(columns).map(() => '---'), ...cells(rows, columns)]
    return surface([text('root', lines.map((line) => `| ${line.join(' | ')} |`).join('\n'))])
  },
  template: (rows, columns) =>
    surface(
      [
        { id: 'root', component: 'Column', children: { componentId: 'row', path: '/rows' } },
        { id: 'row', component: 'Row', children: range(columns).map((at) => `cell${at}`) },
        ...range(columns).map((at) => text(`cell${at}`, { path: `c${at}` }, { weight: 1 })),
      ],
      { rows: cells(rows, columns).map((row) => Object.fromEntries(row.map((value, at) => [`c${at}`, value]))) },
    ),
}

/** A conversation in which each answer has one of the official examples. */
export function conversation(cards) {
  const examples = officialExamples('v0_9').map(({ body }) => String(body))
  return range(cards).flatMap((at) => {
    const example = JSON.parse(examples[at % examples.length], (key, value) => (key === 'surfaceId' ? `s${at}` : value))
    return [user(`Show me card ${at}.`), assistant(`Here is Card${at}.`, ...(example.messages ?? example))]
  })
}

/** Few bytes and much work: a template in a template, over one list. */
export const squared = (count) =>
  surface(
    [
      { id: 'root', component: 'Column', children: { componentId: 'line', path: '/items' } },
      { id: 'line', component: 'Column', children: { componentId: 'word', path: '/items' } },
      text('word', 'Word'),
    ],
    { items: range(count) },
  )
