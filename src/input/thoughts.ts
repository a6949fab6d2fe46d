const OPENER = /^\s*<(think|thinking|thought|reasoning)>/
const CUT_OPENER = /^\s*(<[a-z]{0,9})?$/
const CUT_CLOSER = /<[/a-z]{0,10}$/

const lineBreaksOf = (text: string): string => text.replace(/[^\n]+/g, '')

/** Open models write their reasoning at the start of their answer, in tags. Its line breaks stay, for line numbers. */
export class LeadingThoughts {
  #held = ''
  #closer: string | undefined
  #isPast = false

  /** Takes the next piece of an answer, and gives what of it is not reasoning. */
  remove(piece: string, isLast: boolean): string {
    if (this.#isPast) return piece
    const text = this.#held + piece
    const tag = this.#closer ? undefined : OPENER.exec(text)?.[1]
    if (tag) this.#closer = `</${tag}>`
    if (!this.#closer) {
      const cut = isLast ? null : CUT_OPENER.exec(text)
      this.#isPast = !cut
      this.#held = cut?.[1] ?? ''
      return text.slice(0, text.length - this.#held.length)
    }
    const end = text.indexOf(this.#closer)
    this.#isPast = end >= 0
    if (this.#isPast) return lineBreaksOf(text.slice(0, end)) + text.slice(end + this.#closer.length)
    this.#held = CUT_CLOSER.exec(text.slice(-11))?.[0] ?? ''
    return lineBreaksOf(text)
  }
}

export const withoutThoughts = (text: string): string => new LeadingThoughts().remove(text, true)
