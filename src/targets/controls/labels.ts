// The words that name a view's inputs.
import { type ChildNode, type Element, isTag, isText } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import { closest } from '../../document/parse.ts'
import { displayOf } from '../text/shown.ts'

export interface Label {
  text: string
  /** The elements that show it. */
  elements: Element[]
}

export const isInputElement = ({ name, attribs }: Element): boolean =>
  attribs['aria-hidden'] !== 'true' &&
  (name === 'input'
    ? !/^(button|submit|reset|hidden|image)$/.test(attribs.type ?? '')
    : /^(textarea|select)$/.test(name) || /^(checkbox|switch|radio|combobox|slider)$/.test(attribs.role ?? ''))

function wordsIn(node: ChildNode): string {
  if (!isTag(node)) return isText(node) ? node.data : ''
  if (isInputElement(node) || node.attribs['aria-hidden'] === 'true' || displayOf(node) === 'none') return ' '
  const words = node.children.map(wordsIn).join(/flex|grid/.test(displayOf(node)) ? ' ' : '')
  return displayOf(node) === 'inline' ? words : ` ${words} `
}

/** A label that is tied to nothing names the input after it, or else the box before it. */
function looseLabel(element: Element): Element | undefined {
  const isLoose = (label: Element | null): label is Element =>
    label?.name === 'label' && !label.attribs.for && !DomUtils.existsOne(isInputElement, label.children)
  const isBox = /checkbox|switch|radio/.test(`${element.attribs.type} ${element.attribs.role}`)
  for (let at: Element | null = element; at && !('data-a2ui-id' in at.attribs); at = at.parent as Element | null) {
    const [before, after] = [DomUtils.prevElementSibling(at), DomUtils.nextElementSibling(at)]
    const found = (isBox ? [after, before] : [before]).find(isLoose)
    if (found || before) return found
  }
  return undefined
}

/** Gives the label of an input or a group of them, among a view's own `elements`. */
export function labeller(elements: Element[]): (element: Element) => Label {
  const byId = new Map(elements.map((element) => [element.attribs.id, element]))
  const byTarget = new Map(elements.filter(({ name }) => name === 'label').map((label) => [label.attribs.for, label]))
  return (element) => {
    const { id, title, 'aria-label': spoken, 'aria-labelledby': ids } = element.attribs
    const named = ids?.split(/\s+/).flatMap((one) => byId.get(one) ?? [])
    const label =
      (element.name === 'fieldset' && element.children.filter(isTag).find(({ name }) => name === 'legend')) ||
      (id && byTarget.get(id)) ||
      closest(element, ({ name }) => name === 'label') ||
      looseLabel(element)
    const shown = named?.length ? named : label ? [label] : []
    const own = element.name === 'button' && element.attribs.role !== 'combobox' ? element.children : []
    const text = [...shown, ...own].map(wordsIn).join(' ').replace(/\s+/g, ' ').trim()
    return { text: text || spoken || title || '', elements: shown }
  }
}
