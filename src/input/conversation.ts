// Who said a thing, and whether it still stands, is decided here. Readers only say what their protocol's events mean.
import { type Budget, enforce } from '../shared/limits.ts'
import { nested } from './flat-operations.ts'
import type { ActionNote, Note } from './notes.ts'
import { type Found, Part } from './part.ts'

export type Role = 'user' | 'assistant'

/** One call of a tool. If it was denied or failed, the A2UI in its arguments and its result is not drawn. */
export interface Call {
  name?: string
  outcome?: 'done' | 'denied' | 'failed'
  /** The chat never showed it, so it is not drawn, and a transcript does not tell of it. */
  isWithdrawn?: boolean
  readonly parts: Part[]
}

/** What encloses the value that is being read. */
interface Setting {
  /** What a user's message holds is not the agent's, unless it is a tool's result. */
  speaker?: Role
  call?: Call
}

/** One message of the user or the assistant. A tool's call and result are parts of the assistant's. */
export class Turn {
  readonly conversation: Conversation
  readonly role: Role
  readonly parts: Part[] = []
  readonly proseParts: Part[] = []
  readonly #named = new Map<string, Part>()

  constructor(conversation: Conversation, role: Role) {
    this.conversation = conversation
    this.role = role
  }

  add(isProse: boolean, content?: unknown): Part {
    const part = new Part(this, isProse)
    this.parts.push(part)
    if (isProse) this.proseParts.push(part)
    this.conversation.place(part)
    part.replace(content)
    return part
  }

  /** Adds a note, unless the turn has it already, as when a message is told again. */
  note(note: Note): void {
    const part = this.stream(JSON.stringify(note), false)
    part.open = false
    part.note = note
  }

  /** The part that a stream's chunks go to. It is added when it is first named. */
  stream(name: string, isProse: boolean): Part {
    const part = this.#named.get(name)
    return part && !part.isWithdrawn ? part : this.restart(name, isProse)
  }

  /** Gives a name to a new part, since streams use their names again. */
  restart(name: string, isProse: boolean): Part {
    const part = this.add(isProse)
    part.open = true
    this.#named.set(name, part)
    return part
  }

  /** Ends the stream of this name, if there is one, and returns its part. */
  close(name: string): Part | undefined {
    const part = this.#named.get(name)
    this.#named.delete(name)
    if (part) part.open = false
    return part
  }
}

/** What every protocol's reader writes into. It never holds a system prompt or a model's reasoning. */
export class Conversation {
  /** The parts of all turns, in the order that they take effect. One that is withdrawn or moved leaves a hole. */
  readonly parts: (Part | undefined)[] = []
  /** The first of `parts` that may have changed. Whoever follows the conversation moves it on. */
  changedFrom = 0
  last: Turn | undefined
  readonly #budget: Budget
  readonly #byId = new Map<string, Turn>()
  readonly #calls = new Map<string, Call>()
  readonly #actions = new Map<string, Turn>()
  #setting: Setting = {}
  #messages = 0
  /** A turn that a tool's call began. The assistant's next message is part of it. */
  #unclaimed: Turn | undefined

  constructor(budget: Budget) {
    this.#budget = budget
  }

  /** The turn of a message, if its id was heard before and it still stands. */
  find(role: Role, id: string): Turn | undefined {
    const turn = this.#byId.get(`${role} ${id}`)
    return turn?.parts.length ? turn : undefined
  }

  /** Starts a message's turn. One whose id is known is taken up again, as the latest. */
  begin(role: Role, id = ''): Turn {
    const unclaimed = role === 'assistant' && this.#unclaimed === this.last ? this.#unclaimed : undefined
    const turn = this.find(role, id) ?? unclaimed ?? new Turn(this, role)
    this.#unclaimed = undefined
    if (id) this.#byId.set(`${role} ${id}`, turn)
    // An empty part keeps the place of a turn that has no other.
    if (!turn.parts.length) turn.add(false)
    else if (turn !== this.last) this.#moveToEnd(turn)
    this.last = turn
    return turn
  }

