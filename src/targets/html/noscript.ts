// What a page that hydrates shows to a reader who has scripts off.

import { Budget } from '../../shared/limits.ts'
import { flatten } from '../../surface/node.ts'
import type { Card } from '../../view/card.ts'
import type { PageNeeds } from '../needs.ts'
import { linkedMarkup } from './markup.tsx'
import { withoutScript } from './scriptless.ts'

const COMPONENT = /data-a2ui-id="[^"]*"/g
const COMPONENT_OR_TEXT = /data-a2ui-id="[^"]*"|>[^<]+/g

/** With scripts off, each copy takes the place of its surface. With scripts on, a browser reads neither as markup. */
export const NOSCRIPT_CSS =
  '.a2ui-page>noscript{display:block}.a2ui-page>.a2ui-surface:has(+noscript,+script+noscript){display:none}'

/**
 * Returns a function that draws a surface as a page with no script would, in a `noscript` element. It draws
 * nothing if `live`, the surface's own markup, hides nothing behind a tab or a Modal.
 */
export function noscriptCopies(given: PageNeeds): (card: Card, live: string, idPrefix: string) => Promise<string> {
  // A page that fits the limits must not be refused for being drawn twice.
  const job = { ...given, budget: new Budget(given.config.limits) }
  return async (card, live, idPrefix) => {
    if ((live.match(COMPONENT)?.length ?? 0) >= flatten(card.root).length) return ''
    const [scriptless = card] = (await withoutScript({ ...job, cards: [card] })).cards
    const copy = await linkedMarkup(job, scriptless, { target: 'html', idPrefix: `${idPrefix}-noscript` })
    const shown = new Set(live.match(COMPONENT_OR_TEXT))
    if (copy.match(COMPONENT_OR_TEXT)?.every((piece) => shown.has(piece)) ?? true) return ''
    // A view's own noscript element would end ours.
    return `<noscript>${copy.replace(/(?<=<\/?)noscript/gi, 'div')}</noscript>`
  }
}
