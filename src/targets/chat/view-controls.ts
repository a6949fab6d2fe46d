// A view's inputs and buttons as chat parts.
import type { Element } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import type { ChatForm } from '../../define/chat-form.ts'
import { quote } from '../../shared/diagnostics.ts'
import { checksOf, failures } from '../../surface/action-inputs.ts'
import type { Node } from '../../surface/node.ts'
import type { ViewInput } from '../controls/inputs.ts'
import { labelOfButton, pressOf } from '../controls/presses.ts'
import { actionFor, asText, viewFields } from './controls.ts'
import { type Place, reportLoss } from './place.ts'

export function inputPart(place: Place, node: Node, { part, field, off }: ViewInput): ChatForm {
  if (field) {
    viewFields.set(part, field)
    return part
  }
  const fix = node.component?.ownWindow
    ? 'Bind its prop to the data, and have its handler pass the entry to that setter as it is.'
    : 'Give the component `chat`.'
  const which = part.label ? `The input ${quote(part.label)}` : 'An input'
  if (!off && !place.card.readOnly)
    reportLoss(place, node, `${which} of ${node.type} is shown as text, since an entry in it cannot come back. ${fix}`)
  return asText(part, false)
}

/** A button that is off for a failed check may be pressed here, since its token is held to the same checks. */
const awaitsChecks = ({ card }: Place, node: Node): boolean =>
  Boolean(node.evalContext && failures(checksOf(node, card.surface), node.evalContext).length)

/** `sent` gains the button's action. */
export function buttonPart(place: Place, node: Node, element: Element, primary: boolean, sent: Set<unknown>): ChatForm {
  const origin = pressOf(node, element)
  const { action } = origin
  const name = (action?.wire.event as { name?: string } | undefined)?.name
  // A card that is pressed as a whole goes by its first heading or paragraph.
  const title = DomUtils.findOne((inner) => /^(p|h[1-6])$/.test(inner.name), element.children)
  const label = element.attribs['aria-label'] || labelOfButton(title ?? element) || name
  if (!label) return undefined
  const isOff = 'disabled' in element.attribs || element.attribs['aria-disabled'] === 'true'
  sent.add(action?.wire)
  if (!isOff || (action && awaitsChecks(place, origin.node)))
    return { type: 'button', label, primary, action: action && actionFor(origin.node, action) }
  if (action && !place.card.readOnly && place.views.get(node)?.inputs.some(({ field }) => field))
    reportLoss(
      place,
      node,
      `The button ${quote(label)} of ${node.type} is disabled, and no entry can enable it here. Give the component \`checks\` in place of that rule.`,
    )
  return { type: 'button', label, action: { inert: true } }
}
