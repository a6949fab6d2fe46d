// The embedding levels of the Unicode bidirectional algorithm, for Satori's text. An odd level runs right to left.
import createBidi from 'bidi-js'

// Its types describe an ES module, though the package is CommonJS.
const bidi = (createBidi as unknown as typeof createBidi.default)()

const RIGHT_TO_LEFT = /[\u0590-\u08FF\u200F\u202B\u202E\u2067\uFB1D-\uFDFF\uFE70-\uFEFC]/
const ISOLATES = { ltr: '\u2066', rtl: '\u2067', end: '\u2069' }

type Direction = 'ltr' | 'rtl'

export interface Styled {
  style: { direction?: Direction }
}

/** A part of one of Satori's paragraphs: a text, an inline block, a break, or an edge of an inline element. */
export interface Item {
  kind: 'text' | 'open' | 'close' | 'atomic' | 'break'
  box?: Styled
  /** Set on an edge that is not drawn, since its element goes on elsewhere. */
  continuation?: boolean
  continued?: boolean
}

/** bidi-js reads UTF-16 units, and would take both halves of an emoji for Latin letters. */
const withNeutralEmoji = (text: string): string => text.replace(/[\u{1F000}-\u{1FAFF}]/gu, '**')

const levelsOf = (text: string, direction: Direction = 'ltr'): Uint8Array =>
  bidi.getEmbeddingLevels(withNeutralEmoji(text), direction).levels

/** Cuts a word wherever its level could change, which is known only once the whole text is read. */
export function splitByClass(graphemes: string[]): string[] {
  const parts: string[] = []
  let previous = ''
  for (const grapheme of graphemes) {
    const name = bidi.getBidiCharTypeName(withNeutralEmoji(grapheme))
    parts.push(name === previous && /^(L|R|AL|EN|AN|WS|S)$/.test(name) ? parts.pop() + grapheme : grapheme)
    previous = name
  }
  return parts
}

/** The level of each piece of a plain text that `splitByClass` has cut. */
export function pieceLevels(pieces: string[], direction: Direction): number[] {
  const levels = levelsOf(pieces.join(''), direction)
  let end = 0
  return pieces.map(({ length }) => {
    end += length
    return levels[end - length] ?? Number(direction === 'rtl')
  })
}

/**
 * The level of each character of a paragraph, or nothing if it all runs left to right. `edges` holds the items that
 * open or close an element at each offset. An element that turns the direction is isolated, as `dir` does in a browser.
 */
export function paragraphLevels(
  content: string,
  { items, style }: Styled & { items: Item[] },
  edges: Map<number, number[]>,
): number[] | undefined {
  const turns = style.direction === 'rtl' || items.some(({ box }) => box?.style.direction === 'rtl')
  if (!turns && !RIGHT_TO_LEFT.test(content)) return undefined
  const directions = [style.direction ?? 'ltr']
  const offsets: number[] = []
  let marked = ''
  for (let offset = 0; offset < content.length; offset++) {
    for (const index of edges.get(offset) ?? []) {
      const { kind, box } = items[index] as Item
      const own = box?.style.direction ?? 'ltr'
      if (kind === 'close') directions.pop()
      if (own !== directions.at(-1)) marked += ISOLATES[kind === 'open' ? own : 'end']
      if (kind === 'open') directions.push(own)
    }
    offsets.push(marked.length)
    marked += content[offset]
    // A line break ends every isolate, but not its element.
    if (content[offset] === '\n')
      for (const [depth, own] of directions.entries())
        if (depth && own !== directions[depth - 1]) marked += ISOLATES[own]
  }
  const levels = levelsOf(marked, style.direction)
  return offsets.map((offset) => levels[offset] as number)
}
