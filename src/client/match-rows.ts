// The protocol gives a list's rows no identity, so which row became which is told from what they hold.
import { isObject, type JsonObject } from '../shared/json.ts'

/** What tells a row from the others. Undefined if the row has no such mark. */
type Mark = (row: unknown) => string | undefined

const idOf: Mark = (row) => {
  const id = isObject(row) ? (row.id ?? row._id ?? row.uuid ?? row.key) : undefined
  return (id ?? '') === '' ? undefined : JSON.stringify(id)
}

/** Without regard to the order of keys, or to fields that are still empty. */
const contentOf: Mark = (row) =>
  JSON.stringify(row, (_, value) =>
    isObject(value)
      ? Object.fromEntries(
          Object.entries(value)
            .filter(([, field]) => (field ?? '') !== '')
            .sort(([a], [b]) => (a < b ? -1 : 1)),
        )
      : value,
  )

/** A record's first text is most often its name. */
const nameOf: Mark = (row) =>
  isObject(row)
    ? Object.values(row).find((field): field is string => typeof field === 'string' && field !== '')
    : undefined

/**
 * Pairs the keys of a list's rows with their keys in its next version. `versions` holds the earlier list in each form
 * that the next may repeat, such as with and without what a person has typed. `mayStay` decides for a row that nothing
 * identifies, when another such row has its place.
 */
export function matchRows(versions: object[], next: object, mayStay: (key: string) => boolean): Map<string, string> {
  const rowsOf = (list: object): [string, unknown][] => Object.entries(list).filter(([, row]) => (row ?? null) !== null)
  const pairs = new Map<string, string>()
  const free = new Map(rowsOf(next))
  const pair = (from: string, to: string): void => {
    pairs.set(from, to)
    free.delete(to)
  }
  const areRivals = (from: string, to: string): boolean => {
    const [one, other] = [idOf((versions[0] as JsonObject)[from]), idOf(free.get(to))]
    return one !== undefined && other !== undefined && one !== other
  }
  for (const mark of [(row: unknown) => idOf(row) && `${idOf(row)}${contentOf(row)}`, idOf, contentOf, nameOf]) {
    for (const list of versions) {
      const marks = new Map([...free].map(([key, row]) => [key, mark(row)]))
      const rows = rowsOf(list).flatMap(([key, row]) => {
        const found = pairs.has(key) ? undefined : mark(row)
        return found === undefined ? [] : [{ key, found }]
      })
      // Of rows that are alike, those that have kept their place go first.
      for (const { key, found } of rows) if (marks.get(key) === found && !areRivals(key, key)) pair(key, key)
      const places = new Map<string | undefined, string[]>()
      for (const key of [...free.keys()].reverse())
        places.get(marks.get(key))?.push(key) ?? places.set(marks.get(key), [key])
      for (const { key, found } of rows) {
        const to = pairs.has(key) ? undefined : places.get(found)?.pop()
        if (to !== undefined && !areRivals(key, to)) pair(key, to)
      }
    }
  }
  for (const [key] of rowsOf(versions[0] ?? []))
    if (!pairs.has(key) && free.has(key) && !areRivals(key, key) && mayStay(key)) pair(key, key)
  return pairs
}
