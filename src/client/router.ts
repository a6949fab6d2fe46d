import { OPERATION_KEYS, V0_8_KEYS } from '../input/message-schemas.ts'
import { isObject } from '../shared/json.ts'
import { enforce, type Limits } from '../shared/limits.ts'
import type { Model } from './model.ts'

interface Routes {
  bySurface: Map<string, unknown[]>
  /** Calls and answers that belong to no surface on screen. */
  rest: unknown[]
}

/** Sorts the messages of a mounted store by surface. */
export class Router {
  readonly #limits: Limits
  /** v0.8 draws nothing before `beginRendering`, which names the root. */
  readonly #held = new Map<string, unknown[]>()
  #lastId = 'default'

  constructor(limits: Limits) {
    this.#limits = limits
  }

  route(messages: unknown[], mounted: ReadonlyMap<string, { model: Model }>, restarted: string[] = []): Routes {
    for (const id of restarted) this.#held.delete(id)
    enforce(this.#limits, 'messages', messages.length + [...this.#held.values()].flat().length)
    const bySurface = new Map(restarted.filter((id) => mounted.has(id)).map((id): [string, unknown[]] => [id, []]))
    const rest: unknown[] = []
    const isKnown = (id: string): boolean => mounted.has(id) || bySurface.has(id)
    const add = (id: string, message: unknown): void => {
      bySurface.set(id, [...(bySurface.get(id) ?? this.#held.get(id) ?? []), message])
      this.#held.delete(id)
      // A batch may delete each surface that there is, and create as many.
      enforce(this.#limits, 'surfaces', bySurface.size / 2)
    }
    for (const message of messages) {
      const fields = isObject(message) ? message : {}
      const { callRendererFunction: call, agentFunctionResponse: answer } = fields
      if (isObject(call) || isObject(answer)) {
        const id = isObject(answer)
          ? [...mounted].find(([, { model }]) => model.calls.awaits(answer))?.[0]
          : isObject(call) && call.surfaceId
        if (typeof id === 'string' && isKnown(id)) add(id, message)
        else rest.push(message)
        continue
      }
      const key = OPERATION_KEYS.find((name) => isObject(fields[name])) ?? ''
      const body = fields[key]
      const id = isObject(body) && typeof body.surfaceId === 'string' ? body.surfaceId : this.#lastId
      this.#lastId = id
      if (V0_8_KEYS.includes(key) && key !== 'beginRendering' && !isKnown(id))
        this.#held.set(id, [...(this.#held.get(id) ?? []), structuredClone(message)])
      else add(id, message)
    }
    return { bySurface, rest }
  }
}
