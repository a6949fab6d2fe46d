import type { Tape } from './tape.ts'

/** A computation that yields whenever it needs text that has not arrived. */
export type Waiting<Result> = Generator<void, Result, void>

/** How a line inside JSON, or inside a model's loose JSON, can begin. Any other line is prose or a log's. */
const JSON_LINE =
  /^(?:[\s,:/\]}]|[a-z]\w*\s*: ?["'“[{]|[[\s]*(?:["'“{\]]|$|(?:-?\d[\d.]*(?:[eE][+-]?\d*)?|true|false|null)\s*(?:[,\]}]|$)))/

/** A stretch of text from an opening bracket to its closing one, or to a fence, a tag or a line that cannot belong. */
export class Span {
  readonly start: number
  end: number
  closed = false
  /** A string was still open at the end of its line. */
  unclosedString = false
  /** How many objects and arrays it opens. */
  containers = 0
  /** The position after the last object or array that has closed inside it, or 0. */
  lastWhole = 0
  readonly #tape: Tape
  readonly #closers: string[] = []
  #previous = ''
  #openThen = 0

  constructor(tape: Tape, start: number) {
    this.#tape = tape
    this.start = start
    this.end = start
  }

  /** The text up to its last whole object or array, with the brackets that were open there closed. */
  salvage(closeObject: string): string {
    return (
      this.#tape.slice(this.start, this.lastWhole) +
      this.#closers.slice(0, this.#openThen).reverse().join('').replaceAll('}', closeObject)
    )
  }

  *read(): Waiting<void> {
    const tape = this.#tape
    while (!this.closed) {
      while (tape.awaits(this.end)) yield
      const char = tape.at(this.end)
      if (char === '' || char === '`') return
      if (char === '<' || char === '/') {
        while (tape.awaits(this.end + 1)) yield
        if (tape.at(this.end + 1) === '/') {
          if (char === '<') return
          this.end += (yield* this.#line(this.end, Infinity)).length
          continue
        }
      }
      this.end++
      if (char === '\n' && (yield* this.#nextLineIsForeign())) return
      if (char <= ' ') continue
      if (char === '{' || char === '[') {
        this.#closers.push(char === '{' ? '}' : ']')
        this.containers++
      } else if (char === '}' || char === ']') {
        this.#closers.pop()
        this.lastWhole = this.end
        this.#openThen = this.#closers.length
        this.closed = !this.#openThen
      } else if (char === '"') yield* this.#string('"')
      else if ((char === "'" || char === '“') && ',:[{'.includes(this.#previous))
        yield* this.#string(char === '“' ? '”' : char)
      else if (char === '\\') {
        while (tape.awaits(this.end)) yield
        if (tape.at(this.end) === '"') this.end++
      }
      this.#previous = char
    }
  }

  *#line(start: number, most: number): Waiting<string> {
    for (let at = start; ; at++) {
      while (this.#tape.awaits(at)) yield
      const char = this.#tape.at(at)
      if (char === '' || char === '\n' || at - start >= most) return this.#tape.slice(start, at)
    }
  }

  *#nextLineIsForeign(): Waiting<boolean> {
    while (this.#tape.awaits(this.end)) yield
    const first = this.#tape.at(this.end)
    if (/^[\s"\]}]?$/.test(first)) return false
    if (first === '{' || first === '[') {
      const inList = this.#closers.at(-1) === ']'
      const expected = inList ? ',['.includes(this.#previous) : this.#previous === ':'
      const commaForgotten = inList && first === '{' && this.#previous === '}' && this.#closers.length === 1
      if (!expected && !commaForgotten) return true
      if (first === '{') return false
    }
    return !JSON_LINE.test(yield* this.#line(this.end, 40))
  }

  /** Models put raw line breaks in strings, so one may run over lines, but only if what follows its end fits. */
  *#string(mark: string): Waiting<void> {
    const tape = this.#tape
    let lineEnd = 0
    let at = this.end
    for (let escaped = false; ; at++) {
      while (tape.awaits(at)) yield
      const char = tape.at(at)
      if (char === '\n') lineEnd ||= at
      if (char === '' || (lineEnd && mark !== '"')) {
        this.unclosedString = true
        this.end = lineEnd || at
        return
      }
      if (char === mark && !escaped) break
      escaped = !escaped && char === '\\'
    }
    this.end = at + 1
    if (!lineEnd || /^\s*(?:[,\]}]|$)/.test(yield* this.#line(at + 1, 4))) return
    this.unclosedString = true
    this.end = lineEnd
  }
}
