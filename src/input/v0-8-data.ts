import type { Change } from '../protocol/versions.ts'
import { isObject, type JsonObject, parseJson, segment } from '../shared/json.ts'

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

const keyOf = ({ key }: JsonObject): string => (typeof key === 'string' || typeof key === 'number' ? String(key) : '')

function entryValue(entry: JsonObject): unknown {
  const { valueMap, valueString, valueNumber, valueBoolean, valueArray, valueList, value } = entry
  const list = valueArray ?? valueList
  if (Array.isArray(list))
    return list.map((item) =>
      isObject(item) && Object.keys(item).some((key) => /^value[A-Z]/.test(key)) ? entryValue(item) : item,
    )
  if (!Array.isArray(valueMap)) return valueMap ?? fromString(valueString) ?? valueNumber ?? valueBoolean ?? value
  return Object.fromEntries(valueMap.filter(isObject).map((inner) => [keyOf(inner), entryValue(inner)]))
}

/** At the root an update replaces the model. Below it, each entry is written beside what is there. */
export function upgradeData({ path, contents }: JsonObject): Change[] {
  const base = `/${toPointer(typeof path === 'string' ? path : '')}`.replace(/\/+/g, '/').replace(/\/$/, '')
  const writes: [string, unknown][] = Array.isArray(contents)
    ? contents.filter(isObject).map((entry) => [toPointer(keyOf(entry)), entryValue(entry)])
    : Object.entries(isObject(contents) ? contents : {}).map(([key, value]) => [segment(key), value])
  if (!base) writes.unshift(['', {}])
  return writes.map(([key, value]) => ({ kind: 'updateDataModel', path: `${base}/${key.replace(/^\//, '')}`, value }))
}
