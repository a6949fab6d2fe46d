/** Keeps values of very different sizes. Once their weights pass a total, it forgets them all and starts again. */
export class Recent<Value> {
  readonly #entries = new Map<string, Value>()
  readonly #most: number
  readonly #weigh: (value: Value) => number
  #weight = 0

  constructor(most: number, weigh: (value: Value) => number) {
    this.#most = most
    this.#weigh = weigh
  }

  ensure(key: string, create: () => Value): Value {
    const known = this.#entries.get(key)
    if (known) return known
    const value = create()
    if (this.#weight > this.#most) {
      this.#entries.clear()
      this.#weight = 0
    }
    this.#entries.set(key, value)
    // A long key takes memory too, even if little was made of it.
    this.#weight += 1 + Math.max(this.#weigh(value), key.length / 100)
    return value
  }
}
