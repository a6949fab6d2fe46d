// The upgrade from v0.8 keeps only the keys that it knows, so admission never sees the others. They are reported here.
import { distance } from 'fastest-levenshtein'
import { hint, plainName, quote } from '../shared/diagnostics.ts'
import type { JsonObject } from '../shared/json.ts'

export type Complain = (message: string) => void

/** SDKs write null for each field that is not set. */
export const keysSet = (value: JsonObject): string[] =>
  Object.keys(value).filter((key) => (value[key] ?? null) !== null)

/** The name that a key is a misspelling of. A short name is too like other words to be guessed. */
export function meantKey(key: string, names: string[]): string | undefined {
  if (names.includes(key) || key.length > 24) return undefined
  return names.find((name) => distance(plainName(key), plainName(name)) <= (name.length > 7 ? 2 : 0))
}

/** The object with each misspelt key corrected, and a complaint for each. */
export function respelt(value: JsonObject, names: string[], subject: string, complain: Complain): JsonObject {
  const entries = Object.entries(value).map(([key, item]) => {
    const meant = meantKey(key, names)
    if (!meant || meant in value) return [key, item]
    complain(`${subject} has ${quote(key)}, which is read as ${quote(meant)}. Write it that way.`)
    return [meant, item]
  })
  return Object.fromEntries(entries)
}

/** Complains of each key that is set and is not `kept`. `names` are all those that the object may have. */
export function complainOfLost(
  value: JsonObject,
  kept: (string | undefined)[],
  names: string[],
  subject: string,
  complain: Complain,
): void {
  for (const key of keysSet(value)) {
    if (kept.includes(key)) continue
    complain(
      names.includes(key)
        ? `${subject} cannot use ${quote(key)} beside ${quote(kept.findLast(Boolean))}. Keep one.`
        : `${subject} has no ${quote(key)}. ${hint(key, names)}`,
    )
  }
}
