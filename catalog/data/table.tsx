import type { ComponentChildren, VNode } from 'preact'
import * as z from 'zod'
import {
  Box,
  defineComponent,
  dynamic,
  Phrase,
  roomInMail,
  staysWhole,
  type TableFit,
  TableScroll,
  useTableFit,
  type ViewContext,
  wrapClass,
} from '../../src/view/index.ts'
import { drawFacts, factsCss, mailFacts } from './key-value-list.tsx'
import { type Column, readColumns, tableProblem } from './table-cells.ts'

const MAX_RANK_LENGTH = 5

interface Sheet {
  columns: Column[]
  title: string | undefined
  fit: TableFit
  rightToLeft: boolean
}

const hasHead = (columns: Column[]): boolean => columns.some(({ label }) => label)

function Columns({ columns, title, fit, rightToLeft }: Sheet): VNode | false {
  const classOf = ({ align }: Column, index: number, text: string): string =>
    `a2ui-datum a2ui-datum-${align}${index ? ' a2ui-gutter' : ''}${wrapClass(text)}${fit.cellClass}`
  if (!columns.length) return false
  return (
    <table {...fit.layout} aria-label={title}>
      {hasHead(columns) && (
        <thead>
          <tr>
            {columns.map((column, index) => (
              <th
                scope="col"
                class={`${classOf(column, index, column.label)} a2ui-datum-head`}
                style={fit.heads[index]?.style}
              >
                <Phrase text={column.label} />
                {fit.heads[index]?.strut}
              </th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {columns[0]?.cells.map((_, row) => (
          <tr>
            {columns.map((column, index) => {
              const text = column.cells[row] ?? ''
              return (
                <td class={`${classOf(column, index, text)}${row ? ' a2ui-datum-later' : ''}`}>
                  {staysWhole(text) && !rightToLeft ? text : <Phrase text={text} />}
                </td>
              )
            })}
          </tr>
        ))}
      </tbody>
    </table>
  )
}

/** A rank names nothing by itself, so it shares a record's heading with the next cell. */
function withRankJoined(columns: Column[]): Column[] {
  const [first, second, ...others] = columns
  const isRank = (cell: string): boolean => cell.length <= MAX_RANK_LENGTH && !/\p{L}/u.test(cell)
  if (!first || !second || !/^(#|№|no\.?|rank|pos\.?|)$/i.test(first.label) || !first.cells.every(isRank))
    return columns
  const cells = first.cells.map((rank, row) => [rank, second.cells[row]].filter(Boolean).join(' · '))
  return [{ ...second, label: '', cells }, ...others]
}

/** Each row as a block of facts under its first cell, for a table too wide for a page that cannot scroll. */
function drawRecords([first, ...others]: Column[], place: ViewContext, draw: typeof drawFacts): VNode[] | undefined {
  return first?.cells.map((name, row) => (
    <Box class="a2ui-record">
      {name && first.label && (
        <div class="a2ui-record-label">
          <Phrase text={first.label} />
        </div>
      )}
      {name && (
        <div class="a2ui-record-name">
          <Phrase text={name} />
        </div>
      )}
      {draw(
        others.map(({ label, cells }) => ({ label, value: cells[row] ?? '' })).filter(({ value }) => value),
        place,
        'a2ui-record-facts',
      )}
    </Box>
  ))
}

const column = z.object({
  key: z.string().optional().describe('The field of each record to show. The default is the label.'),
  label: dynamic(z.string()),
  align: z.enum(['start', 'center', 'end']).optional().describe('Numbers go to the right unless this is set.'),
})

const schema = z.object({
  title: dynamic(z.string()).optional(),
  columns: dynamic(z.array(z.union([z.string(), column]))),
  rows: dynamic(z.array(z.union([z.array(dynamic(z.unknown())), z.record(z.string(), dynamic(z.unknown()))]))).describe(
    'Records, or arrays in the order of the columns. Write numbers as they should be read, such as "$1,200".',
  ),
})

type Props = z.output<typeof schema>

function useSheet({ title, columns: given, rows }: Props, direction: ViewContext['direction'], room: number): Sheet {
  const rightToLeft = direction === 'rtl'
  const columns = readColumns(given, rows, rightToLeft)
  return {
    columns,
    title,
    rightToLeft,
    fit: useTableFit(
      columns.map(({ label, cells }) => [label, ...cells]),
      room,
    ),
  }
}

const titled = ({ title }: Props, body: ComponentChildren): VNode => (
  <Box class="a2ui-data-table">
    {title && (
      <div class="a2ui-data-table-title">
        <Phrase text={title} />
      </div>
    )}
    {body}
  </Box>
)

/** For a medium where nothing scrolls. */
function useWhole(props: Props, context: ViewContext, room: number, draw: typeof drawFacts): VNode {
  const sheet = useSheet(props, context.direction, room)
  if (sheet.fit.fits) return titled(props, <Columns {...sheet} />)
  if (props.rows.length) return titled(props, drawRecords(withRankJoined(sheet.columns), context, draw))
  return titled(props, <div class="a2ui-record-label">{sheet.columns.map(({ label }) => label).join(' · ')}</div>)
}

export const Table = defineComponent({
  name: 'Table',
  description: 'Rows of plain text and numbers under labelled columns. Put first the column that names each row.',
  layout: { fills: true, minWidth: 240 },
  schema,
  view: (props, { direction, width }) =>
    titled(
      props,
      <TableScroll>
        <Columns {...useSheet(props, direction, width)} />
      </TableScroll>,
    ),
  picture: (props, context) => useWhole(props, context, context.width, drawFacts),
  text({ title, columns: given, rows }) {
    const columns = readColumns(given, rows)
    const body = rows.map((_, row) => columns.map(({ cells }) => cells[row]))
    const lines = [...(hasHead(columns) ? [columns.map(({ label }) => label)] : []), ...body].map((cells) =>
      cells.join(' | '),
    )
    return [title, ...lines].filter(Boolean).join('\n')
  },
  problem({ columns = [], rows = [] }, context) {
    // Empty cells cost no input, so they are counted before any is made.
    context?.spend('markdownPieces', columns.length * (rows.length + 1))
    return tableProblem(columns, rows)
  },
  email: (props, context) => useWhole(props, context, roomInMail(context.width), mailFacts),
  css: [
    factsCss,
    `
.a2ui-data-table { display: flex; flex-direction: column; min-width: 0 }
.a2ui-column > .a2ui-data-table { align-self: stretch }
.a2ui-row.a2ui-row > .a2ui-data-table { flex: 1 1 0; min-width: 240px; max-width: none }
.a2ui-row > .a2ui-card:not([data-a2ui-weight]) > .a2ui-data-table { min-width: 180px }
.a2ui-data-table-title { padding-bottom: 6px; font-weight: 600 }
.a2ui-table .a2ui-datum { display: block }
.a2ui-datum { padding-top: 8px; padding-bottom: 8px; font-size: 14px; line-height: 20px; vertical-align: top; overflow-wrap: normal; font-variant-numeric: tabular-nums }
.a2ui-datum-later { border-top: 1px solid var(--a2ui-border) }
.a2ui-datum-head { padding-top: 4px; border-bottom: 1px solid var(--a2ui-outline); font-size: 13px; line-height: 18px; font-weight: 500; color: var(--a2ui-muted); vertical-align: bottom }
.a2ui-datum.a2ui-breaks { overflow-wrap: anywhere }
.a2ui-datum-start { text-align: start }
.a2ui-datum-center { text-align: center }
.a2ui-datum-end { text-align: end }
.a2ui-record { display: flex; flex-direction: column; padding: 10px 0; border-top: 1px solid var(--a2ui-border) }
.a2ui-record-label { font-size: 12px; line-height: 16px; color: var(--a2ui-muted) }
.a2ui-record-name { padding-bottom: 4px; font-weight: 600; overflow-wrap: anywhere }
.a2ui-record-facts .a2ui-fact { padding: 2px 0; border-top: 0 }
`,
  ],
})
