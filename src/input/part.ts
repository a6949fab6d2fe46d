import type { Call, Turn } from './conversation.ts'
import type { Note } from './notes.ts'

/** One A2UI message, or something that was meant as one. */
export interface Found {
  message: unknown
  /** The array or the object that it was found in. */
  holder: unknown
  /** It was made up around a bare list of these components, as JSON. */
  madeFrom?: string
}

/** One piece of a turn: prose, a tool's arguments or result, a document, one message or a note. It may grow. */
export class Part {
  turn: Turn
  /** Prose is said to the person. Other content matters only for the A2UI in it. */
  readonly isProse: boolean
  /** Its place among the conversation's parts, or -1 once it is withdrawn. */
  index = -1
  /** The tool call whose arguments or result it holds. */
  call: Call | undefined
  /** Set when the part is known to be exactly one message. */
  found: Found | undefined
  note: Note | undefined
  /** Its protocol sends it in chunks, and has not said that it is whole. */
  open = false
  /** Counts the changes that did more than add text. After one, the part must be read again from its start. */
  revision = 0
  #value: unknown
  #text = ''
  #brackets = 0
  #inString = false
  #escaped = false

  constructor(turn: Turn, isProse: boolean) {
    this.turn = turn
    this.isProse = isProse
  }

  get text(): string {
    return this.#text
  }

  /** Parsed JSON, for a part that did not come as text. After a change in place, pass it to `replace`. */
  get value(): unknown {
    return this.#value
  }

  get isWithdrawn(): boolean {
    return this.index < 0
  }

  /** Whether the text so far stops in the middle of a JSON value. */
  get endsInsideJson(): boolean {
    return this.#brackets > 0
  }

  append(chunk: unknown): void {
    if (typeof chunk !== 'string') return
    this.#text += chunk
    this.turn.conversation.touch(this)
    for (let index = 0; index < chunk.length; index++) {
      const mark = chunk[index]
      if (this.#escaped) this.#escaped = false
      else if (this.#inString) {
        this.#escaped = mark === '\\'
        this.#inString = mark !== '"'
      } else if (mark === '{' || mark === '[') this.#brackets++
      else if (!this.#brackets) continue
      else if (mark === '}' || mark === ']') this.#brackets--
      else this.#inString = mark === '"'
    }
  }

  /** Whether `text` says all that the part says so far, and perhaps more. */
  isStartOf(text: string): boolean {
    return text.length >= this.#text.length && text.startsWith(this.#text)
  }

  /** Takes a chunk from a protocol that does not say whether chunks hold only what is new, or all so far. */
  extend(chunk: unknown): void {
    if (typeof chunk !== 'string') return
    // A short token that comes twice, such as a line break, is meant twice.
    const isAllSoFar = (chunk.length > this.#text.length || chunk.length > 8) && this.isStartOf(chunk)
    this.append(isAllSoFar ? chunk.slice(this.#text.length) : chunk)
  }

  /** Puts the whole content, as text or as parsed JSON, in place of whatever came before. */
  replace(content: unknown): void {
    const isText = typeof content === 'string'
    this.open = false
    if (!isText || this.#value !== undefined || !this.isStartOf(content)) {
      this.revision++
      this.#value = isText ? undefined : content
      this.#text = ''
      this.#brackets = 0
      this.#inString = false
      this.#escaped = false
    }
    this.append(isText ? content.slice(this.#text.length) : '')
  }
}
