import type { Theme } from '../../../view/theme.ts'
import type { Element } from '../tree.ts'
import { attributeOf, type Place, styleOf } from './element.ts'

/** The cascade gives most text our families. Left over are SVG's attribute, and the kinds of font that we lack. */
export function chooseFont(element: Element, { tokens }: Theme, { warn }: Place): void {
  const style = styleOf(element)
  const families = style.fontFamily ?? attributeOf(element, 'font-family')
  if (!families || families.endsWith(tokens.font) || families === tokens.mono) return
  const kind = /(sans-)?serif|cursive|fantasy|monospace/.exec(families)?.[0] ?? 'sans-serif'
  if (kind !== 'sans-serif' && kind !== 'monospace')
    warn(`a ${kind} font`, 'It shows the default font. Add the font to a theme.')
  style.fontFamily = kind === 'monospace' ? tokens.mono : tokens.font
}