  /** The assistant's turn that is under way, or a new one if the user spoke last. Inside a user's message it leads nowhere. */
  assistant(): Turn {
    if (this.#setting.speaker === 'user') return new Turn(new Conversation(this.#budget), 'assistant')
    if (this.last?.role === 'assistant') return this.last
    const turn = this.begin('assistant')
    this.#unclaimed = turn
    return turn
  }

  /** Reads something as a part of a speaker's message, or of a tool call. */
  within(setting: Setting, read: () => void): void {
    const outer = this.#setting
    this.#setting = { ...outer, ...setting }
    read()
    this.#setting = outer
  }

  addMessage(found: Found): Part {
    const part = this.assistant().add(false)
    part.found = { ...found, message: nested(found.message) }
    // Twice the limit, since a transcript may hold each message in both a call and its result.
    if (this.parts[part.index] === part) enforce(this.#budget.limits, 'messages', ++this.#messages / 2)
    return part
  }

  /** Notes a user's action once, though hosts pass it on in several places. */
  addAction(action: ActionNote): void {
    const key = JSON.stringify(action)
    if (action.timestamp && this.#actions.get(key)?.parts.length) return
    const turn = this.last?.role === 'user' ? this.last : this.begin('user')
    this.#actions.set(key, turn)
    turn.note(action)
  }

  /** Notes the stream's own error. What looks like one inside a tool's arguments or result is that tool's data. */
  addError(message: string): void {
    if (this.#setting.call) return
    this.assistant().note({ type: 'error', cause: 'stream', message })
  }

  /** The latest call with this id, for its further arguments or its result. */
  call(id: string): Call {
    const call = this.#calls.get(id) ?? { parts: [] }
    this.#calls.set(id, call)
    return call
  }

  /** Starts a call. Some models use one id again and again, so a call that has ended is not continued. */
  beginCall(id: string, name?: string): Call {
    if (this.#calls.get(id)?.outcome) this.#calls.delete(id)
    const call = this.call(id)
    call.name ||= name
    return call
  }

  /** Says how the latest call with this id ended. `message` is the tool's error, or the reason for a denial. */
  endCall(id: string, outcome: NonNullable<Call['outcome']>, message?: string): void {
    const call = this.call(id)
    // A denial is often followed by a result that only tells the model of it.
    if (call.outcome && call.outcome !== 'done') return
    call.outcome = outcome
    if (outcome === 'done') return
    for (const part of call.parts) this.touch(part)
    this.within({ speaker: 'assistant', call: undefined }, () =>
      this.assistant().note({ type: 'error', cause: outcome, message, toolName: call.name, callId: id }),
    )
  }

  /** Withdraws a call, with the arguments and the result that are still to come. */
  withdrawCall(call: Call): void {
    if (call.isWithdrawn) return
    call.isWithdrawn = true
    for (const part of call.parts) this.touch(part)
  }

  /** A place to go back to with `withdrawSince`. */
  mark(): number {
    return this.parts.length
  }

  /** The parts that came after a mark, and still stand. */
  since(mark: number): Part[] {
    return this.parts.slice(mark).filter((part) => part !== undefined)
  }

  /** Reads something, and returns the parts that it added, so that a later version of it can withdraw them. */
  collect(read: () => void): Part[] {
    const mark = this.mark()
    read()
    return this.since(mark)
  }

  /** Withdraws all that was said after a mark. With 0, a snapshot can tell the whole conversation anew. */
  withdrawSince(mark: number): void {
    for (const part of this.since(mark).reverse()) this.withdraw(part)
    this.parts.length = Math.min(mark, this.parts.length)
  }

  /** Withdraws one part. To withdraw a turn, withdraw each of its parts. */
  withdraw(part: Part): void {
    if (this.parts[part.index] !== part) return
    this.#lift(part)
    if (part.found) this.#messages--
    for (const list of [part.turn.parts, part.turn.proseParts]) while (list.at(-1)?.isWithdrawn) list.pop()
    if (this.last?.parts.length) return
    let index = this.parts.length - 1
    while (index >= 0 && !this.parts[index]) index--
    this.#budget.spend('containers', (this.parts.length - index) / 100)
    this.last = this.parts[index]?.turn
  }

  /** Takes back a withdrawn part that is not prose, as the latest of the assistant's. */
  restore(part: Part): void {
    part.turn = this.assistant()
    part.turn.parts.push(part)
    this.place(part)
    if (part.found) this.#messages++
  }

  /** Puts a part at the end. Only a turn calls it. */
  place(part: Part): void {
    part.index = this.parts.push(part) - 1
    this.touch(part)
    const { call } = this.#setting
    if (call && !part.call) {
      part.call = call
      call.parts.push(part)
    }
  }

  touch({ index }: Part): void {
    if (index >= 0 && index < this.changedFrom) this.changedFrom = index
  }

  #lift(part: Part): void {
    this.touch(part)
    this.parts[part.index] = undefined
    part.index = -1
  }

  #moveToEnd({ parts }: Turn): void {
    this.#budget.spend('containers', parts.length)
    for (const part of parts) {
      if (part.isWithdrawn) continue
      this.#lift(part)
      this.place(part)
    }
  }
}

export const didNotRun = (call: Call | undefined): boolean =>
  call?.isWithdrawn === true || call?.outcome === 'denied' || call?.outcome === 'failed'
