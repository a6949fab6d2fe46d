import type { Results } from './libraries.ts'

export type Kind = keyof Results

/** A formula, a block of code or a diagram, as it was written. */
export interface Passage<OfKind extends Kind = Kind> {
  kind: OfKind
  source: string
  /** `inline` or `block` for a formula, and the language for code. */
  variant: string
}

/** What a library made of a passage. With no `result`, the source is shown. */
export interface Typeset<Result> {
  /** About one for every 20 microseconds, worked out from sizes and counts. */
  work: number
  result?: Result
  /** Why the source is shown, and how to mend that. */
  problem?: string
}
