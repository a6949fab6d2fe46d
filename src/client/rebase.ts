// Carries a draft across a push, which may have moved rows or replaced their data. Every path in here is canonical.
import { isObject, keyOf, sameJson, segment } from '../shared/json.ts'
import { pointer } from '../surface/action-inputs.ts'
import { cloneSurface, type Surface, setData } from '../surface/surface.ts'
import { Draft, read } from './draft.ts'
import { matchRows } from './match-rows.ts'

/** Where data is after a push. Undefined if its row is gone. */
type Move = (path: string) => string | undefined

const parentOf = (path: string): string => path.slice(0, path.lastIndexOf('/', path.length - 2) + 1)

/** v0.8 keeps its lists in maps, with keys that only count. Any other key is its row's identity. */
const isCounted = (list: unknown): list is object =>
  Array.isArray(list) || (isObject(list) && Object.keys(list).every((key) => /^(item|row)?_?\d+$/.test(key)))

/** False if the path leads through a value that is no container. */
function write(surface: Surface, path: string, value: unknown): boolean {
  try {
    setData(surface, pointer(path), value)
    return true
  } catch {
    return false
  }
}

function movesOf(draft: Draft, before: Surface, after: Surface, written: string[]): Move {
  const asGiven = cloneSurface(before)
  for (const [path, { given }] of draft.entries) write(asGiven, path, given)
  const lists = new Set([...draft.names.keys()].map(parentOf))
  const matches = new Map<string, Map<string, string> | undefined>()
  const entries = [...draft.entries.keys()]

  function match(from: string, to: string): Map<string, string> | undefined {
    const [now, given, next] = [read(before, from), read(asGiven, from), read(after, to)]
    const isRewritten = written.some((one) => to.startsWith(one) || parentOf(one) === to)
    if (!isRewritten || !isCounted(now) || !isCounted(given) || !isCounted(next)) return undefined
    // A record that was typed in and has changed past recognition may be another, which must not get the typing.
    return matchRows([now, given], next, (key) => {
      const row = `${from}${segment(key)}/`
      return !isObject(read(before, row)) || !entries.some((path) => path.startsWith(row))
    })
  }

  const move: Move = (path) => {
    if (path === '/') return path
    const from = parentOf(path)
    const to = move(from)
    if (!to) return undefined
    const key = path.slice(from.length, -1)
    if (lists.has(from) && !matches.has(from)) matches.set(from, match(from, to))
    const pairs = matches.get(from)
    const moved = pairs ? pairs.get(keyOf(key)) : key
    const result = moved === undefined ? undefined : `${to}${moved}/`
    return result && draft.names.has(path) && (read(after, result) ?? null) === null ? undefined : result
  }
  return move
}

/**
 * The draft that follows a push, which wrote to `written`. It puts the person's entries back in `after`. Only a write
 * to an entry's own path replaces it, and not if that is the first value there, which has merely come late.
 */
export function rebase(draft: Draft, before: Surface, after: Surface, written: string[]): Draft {
  const move = movesOf(draft, before, after, written)
  const next = new Draft()
  next.births = new Map(draft.births)
  for (const [path, name] of draft.names) {
    const to = move(path)
    if (to) next.names.set(to, name)
  }
  for (const path of draft.secrets) {
    const to = move(path)
    if (to && !written.includes(to)) next.secrets.add(to)
  }
  for (const [path, entry] of draft.entries) {
    const [to, row] = [move(path), move(entry.row)]
    if (!to || !row) continue
    const isReplaced = written.some((one) => to.startsWith(one))
    const isOwn = (one: string): boolean => one.startsWith(to) && entry.given !== undefined
    if (written.some(isOwn)) continue
    const [given, entered] = [isReplaced ? structuredClone(read(after, to)) : entry.given, read(before, path)]
    if (isReplaced && (sameJson(given, entered) || !write(after, to, entered))) continue
    next.entries.set(to, { given, row })
  }
  return next
}
