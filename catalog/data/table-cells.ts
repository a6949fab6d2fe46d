export type Alignment = 'start' | 'center' | 'end'
export type GivenColumn = string | { key?: string; label: string; align?: Alignment }
export type GivenRow = Record<string, unknown> | unknown[]

export interface Column {
  label: string
  align: Alignment
  /** One text for each row. */
  cells: string[]
}

const FIGURE =
  /^[(<>~≈±+−▲▼↑↓-]? ?(?:[A-Z]{0,3}\p{Sc}|[A-Z]{3}\s)?\s?[+−-]?\.?\p{Nd}[\p{Nd}.,٫٬'’\s]*(?:[%٪‰×]|°[CF]?|[kKMBT]?\s?\p{Sc}|\p{L}{1,3})?\)?$/u

/** A number as people write one: `1200`, `$1,200`, `-12%`, `3.5 kg`. */
const isFigure = (text: string): boolean => text.length <= 28 && FIGURE.test(text)

const isBlank = (text: string): boolean => /^(|[-–—]|n\/a)$/i.test(text)

/** A value's plain text, or nothing if it has none. Numbers are not reformatted: they may be years or ids. */
export function cellText(value: unknown): string | undefined {
  if (value === undefined || value === null) return ''
  if (typeof value !== 'object') return String(value).replace(/\s+/g, ' ').trim()
  if (!Array.isArray(value) || value.some((item) => item && typeof item === 'object')) return undefined
  return value.map(cellText).filter(Boolean).join(', ')
}

const loosely = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '')

const fieldsOf = (rows: GivenRow[]): Set<string> =>
  new Set(rows.flatMap((row) => (Array.isArray(row) ? [] : Object.keys(row))))

/** The field that each column reads, if any record has it. "Unit price" finds `unitPrice`. */
function keysOf(columns: GivenColumn[], fields: Set<string>): (string | undefined)[] {
  const alike = new Map([...fields].map((field) => [loosely(field), field]))
  return columns.map((column) => {
    const name = typeof column === 'string' ? column : (column.key ?? column.label)
    return fields.has(name) ? name : alike.get(loosely(name))
  })
}

function valueAt(row: GivenRow, index: number, key: string | undefined): unknown {
  if (Array.isArray(row)) return row[index]
  return key !== undefined && Object.hasOwn(row, key) ? row[key] : undefined
}

/** Digits line up on their right in every script, which is the start of a page that runs right to left. */
export function readColumns(columns: GivenColumn[], rows: GivenRow[], rightToLeft = false): Column[] {
  const keys = keysOf(columns, fieldsOf(rows))
  return columns.map((column, index) => {
    const { label, align } = typeof column === 'string' ? { label: column, align: undefined } : column
    const cells = rows.map((row) => cellText(valueAt(row, index, keys[index])) ?? '')
    const filled = cells.filter((cell) => !isBlank(cell))
    const numeric = filled.filter(isFigure).length > filled.length / 2
    return { label, cells, align: align ?? (numeric && !rightToLeft ? 'end' : 'start') }
  })
}

/** Says what the table leaves out. A field that no column asks for is the agent's choice, so it is no problem. */
export function tableProblem(columns: GivenColumn[], rows: GivenRow[]): string | undefined {
  if (!rows.length) return undefined
  if (!columns.length) return 'Table.columns is empty, so no row is shown. Name the columns.'
  const fields = fieldsOf(rows)
  const keys = keysOf(columns, fields)
  const unmatched = fields.size ? keys.indexOf(undefined) : -1
  const long = rows.findIndex((row) => Array.isArray(row) && row.length > columns.length)
  const nested = rows.findIndex((row) => keys.some((key, index) => cellText(valueAt(row, index, key)) === undefined))
  const problems = [
    unmatched >= 0 && `Table.columns[${unmatched}] matches no field of the rows. Set its \`key\` to a field's name.`,
    long >= 0 && `Table.rows[${long}] has more cells than there are columns, and the rest are left out. Add columns.`,
    nested >= 0 && `Table.rows[${nested}] has an object in a cell, which is left empty. Give text or a number.`,
  ]
  return problems.filter(Boolean).join(' ') || undefined
}
