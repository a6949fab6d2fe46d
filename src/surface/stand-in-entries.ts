// Gives each field that a component describes inside its props a place in the data, and its action a way to send it.
import { bindingPath } from '../protocol/versions.ts'
import { isObject, type JsonObject, own, segment } from '../shared/json.ts'
import { canonical, failures, pathsSent } from './action-inputs.ts'
import { type EvalContext, evaluate } from './evaluate.ts'
import { ActionRef, type Node, type Write } from './node.ts'
import { absolutePath, literalKey, readData } from './surface.ts'

export interface DescribedField {
  name: string
  /** Each is a list of keys that leads from the component's props to where its value may be bound, best first. */
  places: string[][]
  /** The path that the field names for its value. */
  path?: string
  /** What it shows until something is entered. */
  initial: unknown
  required: boolean
  secret: boolean
}

export interface Entry {
  value: unknown
  failures: string[]
  write: Write
}

const contextIn = ({ wire: { event } }: ActionRef): JsonObject =>
  isObject(event) && isObject(event.context) ? event.context : {}

/** The fields of one form, and the actions that send them. */
export class Entries {
  readonly #owner: Node
  readonly #context: EvalContext
  readonly #senders: ActionRef[]
  readonly #bindings = new Map<string, { path: string; binding: JsonObject; isPrefilled: boolean }>()
  readonly #repeats = new Map<string, number>()

  constructor(owner: Node, context: EvalContext, actions: ActionRef[]) {
    this.#owner = owner
    this.#context = { ...context, report() {} }
    this.#senders = actions.filter(({ wire }) => isObject(wire.event))
  }

  /** Undefined if what is entered could reach nobody: the field is bound to nothing, and no action sends an event. */
  add({ name: wanted, places, path: named, initial, required, secret }: DescribedField): Entry | undefined {
    const context = this.#context
    const { dialect, secrets } = context.surface
    const stated =
      named ??
      places.map((keys) => this.#pathAt(keys)).find(Boolean) ??
      this.#senders.map((action) => bindingPath(own(contextIn(action), wanted), dialect)).find(Boolean)
    if (stated === undefined && !this.#senders.length) return undefined
    const name = this.#freeName(wanted, stated)
    const path = absolutePath(stated ?? `/${segment(`a2ui:${this.#owner.key}:${name}`)}`, context.scope.path)
    const binding = { [dialect.path]: path, '@initial': initial }
    // A first value that is not in the data would be missed by an action that sends only the data.
    const hasInitial = [initial ?? []].flat().some((one) => one !== '' && one !== false)
    const isPrefilled = hasInitial && readData(context.surface, path) === undefined
    this.#bindings.set(name, { path, binding, isPrefilled })
    // A blank in place of a password that was removed could wipe the one that the agent has.
    const mustFill = required || (secret && secrets.removed.has(literalKey(this.#owner.id)))
    const filled = typeof initial === 'boolean' ? binding : { [dialect.call]: 'required', args: { value: binding } }
    const checks = mustFill ? [{ condition: filled, message: context.regional.say('This field is required.') }] : []
    return {
      value: evaluate(binding, {}, context),
      failures: failures(checks, context),
      write: { prop: name, binding, checks, name },
    }
  }

  /** The action with each field that it does not send already in its context, under the field's name. */
  sending(action: ActionRef): ActionRef {
    if (!this.#senders.includes(action)) return action
    const event = action.wire.event as JsonObject
    const sent = pathsSent(event, this.#context)
    const isSent = (path: string): boolean =>
      [...path.matchAll(/\//g)].some(({ index }) => sent.has(path.slice(0, index + 1)))
    const added = [...this.#bindings]
      .filter(([, { path, isPrefilled }]) => isPrefilled || !isSent(canonical(path)))
      .map(([name, { binding }]) => [name, binding])
    const context = { ...contextIn(action), ...Object.fromEntries(added) }
    return new ActionRef({ ...action.wire, event: { ...event, context } }, action.inert)
  }

  /** A name that no other field has, and under which no action sends anything else. */
  #freeName(wanted: string, path: string | undefined): string {
    const { surface, scope } = this.#context
    const spelt = (one: string | undefined): string | undefined => one && canonical(absolutePath(one, scope.path))
    const holdsOther = (given: unknown): boolean =>
      given !== undefined && (!path || spelt(bindingPath(given, surface.dialect)) !== spelt(path))
    let name = wanted
    while (this.#bindings.has(name) || this.#senders.some((action) => holdsOther(own(contextIn(action), name)))) {
      const count = (this.#repeats.get(wanted) ?? 1) + 1
      this.#repeats.set(wanted, count)
      name = `${wanted}_${count}`
    }
    return name
  }

  /** The path of the data that these keys lead to, if a binding lies on their way. */
  #pathAt(keys: string[]): string | undefined {
    const { surface, scope } = this.#context
    let wire: unknown = surface.components.get(this.#owner.id)?.wire
    for (const [index, key] of keys.entries()) {
      wire = own(wire as JsonObject | undefined, key)
      // A field with a `path` of its own is a record, unlike a binding at the end of the way.
      const isAlone = index === keys.length - 1 || Object.keys(wire ?? {}).length === 1
      const path = isAlone ? bindingPath(wire, surface.dialect) : undefined
      if (path !== undefined) return [absolutePath(path, scope.path), ...keys.slice(index + 1).map(segment)].join('/')
    }
    return undefined
  }
}
