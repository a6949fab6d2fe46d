import type { VNode } from 'preact'
import * as z from 'zod'
import {
  Box,
  type Child,
  children,
  defineComponent,
  dynamic,
  roomInMail,
  widestBlock,
  widestFigure,
} from '../../src/view/index.ts'
import { EMAIL_LAYOUT } from './email-layout.ts'

const GAP = 12
const NARROWEST_CELL = 132

const PHONE = 328
const THIRD_OF_PHONE = (PHONE - 2 * GAP) / 3

const wanted = (columns: number | undefined, count: number): number =>
  Math.max(1, Math.min(Math.floor(columns ?? Math.min(count, 3)), 12))

const leastCell = (items: unknown[]): number => Math.max(NARROWEST_CELL, widestBlock(items))

/** As many columns as fit. When some must go, four cells make two rows of two rather than three and one. */
function fitting(columns: number | undefined, items: unknown[], room: number): number {
  const count = items.length
  const most = Math.max(1, Math.min(wanted(columns, count), Math.floor((room + GAP) / (leastCell(items) + GAP))))
  return most === columns || !count ? most : Math.ceil(count / Math.ceil(count / most))
}

const insetFor = (width: number, across: number): number => width - Math.floor((width + GAP) / across - GAP)

const drawGrid = (items: Child[], tracks: string, inset: number): VNode => (
  <div class="a2ui-grid" style={`grid-template-columns:repeat(${tracks})`}>
    {items.map((item) => (
      <Box key={item.key} class="a2ui-grid-cell" inset={inset}>
        {item}
      </Box>
    ))}
  </div>
)

export const Grid = defineComponent({
  name: 'Grid',
  description: 'Children in equal columns, such as cards or figures. There are fewer columns where it is narrow.',
  layout: { fills: true, inset: 0, bare: true },
  schema: z.object({
    children: children(),
    columns: dynamic(z.number()).optional().describe('The most columns, from 1 to 12. The default is up to 3.'),
  }),
  view({ children: items, columns }, { width }) {
    const across = fitting(columns, items, width)
    // A page may be narrower than the server was told, so there the browser can drop more columns.
    const share = `calc((100% - ${across - 1} * var(--a2ui-gap)) / ${across} - 0.1px)`
    return drawGrid(
      items,
      `auto-fill,minmax(min(100%,max(${leastCell(items)}px,${share})),1fr)`,
      insetFor(width, across),
    )
  },
  picture({ children: items, columns }, { width }) {
    const across = fitting(columns, items, width)
    return drawGrid(items, `${across},minmax(0,1fr)`, insetFor(width, across))
  },
  text({ children: items }, { text }) {
    const texts = items.map(text).filter(Boolean)
    return texts.join(texts.some((block) => block.includes('\n')) ? '\n\n' : '\n')
  },
  problem: ({ columns }) =>
    columns === undefined || columns === wanted(columns, 0)
      ? undefined
      : 'Grid.columns must be a whole number from 1 to 12. The nearest was used.',
  email({ children: items, columns }, { width }) {
    // A Metric can shrink to half a phone's width, and no further.
    const room = widestFigure(items) > THIRD_OF_PHONE ? Math.min(width, PHONE) : roomInMail(width)
    const across = fitting(columns, items, room)
    return (
      <table {...EMAIL_LAYOUT} style="table-layout:fixed">
        {Array.from({ length: Math.ceil(items.length / across) }, (_, row) => (
          <tr>
            {Array.from({ length: across }, (_, column) => [
              column > 0 && <td style={`width:${GAP}px`} />,
              <td style={`vertical-align:top;padding-top:${row ? GAP : 0}px`}>
                <Box inset={insetFor(width, across)}>{items[row * across + column]}</Box>
              </td>,
            ])}
          </tr>
        ))}
      </table>
    )
  },
  css: `
.a2ui-grid { display: grid; gap: var(--a2ui-gap); width: 100%; min-width: 0 }
.a2ui-row.a2ui-row > .a2ui-grid { flex: 1 1 0; width: auto; min-width: ${NARROWEST_CELL}px; max-width: none }
.a2ui-grid-cell { display: flex; flex-direction: column; min-width: 0 }
.a2ui-grid-cell > * { max-width: 100% }
.a2ui-grid-cell > .a2ui-card { flex-grow: 1; padding: 14px }
`,
})
