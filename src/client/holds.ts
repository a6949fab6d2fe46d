// Keeps an action back while `readAction` would refuse it, or while it would send a secret that the page lacks.
import type { JsonObject } from '../shared/json.ts'
import { canonical, checksOf, failures, inputsRead, isInput, overlaps, pathsSent } from '../surface/action-inputs.ts'
import type { EvalContext } from '../surface/evaluate.ts'
import { flatten, type Node } from '../surface/node.ts'
import type { FieldState } from '../view/field-state.ts'
import { uidOf } from '../view/node-view.tsx'
import type { Say } from '../words/say.ts'
import { cargoOf } from './action.ts'
import type { Model } from './model.ts'
import { showUnsent } from './unsent-notice.ts'

const TYPE_AGAIN = 'Enter this again to send. The saved value is hidden'
const NO_FIELD = 'This needs a hidden value that cannot be entered here'

interface Hold {
  reason: string
  node?: Node
}

export class Holds {
  readonly #root: Element
  readonly #idPrefix: string
  readonly #fields = new Map<string, FieldState>()
  #notice: Element | undefined

  constructor(root: Element, idPrefix: string) {
    this.#root = root
    this.#idPrefix = idPrefix
  }

  field(uid: string): FieldState {
    const state = this.#fields.get(uid) ?? {}
    this.#fields.set(uid, state)
    return state
  }

  /** Whether an action may run. If not, its fields say why, and the first of them takes the focus. */
  admit(model: Model, source: Node, wire: JsonObject): boolean {
    this.clearNotice()
    const { say } = model.regional
    const holds = this.#find(model, source, wire, say)
    const states = holds.map(({ node, reason }) => {
      const state = node ? this.#stateOf(node) : {}
      state.touched = true
      state.speaks = true
      if (reason === say(TYPE_AGAIN)) state.demand = reason
      state.redraw?.()
      return state
    })
    const unseen = holds.find((_, index) => !states[index]?.redraw)
    if (unseen) this.#showNotice(unseen, say)
    const first = holds.find((_, index) => states[index]?.redraw)?.node
    // The field is drawn again first, and only then has its failure. An edit that acts leaves the focus where it is.
    if (first && !source.wiring?.onChange) queueMicrotask(() => this.#focus(first))
    return !holds.length
  }

  clearNotice(): void {
    this.#notice?.remove()
  }

  #stateOf(node: Node): FieldState {
    return this.field(uidOf(node, this.#idPrefix))
  }

  #find(model: Model, source: Node, wire: JsonObject, say: Say): Hold[] {
    const { surface, root } = model
    const context = model.evalContextOf(source)
    if (!surface || !root || !context) return []
    const placeOf = (node: Node) => ({ node, id: node.id, scope: node.scope, checks: checksOf(node, surface) })
    const bound = flatten(root).flatMap((node) => {
      const path = model.pathOf(node, 'value')
      return path === undefined ? [] : { ...placeOf(node), path: canonical(path) }
    })
    const inputs = bound.filter(({ node }) => isInput(node))
    const contextOf = ({ scope }: Pick<Node, 'scope'>): EvalContext => ({ ...context, scope })
    const { event, withDataModel } = cargoOf(wire, context)
    const { read } = inputsRead(event, placeOf(source), inputs, contextOf)
    const sent = [...pathsSent(event, context)]
    const isSent = (path: string): boolean => sent.some((one) => overlaps(one, path))
    const secrets = model.draft.missingSecrets(surface).filter((path) => withDataModel || isSent(path))
    const holds = inputs.flatMap((input): Hold[] => {
      const { node, path, checks } = input
      const { touched, refuse } = this.#stateOf(node)
      const reason =
        (secrets.includes(path) && say(TYPE_AGAIN)) ||
        (touched && (read.has(input) || withDataModel) && refuse?.(node.props.value)) ||
        (read.has(input) && failures(checks, contextOf(input))[0])
      return reason ? [{ node, reason }] : []
    })
    for (const secret of secrets.filter((path) => !inputs.some((input) => input.path === path))) {
      const node = bound.find(({ path }) => path === secret)?.node
      // The data model goes without a secret that has no field, or no action could ever be sent.
      if (node || isSent(secret)) holds.push({ node, reason: say(node ? TYPE_AGAIN : NO_FIELD) })
    }
    return holds
  }

  #focus(node: Node): void {
    const failure = this.#root.querySelector(`[id="${uidOf(node, this.#idPrefix)}-failure"]`)
    failure?.parentElement?.querySelector<HTMLElement>('input, textarea')?.focus()
  }

  /** For a field that cannot speak for itself: it is in another tab or a closed Modal, or has a view of the app's. */
  #showNotice({ node, reason }: Hold, say: Say): void {
    const label = node?.props.label
    this.#notice = showUnsent(
      this.#root,
      say,
      typeof label === 'string' && label ? ` ${label}: ${reason}` : ` ${reason}`,
    )
  }
}
