import type { Code } from '../../shared/codes.ts'
import type { Report } from '../../shared/diagnostics.ts'
import { type Budget, enforce } from '../../shared/limits.ts'
import { pruneDepth } from '../depth.ts'
import { escapedEnd } from './escaped.ts'
import { type Fault, findFault } from './fault.ts'
import { parse, parseWithTrailingCommas, repair } from './repair.ts'
import { EXPRESS, MENTIONS_A2UI, MESSAGE_START, meantAsA2ui } from './signs.ts'
import { Span, type Waiting } from './span.ts'
import { Tape } from './tape.ts'
import { MARKED_CLOSER, withoutOpenValues, withoutUnfinished } from './unfinished.ts'

/** A fault of style, after which the brackets and strings still mean what they seem to. */
const LOOSE_STYLE = /^(?:['“/\]}]|\w+\s*:|True|False|None)/

/** Yields until it is known whether the bracket at `start` opens JSON, unlike those of `[INFO]` or `{really}`. */
export function* opensJson(tape: Tape, start: number): Waiting<boolean> {
  let word = false
  for (let at = start + 1; ; at++) {
    while (tape.awaits(at)) yield
    const char = tape.at(at)
    if (char === '') return !word
    if (char <= ' ') continue
    if (tape.at(start) === '[') return '{["/'.includes(char)
    if (!/\w/.test(char)) return word ? ':"'.includes(char) : `"'“/`.includes(char)
    word = true
  }
}

/** Where good JSON begins inside a span that an earlier, foreign bracket opened; 0 if nowhere. */
function swallowedStart(source: string, fault: Fault, startsLine: boolean): number {
  const mention = source.search(MENTIONS_A2UI)
  const message = source.search(MESSAGE_START)
  if (message > 0 && message < mention && fault.index <= message + 3) return message
  const line = Math.max(source.lastIndexOf('\n[', mention), source.lastIndexOf('\n{', mention)) + 1
  if (!line) return 0
  const rest = source.slice(line)
  const next = findFault(rest)
  // A list that is cut off just after its first message looks the same, and must not pass as whole.
  if (!next) return rest[0] === '[' || (!startsLine && source.slice(0, line).trim() !== '[') ? line : 0
  return !startsLine && rest[next.index] === '{' && rest[next.index - 1] === '\n' ? line : 0
}

/** Finds the JSON among prose or log lines as they arrive. What it finds does not depend on how the text is cut. */
export class TextScanner {
  readonly #tape = new Tape()
  readonly #steps = this.#scan()
  readonly #budget: Budget
  readonly #report: Report
  readonly #within: string
  #values: unknown[] = []
  #foundAny = false
  #open: Span | undefined
  #partial: { upTo: number; values: unknown[] } | undefined
  #reread = 0

  constructor(budget: Budget, report: Report, within: string) {
    this.#budget = budget
    this.#report = report
    this.#within = within
  }

  push(text: string): unknown[] {
    this.#tape.append(text)
    this.#steps.next()
    const values = this.#values
    this.#values = []
    return values
  }

  end(text = ''): unknown[] {
    this.#tape.ended = true
    return this.push(text)
  }

  partial(): unknown[] {
    const span = this.#open
    if (!span?.lastWhole) return []
    if (this.#partial?.upTo !== span.lastWhole) {
      enforce(this.#budget.limits, 'containers', span.containers)
      const values = parseWithTrailingCommas(span.salvage(MARKED_CLOSER))
        .map((value) => withoutUnfinished(pruneDepth(value, this.#budget.limits)))
        .filter((value) => value !== undefined)
      this.#partial = { upTo: span.lastWhole, values }
    }
    return this.#partial.values
  }

  *#scan(): Waiting<void> {
    const tape = this.#tape
    for (let at = 0, tag = -1; ; ) {
      while (tape.awaits(at)) yield
      const char = tape.at(at)
      if (char === '>' && tape.at(at - 5) === '<' && tape.slice(at - 4, at) === 'a2ui') tag = at - 5
      else if (tag >= 0 && (char === '' || '=(#'.includes(char))) {
        if (tape.slice(tag, at + 1).search(EXPRESS) === 0) this.#reportExpress(tag)
        tag = -1
      }
      if (char === '') return
      const bracket = char === '{' || char === '['
      // The brackets of a run share one answer, so only the first is asked.
      const escaped = bracket && tape.at(at - 1) !== char ? yield* escapedEnd(tape, at) : 0
      if (escaped) {
        this.#takeEscaped(at, escaped)
        at = escaped
      } else if (bracket && (yield* opensJson(tape, at))) {
        const span = new Span(tape, at)
        tag = -1
        this.#open = span
        yield* span.read()
        this.#open = undefined
        at = this.#take(span)
      } else at++
    }
  }

  /** A position inside an event is not one in the input, so only the words name it. */
  #reportAt(position: number, code: Code, message: (where: string) => string): void {
    const at = this.#tape.lineAndColumn(position)
    this.#report(code, message(`line ${at.line}, column ${at.column}${this.#within}`), this.#within ? {} : at)
  }

  #reportExpress(position: number): void {
    this.#reportAt(
      position,
      'express_notation',
      (where) =>
        `The block at ${where} is in A2UI Express, an experimental notation that is not read. The agent's SDK compiles it to A2UI messages: send those.`,
    )
  }

  #keep(span: Span, read: () => unknown[]): boolean {
    this.#budget.spend('containers', span.containers)
    const values = read()
    for (const value of values) this.#values.push(pruneDepth(value, this.#budget.limits))
    this.#foundAny ||= values.length > 0
    return values.length > 0
  }

  #takeEscaped(start: number, end: number): void {
    const source = this.#tape.slice(start, end)
    if (!meantAsA2ui(source)) return
    const [text] = parse(`"${source}"`)
    if (text) this.#values.push(text)
    else
      this.#reportAt(
        start,
        'invalid_json',
        (where) => `The quoted JSON at ${where} has an unknown escape. Send valid JSON.`,
      )
  }

  /** Keeps or reports what a span holds, and returns the position to go on from. */
  #take(span: Span): number {
    const source = this.#tape.slice(span.start, span.end).trimEnd()
    const fault = findFault(source)
    if (!fault) {
      // A foreign dump that is too large to parse is passed over.
      if (span.containers <= this.#budget.limits.containers || MENTIONS_A2UI.test(source))
        this.#keep(span, () => parse(source))
      return span.end
    }
    const startsLine = '\n'.includes(this.#tape.at(span.start - 1))
    if (!meantAsA2ui(source)) {
      // A stream that is cut early in its last line has not reached a telling word yet.
      const last = span.end === this.#tape.length && this.#tape.ended && this.#tape.at(span.end - 1) !== '\n'
      const plausible = startsLine || /^[[\s]*(?:\{|$)/.test(source)
      if (fault.cutOff && last && plausible && (this.#foundAny || this.#within)) this.#takeBroken(span, source, fault)
      return span.end
    }
    const wholeButLoose = span.closed && !span.unclosedString && LOOSE_STYLE.test(source.slice(fault.index))
    const inner = wholeButLoose ? 0 : swallowedStart(source, fault, startsLine)
    // Text is read again only a few times over, which keeps the scan linear.
    if (inner && this.#reread <= 4 * span.end) {
      this.#reread += source.length
      return span.start + inner
    }
    this.#takeBroken(span, source, fault)
    return span.end
  }

  #takeBroken(span: Span, source: string, fault: Fault): void {
    const loose = LOOSE_STYLE.test(source.slice(fault.index))
    // Once a quote is lost, nobody can tell text from structure, so a repair would be a guess.
    const readable = fault.cutOff || loose || !span.unclosedString
    // Only whole parts are kept: half a string would pass for the whole of it.
    const text = span.closed ? source : span.salvage(MARKED_CLOSER)
    const mend = (value: unknown): unknown => withoutOpenValues(pruneDepth(value, this.#budget.limits))
    const kept = readable && text !== '' && this.#keep(span, () => repair(text, this.#budget).map(mend))
    if (!span.closed && (fault.cutOff || loose)) {
      this.#reportAt(
        span.start + source.length,
        'truncated_input',
        (where) => `The JSON is cut off at ${where}. Send the whole input.`,
      )
      return
    }
    const repaired = kept && span.closed
    this.#reportAt(
      span.start + fault.index,
      repaired ? 'repaired_json' : 'invalid_json',
      (where) =>
        `The JSON is not valid at ${where}: ${fault.problem}. ` +
        `It ${repaired ? 'was repaired' : kept ? 'was read only in part' : 'could not be read'}. Send valid JSON.`,
    )
  }
}
