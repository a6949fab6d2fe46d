import { type JsonObject, own, type Part, plainName } from '../../../src/view/index.ts'
import { Table } from '../../data/table.tsx'
import { type Draw, NAMES, part } from '../parts.ts'
import { Reader } from '../reader.ts'
import { isSetting, isThing } from '../settings.ts'
import { type As, asCell, asRecord, asText, listOf, valueAt } from '../values.ts'
import { humanise } from '../words.ts'

/** Past this, records with keys of their own would make a table far larger than the data. */
export const MAX_COLUMNS = 24
export const COLUMNS = 'columns headers header headings cols fields'
export const ROWS = `${NAMES.items} datasource tabledata rowdata bodyrows`

interface Column {
  key?: string
  label: string
  align?: string
}

const ALIGNS: Record<string, string> = { left: 'start', right: 'end' }

export const asColumn: As<Column> = (value) => {
  const record = asRecord(value)
  if (!record) return typeof value === 'object' ? undefined : { label: String(value) }
  const read = new Reader(record)
  const key = read.take('key field accessorkey accessor dataindex datakey property prop id path', (value) =>
    listOf(asText)([value].flat())?.join('.'),
  )
  const label = read.take('label header headername title displayname text', asText)
  const name = read.take('name', asText)
  const align = read.take('align textalign alignment', asText)
  if (!(label ?? name ?? key)) return undefined
  return {
    key: key ?? name,
    label: label ?? humanise((name ?? key) as string),
    align: align && (own(ALIGNS, align) ?? align),
  }
}

const asTableCell: As<string | number> = (value) => {
  const { text, label, content, value: inner, ...others } = asRecord(value) ?? {}
  const sole = [text, label, content, inner].filter((item) => item !== undefined)
  const cell = sole.length === 1 && !new Reader(others).rest().length ? sole[0] : value
  return typeof cell === 'number' ? cell : asCell(cell)
}

export const asCells: As<(string | number)[]> = (value) =>
  Array.isArray(value) ? listOf(asTableCell)(value) : undefined

function contentKeys(records: JsonObject[]): string[] {
  const keys = new Set<string>()
  for (const record of records) {
    const ofThing = isThing(Object.keys(record))
    for (const [key, value] of Object.entries(record))
      if (!keys.has(key) && !isSetting(key, value, undefined, ofThing)) keys.add(key)
  }
  // What a record is called comes first.
  return [...keys].sort((a, b) => Number(b === 'name') - Number(a === 'name'))
}

/** Records as a table: under the given columns if each names a key, and else under their own keys. */
export function tableOf(records: JsonObject[], given: Column[] = []): Part | undefined {
  const keys = new Map(records.flatMap((record) => Object.keys(record)).map((key) => [plainName(key), key]))
  const matched = given.map((column) => ({ ...column, key: column.key ?? keys.get(plainName(column.label)) }))
  const usable =
    matched.length &&
    matched.every(({ key }) => key) &&
    matched.some(({ key }) => keys.has(plainName(key ?? '')) || key?.includes('.'))
  const columns: Column[] = usable ? matched : contentKeys(records).map((key) => ({ key, label: humanise(key) }))
  if (!columns.length || columns.length > MAX_COLUMNS) return undefined
  const rows = listOf(asCells)(records.map((record) => columns.map(({ key }) => valueAt(record, key ?? ''))))
  return rows && part(Table, { columns: columns.map(({ label, align }) => ({ label, align })), rows })
}

export const drawTable: Draw = (read) => {
  const columns = read.take(COLUMNS, listOf(asColumn))
  const prop = read.find(ROWS, (value) => listOf(Boolean)(value ?? []))
  if (prop === undefined) return undefined
  const data = read.use(prop) ?? []
  const rows = listOf(asCells)(data)
  // Cells that are keyed by column are fields of their row.
  const records = listOf(asRecord)(data)?.map(({ cells, ...row }) => ({
    ...row,
    ...(asRecord(cells) ?? (cells ? { cells } : {})),
  }))
  const widest = rows?.reduce((most, { length }) => Math.max(most, length), 0) ?? 0
  const padded = Array.from({ length: Math.max(widest, columns?.length ?? 0) }, (_, index) => ({
    label: columns?.[index]?.label ?? '',
    align: columns?.[index]?.align,
  }))
  const table = rows ? padded.length && part(Table, { columns: padded, rows }) : records && tableOf(records, columns)
  if (!table) return undefined
  return { ...table, props: { ...table.props, title: read.take('title caption', asText) } }
}
