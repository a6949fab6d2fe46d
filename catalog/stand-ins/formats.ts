// Writes out the values of a component as its `format` and `currency` ask, before a rule lays them out.
import { formatDate, type JsonObject, own, plainName, type Regional, writeRounded } from '../../src/view/index.ts'
import { formatAmount, readAmount } from '../basic/amounts.ts'
import { figure } from '../data/wording.ts'
import { affixed, asAffix, isFigure, withAffixes } from './affixes.ts'
import { areFractions } from './percentages.ts'
import { Reader } from './reader.ts'
import { type As, asRecord, asRecords, asText } from './values.ts'

const FORMAT = 'format valueformat numberformat dateformat formatter formatas valuetype'
const CURRENCY = 'currency currencycode currencysymbol'
const DECIMALS = 'decimals precision decimalplaces fractiondigits'
/** What a `format` is about, best first. */
const VALUES = 'value amount figure number count total score metric price balance date'
const MONEY = /(price|cost|amount|total|fare|balance|fees?|tax|shipping|revenue|salary|budget|spent|due|paid)$/
/** What may give the unit of a figure or a column. */
const LABELS = 'label header headername title name displayname text suffix unit'.split(' ')
const MAX_DEPTH = 4

const asDigits: As<number> = (value) => (/^1?\d$/.test(asText(value) ?? '') ? Number(value) : undefined)

