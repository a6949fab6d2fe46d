import type { Call, Conversation } from '../conversation.ts'
import { nameOf, objectOf } from './reader.ts'

const ACTIVITY_PREFIX = 'a2ui-surface-'

/**
 * Withdraws the attempts at a surface that AG-UI's A2UI middleware did not show. The middleware passes every call of its
 * render tool on, and gives its verdict in an activity. That is named after the call, or after an outer call that runs
 * the render tool until an attempt is valid.
 */
export class Attempts {
  readonly #conversation: Conversation
  readonly #contentOf: (activityId: string) => unknown
  readonly #renderTools = new Set(['render_a2ui'])
  /** For each call, the attempts inside it that still stand. A call of the render tool is its own attempt. */
  readonly #attempts = new Map<string, Call[]>()
  #outer = ''

  constructor(conversation: Conversation, contentOf: (activityId: string) => unknown) {
    this.#conversation = conversation
    this.#contentOf = contentOf
  }

  /** `isAnnounced` says that an activity began to build just before the call, which tells a render tool of any name. */
  addCall(id: string, call: Call, isAnnounced = false): void {
    const name = call.name ?? ''
    if (isAnnounced) this.#renderTools.add(name)
    this.#attempts.set(id, [call])
    if (!this.#renderTools.has(name)) this.#outer = id
    else if (this.#outer && !this.#contentOf(ACTIVITY_PREFIX + id)) {
      const attempts = this.#attempts.get(this.#outer) ?? []
      if (attempts[0] === this.#conversation.call(this.#outer)) attempts.shift()
      attempts.push(call)
      this.review(ACTIVITY_PREFIX + this.#outer)
    }
    this.review(ACTIVITY_PREFIX + id)
  }

  /** Applies an activity's verdict. A stored history may have it before or after its calls. */
  review(activityId: string): void {
    const id = activityId.slice(ACTIVITY_PREFIX.length)
    const attempts = this.#attempts.get(id)
    const content = this.#contentOf(activityId)
    if (!activityId.startsWith(ACTIVITY_PREFIX) || !attempts || !content) return
    const { status, error } = objectOf(content)
    const standing = status === 'retrying' || status === 'failed' ? 0 : 1
    for (const call of attempts.splice(0, attempts.length - standing)) this.#conversation.withdrawCall(call)
    if (status === 'failed') this.#conversation.endCall(id, 'failed', nameOf(error) || undefined)
  }

  /** Forgets the calls, which a snapshot is about to tell again. */
  reset(): void {
    this.#attempts.clear()
    this.#outer = ''
  }
}
