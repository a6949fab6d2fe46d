// What the inputs of a translated view show.
import { type ChildNode, type Element, Text } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import type { Style } from '../../../css/compute.ts'
import { closest } from '../../../document/parse.ts'
import type { Say } from '../../../words/say.ts'
import { controlText, showsPlaceholder } from '../../text/shown.ts'
import { make, spacing, styleOf } from './style.ts'

const GREY = '#757575'
const NOT_TYPED = /^(button|submit|reset|image|checkbox|radio|range|color)$/

/** What a field shows. A placeholder has the colour that the app's CSS gives it, or else a browser's grey. */
export function fieldContent(element: Element, text: string): ChildNode[] {
  const lines = text.split('\n').flatMap((line, index) => [...(index ? [make('br', {}, {})] : []), new Text(line)])
  const color = element.attribs['data-placeholder-color'] ?? GREY
  return showsPlaceholder(element) ? [make('span', {}, { color }, lines)] : lines
}

/** A field with nothing typed in it, or a list with nothing chosen. */
export function isUnfilled(element: Element): boolean {
  const { name, attribs } = element
  if (name === 'input') return !attribs.value && !NOT_TYPED.test(attribs.type ?? '')
  if (name === 'textarea') return !attribs.value && !DomUtils.textContent(element)
  if (name !== 'select') return attribs.role === 'combobox' && 'data-placeholder' in attribs
  const options = DomUtils.getElementsByTagName('option', element)
  return (options.find((option) => 'selected' in option.attribs) ?? options[0])?.attribs.value === ''
}

/** An empty box would invite a click that does nothing, so it gives way to words. Its placeholder may be its only label. */
export function unfilledField(element: Element, key: string, text: Style, muted: string, say: Say): Element {
  const hint = controlText(element) ?? DomUtils.textContent(element).trim()
  const isOff = 'readonly' in element.attribs || closest(element, ({ attribs }) => 'disabled' in attribs)
  const note = make(
    'div',
    { 'data-a2ui-unfilled': !isOff && key },
    { color: muted, 'font-size': '13px', 'font-style': 'italic' },
    [say('Not filled in')],
  )
  const margin = spacing(styleOf(element), 'margin')
  return make('div', {}, { ...text, margin }, [...(hint ? fieldContent(element, hint) : []), note])
}
