// Finds the secret fields that a component describes inside its props, such as a form's
// `fields: [{name: "pw", type: "password", value: "…"}]`. Any part of that may be literal, or bound to data.
import { bindingPath } from '../../protocol/versions.ts'
import { isObject, type JsonObject, mapValues, segment } from '../../shared/json.ts'
import type { EvalContext } from '../evaluate.ts'
import { absolutePath, readData } from '../surface.ts'
import { describesSecretField, FIELD_VALUE_KEYS, MARKER_PROPS } from './detect.ts'

/** One key of an object in a component's props or, if it has a `path`, in the data. */
export interface Slot {
  holder: JsonObject
  key: string
  path?: string
}

interface Place {
  record: JsonObject
  /** The keys that lead to it from the component. */
  keys: string[]
  /** Where it is in the data, unless it is literal. */
  path?: string
}

const LIST_OF_FIELDS = /^forms?$|^form[-_]?(items|elements)$|(field|input|control|question|param|parameter|schema)s?$/i
const NAME_KEYS = ['name', 'key', 'id', 'field', 'accessorKey', 'dataKey']
/** Under these, a field names the path of its value as a plain string. */
const PATH_KEYS = ['path', '@path', 'valuePath', 'dataPath', 'bind', 'binding']
/** What an action sends and what a check compares describe no field. */
const isLogic = (key: string): boolean => key === 'event' || key === 'functionCall' || key === 'checks'

/** A list of fields that a model wrote as JSON inside a string. It can only be removed whole. */
const isPackedSecret = (value: unknown): boolean =>
  typeof value === 'string' &&
  /^\s*[[{]/.test(value) &&
  /"(password|obscured)"/i.test(value) &&
  /value"\s*:/i.test(value)

/** A quick test of props or data, which spares nearly every surface the search. */
export function mayHoldFields(value: unknown, isTop = true): boolean {
  if (typeof value !== 'object' || !value) return isPackedSecret(value)
  if (!isTop && isObject(value)) {
    if (describesSecretField(value, true) || MARKER_PROPS.some((key) => isObject(value[key]))) return true
  }
  return Object.values(value).some((item) => mayHoldFields(item, false))
}

/** Every object in some props, and in the data that they are bound to. */
function placesIn(props: JsonObject, { surface, scope, batch }: EvalContext): Place[] {
  const places: Place[] = []
  function visit(value: unknown, keys: string[], path?: string): void {
    if (typeof value !== 'object' || !value) return
    batch.budget.spend('textLength')
    const bound = path === undefined && Object.keys(value).length === 1 && bindingPath(value, surface.dialect)
    if (typeof bound === 'string') {
      const target = absolutePath(bound, scope.path)
      visit(readData(surface, target), keys, target)
      return
    }
    if (isObject(value)) places.push({ record: value, keys, path })
    for (const [key, item] of Object.entries(value))
      if (!isLogic(key)) visit(item, [...keys, key], path && `${path}/${segment(key)}`)
  }
  visit(props, [])
  return places
}

const slot = ({ record, path }: Place, key: string): Slot => ({
  holder: record,
  key,
  path: path && `${path}/${segment(key)}`,
})

function readBound(value: unknown, { surface, scope }: EvalContext): unknown {
  const path = bindingPath(value, surface.dialect)
  return path === undefined ? value : readData(surface, absolutePath(path, scope.path))
}

/** Where some props, or the data that they are bound to, hold one of these texts. */
export const slotsHolding = (texts: Set<string>, props: JsonObject, context: EvalContext): Slot[] =>
  placesIn(props, context).flatMap((place) =>
    Object.entries(place.record).flatMap(([key, value]) => {
      const held = readBound(value, context)
      return typeof held !== 'object' && texts.has(String(held)) ? slot(place, key) : []
    }),
  )

/** Where the values of the secret fields inside some props are: in each field, and elsewhere under the field's name. */
export function secretSlots(props: JsonObject, context: EvalContext): Slot[] {
  const { surface, scope } = context
  const read = (value: unknown): unknown => readBound(value, context)
  const places = placesIn(props, context)
  const isListed = (key: string): boolean => LIST_OF_FIELDS.test(key)
  const marked = places.filter(
    ({ record, keys }) => keys.length > 0 && describesSecretField(mapValues(record, read), keys.some(isListed)),
  )
  // Of a name such as `db.pw` or `db[pw]`, the last word is the value's key.
  const names = new Set(
    marked
      .flatMap(({ record, keys }) => [...NAME_KEYS.map((key) => record[key]), keys.at(-1)])
      .flatMap((name) =>
        typeof name === 'string'
          ? [
              name,
              ...name
                .split(/[./[\]]/)
                .filter(Boolean)
                .slice(-1),
            ]
          : [],
      )
      .filter((name) => !/^\d*$/.test(name)),
  )
  const namesakes = places.filter(
    ({ record, keys }) => keys.length > 0 && NAME_KEYS.some((key) => names.has(record[key] as string)),
  )
  const fields = [...new Set([...marked, ...namesakes])]
  const isSecret = ({ keys }: Place, key: string, value: unknown): boolean =>
    (keys.length > 0 && names.has(key) && typeof read(value) !== 'object') ||
    (isListed(key) && isPackedSecret(read(value)))
  return [
    ...fields.flatMap((field) => FIELD_VALUE_KEYS.map((key) => slot(field, key))),
    ...fields.flatMap(({ record }) =>
      PATH_KEYS.flatMap((key) => {
        const path = typeof record[key] === 'string' && absolutePath(record[key], scope.path)
        return path && typeof readData(surface, path) !== 'object' ? { holder: record, key, path } : []
      }),
    ),
    ...places.flatMap((place) =>
      Object.entries(place.record).flatMap(([key, value]) => (isSecret(place, key, value) ? slot(place, key) : [])),
    ),
  ].filter(({ holder, key }) => key in holder)
}
