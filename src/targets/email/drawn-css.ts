import { type Element, isTag } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import type { Declaration } from '../../css/parse.ts'
import { movedFill } from '../../document/bars.ts'
import { closest } from '../../document/parse.ts'
import type { Medium } from '../../document/undrawn.ts'
import { isHidden } from '../text/shown.ts'
import { SOLVED_BY_LAYOUT, suitsMail } from './inline.ts'
import { needsPicture } from './translate/parts.ts'
import { pixels, styleOf } from './translate/style.ts'

/** What the translation into tables carries out, or has no need of, since a table grows with its content. */
const TRANSLATED =
  /^(display|position|z-index|(min-|max-)?(width|height)|flex(-.*)?|grid-.*|(row-|column-)?gap|(align|justify|place)-.*|overflow(-[xy])?|text-(overflow|wrap)|border-(collapse|spacing)|visibility|(-webkit-)?appearance|field-sizing|object-fit|field-sizing)$/

/** These cost a mail nothing: it has no flex items, and each client sizes boxes and chooses a font in its own way. */
const BESIDE_THE_POINT =
  /^(box-sizing|min-width|(align|justify)-self|flex(-grow|-shrink|-basis)?|font-(feature|variation)-settings|font-variant-ligatures|tab-size|(page-)?break-.*)$/

const isTranslated = (element: Element): boolean =>
  'data-a2ui-region' in (closest(element, ({ attribs }) => 'data-a2ui-id' in attribs)?.attribs ?? {})

function isLaidOut([name, value]: Declaration, element: Element): boolean {
  if (name.startsWith('transform')) return movedFill(element) !== undefined
  // A picture keeps its own shape.
  if (name === 'aspect-ratio') return pixels(styleOf(element).height) > 0 || DomUtils.existsOne(needsPicture, [element])
  if (name === 'caption-side') return !element.children.some((child) => isTag(child) && child.name === 'caption')
  return (
    TRANSLATED.test(name) && !(/(width|height)$/.test(name) && SOLVED_BY_LAYOUT.test(value.replace('-content', '')))
  )
}

export const emailMedium: Medium = {
  name: 'an email',
  draws: (declaration, element) =>
    suitsMail(declaration) ||
    BESIDE_THE_POINT.test(declaration[0]) ||
    (isTranslated(element) &&
      (isLaidOut(declaration, element) || Boolean(closest(element, (one) => isHidden(one) || needsPicture(one))))),
}
