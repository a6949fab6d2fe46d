import type { ComponentChildren, VNode } from 'preact'
import { classes, fromKit, primitive, useEnvironment } from '../environment.ts'

export interface TableProps {
  head: ComponentChildren[]
  rows: ComponentChildren[][]
  align?: ('left' | 'center' | 'right' | null)[]
}

/** The attributes of a table whose columns are these tracks. It is a grid, since Satori has no table layout. */
export const tableLayout = (tracks: string): object => ({
  class: 'a2ui-table',
  style: `grid-template-columns:${tracks}`,
})

export const useTableLayout = (): typeof tableLayout => fromKit(useEnvironment(), tableLayout)

/** A table of data. */
export const Table = primitive(({ head, rows, align = [], ...rest }: TableProps): VNode => {
  const layout = useTableLayout()(`repeat(${head.length},auto)`)
  const cell = (column: number): { class: string; style?: string } => ({
    class: classes('a2ui-cell', column === 0 && 'a2ui-cell-first'),
    ...(align[column] && { style: `text-align:${align[column]}` }),
  })
  return (
    <table {...rest} {...layout}>
      <thead>
        <tr>
          {head.map((content, column) => (
            <th scope="col" {...cell(column)} class={`${cell(column).class} a2ui-cell-head`}>
              {content}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr>
            {head.map((_, column) => (
              <td {...cell(column)}>{row[column]}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
})

export const tableCss = `
.a2ui-table { display: grid }
.a2ui-table thead, .a2ui-table tbody, .a2ui-table tr { display: contents }
.a2ui-table .a2ui-cell { display: block }
.a2ui-cell { padding: 6px 0; padding-inline-start: 12px; border-top: 1px solid var(--a2ui-border); font-size: 14px; line-height: 20px; text-align: start; overflow-wrap: anywhere }
.a2ui-cell-first { padding-inline-start: 0 }
.a2ui-cell-head { border-top: 0; font-size: 13px; line-height: 18px; font-weight: 500; color: var(--a2ui-muted) }
`
