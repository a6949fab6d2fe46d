// A form marks each empty input, with words that are true wherever it goes. Only the email knows if more can be promised.
import { type Element, Text } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import { fieldOf } from '../../actions/fields.ts'
import { viewControls } from '../../actions/view-controls.ts'
import { actionsOf, flatten, type Node } from '../../surface/node.ts'
import type { Card } from '../../view/card.ts'
import type { Say } from '../../words/say.ts'

function leadsToPage({ link }: Card, node: Node): boolean {
  const pressed = viewControls.get(node)?.presses.flatMap((press) => press?.action ?? []) ?? []
  return [...actionsOf(node), ...pressed].some(
    (action) => !action.inert && !action.href && /^https?:/.test(link?.({ node, action }) ?? ''),
  )
}

/** The inputs whose entries a button of the card can send. */
function askedKeys(card: Card): Set<string> {
  const nodes = flatten(card.root)
  const isSent = (node: Node): unknown => viewControls.get(node)?.fields.length ?? fieldOf(node, card.surface)
  return new Set(nodes.some((node) => leadsToPage(card, node)) ? nodes.filter(isSent).map(({ key }) => key) : [])
}

/** Words the note of each empty input under `root`. Returns whether any of them is asked. */
export function markAsked(card: Card, root: Element, say: Say): boolean {
  const notes = DomUtils.findAll(({ attribs }) => 'data-a2ui-unfilled' in attribs, [root])
  const keys = notes.length ? askedKeys(card) : undefined
  const asked = notes.filter(({ attribs }) => keys?.has(attribs['data-a2ui-unfilled'] as string))
  for (const note of asked) {
    note.children = []
    DomUtils.appendChild(note, new Text(say('Asked on the answer page')))
  }
  for (const note of notes) if (!note.children.length) DomUtils.removeElement(note)
  return asked.length > 0
}
