/** Runs a few pieces of work at once, and makes the rest wait in order. */
export class WorkQueue {
  #free: number
  readonly #waiting = new Set<() => void>()

  constructor(atOnce: number) {
    this.#free = atOnce
  }

  /** If `signal` aborts before its turn, the work gives up its place and never starts. */
  async run<Result>(work: () => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    signal?.throwIfAborted()
    if (this.#free > 0) this.#free--
    else
      await new Promise<void>((start, reject) => {
        this.#waiting.add(start)
        signal?.addEventListener('abort', () => this.#waiting.delete(start) && reject(signal.reason), { once: true })
      })
    try {
      return await work()
    } finally {
      const [next] = this.#waiting
      if (next) {
        this.#waiting.delete(next)
        next()
      } else this.#free++
    }
  }
}
