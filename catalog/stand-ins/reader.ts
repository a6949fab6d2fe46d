import { type JsonObject, own, plainName, type Schema } from '../../src/view/index.ts'
import { isDoubtful, isLook, isSetting, isThing } from './settings.ts'
import { type As, asAction, asNodes, isEmpty } from './values.ts'

/**
 * Reads props by their usual names, and remembers which are still unread, so that no guess loses content unnoticed.
 * Names are given as one string, best first, in lower case with no separators. `*label` matches any name that ends so.
 */
export class Reader {
  /** The props with content that was read and cannot be drawn. */
  readonly omitted: string[] = []
  /** What had to be assumed, as sentences for the warning. */
  readonly notes: Set<string> = new Set()
  readonly #props: JsonObject
  readonly #schema: Schema | undefined
  /** Each unread prop's plain name, by its own. */
  readonly #unread: Map<string, string>
  readonly #isThing: boolean

  constructor(props: JsonObject, schema?: Schema) {
    this.#props = props
    this.#schema = schema
    this.#isThing = isThing(Object.keys(props))
    this.#unread = new Map(Object.keys(props).map((prop) => [prop, plainName(prop.slice(-60))]))
  }

  /** The first unread prop of these names that passes the test, even one whose data has not arrived. */
  find(names: string, test: (value: unknown) => unknown = () => true): string | undefined {
    for (const name of names.split(' ')) {
      for (const [prop, plain] of this.#unread) {
        const matches = name.startsWith('*') ? plain.endsWith(name.slice(1)) : plain === name
        if (matches && test(this.#props[prop]) !== undefined) return prop
      }
    }
    return undefined
  }

  /** Marks a prop as read, and gives its value. */
  use(prop: string | undefined): unknown {
    if (prop === undefined) return undefined
    this.#unread.delete(prop)
    return this.#props[prop]
  }

  take<Value>(names: string, as: As<Value>): Value | undefined {
    const prop = this.find(names, as)
    return prop === undefined ? undefined : as(this.use(prop))
  }

  /** Like `take`, but leaves the prop unread. */
  peek<Value>(names: string, as: As<Value>): Value | undefined {
    const prop = this.find(names, as)
    return prop === undefined ? undefined : as(this.#props[prop])
  }

  isRead(prop: string): boolean {
    return !this.#unread.has(prop)
  }

  /** Whether a prop of these names was sent, but is empty, as it is until its data arrives. */
  awaits(names: string): boolean {
    return this.find(names, (value) => isEmpty(value) || undefined) !== undefined
  }

  /** Gives up on a prop, so that the warning names it. */
  omit(prop: string): void {
    this.use(prop)
    this.omitted.push(prop)
  }

  /** Passes over the colour and the diameter of a figure or a control, and names them. A real thing keeps both. */
  skipLooks(): string[] {
    const looks = this.#isThing ? [] : [...this.#unread.keys()].filter((prop) => isLook(prop, this.#props[prop]))
    for (const prop of looks) this.use(prop)
    return looks
  }

  /** The unread props that a reader would miss. */
  rest(): [prop: string, value: unknown][] {
    return [...this.#unread.keys()]
      .map((prop): [string, unknown] => [prop, this.#props[prop]])
      .filter(([prop, value]) => !isEmpty(value) && !this.#isSetting(prop, value))
  }

  /** The unread props that are taken for settings, though on some cards they are content. */
  doubtful(): string[] {
    return [...this.#unread.keys()].filter(
      (prop) => isDoubtful(prop) && !isEmpty(this.#props[prop]) && this.#isSetting(prop, this.#props[prop]),
    )
  }

  #isSetting(prop: string, value: unknown): boolean {
    return !holdsParts(value) && isSetting(prop, value, own(this.#schema?.properties, prop), this.#isThing)
  }
}

/** Children and actions are never settings, whatever their prop is called. */
const holdsParts = (value: unknown): boolean => (asNodes(value) ?? asAction(value)) !== undefined

/** Reads each record with a reader of its own. Undefined if any of them does not fit, or has content left over. */
export function readEach<Item>(
  records: JsonObject[] | undefined,
  read: (record: Reader) => Item | undefined,
): Item[] | undefined {
  const items: Item[] = []
  for (const record of records ?? []) {
    const reader = new Reader(record)
    const item = read(reader)
    if (item === undefined || reader.rest().length) return undefined
    items.push(item)
  }
  return records && items
}
