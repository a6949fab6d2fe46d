import { isFigure } from './table-cells.ts'

/** A word longer than this, such as an address, may be broken. */
const LONG_WORD = 20

const WIDE = /[\u1100-\u11ff\u2e80-\ud7ff\uff00-\uffef]/g

/** An estimate for text of 14 px, on one line. */
export function textWidth(text: string): number {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0
  return text.length * 8 + count(/[\dA-Z$]/g) + 5 * count(/[mwMW%@]/g) - 4 * count(/[ .,:;'iljI]/g) + 6 * count(WIDE)
}

/** The width below which a word or a number would be broken, or a sentence would run down a sliver. */
export function leastWidth(text: string): number {
  const whole = textWidth(text)
  if (staysWhole(text)) return whole
  const words = text.slice(0, 200).replace(WIDE, '$& ').split(' ')
  const widest = Math.max(...words.map((word) => textWidth(word.slice(0, LONG_WORD))))
  return Math.max(widest, Math.min(whole / 3, 140), Math.min(whole, 56))
}

/** Numbers, dates and short codes are misread when they are broken. */
const staysWhole = (text: string): boolean => isFigure(text) || (text.length <= 12 && /\d/.test(text))

export const wrapClass = (text: string): string => {
  if (staysWhole(text)) return ' a2ui-whole'
  return text.split(' ').some((word) => word.length > LONG_WORD) ? ' a2ui-breaks' : ''
}

export const wrapCss = `
.a2ui-whole { white-space: nowrap }
.a2ui-breaks { overflow-wrap: anywhere }
`
