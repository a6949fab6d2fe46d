import { Element } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import { closest, parseMarkup } from '../../document/parse.ts'
import { flatten } from '../../surface/node.ts'
import { buttonAddress } from '../../view/button-address.ts'
import type { Card } from '../../view/card.ts'
import { LINKABLE } from '../../view/read-only.ts'
import { pressOf } from '../controls/presses.ts'
import { isButton } from '../text/shown.ts'

/** Links the buttons of an app's own views, in traced markup. Each stays a button, which the app's CSS expects. */
export function linkPlainButtons(surface: Element, { root, link }: Card, paged: boolean): void {
  const nodes = new Map(flatten(root).map((node) => [node.key, node]))
  const elements = DomUtils.findAll(() => true, [surface])
  for (const button of elements.filter(isButton)) {
    const owner = closest(button, ({ attribs }) => 'data-a2ui-key' in attribs)
    const node = nodes.get(owner?.attribs['data-a2ui-key'] ?? '')
    const isOff = 'disabled' in button.attribs && !(LINKABLE in button.attribs)
    if (!node?.component?.plainHtml || isOff || closest(button, ({ name }) => name === 'a')) continue
    const href = buttonAddress(pressOf(node, button), link)
    // A click on what opens a Modal must reach its summary.
    if (!href || closest(button, ({ name }) => name === 'summary')) continue
    delete button.attribs.disabled
    // A PDF can link any box, once the app's CSS has been applied to it.
    if (paged) button.attribs['data-a2ui-href'] = href
    else {
      const style = 'display:contents;color:inherit'
      const anchor = new Element('a', { href, style, target: '_blank', rel: 'noopener noreferrer' })
      DomUtils.prepend(button, anchor)
      DomUtils.appendChild(anchor, button)
    }
  }
  for (const { attribs } of elements) {
    delete attribs['data-a2ui-key']
    delete attribs[LINKABLE]
  }
}

export function withLinkedButtons(markup: string, card: Card): string {
  const surface = parseMarkup(markup)
  linkPlainButtons(surface, card, false)
  return DomUtils.getOuterHTML(surface, { encodeEntities: 'utf8' })
}
