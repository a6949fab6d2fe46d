/** What a piece of code is. Each has a colour in the theme: `keyword` has `code-keyword`. */
export type Tone = 'keyword' | 'string' | 'constant' | 'name' | 'comment' | 'deleted'

/** Only places in the source, so highlighting cannot change a character. */
export type Span = [from: number, to: number, tone: Tone]

export interface HighlightedCode {
  /** In order, and never overlapping. What lies between them is plain. */
  spans: Span[]
}
