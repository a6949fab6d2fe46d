// No font is at hand, so text is measured by the kind of each character. Boxes leave room for the error.
import type { Label } from '../result.ts'

export type TextStyle = Pick<Label, 'size' | 'strong' | 'muted'>

export interface Text extends TextStyle {
  lines: string[]
  width: number
  height: number
}

export const BODY: TextStyle = { size: 13 }
export const STRONG: TextStyle = { size: 13, strong: true }
export const SMALL: TextStyle = { size: 12 }
export const ASIDE: TextStyle = { size: 12, muted: true }
export const HEADING: TextStyle = { size: 12, strong: true, muted: true }

/** In ems. The first that matches counts. */
const WIDTHS: [RegExp, number][] = [
  [/[iljI.,:;'|! ]/, 0.28],
  [/[ftr()[\]{}/\\]/, 0.38],
  [/[mwMW@%жмшщыюфЖМШЩЫЮФ—]/, 0.92],
  [/[a-z]/, 0.59],
  [/[A-Z]/, 0.7],
  [/[ -~]/, 0.63],
  [/[\p{Mn}\p{Cf}]/u, 0],
  [/\p{Extended_Pictographic}/u, 1.3],
  [/[\u2190-\uD7FF\uF900-\uFAFF\uFF00-\uFFEF\u{20000}-\u{3FFFF}]/u, 1],
  [/[\u0B80-\u0DFF\u1000-\u137F]/, 0.95],
  [/\p{Lu}/u, 0.74],
]

function widthOf(text: string, { size, strong }: TextStyle): number {
  let ems = 0
  for (const character of text) ems += WIDTHS.find(([kind]) => kind.test(character))?.[1] ?? 0.63
  return ems * size * (strong ? 1.05 : 1)
}

export const lineHeight = ({ size }: TextStyle): number => size + 5

/** Wraps between words, and between Chinese or Japanese characters. A word or a number is never broken. */
export function measure(text: string, style: TextStyle, room = 190): Text {
  const lines: string[] = []
  let width = 0
  for (const paragraph of text ? text.split('\n') : []) {
    let used = Infinity
    for (const word of paragraph.split(/(?<= )(?!(?<=\d )\d)|(?<=[\u3001-\u9FFF，])(?=[\u3041-\u9FFF])/)) {
      const needs = widthOf(word, style)
      if (used + needs > room) {
        lines.push('')
        used = 0
      }
      lines[lines.length - 1] += word
      used += needs
      width = Math.max(width, used)
    }
  }
  return {
    ...style,
    lines: lines.map((line) => line.trim()),
    width: Math.ceil(width),
    height: lines.length * lineHeight(style),
  }
}
