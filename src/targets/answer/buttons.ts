// Turns a card's linked buttons into the submit buttons of its form.
import { type Element, isTag } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import type { SealLog } from '../../actions/seal.ts'
import { closest } from '../../document/parse.ts'
import type { Card } from '../../view/card.ts'
import { linkPlainButtons } from '../html/link-buttons.ts'

/** Links are absolute. On the page each becomes its bare token, which works under any origin and mount path. */
export const TOKEN_PREFIX = 'https://answer.invalid/'

/** Opens each Modal that an element is in. */
export function reveal(element: Element): void {
  const modal = closest(element, ({ name, attribs }) => name === 'details' && !('open' in attribs))
  if (!modal) return
  modal.attribs.open = ''
  reveal(modal)
}

/** Among the buttons that stand beside it. One that has other things beside it stays where it is. */
function moveToFront(chosen: Element, others: Element[]): void {
  const isButton = (element: Element): boolean => {
    const [only, ...more] = element.children.filter(isTag)
    return element === chosen || others.includes(element) || Boolean(only && !more.length && isButton(only))
  }
  let own = chosen
  while (own.parent && isTag(own.parent) && isButton(own.parent)) own = own.parent
  const first = own.parent?.children.filter(isTag).find(isButton)
  if (first && first !== own) DomUtils.prepend(first, own)
}

/** Returns whether the link's own button is among them. */
export function makeSubmits(
  root: Element,
  card: Card,
  tokens: SealLog['tokens'],
  link: { id: string; button: string },
): boolean {
  linkPlainButtons(root, card, true)
  const submits: Element[] = []
  let chosen: Element | undefined
  for (const element of DomUtils.findAll(() => true, [root])) {
    const { href, 'data-a2ui-href': linked = href, target: _target, rel: _rel, ...others } = element.attribs
    // A form in a form would end ours early.
    if (element.name === 'form') element.name = 'div'
    if (!linked?.startsWith(TOKEN_PREFIX)) continue
    const token = linked.slice(TOKEN_PREFIX.length)
    const { id, button } = tokens.get(token) ?? {}
    // What opens a Modal must leave the click to its summary.
    if (closest(element, ({ name }) => name === 'summary')) Object.assign(element, { name: 'span', attribs: others })
    else {
      const { name: _name, ...unnamed } = others
      element.attribs = { ...unnamed, type: 'submit', formaction: `./${token}` }
      if (element.name === 'a') element.name = 'button'
      // Another row of a list has an answer of its own.
      if (id !== link.id) continue
      submits.push(element)
      if (button === link.button) chosen ??= element
    }
  }
  if (!chosen) return false
  // The link's own token is the one that was sent, whatever has changed in the catalog since.
  delete chosen.attribs.formaction
  for (const button of submits) {
    const [from, to] =
      button === chosen ? [/a2ui-button-(default|borderless)/, 'primary'] : [/a2ui-button-primary/, 'default']
    if (button.attribs.class) button.attribs.class = button.attribs.class.replace(from, `a2ui-button-${to}`)
  }
  moveToFront(chosen, submits)
  reveal(chosen)
  return true
}
