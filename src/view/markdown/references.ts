// What one place in a text defines and another refers to: addresses and footnotes.
import type { StateBlock, StateInline } from 'markdown-it'

const DEFINITION = /^\[([^^[\]][^[\]]*)\]:\s*<?(?:https?:\/\/|mailto:|tel:)/i
const NOTE = /^ *\[\^([^\s[\]]{1,50})\]:/gm
const MARK = /\[(?:\^([^\s[\]]{1,50})|(\d{1,4}))\]/y

/** A note keeps a number that it was given. One with a name gets a number that nothing else in the text cites. */
function noteNumbers(source: string): Map<string, string> {
  const labels = new Set(Array.from(source.matchAll(NOTE), ([, label = '']) => label))
  const taken = new Set(labels.size ? source.match(/(?<=\[\^?)\d+(?=\])/g) : [])
  let last = 0
  const free = (): string => {
    while (taken.has(String(++last)));
    return String(last)
  }
  return new Map(Array.from(labels, (label) => [label, /^\d+$/.test(label) ? label : free()]))
}

/** The definitions of one reading of a text. */
export class References {
  readonly #addresses: Record<string, { href: string }> = Object.create(null)
  readonly #used = new Set<string | symbol>()
  readonly #notes: Map<string, string>
  readonly #ignored: Set<string>

  /** For the parser, whose lookups show which definitions are used. */
  readonly table: Record<string, { href: string }> = new Proxy(this.#addresses, {
    get: (addresses, label: string) => {
      if (addresses[label]) this.#used.add(label)
      return addresses[label]
    },
  })

  constructor(source: string, ignored: string[] = []) {
    this.#ignored = new Set(ignored)
    this.#notes = noteNumbers(source)
  }

  unused(): string[] {
    return Object.keys(this.#addresses).filter((label) => !this.#used.has(label))
  }

  /** A line such as `[Note]: soon` must not vanish, and nor must a second address for one label. */
  defines({ src, bMarks, tShift, eMarks, md }: StateBlock, line: number): boolean {
    const [, written] = DEFINITION.exec(src.slice((bMarks[line] ?? 0) + (tShift[line] ?? 0), eMarks[line])) ?? []
    const label = written && md.utils.normalizeReference(written)
    return Boolean(label && !this.#ignored.has(label) && !this.#addresses[label])
  }

  /** Reads `[^note]` and `[1]`. Each is a number in brackets: bare or raised, it would join a figure before it. */
  readMark(state: StateInline, silent: boolean): boolean {
    MARK.lastIndex = state.pos
    const [mark = '', note, cited = ''] = MARK.exec(state.src) ?? []
    const end = state.pos + mark.length
    // In a link's words, the parser asks only how far to skip, and would take a match for a link inside a link.
    if (!mark || silent || end > state.posMax || state.src[end] === '(') return false
    const number = note && this.#notes.get(note)
    const href = number ? undefined : this.table[cited]?.href
    if (!number && !href) return false
    if (href) state.push('link_open', 'a', 1).attrs = [['href', href]]
    state.push('text', '', 0).content = `[${number || cited}]`
    if (href) state.push('link_close', 'a', -1)
    const opensNote = number && state.src[end] === ':' && (state.src[state.pos - 1] ?? '\n') === '\n'
    state.pos = opensNote ? end + 1 : end
    return true
  }
}
