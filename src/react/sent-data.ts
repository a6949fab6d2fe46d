import { isObject } from '../shared/json.ts'
import type { RenderedSurface } from '../targets/html/json.ts'
import { child, mergedData } from './changes.ts'

/** What one action took to the agent: these paths of this data, while this render was shown. */
interface Sent {
  surface: RenderedSurface
  data: unknown
  paths: string[]
}

const keysOf = (path: string): string[] =>
  path
    .split('/')
    .filter(Boolean)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'))

/** `into`, with the value that `from` has at these keys. */
function copyAt([key, ...rest]: string[], from: unknown, into: unknown): unknown {
  if (key === undefined) return from
  if (child(from, key) === undefined) return into
  const value = copyAt(rest, child(from, key), child(into, key))
  if (Array.isArray(into)) return into.map((item, index) => (String(index) === key ? value : item))
  return { ...(isObject(into) ? into : {}), [key]: value }
}

/** Knows which of the person's entries have reached the agent. */
export class SentData {
  readonly #actions = new Map<object, Sent>()

  add(message: object, sent: Sent): void {
    this.#actions.set(message, sent)
  }

  /** Runs the host's handler of an action. One that fails has sent nothing. */
  watch(message: object, deliver: () => unknown, onFailure: () => void): unknown {
    const forget = (error: unknown): never => {
      this.#actions.delete(message)
      onFailure()
      throw error
    }
    try {
      const work = deliver()
      return work instanceof Promise ? work.catch(forget) : work
    } catch (error) {
      return forget(error)
    }
  }

  /** A render's data, with the sent values wherever the server has not given another since. */
  over(latest: RenderedSurface): unknown {
    let base: RenderedSurface | undefined
    let record: unknown
    const carriedTo = (next: RenderedSurface): unknown =>
      base ? mergedData(base, next, { now: record, sent: record }) : next.dataModel
    for (const { surface, data, paths } of this.#actions.values()) {
      record = paths.reduce((into, path) => copyAt(keysOf(path), data, into), carriedTo(surface))
      base = surface
    }
    return carriedTo(latest)
  }
}
