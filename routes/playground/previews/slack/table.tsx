import type { DataTableBlock, TableBlock } from '@slack/types'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Undrawn } from './elements.tsx'
import { RichText } from './rich-text.tsx'

/** A data table repeats its first row on each page. A plain table has one page. */
export function Table({ block }: { block: TableBlock | DataTableBlock }): VNode {
  const [page, setPage] = useState(0)
  const [head = [], ...rows] = block.rows
  const isData = block.type === 'data_table'
  const size = (isData && block.page_size) || rows.length || 1
  const pages = Math.ceil(rows.length / size)
  return (
    <div class="slack-table">
      <table>
        {isData && <caption>{block.caption}</caption>}
        {[head, ...rows.slice(page * size, (page + 1) * size)].map((cells, row) => {
          const Cell = isData && row === 0 ? 'th' : 'td'
          return (
            <tr>
              {cells.map((cell, column) => (
                <Cell style={{ textAlign: isData ? undefined : block.column_settings?.[column]?.align }}>
                  {cell.type === 'rich_text' ? (
                    <RichText block={cell} />
                  ) : 'text' in cell ? (
                    cell.text
                  ) : (
                    <Undrawn part={cell} />
                  )}
                </Cell>
              ))}
            </tr>
          )
        })}
      </table>
      {pages > 1 && (
        <button type="button" class="button" onClick={() => setPage((page + 1) % pages)}>
          Page {page + 1} of {pages} ›
        </button>
      )}
    </div>
  )
}
