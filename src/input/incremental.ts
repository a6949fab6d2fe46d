import type { Report } from '../shared/diagnostics.ts'
import { Budget, enforce, type Limits } from '../shared/limits.ts'
import { checkDepth } from './depth.ts'
import { type Input, invalidEncoding } from './read.ts'
import { withoutThoughts } from './readers/unspoken.ts'
import { ValueScanner } from './scan.ts'
import { ConversationReader } from './search.ts'
import { readTurns } from './turns.ts'

function wholeValuesIn(text: string, budget: Budget, report: Report): unknown[] {
  const scanner = new ValueScanner(budget, report)
  return [...scanner.push(text), ...scanner.partial()]
}

/**
 * Takes an agent's output in pieces, in any container. `push` only stores, and `messages` reads all that there is,
 * so a caller with small pieces asks less often than it pushes.
 */
export class IncrementalReader {
  readonly #limits: Limits
  readonly #decoder = new TextDecoder('utf-8', { fatal: true })
  #text = ''
  #size = 0

  constructor(limits: Limits) {
    this.#limits = limits
  }

  /** How much has been pushed, as `limits.bodyBytes` counts it. */
  get size(): number {
    return this.#size
  }

  /** What has been pushed, but for a character that is still cut in two. */
  get text(): string {
    return this.#text
  }

  /** Takes bytes or text, cut anywhere, or one parsed event, message or list of them. */
  push(chunk: Input): void {
    if (typeof chunk === 'string') {
      this.#count(chunk.length)
      this.#text += chunk
    } else if (ArrayBuffer.isView(chunk) || chunk instanceof ArrayBuffer) {
      this.#count(chunk.byteLength)
      this.#decode(chunk as ArrayBuffer)
    } else {
      checkDepth(chunk, this.#limits)
      this.push(`${JSON.stringify(chunk)}\n`)
    }
  }

  /** The messages so far, with only whole components and whole writes. What is merely unfinished is not reported. */
  messages(report: Report = () => {}): unknown[] {
    const budget = new Budget(this.#limits)
    const reportFault: Report = (code, ...rest) => void (code === 'truncated_input' || report(code, ...rest))
    const reader = new ConversationReader(budget, reportFault)
    reader.pushAll(wholeValuesIn(withoutThoughts(this.#text), budget, reportFault))
    const { messages } = readTurns(reader.conversation, budget, reportFault, wholeValuesIn)
    enforce(this.#limits, 'messageBytes', JSON.stringify(messages).length)
    return messages
  }

  /** The whole input, for `read`, which also tells what is cut off. */
  end(): string {
    this.#decode()
    return this.#text
  }

  #count(length: number): void {
    enforce(this.#limits, 'bodyBytes', this.#size + length)
    this.#size += length
  }

  #decode(bytes?: ArrayBuffer): void {
    try {
      this.#text += this.#decoder.decode(bytes, { stream: bytes !== undefined })
    } catch (cause) {
      throw invalidEncoding(cause)
    }
  }
}
