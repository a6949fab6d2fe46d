import { A2uiError, clip, type Diagnostics, type Report } from '../shared/diagnostics.ts'
import { Budget, enforce } from '../shared/limits.ts'
import { checkDepth } from './depth.ts'
import { Finder, type Work } from './finder.ts'
import { type Changes, MessageLog } from './message-log.ts'
import { OPERATION_KEYS } from './message-schemas.ts'
import { type Reading, readingOf } from './reading.ts'

/** Whatever the agent or the transcript store produced: its text, its bytes, or its parsed JSON. */
export type Input = string | Uint8Array | ArrayBuffer | object

/** Small chunks wait until there are this many characters, or until someone looks: each scan has a cost of its own. */
const SCAN_LENGTH = 16_384

/**
 * Reads an agent's output, whole or as it arrives, in any container. It keeps its place, and does no I/O.
 *
 * @example
 * const processor = new Processor(budget, diagnostics)
 * for await (const chunk of source) {
 *   processor.push(chunk)
 *   for (const { surfaceId, added, all } of processor.changes().surfaces) draw(surfaceId, added ?? all())
 * }
 * const { messages, turns } = processor.end()
 */
export class Processor {
  readonly #budget: Budget
  readonly #diagnostics: Diagnostics
  readonly #finder: Finder
  readonly #looking: Work
  readonly #log = new MessageLog()
  readonly #decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true })
  #waiting = ''
  #size = 0
  #isBlank = true
  #hasEnded = false

  /** `reportEarly` hears of a part's faults as soon as `changes` meets them. `diagnostics` gets those that remain at the end. */
  constructor(budget: Budget, diagnostics: Diagnostics, reportEarly: Report = () => {}) {
    this.#budget = budget
    this.#diagnostics = diagnostics
    this.#finder = new Finder({ budget, report: diagnostics.report })
    this.#looking = { budget: new Budget(budget.limits), report: reportEarly }
  }

  /** Takes bytes or text, cut anywhere, or one parsed event, message or list of them. */
  push(chunk: Input): void {
    const isBytes = ArrayBuffer.isView(chunk) || chunk instanceof ArrayBuffer
    if (!isBytes && typeof chunk !== 'string') {
      // Parsed JSON is serialised: one way in means one set of limits, and the caller's objects are never touched.
      checkDepth(chunk, this.#budget.limits)
      this.push(`${JSON.stringify(chunk) ?? ''}\n`)
      return
    }
    this.#size += isBytes ? chunk.byteLength : chunk.length
    enforce(this.#budget.limits, 'bodyBytes', this.#size)
    this.#waiting += isBytes ? this.#decode(chunk as ArrayBuffer) : chunk
    if (this.#waiting.length >= SCAN_LENGTH) this.#finder.push(this.#take())
  }

  /** What has changed since it was last asked. A message that is still arriving counts with its whole components. */
  changes(): Changes {
    if (!this.#hasEnded) {
      this.#finder.push(this.#take())
      const { from, seen } = this.#finder.look(this.#looking)
      enforce(this.#budget.limits, 'messages', seen.length / 2)
      this.#log.update(from, seen)
    }
    return this.#log.changes()
  }

  /** The messages and turns of the whole input. It throws if there are no messages, unless `wordsSuffice` and there are words. */
  end(wordsSuffice = false): Reading {
    const { limits } = this.#budget
    this.#hasEnded = true
    this.#waiting += this.#decode()
    const seen = this.#finder.end(this.#take())
    enforce(limits, 'messages', seen.length / 2)
    this.#log.update(0, seen)
    const reading = readingOf(this.#finder.conversation, this.#log.all())
    enforce(limits, 'messageBytes', JSON.stringify(reading.messages).length)
    const parts = reading.turns.flatMap((turn) => turn.parts)
    for (const part of parts) {
      if (part.type !== 'error' || part.cause !== 'stream') continue
      const message = `The agent's stream reported an error, so its answer may be incomplete: ${clip(part.message || 'no reason was given', 500)}`
      this.#diagnostics.report('stream_error', message)
    }
    if (reading.messages.length || (wordsSuffice && parts.length)) return reading
    throw this.#whyNoMessages()
  }

  #take(): string {
    const text = this.#isBlank ? this.#waiting.replace(/^\uFEFF/, '') : this.#waiting
    this.#waiting = ''
    this.#isBlank &&= !text.trim()
    return text
  }

  #decode(bytes?: ArrayBuffer): string {
    try {
      return this.#decoder.decode(bytes, { stream: bytes !== undefined })
    } catch (cause) {
      const message = 'The input is not UTF-8 text, or is cut off inside a character. Save it whole, as UTF-8.'
      throw new A2uiError(400, 'invalid_encoding', message, { cause })
    }
  }

  #whyNoMessages(): A2uiError {
    const { list } = this.#diagnostics
    const cause = list.find(({ code }) => code !== 'repaired_json')
    if (cause) return new A2uiError(400, cause.code, cause.message, { diagnostics: list })
    return new A2uiError(
      400,
      'no_a2ui',
      `${this.#isBlank ? 'The input is empty.' : 'The input holds no A2UI.'} Looked for JSON objects with one of ${OPERATION_KEYS.join(', ')}, ` +
        'and for lists of {id, component}: in JSON, JSON Lines, server-sent events, prose, and strings inside any of them. ' +
        "System prompts, reasoning, a user's words, withdrawn content and calls that did not run are not read.",
    )
  }
}

/** Reads a whole input: one push, and the end. */
export function read(input: Input, budget: Budget, diagnostics: Diagnostics, wordsSuffice = false): Reading {
  const processor = new Processor(budget, diagnostics)
  processor.push(input)
  return processor.end(wordsSuffice)
}
