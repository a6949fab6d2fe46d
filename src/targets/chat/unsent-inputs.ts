// Once a surface's buttons are known, an input that none of them can send is replaced, or reported.
import type { ChatElement } from '../../define/chat.ts'
import { quote } from '../../shared/diagnostics.ts'
import { asText } from './controls.ts'
import { leavesOf } from './leaves.ts'
import { type Place, reportLoss } from './place.ts'

export function settleInputs(place: Place, elements: ChatElement[]): ChatElement[] {
  const buttons = leavesOf(elements).filter((leaf) => leaf.type === 'button')
  const sent = new Set(buttons.flatMap(({ inputs = [] }) => inputs))
  const page = buttons.find(({ url }) => url && place.answerPages.has(url))
  const { say } = place.job.regional
  const offered = new Set<string>()

  function settle(element: ChatElement): ChatElement {
    if (element.type === 'group') return { ...element, children: element.children.map(settle) }
    if (!('name' in element)) return element
    const { label, source, weight } = element
    const note = (value: string): ChatElement => ({ type: 'facts', facts: [{ label, value }], source, weight })
    const isSecret = element.type === 'field' && element.kind === 'secret'
    // What was typed here would not reach the page, and the person would have to type it again.
    if (page && (isSecret || !sent.has(element.name)))
      return isSecret || (element.type === 'field' && !element.value)
        ? note(say('Asked after you choose “{label}”.', page))
        : { ...asText(element, false), source, weight }
    if (isSecret && place.service === 'slack') {
      const message = 'Slack shows what is typed, so an obscured field is not offered. Ask for secrets on a page.'
      place.job.diagnostics.report('chat_loss', message, source)
      return note(say('This cannot be entered in Slack.'))
    }
    offered.add(element.name)
    return element
  }

  const settled = elements.map(settle)
  // A button with no token has its own warning, and a card with no action has no answer to lose.
  if (!buttons.some(({ token }) => token)) return settled
  for (const [node, { inputs }] of place.views)
    for (const { field, part } of inputs)
      if (field && offered.has(field.name) && !sent.has(field.name))
        reportLoss(
          place,
          node,
          `No button sends the input ${quote(part.label || field.name)} of ${node.type}. Bind ${quote(field.path)} in the context of an action.`,
        )
  return settled
}
