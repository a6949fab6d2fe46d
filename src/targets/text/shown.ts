// What an element of a document shows to a reader.
import { type Element, isTag, isText } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import { styleOf } from '../../document/styles.ts'
import { plainPercent } from '../../shared/rounding.ts'

const BLOCK =
  /^(div|p|h[1-6]|[uod]l|li|d[td]|section|article|aside|header|footer|main|nav|figure|figcaption|blockquote|pre|hr|table|caption|tr|form|fieldset|legend|details|summary|address)$/

export const displayOf = (element: Element): string =>
  styleOf(element).display ?? (BLOCK.test(element.name) ? 'block' : 'inline')

export function isHidden(element: Element): boolean {
  const { name, attribs, parent } = element
  const style = styleOf(element)
  const isClosed = parent && isTag(parent) && parent.name === 'details' && !('open' in parent.attribs)
  return (
    /^(style|script|template|noscript|link|meta|datalist|defs)$/.test(name) ||
    'hidden' in attribs ||
    attribs.type === 'hidden' ||
    (name === 'dialog' && !('open' in attribs)) ||
    Boolean(isClosed && name !== 'summary') ||
    style.display === 'none' ||
    /hidden|collapse/.test(style.visibility ?? '') ||
    style.opacity === '0' ||
    (style.overflow === 'hidden' && [style.height, style['max-height']].some((size) => /^(0|0px)$/.test(size ?? ''))) ||
    // Text for screen readers only.
    (style.position === 'absolute' && style.width === '1px' && style.height === '1px')
  )
}

/** A check box, a switch or a radio button that is drawn with CSS, as Radix's are. One with words is a button. */
export const isToggle = (element: Element): boolean =>
  /^(checkbox|switch|radio)$/.test(element.attribs.role ?? '') &&
  element.name !== 'input' &&
  !DomUtils.textContent(element).trim()

export function isButton(element: Element): boolean {
  const { name, attribs } = element
  if (name === 'input') return /^(button|submit|reset)$/.test(attribs.type ?? '')
  return name === 'button' && attribs.role !== 'combobox' && !isToggle(element)
}

export const showsPlaceholder = (element: Element): boolean =>
  Boolean(element.attribs.placeholder) && !element.attribs.value && !DomUtils.textContent(element)

export function listMarker(item: Element): string {
  const list = item.parent as Element
  if ([item, list].some((element) => styleOf(element)['list-style-type'] === 'none')) return ''
  if (list.name !== 'ol') return '- '
  return `${list.children.filter(isTag).indexOf(item) + Number(list.attribs.start ?? 1)}. `
}

/** What a control shows. Nothing, for any other element. */
export function controlText(element: Element): string | undefined {
  const { name, attribs } = element
  const { type = '', value = '', placeholder = '' } = attribs
  if (name === 'textarea') return DomUtils.textContent(element) || value || placeholder
  if (name === 'progress' || name === 'meter') return plainPercent((100 * Number(value)) / (Number(attribs.max) || 1))
  if (name === 'select') {
    const options = DomUtils.getElementsByTagName('option', element)
    const chosen = options.filter((option) => 'selected' in option.attribs)
    return (chosen.length ? chosen : options.slice(0, 1)).map(DomUtils.textContent).join(', ')
  }
  if (isToggle(element)) return attribs['aria-checked'] === 'true' ? '☑' : '☐'
  if (name !== 'input') return undefined
  if (type === 'checkbox' || type === 'radio') return 'checked' in attribs ? '☑' : '☐'
  return (type === 'password' && value ? '••••••••' : value) || placeholder
}

/** The words that stand for a drawing: its label or, without one, the text in it. */
export function drawingText(element: Element): string {
  const { attribs, children } = element
  if (attribs['aria-hidden'] === 'true' || isHidden(element)) return ''
  const words = children.map((child) => (isText(child) ? child.data : isTag(child) ? drawingText(child) : ''))
  return (attribs['aria-label'] ?? attribs.alt ?? attribs.title ?? words.join(' ')).replace(/\s+/g, ' ').trim()
}
