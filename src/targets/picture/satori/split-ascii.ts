const NOT_PRINTABLE = /[^ -~]/
/** Marks that may join words, by rules that differ between releases of ICU or are seldom needed. */
const MAY_JOIN = /[@_]|[a-z][.:'][a-z]|\d[;']\d/i
/** A word, which goes on past a point or a comma between digits; a run of spaces; or one mark. */
const PIECE = /[a-z\d]+(?:(?<=\d)[.,]\d[a-z\d]*)*| +|./gi

/** What `Intl.Segmenter` makes of a simple text, at a fraction of its cost. Any other text gives nothing. */
export function splitAscii(text: string, granularity: 'word' | 'grapheme'): string[] | undefined {
  if (NOT_PRINTABLE.test(text)) return undefined
  if (granularity === 'grapheme') return text.split('')
  return MAY_JOIN.test(text) ? undefined : (text.match(PIECE) ?? [])
}
