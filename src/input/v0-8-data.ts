import type { Change } from '../protocol/versions.ts'
import { quote } from '../shared/diagnostics.ts'
import { isObject, type JsonObject, parseJson, segment } from '../shared/json.ts'
import { type Complain, complainOfLost, keysSet, meantKey, respelt } from './v0-8-keys.ts'

/** The specification has the first four. Agents send the others too. */
const VALUES = ['valueMap', 'valueString', 'valueNumber', 'valueBoolean', 'valueArray', 'valueList', 'value']
const ENTRY_KEYS = ['key', ...VALUES]

/** v0.8 also allows `chart.items[0]` for `chart/items/0`. */
export const toPointer = (path: string): string =>
  path === '.'
    ? ''
    : path
        .replace(/^\.\//, '')
        .replace(/\[(\d{1,9})\]/g, '/$1')
        .replaceAll('.', '/')

/** v0.8 has no array value, so agents send lists as JSON inside a string. */
function fromString(text: unknown): unknown {
  if (typeof text !== 'string' || !/^\s*(\[\s*[[{"\]]|\{\s*")/.test(text)) return text
  try {
    return parseJson(text)
  } catch {
    return text
  }
}

interface Entry {
  key: string | undefined
  value: unknown
}

const isEntry = (item: unknown): item is JsonObject =>
  isObject(item) && Object.keys(item).some((key) => /^value[A-Z]/.test(key) || meantKey(key, VALUES.slice(0, -1)))

/** An item of a list has no key of its own, so `outer` names it. */
function readEntry(given: JsonObject, outer: string, complain: Complain): Entry {
  const subject = typeof given.key === 'string' ? `The data entry ${quote(given.key)}` : `An entry of ${outer}`
  const entry = respelt(given, ENTRY_KEYS, subject, complain)
  const key = typeof entry.key === 'string' || typeof entry.key === 'number' ? String(entry.key) : undefined
  const set = keysSet(entry)
  const kind = VALUES.find((name) => set.includes(name))
  complainOfLost(entry, ['key', kind], ENTRY_KEYS, subject, complain)
  const value = entry[kind ?? 'value']
  if (!Array.isArray(value) || kind === 'value')
    return { key, value: kind === 'valueString' ? fromString(value) : value }
  const inner = key === undefined ? outer : quote(key)
  if (kind !== 'valueMap')
    return { key, value: value.map((item) => (isEntry(item) ? readEntry(item, inner, complain).value : item)) }
  const fields = readEntries(value, inner, complain).map((field, index) => [field.key ?? index, field.value])
  return { key, value: Object.fromEntries(fields) }
}

function readEntries(list: unknown[], outer: string, complain: Complain): Entry[] {
  if (!list.every(isObject))
    complain(`An entry of ${outer} is not an object. Write it as {"key": …, "valueString": …}, or with another type.`)
  const entries = list.filter(isObject).map((entry) => readEntry(entry, outer, complain))
  if (entries.some(({ key }) => key === undefined)) complain(`An entry of ${outer} lacks \`key\`. Give it a string.`)
  return entries
}

/** At the root an update replaces the model. Below it, each entry is written beside what is there. */
export function upgradeData({ path, contents }: JsonObject, complain: Complain): Change[] {
  const base = `/${toPointer(typeof path === 'string' ? path : '')}`.replace(/\/+/g, '/').replace(/\/$/, '')
  const writes: [string, unknown][] = Array.isArray(contents)
    ? readEntries(contents, '`contents`', complain)
        // Without a key, an entry stands for the whole path. It must not wipe out the entries beside it.
        .filter(({ key }) => key !== undefined || contents.length === 1)
        .map(({ key = '', value }) => [toPointer(key), value])
    : Object.entries(isObject(contents) ? contents : {}).map(([key, value]) => [segment(key), value])
  if (!base) writes.unshift(['', {}])
  return writes.map(([key, value]) => ({ kind: 'updateDataModel', path: `${base}/${key.replace(/^\//, '')}`, value }))
}
