import { isObject } from '../shared/json.ts'
import type { Sighting } from './finder.ts'

const spellings = new WeakMap<Sighting, string>()

/** A message as JSON with its keys in order, since a tool's result may give them in another than its call. */
function spellingOf(sighting: Sighting): string {
  const spelling =
    spellings.get(sighting) ??
    JSON.stringify(sighting.message, (_, value) =>
      isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value,
    )
  spellings.set(sighting, spelling)
  return spelling
}

/** A value that goes to and fro over several turns is news each time. A history that is told again starts with its surface. */
function isRetelling(first: Sighting, last: Sighting): boolean {
  const has = ({ message }: Sighting, key: string): boolean => isObject(message) && key in message
  return first.part?.turn === last.part?.turn || (has(first, 'createSurface') && !has(last, 'deleteSurface'))
}

/**
 * Drops a run of one surface's messages that only repeats the run just before it from another holder, as a tool's result
 * repeats its call. Applying it again could change nothing, so a value that returns to an earlier one is kept.
 */
export function withoutRepeats<Entry extends Sighting>(all: Entry[]): Entry[] {
  if (all.every(({ holder }) => holder === all[0]?.holder)) return all
  const kept: Entry[] = []
  /** For each message, its last place in `kept`, and its last place before that from another holder. */
  const places = new Map<string, { holder: unknown; last: number; other: number | undefined }>()
  for (let next = 0; next < all.length; ) {
    const entry = all[next] as Entry
    const seen = places.get(spellingOf(entry))
    const other = seen?.holder === entry.holder ? seen?.other : seen?.last
    const start = other ?? kept.length
    const length = kept.length - start
    const isSame = (offset: number): boolean =>
      next + offset < all.length &&
      spellingOf(kept[start + offset] as Entry) === spellingOf(all[next + offset] as Entry)
    let same = 0
    while (same < length && isSame(same)) same++
    if (length && same === length && isRetelling(kept[start] as Entry, kept.at(-1) as Entry)) next += length
    else {
      places.set(spellingOf(entry), { holder: entry.holder, last: kept.length, other })
      kept.push(entry)
      next++
    }
  }
  return kept
}
