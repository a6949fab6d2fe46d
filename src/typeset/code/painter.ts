import type { Span, Tone } from './result.ts'

/** A step is about a microsecond. */
const MOST_STEPS = 200_000
/** Each span is an element in every format. */
const MOST_SPANS = 5_000

/** The second half of a character, or what joins the one before it. Colour must not change there. */
const JOINED = /(?:[\uDC00-\uDFFF]|[\u0300-\u036F]|\uFE0F|\uD83C[\uDFFB-\uDFFF]|\u200D.?)*/y

/** Its message completes "A block of code is shown without colours, because". */
export class TooMuch extends Error {}

/** Gathers the spans that a grammar finds, and counts its steps. */
export class Painter {
  readonly spans: Span[] = []
  readonly source: string
  steps = 0
  #reached = 0

  constructor(source: string) {
    this.source = source
  }

  spend(steps: number): void {
    this.steps += steps
    if (this.steps > MOST_STEPS) throw new TooMuch('it takes too many steps to read')
  }

  paint(from: number, to: number, tone: Tone): void {
    const [start, end] = [this.#boundary(from), this.#boundary(to)]
    if (!this.source.slice(start, end).trim()) return
    const last = this.spans.at(-1)
    if (last?.[2] === tone && /^ *$/.test(this.source.slice(last[1], start))) last[1] = end
    else if (this.spans.push([start, end, tone]) > MOST_SPANS)
      throw new TooMuch(`it has more than ${MOST_SPANS.toLocaleString('en-US')} coloured pieces`)
  }

  #boundary(at: number): number {
    JOINED.lastIndex = Math.min(Math.max(at, this.#reached), this.source.length)
    JOINED.test(this.source)
    this.#reached = JOINED.lastIndex
    return this.#reached
  }
}

export type Grammar = (painter: Painter) => void
