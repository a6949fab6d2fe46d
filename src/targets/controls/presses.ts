// Finds a button's action again in another drawing of its view, such as an email's.
import { type Element, isTag } from 'domhandler'
import { viewControls } from '../../actions/view-controls.ts'
import { closest } from '../../document/parse.ts'
import type { ActionRef, Node } from '../../surface/node.ts'
import { drawingText } from '../text/shown.ts'
import { guessAction } from './guess-action.ts'
import { isInputElement } from './labels.ts'

/** A view's elements in their order, without those of its child components. */
export function ownElements(root: Element, id = root.attribs['data-a2ui-id']): Element[] {
  // A basic view that this one wraps has the same id.
  const isOwn = ({ attribs }: Element): boolean =>
    (attribs['data-a2ui-id'] ?? id) === id && !('data-a2ui-plain' in attribs)
  return [root, ...root.children.filter(isTag).flatMap((child) => (isOwn(child) ? ownElements(child, id) : []))]
}

/** It goes by no style, so that every drawing of a view has the same ones in the same order. */
export const isPressable = (element: Element): boolean =>
  !isInputElement(element) &&
  (/^(a|button)$/.test(element.name) ||
    element.attribs.role === 'button' ||
    (element.name === 'input' && /^(button|submit|reset)$/.test(element.attribs.type ?? '')))

export const labelOfButton = (element: Element): string =>
  element.name === 'input' ? (element.attribs.value ?? '') : drawingText(element)

const places = new WeakMap<Element, number>()

/** What a button sends, in any drawing of the card. `node` is the component whose view it is in. */
export function pressOf(node: Node, button: Element): { node: Node; action?: ActionRef } {
  const presses = viewControls.get(node)?.presses
  if (!presses) return { node, action: guessAction(node, labelOfButton(button), true) }
  const view = !places.has(button) && closest(button, ({ attribs }) => 'data-a2ui-plain' in attribs)
  for (const [index, one] of (view ? ownElements(view) : []).filter(isPressable).entries()) places.set(one, index)
  return presses[places.get(button) ?? -1] ?? { node }
}
