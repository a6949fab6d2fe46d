// Timers for views on a server. Time jumps from each to the next, so an animation is over at once.

/** A timer this long is no part of drawing: it would count down, or hide a toast. */
const LONG_TIMEOUT = 1_000
/** An interval this long keeps time, or turns a carousel. A shorter one is an animation's. */
const LONG_INTERVAL = 200
const FRAME = 250
/** An animation that outlasts these never ends, as a spinner does not. */
const MOST_FRAMES = 60
const MOST_TICKS = 1_000

interface Timer {
  run(): void
  due: number
  every?: number
  isFrame?: boolean
}

export class Clock {
  now = 0
  readonly #timers = new Map<number, Timer>()
  #lastId = 0
  #frames = 0
  #ticks = 0

  schedule(run: () => void, delay: number | 'frame', repeats = false): number {
    const id = ++this.#lastId
    if (delay === 'frame') {
      if (this.#frames < MOST_FRAMES)
        this.#timers.set(id, { run, due: this.now - (this.now % FRAME) + FRAME, isFrame: true })
    } else if (delay < (repeats ? LONG_INTERVAL : LONG_TIMEOUT))
      this.#timers.set(id, { run, due: this.now + Math.max(0, delay), every: repeats ? Math.max(1, delay) : undefined })
    return id
  }

  cancel(id: number): void {
    this.#timers.delete(id)
  }

  get isBusy(): boolean {
    return this.#timers.size > 0
  }

  /** Moves on to the next timers, and gives them. There are none once all is done, or too much has been. */
  tick(): (() => void)[] {
    if (!this.isBusy || ++this.#ticks > MOST_TICKS) return []
    this.now = [...this.#timers.values()].reduce((soonest, { due }) => Math.min(soonest, due), Infinity)
    const ready = [...this.#timers].filter(([, { due }]) => due === this.now)
    if (ready.some(([, { isFrame }]) => isFrame)) this.#frames++
    return ready.map(([id, timer]) => () => {
      // An earlier one may have cancelled it.
      if (!this.#timers.has(id)) return
      if (timer.every) timer.due += timer.every
      else this.#timers.delete(id)
      timer.run()
    })
  }
}
