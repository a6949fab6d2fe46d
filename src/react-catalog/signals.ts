// The signals that React views read. A push replaces the surface's data model, so they follow the store instead.
import { batch, type Signal, signal } from '@preact/signals-core'
import { sameJson } from '../shared/json.ts'
import type { Live } from '../view/environment.ts'

export interface Subscription {
  readonly value: unknown
  unsubscribe(): void
}

type Followed = Map<string, { signal: Signal; read(): unknown }>

const stores = new WeakMap<Live, Followed>()

function followedIn(live: Live): Followed {
  const known = stores.get(live)
  if (known) return known
  const followed: Followed = new Map()
  stores.set(live, followed)
  live.subscribe(() =>
    batch(() => {
      for (const { signal, read } of followed.values()) {
        const value = read()
        if (!sameJson(value, signal.peek())) signal.value = value
      }
    }),
  )
  return followed
}

/** In a browser, one key always gives the same signal, and that changes when `read` gives another value. */
export function signalOf(live: Live | undefined, key: unknown[], read: () => unknown): Signal {
  if (!live) return signal(read())
  const [followed, name] = [followedIn(live), JSON.stringify(key)]
  const entry = followed.get(name) ?? { signal: signal(read()), read }
  followed.set(name, entry)
  return entry.signal
}

/** Calls back for each later value, and not for the present one. */
export function subscribeTo(source: Signal, onChange: (value: unknown) => void): Subscription {
  let started = false
  const unsubscribe = source.subscribe((value) => void (started && onChange(value)))
  started = true
  return {
    get value() {
      return source.peek()
    },
    unsubscribe,
  }
}
