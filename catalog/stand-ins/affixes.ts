// Joins a prefix, a suffix or a unit to the figure that it belongs to.
import { type JsonObject, plainName } from '../../src/view/index.ts'
import { areIdentifiers } from '../basic/identifiers.ts'
import { figure } from '../data/wording.ts'
import { Reader } from './reader.ts'
import type { As } from './values.ts'

/** A number in `units` is a count, and no unit. */
export const asAffix: As<string> = (value) =>
  typeof value === 'string' && value.length <= 20 && /[^\d\s.,]/.test(value) ? value.trim() : undefined

export const isFigure = (value: unknown): value is string | number =>
  typeof value === 'number' || (typeof value === 'string' && value.length <= 40 && /^\P{L}*\d\P{L}*$/u.test(value))

/** A sign touches its figure and a word does not. Neither is written twice. */
export function affixed(value: string | number, prefix = '', suffix = ''): string {
  const text = String(value)
  const before = text.includes(prefix) ? '' : prefix.replace(/\p{L}$/u, '$& ')
  const after = text.endsWith(suffix) ? '' : /^([%°/+×]|[kMBx]$)/.test(suffix) ? suffix : ` ${suffix}`
  return (before + text + after).replace(/^(\p{Sc})([-−])/u, '$2$1')
}

/** `pricePrefix` and `weightUnit` name their figure. A bare `prefix` belongs to the main one, unless it is a person's. */
export function withAffixes(record: JsonObject, main: string | undefined, locale: string): JsonObject {
  const read = new Reader(record)
  if (!read.find('*prefix *suffix *unit *units', asAffix)) return record
  const joined = Object.entries(record)
    .slice(0, 100)
    .flatMap(([prop, value]) => {
      if (!isFigure(value)) return []
      const stem = plainName(prop.slice(-40))
      const hasBare = prop === main && (stem === 'value' || !read.find('*name'))
      const prefix = read.take(`${stem}prefix${hasBare ? ' prefix' : ''}`, asAffix)
      const suffix = read.take(`${stem}suffix ${stem}unit ${stem}units`, asAffix)
      const text = prop !== main && typeof value === 'number' && areIdentifiers([value], prop) ? String(value) : value
      return (prefix ?? suffix) ? [[prop, affixed(figure(text, locale), prefix, suffix)]] : []
    })
  return Object.fromEntries([...Object.entries(record).filter(([prop]) => !read.isRead(prop)), ...joined])
}
