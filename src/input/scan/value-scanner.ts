import { createParser } from 'eventsource-parser'
import type { Report } from '../../shared/diagnostics.ts'
import type { Budget } from '../../shared/limits.ts'
import { LogMarks } from './log-marks.ts'
import { parse } from './repair.ts'
import { TextScanner } from './text-scanner.ts'

const EVENT_STARTS = ['data:', 'event:', 'id:', 'retry:', ':', 'HTTP/']

/** LangGraph's server says only in an event's name what its data means. Such an event is passed on as `{event, data}`. */
const TELLING_NAME = /^(values|updates|messages|tools|error)([/|]|$)|^(debug|tasks|checkpoints)\|/

interface Scanner {
  push(text: string): unknown[]
  end(text: string): unknown[]
  partial(): unknown[]
}

/** Scans the data of each server-sent event. Lines that belong to no event, such as a plain body, are scanned as text. */
function eventScanner(budget: Budget, report: Report): Scanner {
  const others = new TextScanner(budget, report, ' of the text outside events')
  const found: unknown[][] = []
  let count = 0
  let cutLine = ''
  let afterReturn = false
  const parser = createParser({
    onEvent({ event = '', data }) {
      const values = new TextScanner(budget, report, ` of event ${++count}`).end(data)
      found.push(TELLING_NAME.test(event) ? values.map((data) => ({ event, data })) : values)
    },
  })
  function push(text: string): unknown[] {
    for (const [piece] of text.matchAll(/[^\r\n]*[\r\n]|[^\r\n]+/g)) {
      cutLine += piece
      if (!/[\r\n]/.test(piece.slice(-1))) continue
      // The two halves of a CRLF end one line.
      const secondHalf = afterReturn && cutLine === '\n'
      afterReturn = piece.endsWith('\r')
      const line = secondHalf ? '' : `${cutLine.slice(0, -1)}\n`
      if (/^(?:(?:data|event|id|retry|):|\n)/.test(line)) parser.feed(line)
      else found.push(others.push(line))
      cutLine = ''
    }
    return found.splice(0).flat()
  }
  return { push, end: (text) => [...push(`${text}\n\n\n`), ...others.end()], partial: () => others.partial() }
}

/** A text that opens with a quote may be one JSON string, which is known only at its end or at a second line. */
function stringScanner(prose: Scanner): Scanner {
  let held: string | undefined = ''
  let lineEnded = false
  return {
    push(text) {
      if (held === undefined) return prose.push(text)
      held += text
      const goesOn = (lineEnded ? /\S/ : /\n[^\S\n]*\S/).test(text)
      lineEnded ||= text.includes('\n')
      if (!goesOn || !held.trim().includes('\n')) return []
      const all = held
      held = undefined
      return prose.push(all)
    },
    end(text) {
      const whole = held === undefined ? [] : parse(held + text)
      return whole.length ? whole : prose.end((held ?? '') + text)
    },
    partial: () => prose.partial(),
  }
}

/**
 * Finds the JSON values of a text that arrives in pieces: JSON, JSON Lines, server-sent events, prose or a log.
 * However the text is cut, the values and diagnostics are the same, and the time is linear in its length.
 */
export class ValueScanner {
  readonly #marks = new LogMarks()
  readonly #text: TextScanner
  readonly #events: () => Scanner
  #scanner: Scanner | undefined
  /** The blank space that the text opens with, and what follows it while that is too short to tell its kind. */
  #blank = ''
  #head = ''

  /** `within` follows each position in a diagnostic, as in " of event 3". */
  constructor(budget: Budget, report: Report, within = '') {
    this.#text = new TextScanner(budget, report, within)
    this.#events = () => eventScanner(budget, report)
  }

  /** The values that this piece makes whole. */
  push(piece: string): unknown[] {
    return this.#scan(piece, 'push')
  }

  /** The remaining values, with the whole parts of one that is cut off. */
  end(piece = ''): unknown[] {
    return this.#scan(piece, 'end')
  }

  /** The whole parts of the value that is still open, as a list of one or none. It is the same value until more of it is whole. */
  partial(): unknown[] {
    return this.#scanner?.partial() ?? []
  }

  #scan(piece: string, step: 'push' | 'end'): unknown[] {
    const text = this.#marks.remove(piece, step === 'end')
    if (this.#scanner) return this.#scanner[step](text)
    const all = this.#head + text
    const head = all.trimStart()
    this.#blank += all.slice(0, all.length - head.length)
    this.#head = head
    if (EVENT_STARTS.some((start) => head.startsWith(start))) {
      this.#scanner = this.#events()
      return this.#scanner[step](head)
    }
    if (step === 'push' && EVENT_STARTS.some((start) => start.startsWith(head))) return []
    this.#scanner = head.startsWith('"') ? stringScanner(this.#text) : this.#text
    return this.#scanner[step](this.#blank + head)
  }
}

/** Every JSON value in a text: the whole of it, the data of its server-sent events, or what lies among its prose. */
export const valuesIn = (text: string, budget: Budget, report: Report, within = ''): unknown[] =>
  new ValueScanner(budget, report, within).end(text)
