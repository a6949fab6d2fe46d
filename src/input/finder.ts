import type { Report } from '../shared/diagnostics.ts'
import { isObject } from '../shared/json.ts'
import { Budget } from '../shared/limits.ts'
import { type Conversation, didNotRun } from './conversation.ts'
import { checkDepth } from './depth.ts'
import { operationKeys } from './message-schemas.ts'
import type { Found, Part } from './part.ts'
import { MENTIONS_A2UI, ValueScanner } from './scan.ts'
import { ConversationReader, ofString } from './search.ts'
import { decodeBase64 } from './shapes.ts'
import { LeadingThoughts, withoutThoughts } from './thoughts.ts'

/** A message, with the part of the outermost conversation that holds it. */
export interface Sighting extends Found {
  part?: Part
}

/** What a piece of reading counts against, and reports to. */
export interface Work {
  budget: Budget
  report: Report
}

/** How far a growing part has been read. */
interface Progress {
  revision: number
  length: number
  /** Absent until the part shows a sign of A2UI. */
  finder?: Finder
}

/** Reading a part as a conversation of its own costs about as much as parsing this many characters. */
const PART_COST = 400
/** A part's JSON has been walked once for each conversation around it, so each counts as several levels. */
const PART_DEPTH = 6
/** Longer than any word that tells of A2UI, which a chunk may cut in two. */
const OVERLAP = 100

/** Whether the A2UI in a part is the agent's answer. A user's is only text, and a call that did not run showed nothing. */
const counts = (part: Part | undefined): part is Part => part?.turn.role === 'assistant' && !didNotRun(part.call)

/**
 * Finds the A2UI in one text: it scans the text for values, reads those as a conversation, and looks into its parts.
 * A part may hold a conversation of its own, as when a tool's result is another agent's task, so each gets a finder.
 */
export class Finder {
  readonly #work: Work
  readonly #depth: number
  readonly #thoughts = new LeadingThoughts()
  readonly #scanner: ValueScanner
  readonly #reader: ConversationReader
  readonly #progress = new WeakMap<Part, Progress>()
  /** What the last look saw, and where in that each part begins. */
  readonly #seen: Sighting[] = []
  readonly #starts: number[] = [0]
  #unfinished: { value: unknown; seen: Sighting[] } | undefined

  constructor(work: Work, depth = 0) {
    this.#work = work
    this.#depth = depth
    this.#scanner = new ValueScanner(work.budget, depth ? ofString(work.report) : work.report)
    this.#reader = new ConversationReader(work.budget, work.report, Math.max(0, depth - PART_DEPTH))
  }

  get conversation(): Conversation {
    return this.#reader.conversation
  }

  push(text: string): void {
    for (const value of this.#scanner.push(this.#thoughts.remove(text, false))) this.#reader.push(value)
  }

  /**
   * The messages so far, with only the whole components of one that is still arriving. Those before `from` are the ones
   * that the last look gave. It reads only what is new, and counts against `work`, so that looking changes no outcome.
   */
  look(work: Work): { from: number; seen: readonly Sighting[] } {
    const { conversation } = this
    const { parts } = conversation
    const first = Math.min(conversation.changedFrom, parts.length, this.#starts.length - 1)
    const from = this.#starts[first] as number
    this.#starts.length = first + 1
    this.#seen.length = from
    for (let index = first; index < parts.length; index++) {
      const part = parts[index]
      if (counts(part)) for (const found of this.#lookInto(part, work)) this.#seen.push(inPart(found, part))
      this.#starts.push(this.#seen.length)
    }
    conversation.changedFrom = parts.length
    for (const found of this.#lookAtUnfinished(work)) this.#seen.push(found)
    return { from, seen: this.#seen }
  }

  /** All the messages of the whole text. It also reports what is cut off. */
  end(text = ''): Sighting[] {
    for (const value of this.#scanner.end(this.#thoughts.remove(text, true))) this.#reader.push(value)
    return this.conversation.parts.flatMap((part) =>
      counts(part) ? this.#readWhole(part).map((found) => inPart(found, part)) : [],
    )
  }

  #inner(work: Work, value?: unknown): Finder {
    work.budget.spend('unpackedBytes', PART_COST)
    const finder = new Finder(work, this.#depth + PART_DEPTH)
    if (value !== undefined) finder.#reader.push(value)
    return finder
  }

  #readWhole(part: Part): Found[] {
    const { budget, report } = this.#work
    if (part.found) {
      checkDepth(part.found.message, budget.limits)
      return [part.found]
    }
    const spoken = withoutThoughts(part.text)
    const text = MENTIONS_A2UI.test(spoken) ? spoken : decodeBase64(spoken)
    if (!text && part.open && !part.isProse && (part.endsInsideJson || part.value !== undefined))
      report('truncated_input', "The stream ends inside a tool call's arguments. Send the whole stream.")
    if (!text && part.value === undefined) return []
    budget.spend('unpackedBytes', text?.length ?? 0)
    return this.#inner(this.#work, text ? undefined : part.value).end(text)
  }

  #lookInto(part: Part, work: Work): readonly Found[] {
    if (part.found) return [part.found]
    const { text, value, revision } = part
    let progress = this.#progress.get(part)
    if (progress?.revision !== revision) {
      progress = { revision, length: 0, finder: value === undefined ? undefined : this.#inner(work, value) }
      this.#progress.set(part, progress)
    }
    if (text.length > progress.length) {
      const isFirst = !progress.finder && MENTIONS_A2UI.test(text.slice(Math.max(0, progress.length - OVERLAP)))
      const decoded = progress.length || part.open ? undefined : decodeBase64(text)
      const more = decoded ?? text.slice(isFirst ? 0 : progress.length)
      if (isFirst || decoded) progress.finder = this.#inner(work)
      if (progress.finder) work.budget.spend('unpackedBytes', more.length)
      progress.finder?.push(more)
      progress.length = text.length
    }
    return progress.finder?.look(work).seen ?? []
  }

  /** An event of a protocol means something only as a whole, but a list of messages or a tool's arguments may be drawn early. */
  #lookAtUnfinished({ budget }: Work): Sighting[] {
    const [value] = this.#reader.hasEvents ? [] : this.#scanner.partial()
    if (value === undefined) return []
    if (value !== this.#unfinished?.value) {
      const work = { budget: new Budget(budget.limits), report() {} }
      const { seen } = this.#inner(work, value).look(work)
      const operations = seen.filter(({ message }) => isObject(message) && operationKeys(message).length > 0)
      this.#unfinished = { value, seen: operations }
    }
    return this.#unfinished.seen
  }
}

const inPart = ({ message, holder, madeFrom }: Found, part: Part): Sighting => ({ message, holder, madeFrom, part })
