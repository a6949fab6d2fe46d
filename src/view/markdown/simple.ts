import type { ParsedMarkdown } from './parse.ts'

/** Nothing in such a text means anything to Markdown, and most labels are such. */
const PLAIN = /^(?!\d+[.)]\s|[-+=\s])(?:(?!www\.|:\/\/|\$[^$]+\$(?!\d))[^*_`[\]<>#|~\\&\n])*$/

/** Marks that stand alone are labels: a stepper's + and -, a rank's 1. and a required field's *. */
const LONE_MARK = /^([-+*#>=_]{1,2}|\*{4,}|\d+[.)])$/

/** In "# 1" and "# of guests" the mark means "number". A year after it is a heading. */
const NUMBER_SIGN = /^# (?:(?!(?:19|20)\d\d$)\d+|of [\p{L}\d :]+)$/u

/** One line of words, perhaps as a heading. A `*` or `&` between spaces is a word too. */
const ONE_LINE =
  /^(?:(#{1,6}) )?(?=[\p{L}\p{N}])((?:(?!www\.|:\/\/|\$[^$]+\$(?!\d))[^*_`[\]<>#|~\\&\n\r\0]|(?<= )[*&](?= |$))+)$/iu

const MAX_LINE_LENGTH = 1_000

export const isPlain = (text: string): boolean =>
  PLAIN.test(text) || LONE_MARK.test(text.trim()) || NUMBER_SIGN.test(text.trim())

/** What `parseMarkdown` makes of a text, if that is clear with no parser. */
export function parseSimple(text: string): ParsedMarkdown | undefined {
  if (isPlain(text)) return { pieces: 0 }
  const [, marks, words] = (text.length <= MAX_LINE_LENGTH && ONE_LINE.exec(text.trim())) || []
  return words ? { pieces: 1, blocks: [{ tag: marks ? `h${marks.length}` : 'p', children: [words] }] } : undefined
}