/** A format's name, or a pattern of Numeral, Excel or d3, such as `$0,0.00` or `.1%`. */
function namedOptions(format: string): Intl.NumberFormatOptions | undefined {
  if (/^(percent|percentage|pct|%)$/i.test(format)) return { style: 'percent' }
  if (/^(currency|money|price)$/i.test(format)) return { style: 'currency' }
  if (/^(usd|eur|gbp|jpy|cny|inr|cad|aud|chf)$/i.test(format)) return { currency: format }
  if (/^(compact|short|abbreviated)$/i.test(format)) return { notation: 'compact' }
  if (/^(integer|int)$/i.test(format)) return { maximumFractionDigits: 0 }
  if (/^(number|numeric|decimal|float)$/i.test(format)) return {}
  const [, currency, zeros, count, end] = /^(\p{Sc})?(?=.)[#0,]*(?:\.(?:(0{1,9})|(\d)))?([f%])?$/u.exec(format) ?? []
  if (!(currency || end || /^[#0,]+(\.0+)?$/.test(format))) return undefined
  const digits = zeros && end !== 'f' ? zeros.length : Number(count ?? 0)
  return {
    currency,
    style: end === '%' ? 'percent' : undefined,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  }
}

/** Takes the props that say how numbers are written. A format that is not understood stays unread. */
export function takeNumberFormat(read: Reader, outerCurrency?: string): Intl.NumberFormatOptions | undefined {
  const spelled = new Reader(read.peek(FORMAT, asRecord) ?? {})
  const asNamed: As<Intl.NumberFormatOptions> = (value) =>
    namedOptions(asText(value) ?? spelled.peek('style type notation', asText) ?? '')
  const named =
    read.take(FORMAT, asNamed) ??
    read.take('type', (value) => (value === 'number' ? undefined : asText(value) ? asNamed(value) : undefined))
  const isMoney = !named || named.style === 'currency' || named.currency || named.notation
  const currency = isMoney ? (read.take(CURRENCY, asText) ?? spelled.peek(CURRENCY, asText)) : undefined
  if (!named && !currency) return undefined
  const digits = read.take(DECIMALS, asDigits) ?? spelled.peek(`${DECIMALS} maximumfractiondigits`, asDigits)
  return {
    ...named,
    currency: currency ?? named?.currency ?? (named?.style === 'currency' ? outerCurrency : undefined),
    ...(digits !== undefined && { minimumFractionDigits: digits, maximumFractionDigits: digits }),
  }
}

type Write = (value: unknown) => string | undefined

function numberWriter({ style, ...options }: Intl.NumberFormatOptions, locale: string, isFraction = false): Write {
  const percent = style === 'percent' && {
    maximumFractionDigits: 2,
    ...(isFraction ? { style } : ({ style: 'unit', unit: 'percent' } as const)),
  }
  // Money in no known currency still has its cents.
  const plain =
    style === 'currency' ? { minimumFractionDigits: 2 } : { maximumFractionDigits: options.notation ? 1 : 10 }
  const isSet = options.currency || options.maximumFractionDigits !== undefined
  const settled = { ...(percent || (!isSet && plain)), ...options }
  const whole = percent ? (isFraction ? 1 : 100) : undefined
  return (value) => {
    const amount = readAmount(value, locale, options.currency)
    return amount === undefined
      ? undefined
      : writeRounded(amount, (one, precision) => formatAmount(one, locale, { ...settled, ...precision }), whole)
  }
}

/** How a record, or a column, says that these values are written. */
function takeWriter(
  read: Reader,
  values: unknown[],
  regional: Regional,
  notes: Set<string>,
  currency?: string,
): Write | undefined {
  const isDate = (value: unknown): boolean => typeof value === 'string' && /^\d{4}-\d\d-\d\d/.test(value)
  const asPattern: As<string> = (value) =>
    /^(date|time|datetime|short|medium|long|full|LL?)$|yy|YY|MM|dd|DD|HH|:mm|%[a-zA-Z]/.test(asText(value) ?? '')
      ? asText(value)
      : undefined
  const pattern = values.some(isDate) && read.take(FORMAT, asPattern)
  if (pattern) return (value) => (isDate(value) ? formatDate(value, pattern, regional) : undefined)
  const options = takeNumberFormat(read, currency)
  const labels = LABELS.map((name) => read.peek(name, asText))
  const isFraction = options?.style === 'percent' && areFractions(values, labels, notes)
  return options && numberWriter(options, regional.locale, isFraction)
}

/** A timestamp without what only a program needs. It keeps its zone, and every digit that is not a zero. */
const plainMoment = (text: string): string =>
  text.replace(
    /^(\d{4}-\d\d-\d\d)T(\d\d:\d\d)(?::00(?:\.0+)?|(:\d\d)(?:\.0+)?)?(Z|[+-]\d\d:\d\d)?$/,
    (_, day, time, seconds = '', zone) => `${day} ${time}${seconds}${zone ? ` UTC${zone.replace('Z', '')}` : ''}`,
  )

export interface Formatted {
  props: JsonObject
  /** The formats that were not understood. */
  omitted: string[]
  /** What had to be assumed. */
  notes?: string[]
}

/** A copy of the props with their figures as text, and without the props that said how to write them. */
export function applyFormats(props: JsonObject, regional: Regional): Formatted {
  const omitted = new Set<string>()
  const notes = new Set<string>()

  function noteUnread(read: Reader): void {
    const prop = read.find(
      FORMAT,
      (value) => (value && !/^(text|string|plain|none)$/.test(asText(value) ?? '')) || undefined,
    )
    if (prop) omitted.add(prop)
  }

  /** Each column's format goes to its cells, in rows that are records or lists. */
  function withColumns(record: JsonObject, currency: string | undefined): JsonObject {
    const read = new Reader(record)
    const columns = read.take('columns headers cols fields', (value) => (Array.isArray(value) ? value : undefined))
    const prop = read.find(
      'items data rows entries records datasource tabledata rowdata',
      (value) => Array.isArray(value) || undefined,
    )
    if (!columns || !prop) return record
    const rows = (record[prop] as unknown[]).map((row) =>
      Array.isArray(row) ? [...row] : asRecord(row) ? { ...asRecord(row) } : row,
    ) as JsonObject[]
    const keys = new Map(rows.flatMap((row) => Object.keys(asRecord(row) ?? {})).map((key) => [plainName(key), key]))
    for (const [index, given] of columns.slice(0, 100).entries()) {
      const column = new Reader(asRecord(given) ?? {})
      if (!column.find(`${FORMAT} ${CURRENCY} type prefix suffix unit`)) continue
      const name = column.peek(
        'key field accessorkey accessor dataindex datakey property prop id name label header title',
        asText,
      )
      const keyIn = (row: unknown): string =>
        Array.isArray(row) ? String(index) : (keys.get(plainName(name ?? '')) ?? '')
      const cells = rows.map((row) => own(row, keyIn(row)))
      const write = takeWriter(column, cells, regional, notes, currency)
      const [prefix, suffix] = [column.take('prefix', asAffix), column.take('suffix unit', asAffix)]
      noteUnread(column)
      for (const [at, row] of rows.entries()) {
        const cell = cells[at]
        const text = write?.(cell) ?? ((prefix ?? suffix) && isFigure(cell) ? figure(cell, regional.locale) : undefined)
        if (text !== undefined) row[keyIn(row)] = affixed(text, prefix, suffix)
      }
    }
    return { ...record, [prop]: rows }
  }

  function visit(given: JsonObject, outerCurrency: string | undefined, depth: number): JsonObject {
    const read = new Reader(given)
    const currency = read.peek(CURRENCY, asText) ?? outerCurrency
    const copy = { ...withColumns(given, currency) }
    const main = read.find(VALUES, asText)
    // A count beside a currency is no money, and a value with a unit is already in that unit.
    const isMeasured =
      read.find('unit units suffix prefix', asText) ||
      (main === 'count' && !read.find(FORMAT, (value) => asRecord(value) ?? namedOptions(asText(value) ?? '')))
    const write = main && !isMeasured ? takeWriter(read, [given[main]], regional, notes, outerCurrency) : undefined
    const text = main && write?.(given[main])
    if (main && !isMeasured) noteUnread(read)
    if (main && text) {
      copy[main] = text
      for (const prop of Object.keys(given)) if (read.isRead(prop)) delete copy[prop]
    }
    const writeMoney = currency ? numberWriter({ currency }, regional.locale) : undefined
    for (const [prop, value] of Object.entries(copy)) {
      const money = prop !== main || !text ? MONEY.test(plainName(prop.slice(-40))) && writeMoney?.(value) : undefined
      const inner = (record: JsonObject): JsonObject => visit(record, currency, depth + 1)
      if (money) copy[prop] = money
      else if (typeof value === 'string') copy[prop] = plainMoment(value)
      else if (depth >= MAX_DEPTH) continue
      else if (Array.isArray(value)) copy[prop] = asRecords(value)?.map(inner) ?? value
      else if (asRecord(value)) copy[prop] = inner(value as JsonObject)
    }
    return withAffixes(copy, main, regional.locale)
  }

  return { props: visit(props, undefined, 0), omitted: [...omitted], notes: [...notes] }
}
