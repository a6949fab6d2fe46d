// LangGraph tells one message many times: in chunks, in an update, and in each later state. It is kept here once.
import type { Call, Turn } from '../../conversation.ts'
import type { Part } from '../../part.ts'
import { nameOf, type ReaderContext } from '../reader.ts'
import { denial, type Ending, endCall, endingOf, failure } from '../tool-calls.ts'
import { type Message, type Piece, piecesOf } from './message.ts'

export const REMOVE_ALL = '__remove_all__'
/** How the human-in-the-loop middleware words a rejection. It has the same status as a failure. */
const REJECTION = /^user (rejected|denied|declined)/i

interface Entry {
  message: Message
  pieces: Piece[]
  /** The part of each piece. */
  parts: Map<Piece, Part>
  /** Everything that it added to the conversation, with the notes of calls that did not run. */
  written: Part[]
  /** Present until the whole message has been told. */
  slots?: Map<string, Piece>
  turn?: Turn
  call?: Call
}

const textOf = (pieces: Piece[]): string =>
  pieces.map(({ slot, kind, content }) => (slot && kind !== 'call' ? nameOf(content) : '')).join('')

const callIdOf = ({ fields }: Message): string => nameOf(fields.tool_call_id)

function endingOfResult({ fields }: Message): Ending {
  if (fields.status !== 'error') return endingOf(fields.content)
  const ending = failure(fields.content)
  return REJECTION.test(ending.message ?? '') ? denial(fields.content) : ending
}

const hasFailed = (message: Message): boolean => message.kind === 'tool' && endingOfResult(message).outcome !== 'done'

/** Tells a message that has no id yet: a graph gives it one only when it enters the state. */
const printOf = (message: Message, pieces: Piece[]): string =>
  JSON.stringify([message.kind, callIdOf(message), textOf(pieces), pieces.flatMap(({ callId }) => callId ?? [])])

const shapeOf = ({ kind, callId, error, note }: Piece): string => JSON.stringify([kind, callId, error, note])

/** The messages of one thread, changed by the rules of LangGraph's `add_messages`. */
export class Thread {
  readonly #context: ReaderContext
  readonly #onFailure: () => void
  readonly #entries = new Set<Entry>()
  readonly #byId = new Map<string, Entry>()
  /** The result of the latest call with each id. */
  readonly #results = new Map<string, Entry>()
  /** What has been said since the user last spoke, by its print. */
  readonly #recent = new Map<string, Entry>()
  #last: Entry | undefined

  constructor(context: ReaderContext, onFailure: () => void) {
    this.#context = context
    this.#onFailure = onFailure
  }

  get isEmpty(): boolean {
    return !this.#entries.size
  }

