// What a page knows of a surface's data that the agent does not. Every path in here is canonical.
import { isObject, keyOf, sameJson, segment } from '../shared/json.ts'
import { canonical, overlaps, pointer } from '../surface/action-inputs.ts'
import { cloneSurface, readData, type Surface, setData } from '../surface/surface.ts'
import { matchRows } from './match-rows.ts'

interface Entry {
  /** What the agent last wrote there. */
  given: unknown
  /** The row of the control that it was entered in, or the root. */
  row: string
}

/** Where data is after a push. Undefined if its row is gone. */
type Move = (path: string) => string | undefined

const parentOf = (path: string): string => path.slice(0, path.lastIndexOf('/', path.length - 2) + 1)

const read = (surface: Surface, path: string): unknown => readData(surface, pointer(path))

const isEmpty = (value: unknown): boolean => (value ?? '') === ''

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

/** Follows what was entered and not sent, the identity of each row, and the secrets that the page was not given. */
export class Draft {
  readonly #entries = new Map<string, Entry>()
  /** The name of each row, by where it is now. */
  readonly #names = new Map<string, string>()
  /** How many rows have first appeared at each path. */
  #births = new Map<string, number>()
  readonly #secrets: Set<string>

  constructor(concealedPaths: string[] = []) {
    this.#secrets = new Set(concealedPaths.map(canonical))
  }

  /** A name that a row keeps wherever it moves. The first row at a path is named by it, as it is on the server. */
  nameOf(scopePath: string): string {
    const path = canonical(scopePath)
    let name = this.#names.get(path)
    if (name === undefined) {
      const births = this.#births.get(path) ?? 0
      name = births ? `${scopePath}+${births}` : scopePath
      this.#births.set(path, births + 1)
      this.#names.set(path, name)
    }
    return name
  }

  /** Call it before the person's value is written. */
  noteEntry(surface: Surface, path: string, scopePath: string): void {
    if (!this.#entries.has(path))
      this.#entries.set(path, { given: structuredClone(read(surface, path)), row: canonical(scopePath) })
  }

  /** The agent's answer may replace what an action sent, and what was entered beside its button, as for Reset. */
  noteAction(sent: string[], scopePath: string): void {
    const isSent = (path: string): boolean => sent.some((one) => overlaps(one, path))
    for (const [path, { row }] of this.#entries)
      if (isSent(path) || row === canonical(scopePath)) this.#entries.delete(path)
  }

  /** The paths of the secrets that the server removed, and that have not been typed again. */
  missingSecrets(surface: Surface): string[] {
    return [...this.#secrets].filter((path) => isEmpty(read(surface, path)))
  }

  /**
   * The draft that follows a push, which wrote to `written`. It puts the person's entries back in `after`. Only a write
   * to an entry's own path replaces it, and not if that is the first value there, which has merely come late.
   */
  rebase(before: Surface, after: Surface, written: string[]): Draft {
    const move = this.#moves(before, after, written)
    const next = new Draft()
    next.#births = new Map(this.#births)
    for (const [path, name] of this.#names) {
      const to = move(path)
      if (to) next.#names.set(to, name)
    }
    for (const path of this.#secrets) {
      const to = move(path)
      if (to && !written.includes(to)) next.#secrets.add(to)
    }
    for (const [path, entry] of this.#entries) {
      const [to, row] = [move(path), move(entry.row)]
      if (!to || !row) continue
      const isReplaced = written.some((one) => to.startsWith(one))
      const isOwn = (one: string): boolean => one.startsWith(to) && entry.given !== undefined
      if (written.some(isOwn)) continue
      const [given, entered] = [isReplaced ? structuredClone(read(after, to)) : entry.given, read(before, path)]
      if (isReplaced && (sameJson(given, entered) || !write(after, to, entered))) continue
      next.#entries.set(to, { given, row })
    }
    return next
  }

  #moves(before: Surface, after: Surface, written: string[]): Move {
    const asGiven = cloneSurface(before)
    for (const [path, { given }] of this.#entries) write(asGiven, path, given)
    const lists = new Set([...this.#names.keys()].map(parentOf))
    const matches = new Map<string, Map<string, string> | undefined>()
    const entries = [...this.#entries.keys()]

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
      return result && this.#names.has(path) && (read(after, result) ?? null) === null ? undefined : result
    }
    return move
  }
}
