import type { MathNode } from '../../shared/math-text.ts'

/** Lengths are in thousandths of an em. The origin is at the start of the baseline, and y runs down. */
export interface Piece {
  width: number
  above: number
  below: number
  shapes: Shape[]
  /** Characters that the font of formulas lacks, which are set in the page's. */
  words: { text: string; x: number; y: number; size: number }[]
}

/** The theme's token that stands for a `\color`. */
export type Tone = 'danger' | 'success' | 'warning' | 'accent' | 'muted'

export interface Shape {
  d: string
  /** It is a line to be stroked, and no outline to be filled. */
  isLine: boolean
  tone?: Tone
}

export interface Formula {
  /** A line of text may break between them. A block has only one. */
  pieces: Piece[]
  mathml: MathNode
  /** Its linear form, as in (a + b)/c. */
  text: string
}
