import type { ActionMessage } from '../protocol/actions.ts'
import type { Say } from '../words/say.ts'
import { showUnsent } from './unsent-notice.ts'

/** The time that most systems allow between the two clicks of a double click. */
const DOUBLE_CLICK_MS = 500

/** What the agent is to get: an action, or a call of one of its functions. */
export type SendRequest = { message: ActionMessage; metadata: object } | { call: object }

interface Delivery {
  /** The key of the component that acts. */
  key: string
  /** The same for two requests that ask for the same. */
  identity: string
  deliver(): unknown
}

/** Sends a surface's actions one at a time and in order, and shows that it is busy or has failed. */
export class Sending {
  readonly #root: Element
  readonly #signal: AbortSignal
  readonly #say: Say
  /** The first is under way. */
  readonly #queue: Delivery[] = []
  /** The identities of the last half second. */
  readonly #recent = new Set<string>()
  #failed: Delivery[] = []
  #notice: Element | undefined
  #edits = 0
  #lastClick: MouseEvent | undefined
  #repeatedClick = false

  constructor(root: Element, signal: AbortSignal, say: Say) {
    this.#root = root
    this.#say = say
    this.#signal = signal
    root.addEventListener('click', (event) => this.#noteClick(event as MouseEvent), { capture: true, signal })
    // The queue goes on, since an agent may answer one row by replacing the surface while the next row waits.
    signal.addEventListener('abort', () => {
      this.#keepFailures([])
      root.removeAttribute('aria-busy')
    })
  }

  /** `deliver` returns a promise if the host is still at work. `key` is that of the component that acts. */
  send(key: string, deliver: () => unknown, request: SendRequest): void {
    const identity = this.#identify(request)
    if (this.#repeatedClick || this.#recent.has(identity) || this.#queue.some((one) => one.identity === identity))
      return
    this.#recent.add(identity)
    setTimeout(() => this.#recent.delete(identity), DOUBLE_CLICK_MS)
    this.#enqueue([{ key, identity, deliver }])
  }

  /** What failed holds old values after an edit. */
  noteEdit(): void {
    this.#edits++
    this.#keepFailures([])
  }

  /** What failed may not be tried again once the agent has changed or removed its component. */
  noteChange(isStale: (key: string) => boolean): void {
    this.#keepFailures(this.#failed.filter(({ key }) => !isStale(key)))
  }

  /** An action that takes the whole data model along is a new one after any edit. */
  #identify(request: SendRequest): string {
    if ('call' in request) return JSON.stringify(request.call)
    const { message, metadata } = request
    const action = 'userAction' in message ? message.userAction : message.action
    return JSON.stringify([{ ...action, timestamp: undefined }, Object.keys(metadata).length && this.#edits])
  }

  /**
   * A quick answer may put another button under the second click of a double click. A touch screen also counts taps
   * on neighbouring buttons as repeated, so the button must be where the first click was.
   */
  #noteClick(click: MouseEvent): void {
    const { clientX: x, clientY: y } = this.#lastClick ?? click
    const target = click.target as Element
    const { left, right, top, bottom } = (target.closest('button') ?? target).getBoundingClientRect()
    this.#lastClick = click
    this.#repeatedClick = click.detail > 1 && x >= left && x <= right && y >= top && y <= bottom
    if (this.#repeatedClick) setTimeout(() => (this.#repeatedClick = false))
  }

  #enqueue(deliveries: Delivery[]): void {
    const isIdle = !this.#queue.length
    this.#keepFailures([])
    this.#queue.push(...deliveries)
    if (isIdle) void this.#drain()
  }

  async #drain(): Promise<void> {
    for (let next = this.#queue[0]; next; this.#queue.shift(), next = this.#queue[0]) {
      try {
        const work = next.deliver()
        if (typeof (work as PromiseLike<unknown> | undefined)?.then !== 'function') continue
        if (!this.#signal.aborted) this.#root.setAttribute('aria-busy', 'true')
        await work
      } catch (error) {
        console.warn('An action could not be sent:', error)
        this.#recent.delete(next.identity)
        if (!this.#signal.aborted) this.#showFailure(next)
      }
    }
    if (!this.#signal.aborted) this.#root.removeAttribute('aria-busy')
  }

  /** The error's own text is the host's, and may not be meant for its users. One notice stands for all that failed. */
  #showFailure(delivery: Delivery): void {
    const retry = Object.assign(document.createElement('button'), {
      type: 'button',
      textContent: this.#say('Try again'),
    })
    const focused = this.#root.querySelector<HTMLElement>(':focus')
    retry.onclick = () => {
      focused?.focus()
      if (!this.#repeatedClick) this.#enqueue(this.#failed)
    }
    this.#failed.push(delivery)
    this.#notice?.remove()
    this.#notice = showUnsent(this.#root, this.#say, retry)
  }

  #keepFailures(failed: Delivery[]): void {
    this.#failed = failed
    if (!failed.length) this.#notice?.remove()
  }
}
