// Turns rows that hold a list of cells into plain lists, so that each value stands under its own column.
import { type JsonObject, plainName } from '../../src/view/index.ts'
import type { Formatted } from './formats.ts'
import { NAMES } from './parts.ts'
import { Reader } from './reader.ts'
import { asCells, asColumn, COLUMNS, MAX_COLUMNS, ROWS } from './rules/tables.ts'
import { type As, asCell, asRecords, asText, listOf } from './values.ts'
import { humanise } from './words.ts'

const asList: As<unknown[]> = listOf((item) => item ?? '')

export function withPlainRows(props: JsonObject): Formatted {
  const unchanged = { props, omitted: [] }
  const read = new Reader(props)
  const [head, body] = [read.find(COLUMNS, listOf(asColumn)), read.find(ROWS, asRecords)]
  const columns = asList(read.use(head)) ?? []
  const records = asRecords(read.use(body))
  if (!body || !records) return unchanged
  const names = columns.map(asColumn).map((column) => plainName(column?.key ?? column?.label ?? ''))
  // Without columns, `values` beside a label is a chart's series.
  const lists = (head ? ['cells', 'values', 'data'] : ['cells']).filter((name) => !names.includes(name)).join(' ')
  const rows = records.map((record) => {
    const row = new Reader(record)
    const cells = row.take(lists, (value) => (asCells(value) ? asList(value) : undefined))
    return { cells, label: row.take(`${NAMES.title} rowlabel rowheader`, asText), rest: new Map(row.rest()) }
  })
  if (!rows.some(({ cells }) => cells) || rows.some(({ cells, rest }) => !cells && rest.size)) return unchanged

  const widest = rows.reduce((most, { cells = [] }) => Math.max(most, cells.length), 0)
  const hasLabels = rows.some(({ label, cells }) => label && label !== asText(asCells(cells)?.[0]))
  const others = [...new Set(rows.flatMap(({ rest }) => [...rest.keys()]))]
  const extra = others
    .slice(0, MAX_COLUMNS)
    .filter((key) => rows.every(({ rest }) => asCell(rest.get(key)) !== undefined))
  // A column that names one of a row's other keys is filled from it, and the label and the cells fill the rest in turn.
  const keys = names.map((name) => extra.find((key) => plainName(key) === name))
  const free = keys.filter((key) => key === undefined).length
  const lead = hasLabels && free <= widest ? [undefined] : []
  const unnamed = Array.from({ length: Math.max(0, widest + Number(hasLabels) - free - lead.length) }, () => undefined)
  const added = extra.filter((key) => !keys.includes(key))
  const sources = [...lead, ...keys, ...unnamed, ...added]
  if (sources.length > 100) return unchanged
  const plain = rows.map(({ label = '', cells = [], rest }) => {
    const queue = hasLabels ? [label, ...cells] : [...cells]
    return sources.map((key) => (key === undefined ? queue.shift() : rest.get(key)) ?? '')
  })
  const labels = [...lead.map(() => ''), ...columns, ...unnamed.map(() => ''), ...added.map(humanise)]
  return {
    props: { ...props, [head ?? 'headers']: labels, [body]: plain },
    omitted: others.filter((key) => !extra.includes(key)),
  }
}
