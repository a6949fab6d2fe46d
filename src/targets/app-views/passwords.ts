// A React view cannot say which of its props are secret. One that it puts in a password input is.
import type { VNode } from 'preact'
import { batchOf } from '../../settings/needs.ts'
import { type JsonObject, toText } from '../../shared/json.ts'
import { Budget } from '../../shared/limits.ts'
import type { Node } from '../../surface/node.ts'
import { resolve } from '../../surface/resolve.ts'
import { concealedKeys, concealShown } from '../../surface/secrets/conceal.ts'
import type { Card } from '../../view/card.ts'
import type { ViewNeeds } from '../needs.ts'

export class Passwords {
  readonly #shown = new Map<Node, Set<string>>()

  see({ type, props }: VNode, owner: Node | undefined): void {
    const { type: kind, value, defaultValue } = props as JsonObject
    const text = type === 'input' && kind === 'password' && toText(value ?? defaultValue)
    if (text && owner?.component?.plainHtml) this.#shown.set(owner, new Set(this.#shown.get(owner)).add(text))
  }

  /** Removes them from the surface, and resolves the card again. Returns whether it did. */
  conceal(job: ViewNeeds, card: Card): boolean {
    const { surface } = card
    const { regional } = job
    // All of this has been counted and reported once already.
    const batch = batchOf({ ...job, budget: new Budget(job.config.limits) }, () => {})
    const before = surface.secrets.removed.size
    // A transcript's card is a copy, and a snapshot stores the surface itself.
    for (const one of new Set([surface, job.surfaces.get(surface.id) ?? surface]))
      for (const [node, texts] of this.#shown) concealShown(one, node, texts, batch, regional)
    if (surface.secrets.removed.size === before) return false
    card.root = resolve(surface, batch, { regional })
    card.concealed = concealedKeys(surface, card.root)
    return true
  }
}