  /** Adds a message, or puts it in the place of the one with its id. `mayRepeat` is for events, which retell one another. */
  merge(message: Message, { mayRepeat = false, isGrowing = false } = {}): void {
    if (message.kind === 'remove') {
      for (const entry of message.id === REMOVE_ALL ? this.#entries : [this.#byId.get(message.id)])
        if (entry) this.#drop(entry)
      return
    }
    const pieces = piecesOf(message, isGrowing)
    const known = this.#standing(this.#byId.get(message.id)) ?? (mayRepeat ? this.#twinOf(message, pieces) : undefined)
    if (!known) this.#append(message, pieces)
    else if (!this.#revise(known, message, pieces)) this.#rewriteFrom(known, { message, pieces })
  }

  /** Adds a chunk to its message. One with no id continues the message before it. */
  extend(message: Message): void {
    if (message.kind !== 'ai') {
      this.merge(message, { mayRepeat: true })
      return
    }
    const last = this.#last?.slots && !(message.id && this.#last.message.id) ? this.#last : undefined
    const entry = this.#standing(this.#byId.get(message.id) ?? last) ?? this.#append(message, [], new Map())
    const { slots } = entry
    if (!slots) return
    if (message.id) this.#name(entry, message)
    for (const piece of piecesOf(message, true)) {
      const slot = piece.slot ?? (piece.note ? shapeOf(piece) : '')
      const known = slots.get(slot)
      const part = known && entry.parts.get(known)
      // Some providers give every call the same index, and tell them apart by id.
      if (!known || !part || (piece.callId && known.callId && piece.callId !== known.callId)) {
        if (slot) slots.set(slot, piece)
        entry.pieces.push(piece)
        this.#record(entry, () => this.#writePiece(entry, piece))
      } else if (typeof piece.content === 'string') {
        known.content = nameOf(known.content) + piece.content
        part.append(piece.content)
      } else if (piece.content) {
        known.content = piece.content
        part.replace(piece.content)
      }
      const written = entry.parts.get(slots.get(slot) ?? piece)
      if (written) written.open = written.endsInsideJson
    }
  }

  /** Takes the whole list. What it leaves out is withdrawn, and what it repeats stays in its place. */
  replace(messages: Message[]): void {
    const ids = new Set(messages.map(({ id }) => id).filter(Boolean))
    const old = [...this.#entries].reverse()
    for (const message of messages) {
      const pieces = piecesOf(message, false)
      const print = printOf(message, pieces)
      const fits = ({ message: told, pieces }: Entry): boolean =>
        ids.has(told.id) ? told.id === message.id : printOf(told, pieces) === print
      let entry = old.pop()
      for (; entry && !ids.has(entry.message.id) && !fits(entry); entry = old.pop()) this.#drop(entry)
      const isSame = entry && fits(entry)
      if (entry && isSame && this.#revise(entry, message, pieces)) continue
      for (const later of old.splice(0)) this.#drop(later)
      if (entry && isSame) this.#rewriteFrom(entry, { message, pieces })
      else {
        if (entry) this.#drop(entry)
        this.#append(message, pieces)
      }
    }
    for (const entry of old) this.#drop(entry)
  }

  #standing(entry: Entry | undefined): Entry | undefined {
    return entry && this.#entries.has(entry) ? entry : undefined
  }

  #twinOf(message: Message, pieces: Piece[]): Entry | undefined {
    if (callIdOf(message)) return this.#standing(this.#results.get(callIdOf(message)))
    const print = printOf(message, pieces)
    const twin = this.#standing(this.#recent.get(print))
    if (twin && !(twin.message.id && message.id)) return twin
    // Some providers give the whole message another id than its chunks.
    const last = this.#standing(this.#last)
    return last?.slots && printOf(last.message, last.pieces) === print ? last : undefined
  }

  #name(entry: Entry, message: Message): void {
    entry.message = { ...message, id: message.id || entry.message.id }
    if (message.id) this.#byId.set(message.id, entry)
  }

  /** Changes an entry's parts where they stand, if the new message has the same ones. */
  #revise(entry: Entry, message: Message, pieces: Piece[]): boolean {
    const told = entry.pieces
    if (message.kind !== entry.message.kind || hasFailed(message) !== hasFailed(entry.message)) return false
    if (pieces.length < told.length || (pieces.length > told.length && entry !== this.#last)) return false
    if (told.some((piece, index) => shapeOf(piece) !== shapeOf(pieces[index] as Piece))) return false
    for (const [index, piece] of pieces.entries()) {
      const known = told[index]
      const part = known && entry.parts.get(known)
      if (!known) {
        told.push(piece)
        this.#record(entry, () => this.#writePiece(entry, piece))
      } else if (JSON.stringify(known.content) !== JSON.stringify(piece.content)) {
        known.content = piece.content
        part?.replace(piece.content)
      } else if (part) part.open = false
    }
    if (entry.slots) this.#recent.set(printOf(message, pieces), entry)
    entry.slots = undefined
    this.#name(entry, message)
    return true
  }

  /** Parts can only be added at the end, so what follows a changed message is written again. */
  #rewriteFrom(changed: Entry, now: Pick<Entry, 'message' | 'pieces'>): void {
    const isAlone = changed === this.#last && changed.message.kind !== 'tool'
    const entries = isAlone ? [changed] : [...this.#entries]
    let start = entries.indexOf(changed)
    // A result decides whether its call is drawn, so the call is begun again too.
    while (start > 0 && entries[start]?.message.kind === 'tool') start--
    const tail = entries.slice(start)
    const cost = tail.reduce((sum, { written }) => sum + written.length, entries.length / 10)
    this.#context.budget.spend('containers', cost)
    for (const { pieces } of tail) this.#context.budget.spend('unpackedBytes', JSON.stringify(pieces).length)
    for (const entry of tail.toReversed()) this.#drop(entry)
    for (const entry of tail) {
      const { message, pieces, slots } = entry === changed ? { ...now, slots: undefined } : entry
      this.#append(message, pieces, slots)
    }
  }

  #drop(entry: Entry): void {
    this.#entries.delete(entry)
    for (const part of entry.written.toReversed()) this.#context.conversation.withdraw(part)
  }

  #append(message: Message, pieces: Piece[], slots?: Entry['slots']): Entry {
    const { conversation } = this.#context
    const { kind, fields } = message
    const entry: Entry = { message, pieces, slots, parts: new Map(), written: [] }
    this.#entries.add(entry)
    this.#name(entry, message)
    this.#last = entry
    if (kind === 'human') this.#recent.clear()
    if (!slots) this.#recent.set(printOf(message, pieces), entry)
    if (kind === 'system') return entry
    const callId = kind === 'tool' ? callIdOf(message) : ''
    if (hasFailed(message)) this.#onFailure()
    this.#record(entry, () => {
      entry.turn = kind === 'tool' ? conversation.assistant() : conversation.begin(kind === 'ai' ? 'assistant' : 'user')
      if (kind === 'tool' && (callId || hasFailed(message))) {
        // A result that takes the place of a withdrawn one decides anew how the call ended.
        const isAnew = !callId || (this.#results.has(callId) && !this.#standing(this.#results.get(callId)))
        entry.call = isAnew ? conversation.beginCall(callId) : conversation.call(callId)
        entry.call.name ||= nameOf(fields.name) || undefined
        this.#results.set(callId, entry)
      }
      for (const piece of pieces) this.#writePiece(entry, piece)
      if (entry.call) endCall(conversation, callId, endingOfResult(message))
    })
    return entry
  }

  /** Remembers what a step adds to the conversation, so that it can be withdrawn with its message. */
  #record({ written, message }: Entry, write: () => void): void {
    const { conversation } = this.#context
    const speaker = message.kind === 'human' ? 'user' : 'assistant'
    for (const part of conversation.collect(() => conversation.within({ speaker }, write))) written.push(part)
  }

  #writePiece(entry: Entry, piece: Piece): void {
    const { conversation, search } = this.#context
    const { kind, content, note, callId = '', toolName, error } = piece
    const turn = entry.turn ?? conversation.assistant()
    if (turn.role === 'user' && kind === 'data') {
      // It may hold the user's action, or a tool's result.
      search(content)
      return
    }
    if (kind === 'call') this.#results.delete(callId)
    const call = kind === 'call' ? conversation.beginCall(callId, toolName) : entry.call
    conversation.within({ call }, () => {
      const part = turn.add(kind === 'prose', content ?? '')
      part.note = note
      entry.parts.set(piece, part)
    })
    if (error) conversation.endCall(callId, 'failed', error)
  }
}
