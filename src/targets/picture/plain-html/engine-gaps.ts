// CSS that neither engine reads as a browser does.
import { clip } from '../../../shared/diagnostics.ts'
import { kebabCase } from '../../../shared/strings.ts'
import type { Place, Style } from './element.ts'

/** Values that change nothing, so that dropping them needs no warning. */
const NEUTRAL = /^(none|normal|auto|initial|inherit|unset|horizontal-tb|mixed|1|100%)$/

const ONE_WORD_DISPLAYS: Record<string, string> = {
  'inline flow-root': 'inline-block',
  'inline flex': 'inline-flex',
  'inline grid': 'inline-grid',
  'block flow': 'block',
  'block flex': 'flex',
  'block grid': 'grid',
}

/** Takes out the declarations that an engine cannot draw, and warns of those that would have shown. */
export function dropUndrawn(style: Style, place: Place, isUndrawn: (name: string, value: string) => boolean): void {
  for (const [name, value] of Object.entries(style)) {
    if (!isUndrawn(name, value)) continue
    delete style[name]
    if (!NEUTRAL.test(value)) place.warn(`\`${kebabCase(name)}: ${clip(value, 40)}\``, 'It is drawn without it.')
  }
}

export function settleDisplay(style: Style): void {
  if (style.display) style.display = ONE_WORD_DISPLAYS[style.display] ?? style.display
  // An empty `clip` hides text that is only for screen readers, and the engines would draw that text.
  if (/^rect\((0(px)?[, ]*){4}\)$/.test(style.clip ?? '')) style.display = 'none'
}
