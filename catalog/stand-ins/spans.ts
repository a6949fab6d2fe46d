// Spreads cells that span rows or columns, so that each value stays under its own heading.
import type { JsonObject } from '../../src/view/index.ts'
import { Reader } from './reader.ts'
import { asCells, MAX_COLUMNS, ROWS } from './rules/tables.ts'
import { type As, asNumber, asRecord, filled, listOf } from './values.ts'

const MAX_ROWS = 1000

const asGrid: As<unknown[][]> = filled(
  listOf((row) => {
    const { cells = row, ...others } = asRecord(row) ?? {}
    return asCells(cells) && !new Reader(others).rest().length ? (cells as unknown[]) : undefined
  }),
)

const spanOf = (cell: unknown, name: string): number =>
  Math.max(1, new Reader(asRecord(cell) ?? {}).peek(name, asNumber) ?? 1)

/** A heading is repeated over all that it spans. A value is written once, since twice would double it. */
function spread(rows: unknown[][], repeats: boolean): unknown[][] {
  const grid = rows.map((): unknown[] => [])
  for (const [top, cells] of rows.entries()) {
    let left = 0
    for (const cell of cells) {
      while (grid[top]?.[left] !== undefined) left++
      const [value] = asCells([cell]) ?? []
      const width = Math.max(1, Math.min(spanOf(cell, 'colspan'), MAX_COLUMNS - left))
      for (const line of grid.slice(top, top + Math.min(spanOf(cell, 'rowspan'), MAX_ROWS)))
        for (let at = 0; at < width && (line === grid[top] || left < MAX_COLUMNS); at++)
          line[left + at] = repeats || (line === grid[top] && !at) ? value : ''
    }
  }
  return grid.map((line) => Array.from(line, (cell) => cell ?? ''))
}

export function withSpansSpread(props: JsonObject): JsonObject {
  const read = new Reader(props)
  const [head, body] = [read.find('headerrows headrows', asGrid), read.find(ROWS, asGrid)]
  const rows = asGrid(read.use(body))
  const spans = (cell: unknown): boolean =>
    asRecord(cell) !== undefined && spanOf(cell, 'colspan') * spanOf(cell, 'rowspan') > 1
  if (!body || !rows || rows.length > MAX_ROWS || !(head || rows.flat().some(spans))) return props
  const headings = spread(asGrid(read.use(head))?.slice(0, 8) ?? [], true)
  const columns = headings[0]?.map((_, at) =>
    [...new Set(headings.map((line) => line[at]))].filter(Boolean).join(' · '),
  )
  const others = Object.entries(props).filter(([prop]) => prop !== head)
  return { ...Object.fromEntries(others), ...(columns && { columns }), [body]: spread(rows, false) }
}
