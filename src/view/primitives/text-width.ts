// Estimates of how wide a text is, for tables and lists of facts, which must choose their form before any layout.
import { figuresIn, withoutFigures } from '../../shared/figures.ts'

/** A word longer than this, such as an address, may be broken. */
const LONG_WORD = 20

const WIDE = /[\u1100-\u11ff\u2e80-\ud7ff\uff00-\uffef]/g

/** An estimate for text of 14 px, on one line. */
export function textWidth(text: string): number {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0
  return text.length * 8 + count(/[\dA-Z$]/g) + 5 * count(/[mwMW%@]/g) - 4 * count(/[ .,:;'iljI]/g) + 6 * count(WIDE)
}

/** The width of the widest number, amount or date in a text, or 0 if it has none. */
export const figureWidth = (text: string): number =>
  figuresIn(text).reduce((most, figure) => Math.max(most, textWidth(figure)), 0)

/** A figure with its unit or its brackets, or a short code, is misread when it is broken. */
export const staysWhole = (text: string): boolean =>
  (text.length <= 12 && /\p{Nd}/u.test(text)) || (text.length <= 32 && /^\S? ?0 ?\S{0,3}$/.test(withoutFigures(text)))

/** The width below which a word or a figure would be broken, or a sentence would run down a sliver of under `prose` px. */
export function leastWidth(text: string, prose = 140): number {
  const whole = textWidth(text)
  if (staysWhole(text)) return whole
  const words = text.slice(0, 200).replace(WIDE, '$& ').split(' ')
  const widest = Math.max(...words.map((word) => textWidth(word.slice(0, LONG_WORD))))
  return Math.max(widest, figureWidth(text), Math.min(whole / 3, prose), Math.min(whole, 56))
}

export const hasLongWord = (text: string): boolean =>
  text.length > LONG_WORD &&
  withoutFigures(text)
    .split(' ')
    .some((word) => word.length > LONG_WORD)

export const wrapClass = (text: string): string =>
  staysWhole(text) ? ' a2ui-whole' : hasLongWord(text) ? ' a2ui-breaks' : ''
