// Which action each button of a view sends.
import type { Element } from 'domhandler'
import type { Field } from '../../actions/fields.ts'
import { type Press, preparations } from '../../actions/view-controls.ts'
import { closest } from '../../document/parse.ts'
import { isActionAllowed } from '../../protocol/actions.ts'
import type { ResolvedConfig } from '../../settings/config.ts'
import { isObject } from '../../shared/json.ts'
import { canonical, overlaps } from '../../surface/action-inputs.ts'
import { ActionRef, actionsOf, type Node } from '../../surface/node.ts'
import { guessAction } from './guess-action.ts'
import type { Page } from './page.ts'
import { isPressable, labelOfButton } from './presses.ts'
import { fire, type Outcome, type Rehearse } from './rehearse.ts'

function click(page: Page, element: Element): unknown[] {
  const submits = (element.attribs.type ?? (element.name === 'button' && 'submit')) === 'submit'
  const form = submits && closest(element, ({ name }) => name === 'form')
  return [...fire(page, element, 'click'), ...(form ? fire(page, form, 'submit') : [])]
}

export interface ButtonSetting {
  page: Page
  rehearse: Rehearse
  /** Those of all the card's views. */
  fields: Field[]
  allowed: ResolvedConfig['actions']
}

function sentBy(
  { sent: [first, ...more], changes }: Outcome,
  { fields, allowed }: ButtonSetting,
): Omit<Press, 'label'> | undefined {
  // What a handler writes over an entry may be made from that entry, which is not known yet.
  const rewrites = changes.some((one) => fields.some(({ path }) => overlaps(canonical(path), canonical(one.path))))
  if (!first || more.length || rewrites) return undefined
  const { node, action } = first
  const { event, functionCall } = action.wire
  // A view may hand the action of a prop to `dispatch`.
  const given = actionsOf(node).find(({ wire }) => wire.event === event && wire.functionCall === functionCall)
  if (given && !changes.length) return { node, action: given }
  const inert = given?.inert ?? (isObject(event) && !isActionAllowed(event.name, allowed))
  const prepared = new ActionRef(given?.wire ?? JSON.parse(JSON.stringify(action.wire)), inert, given?.href)
  preparations.set(prepared, changes)
  return { node, action: prepared }
}

/** Rehearses a click on each of a view's buttons. */
export function readButtons(setting: ButtonSetting, node: Node, elements: Element[]): (Press | undefined)[] {
  const buttons = elements.filter(isPressable)
  const outcomes = buttons.map((button) => setting.rehearse(() => click(setting.page, button)))
  const heard = new Set(outcomes.flatMap(({ sent }) => sent.map(({ action }) => action.wire.event)))
  const unfinished = outcomes.filter((outcome) => outcome.unfinished && !outcome.sent.length)
  return outcomes.map((outcome, index) => {
    const label = labelOfButton(buttons[index] as Element)
    const sent = sentBy(outcome, setting)
    if (outcome.sent.length) return sent && { ...sent, label }
    // It may send later, as after a question. Its label must then say what, unless it alone was cut short.
    const action = guessAction(node, label, outcome.unfinished && unfinished.length === 1)
    return action && !heard.has(action.wire.event) && !outcome.changes.length ? { node, action, label } : undefined
  })
}
