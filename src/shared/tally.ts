// Counts work against limits. It is apart from their table, which a page's first touch does not load.
import { A2uiError } from './error.ts'

const WATCHER = Symbol('watcher')
type Watcher<Name> = (name: Name, total: number) => void

/** The same limits, with a watcher that is told each total that is within them. It may throw, to stop the work. */
export const watched = <Limits extends object>(limits: Limits, watcher: Watcher<keyof Limits>): Limits =>
  Object.assign({ [WATCHER]: watcher }, limits)

type Describe<Name extends string> = (limits: Record<Name, number>, name: Name) => string

/** Running totals, checked as they grow. */
export class Tally<Name extends string> {
  readonly limits: Record<Name, number> & { [WATCHER]?: Watcher<Name> }
  readonly #describe: Describe<Name>
  readonly #spent: Partial<Record<Name, number>> = {}

  constructor(limits: Record<Name, number>, describe: Describe<Name>) {
    this.limits = limits
    this.#describe = describe
  }

  spend(name: Name, amount = 1): void {
    const total = (this.#spent[name] ?? 0) + amount
    this.#spent[name] = total
    this.enforce(name, total)
  }

  /** Checks an amount that adds to no total, such as a depth. */
  enforce(name: Name, amount: number): void {
    if (amount > this.limits[name])
      throw new A2uiError(
        413,
        'limit_exceeded',
        `Over ${this.#describe(this.limits, name)}. Send less, or raise the limit.`,
      )
    this.limits[WATCHER]?.(name, amount)
  }
}
