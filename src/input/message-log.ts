import { isObject, type JsonObject } from '../shared/json.ts'
import type { Sighting } from './finder.ts'
import { growthOf } from './growth.ts'
import { OPERATION_KEYS, V0_8_KEYS } from './message-schemas.ts'
import { withoutRepeats } from './repeats.ts'

export interface SurfaceChange {
  surfaceId: string
  /** What to apply on top of the earlier changes. Absent if something was withdrawn: then apply `all` afresh. */
  added?: unknown[]
  all(): unknown[]
}

export interface Changes {
  surfaces: SurfaceChange[]
  /** The new messages that change no surface: calls, answers, and what is not valid. */
  others: unknown[]
}

interface Entry extends Sighting {
  /** Absent for a message that changes no surface. */
  surfaceId: string | undefined
  /** The surface that a later message means if it names none. */
  lastId: string
  /** Its components as JSON, unless it was made up. */
  components: string | undefined
  /** The message as it was when it was told. A patch may change it in place afterwards. */
  json?: string
}

function entryOf(sighting: Sighting, lastId = 'default'): Entry {
  const { message, holder, madeFrom, part } = sighting
  const key = isObject(message) && OPERATION_KEYS.find((name) => isObject(message[name]))
  const body = key ? (message[key] as JsonObject) : undefined
  const surfaceId = body && (typeof body.surfaceId === 'string' ? body.surfaceId : lastId)
  const components = madeFrom ? undefined : JSON.stringify(body?.components)
  return { message, holder, madeFrom, part, surfaceId, lastId: surfaceId ?? lastId, components }
}

const messagesOf = (entries: Entry[]): unknown[] => entries.map(({ message }) => message)

/** A message of v0.8 means different things by what follows it, so its surface is always applied afresh. */
const isV0_8 = ({ message }: Entry): boolean => isObject(message) && V0_8_KEYS.some((key) => key in message)

function additions(told: Entry[], now: Entry[], same: number): unknown[] | undefined {
  if (now.length < told.length || (told.length > 0 && now.slice(same).some(isV0_8))) return undefined
  const steps = now.slice(same).map(({ message }, offset) => {
    const before = told[same + offset]?.json
    return before === undefined ? [message] : growthOf(JSON.parse(before), message, offset === 0)
  })
  return steps.includes(undefined) ? undefined : steps.flat()
}

/** Keeps each surface's messages without their repeats, and tells how they have changed since it last told. */
export class MessageLog {
  readonly #entries: Entry[] = []
  readonly #bySurface = new Map<string | undefined, Entry[]>()
  readonly #told = new Map<string | undefined, Entry[]>()
  readonly #touched = new Set<string | undefined>()
  /** How many real messages hold each list of components, and the surfaces that were made up around a bare one. */
  readonly #realLists = new Map<string, number>()
  readonly #bareLists = new Map<string, Set<string | undefined>>()

  /** Takes the messages as they now stand. Those before `from` are as they were. */
  update(from: number, seen: readonly Sighting[]): void {
    for (const entry of this.#entries.splice(from)) {
      this.#bySurface.get(entry.surfaceId)?.pop()
      this.#count(entry, -1)
    }
    for (const sighting of seen.slice(from)) {
      const entry = entryOf(sighting, this.#entries.at(-1)?.lastId)
      const { surfaceId, madeFrom } = entry
      this.#entries.push(entry)
      if (!this.#bySurface.get(surfaceId)?.push(entry)) this.#bySurface.set(surfaceId, [entry])
      if (madeFrom)
        this.#bareLists.set(madeFrom, (this.#bareLists.get(madeFrom) ?? new Set<string | undefined>()).add(surfaceId))
      this.#count(entry, 1)
    }
  }

  /** Every message that counts, in order. */
  all(): Sighting[] {
    const kept = new Set([...this.#bySurface.keys()].flatMap((surfaceId) => this.#kept(surfaceId)))
    return this.#entries.filter((entry) => kept.has(entry))
  }

  changes(): Changes {
    const changes: Changes = { surfaces: [], others: [] }
    for (const surfaceId of this.#touched) {
      const told = this.#told.get(surfaceId) ?? []
      const now = this.#kept(surfaceId)
      for (const entry of now) entry.json ??= JSON.stringify(entry.message)
      this.#told.set(surfaceId, now)
      let same = 0
      while (same < told.length && told[same]?.json === now[same]?.json) same++
      if (same === told.length && same === now.length) continue
      if (surfaceId === undefined) changes.others = messagesOf(now.slice(same))
      else changes.surfaces.push({ surfaceId, added: additions(told, now, same), all: () => messagesOf(now) })
    }
    this.#touched.clear()
    return changes
  }

  /** A tool call's bare components give way to a result that holds the same ones in real messages. */
  #kept(surfaceId: string | undefined): Entry[] {
    const entries = this.#bySurface.get(surfaceId) ?? []
    return withoutRepeats(entries.filter(({ madeFrom }) => !madeFrom || !this.#realLists.get(madeFrom)))
  }

  #count({ surfaceId, components }: Entry, step: 1 | -1): void {
    this.#touched.add(surfaceId)
    if (components === undefined) return
    this.#realLists.set(components, (this.#realLists.get(components) ?? 0) + step)
    if (!this.#realLists.get(components)) this.#realLists.delete(components)
    for (const id of this.#bareLists.get(components) ?? []) this.#touched.add(id)
  }
}
