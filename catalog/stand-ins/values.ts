// Each reads a resolved value as one kind of thing, or gives undefined.
import { ActionRef, isLongNumber, isObject, type JsonObject, Node, own, readNumber } from '../../src/view/index.ts'
import { say } from './speech.ts'

export type As<Value> = (value: unknown) => Value | undefined

export const asRecord: As<JsonObject> = (value) =>
  isObject(value) && !(value instanceof Node) && !(value instanceof ActionRef) ? value : undefined

export const asText: As<string> = (value) =>
  (typeof value === 'string' && value.trim() !== '') || typeof value === 'number' ? String(value) : undefined

/** A short text, or a number that stays one. */
export const asFigure: As<string | number> = (value) =>
  typeof value === 'number' || (typeof value === 'string' && value && value.length <= 40) ? value : undefined

/** Text counts if it can mean only one number, unlike "1,200" and "12%", and is no code, such as "007" or a long id. */
export const asNumber: As<number> = (value) =>
  typeof value === 'string' && (/^0\d|^\+|e/i.test(value) || isLongNumber(value)) ? undefined : readNumber(value)

export const asFlag: As<boolean> = (value) => (typeof value === 'boolean' ? value : undefined)

export const asUrl: As<string> = (value) =>
  typeof value === 'string' && /^(https?:\/\/|data:image\/|mailto:|tel:)/i.test(value) ? value : undefined

export const asAction: As<ActionRef> = (value) => (value instanceof ActionRef ? value : undefined)

/** A list whose every item is of one kind. A map of records is a list too, as v0.8's data has no arrays. */
export const listOf =
  <Item>(asItem: As<Item>): As<Item[]> =>
  (value) => {
    const values = Object.values(asRecord(value) ?? {})
    const given = Array.isArray(value) ? value : values.length && values.every(asRecord) ? values : undefined
    const items = given?.map(asItem)
    return items?.every((item) => item !== undefined) ? (items as Item[]) : undefined
  }

export const filled =
  <Item>(asList: As<Item[]>): As<Item[]> =>
  (value) => {
    const list = asList(value)
    return list?.length ? list : undefined
  }

export const asRecords: As<JsonObject[]> = filled(listOf(asRecord))

export const asNodes: As<Node[]> = (value) =>
  value instanceof Node ? [value] : filled(listOf((item) => (item instanceof Node ? item : undefined)))(value)

/** Whether there is nothing in it to show. */
export const isEmpty = (value: unknown): boolean =>
  (value ?? '') === '' ||
  ((Array.isArray(value) || asRecord(value) !== undefined) && Object.values(value as object).every(isEmpty))

/** A scalar, or a list of scalars, as the text of one cell. */
export const asCell: As<string> = (value) => {
  if (typeof value === 'boolean') return say(value ? 'Yes' : 'No')
  if (isEmpty(value)) return ''
  return Array.isArray(value) ? listOf(asText)(value)?.join(', ') : asText(value)
}

/** Reads a key, or a dotted path such as `price.amount`. */
export const valueAt = (record: JsonObject, path: string): unknown =>
  own(record, path) ?? path.split('.', 8).reduce<unknown>((value, key) => own(asRecord(value), key), record)
