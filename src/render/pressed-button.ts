import type { ActionNote } from '../input/notes.ts'
import { isObject } from '../shared/json.ts'
import { isInput } from '../surface/action-inputs.ts'
import { flatten, mapProps, type Node } from '../surface/node.ts'
import type { Card } from '../view/card.ts'
import { nodeText } from '../view/text.ts'
import type { Job } from './job.ts'

function eventNames({ props }: Node): unknown[] {
  const names: unknown[] = []
  mapProps(
    props,
    () => {},
    ({ wire: { event } }) => names.push(isObject(event) && event.name),
  )
  return names
}

/** The words on the button that sent an action. Nothing if several may have, as in a list whose rows' labels differ. */
export function pressedLabel({ regional, budget }: Job, card: Card, action: ActionNote): string | undefined {
  const nodes = flatten(card.root)
  budget.spend('textLength', nodes.length)
  const senders = nodes.filter((node) => eventNames(node).includes(action.name))
  const named = senders.filter(({ id }) => id === action.sourceComponentId)
  const environment = { regional, open: [], concealed: card.concealed, expanded: false, onViewError() {} }

  function labelOf(node: Node): string | undefined {
    // The text of a field, or of a component with several actions or lines, does not say what was chosen.
    if (node.kind !== 'component' || isInput(node) || eventNames(node).length > 1) return undefined
    const text = nodeText(node, environment)
    budget.spend('textLength', text.length / 8)
    return text.includes('\n') ? undefined : text.replace(/^\[(.*)\]$/, '$1') || node.accessibility?.label
  }

  const [label, ...others] = new Set((named.length ? named : senders).map(labelOf))
  return others.length ? undefined : label
}
