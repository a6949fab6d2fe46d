import type { Report } from '../shared/diagnostics.ts'
import { isObject, type JsonObject, parseJson } from '../shared/json.ts'
import type { Budget } from '../shared/limits.ts'
import { Conversation } from './conversation.ts'
import { type EventPath, StreamNumbers } from './deltas.ts'
import { checkDepth, pruneDepth, withinDepth } from './depth.ts'
import type { Found, Part } from './part.ts'
import { objectOfTuple, type PlacedReader, PROTOCOL_KEYS, READERS } from './readers/index.ts'
import { actionOf, speakerOf } from './readers/speakers.ts'
import { isUnspoken, isUnspokenKey } from './readers/unspoken.ts'
import { MENTIONS_A2UI, namesSurface, valuesIn } from './scan.ts'
import {
  decodeBase64,
  isComponent,
  isComponentList,
  isMessage,
  isPromptExample,
  messagesAround,
  posesAsMessage,
} from './shapes.ts'

/** Keys under which data travels back to the agent. Whatever lies there is content, however it looks. */
const DATA_KEYS = /^(a2ui(Client|Renderer)DataModel|dataModel)$/

/** An event that was stored as a string is worth parsing, though its chunk may be too short to mention A2UI. */
const MENTIONS_EVENT =
  /"(delta|parts|role|inputTextDelta|sourceComponentId)"\s*:|"type"\s*:\s*"(content_block|TEXT_|TOOL_|text-|tool-)/

/** A parse that fails costs about as much as one of this many characters that works. */
const FAILED_PARSE = 1000

/**
 * Builds a conversation from values that are pushed one at a time. Each object goes to its protocol's reader.
 * What no reader knows is searched by shape, for messages and for events that an application has wrapped.
 */
export class ConversationReader {
  readonly conversation: Conversation
  /** Whether some protocol's reader has known a value. */
  hasEvents = false
  readonly #budget: Budget
  readonly #report: Report
  readonly #readers: PlacedReader[]
  readonly #streams = new StreamNumbers()
  readonly #texts = new Map<number, Part>()
  #depth: number
  /** The values of the text itself, for as long as they may be a list of bare components. */
  #lines: { values: unknown[]; components: number; part?: Part } | undefined = { values: [], components: 0 }
  /** Values that name a surface. They are strays if the text also has messages, and else the foreign JSON of a log. */
  #suspects: unknown[] | undefined = []
  /** Grows whenever a value is understood, which tells a stray item in a list of messages. */
  #understood = 0

  /** `depth` is that of the part which the values come from, when a conversation lies inside another. */
  constructor(budget: Budget, report: Report, depth = 0) {
    this.conversation = new Conversation(budget)
    this.#budget = budget
    this.#report = report
    this.#depth = depth
    const search = (value: unknown, except?: readonly string[]): void =>
      except && isObject(value) ? this.#visitKeys(value, undefined, except) : this.#visit(value, {}, undefined)
    this.#readers = READERS.map((create) => create({ conversation: this.conversation, budget, report, search }))
  }

  /** Takes the next value of a text. It may be changed, and is kept. */
  push(value: unknown): void {
    const before = this.#understood
    if (isObject(value) && isMessage(value)) {
      for (const message of this.#suspects ?? []) this.#add({ message, holder: this })
      this.#suspects = undefined
    }
    this.#visit(pruneDepth(value, this.#budget.limits), this, undefined)
    if (this.#understood === before && (posesAsMessage(value) || namesSurface(value))) {
      if (this.#suspects && !posesAsMessage(value)) this.#suspects.push(value)
      else this.#add({ message: value, holder: this })
    }
    this.#followLines(value)
  }

  /** Components, one to a line, are a list while they are most of the text's values. */
  #followLines(value: unknown): void {
    if (this.hasEvents && !this.#lines?.part) this.#lines = undefined
    const lines = this.#lines
    if (!lines) return
    lines.values.push(value)
    if (isComponent(value)) lines.components++
    const isList = lines.components * 2 > lines.values.length
    if (isList) lines.part ??= this.conversation.assistant().add(false)
    lines.part?.replace(isList ? lines.values : undefined)
  }

  #add(found: Found): void {
    this.#understood++
    this.conversation.addMessage(found)
  }

  #parse(text: string): unknown {
    if (!/^\s*[{[]/.test(text) || !/[}\]]$/.test(text.trimEnd())) return undefined
    this.#budget.spend('unpackedBytes', text.length)
    // Only a very long string can hold enough objects to fill the heap.
    if (text.length > this.#budget.limits.messageBytes)
      this.#budget.spend('containers', text.length - text.replace(/[{[]+/g, '').length)
    let value: unknown
    try {
      value = parseJson(text)
    } catch {
      this.#budget.spend('unpackedBytes', FAILED_PARSE)
    }
    return pruneDepth(value, this.#budget.limits)
  }

  #addComponents(components: unknown[], holder: JsonObject): void {
    const given = holder.data ?? holder.dataModel ?? ''
    const data = typeof given === 'string' ? this.#parse(given) : given
    const madeFrom = JSON.stringify(components)
    const messages = messagesAround(components, holder, isObject(data) ? data : undefined)
    const isEmpty = given === '' || given === 'null' || (typeof data === 'object' && !Object.keys(data ?? {}).length)
    if (!isEmpty && !messages.some((message) => 'updateDataModel' in message)) {
      this.#report(
        'invalid_message',
        'The data beside a list of components was not used. Send a JSON object, beside components of v0.9 or later.',
      )
    }
    for (const message of messages) this.#add({ message, holder: components, madeFrom })
  }

  #visitList(list: unknown[], path: EventPath | undefined): void {
    if (isPromptExample(list)) return
    const tuple = objectOfTuple(list)
    if (tuple) {
      this.#visitObject(tuple, list, path)
      return
    }
    if (isComponentList(list)) {
      this.#addComponents(list, {})
      return
    }
    const ofMessages = list.some((item) => isObject(item) && isMessage(item))
    for (const item of list) {
      const before = this.#understood
      if (!ofMessages || typeof item !== 'string' || !/\s/.test(item) || item.includes('{'))
        this.#visit(item, list, path)
      if (this.#understood > before) continue
      if (ofMessages || posesAsMessage(item)) this.#add({ message: item, holder: list })
    }
  }

  #visitString(text: string, path: EventPath | undefined): void {
    if (!text) return
    if (path?.inDelta) {
      const stream = this.#streams.of(path)
      const part = this.#texts.get(stream) ?? this.conversation.assistant().add(false)
      this.#texts.set(stream, part)
      part.extend(text)
      this.#understood++
      return
    }
    const mentions = MENTIONS_A2UI.test(text)
    const value = mentions || MENTIONS_EVENT.test(text) ? this.#parse(text) : undefined
    const content = mentions ? text : decodeBase64(text)
    if (value === undefined && !content) return
    const stream = this.#streams.of(path)
    // A stream may send all that it has so far, again and again. Only the longest counts.
    const earlier = this.#texts.get(stream)
    if (earlier?.isStartOf(text) && (earlier.endsInsideJson || earlier.text.length < text.length)) earlier.replace('')
    this.#texts.delete(stream)
    if (value !== undefined) this.#visit(value, {}, path)
    else {
      this.#texts.set(stream, this.conversation.assistant().add(false, content))
      // A bare word, such as the name of an operation, holds no message.
      if (/[{[<]/.test(content ?? '')) this.#understood++
    }
  }

  #visitKeys(holder: JsonObject, parent: EventPath | undefined, except: readonly string[]): void {
    for (const key of Object.keys(holder)) {
      const item = holder[key]
      if (!item || (typeof item !== 'object' && typeof item !== 'string')) continue
      if (except.includes(key) || DATA_KEYS.test(key) || isUnspokenKey(holder, key)) continue
      this.#visit(item, holder, { parent, holder, key, inDelta: key === 'delta' || parent?.inDelta === true })
    }
  }

  #visitObject(value: JsonObject, holder: unknown, path: EventPath | undefined): void {
    const action = actionOf(value)
    const speaker = speakerOf(value)
    if (action) this.conversation.addAction(action)
    if (action || 'sourceComponentId' in value || isUnspoken(value, speaker)) this.#understood++
    else if (isMessage(value)) this.#add({ message: value, holder })
    else if (!speaker || speaker === 'system') this.#offer(value, path)
    else
      this.conversation.within({ speaker: speaker === 'user' ? speaker : 'assistant' }, () =>
        this.#offer(value, path, true),
      )
  }

  /** Gives an object to the reader that knows it, and searches what that leaves. */
  #offer(value: JsonObject, path: EventPath | undefined, hasSpeaker = false): void {
    if (this.#readComponents(value, path)) return
    let read: readonly string[] | undefined
    if (hasSpeaker || Object.keys(value).some((key) => PROTOCOL_KEYS.has(key)))
      for (const reader of this.#readers) read ??= reader(value, path?.key)
    if (read) this.#understood++
    this.hasEvents ||= read !== undefined
    this.#visitKeys(value, path, read ?? [])
  }

  /** A tool's `{surfaceId, components, data}`, where a model may have written either of the last two as a string. */
  #readComponents(value: JsonObject, path: EventPath | undefined): boolean {
    const given = value.components
    if (typeof given !== 'string' || path?.inDelta) {
      if (isComponentList(given)) this.#addComponents(given as unknown[], value)
      return isComponentList(given)
    }
    if (!MENTIONS_A2UI.test(given)) return false
    this.#budget.spend('unpackedBytes', given.length)
    const values = valuesIn(given, this.#budget, ofString(this.#report))
    const components = values.length === 1 && Array.isArray(values[0]) ? values[0] : values
    checkDepth(components, this.#budget.limits)
    if (isComponentList(components)) this.#addComponents(components, value)
    else this.#visitList(values, path)
    return true
  }

  #visit(value: unknown, holder: unknown, path: EventPath | undefined): void {
    if (!withinDepth(value, this.#budget.limits, this.#depth + 1)) return
    this.#depth++
    if (typeof value === 'string') this.#visitString(value, path)
    else if (Array.isArray(value)) this.#visitList(value, path)
    else if (isObject(value)) this.#visitObject(value, holder, path)
    this.#depth--
  }
}

/** For the faults of JSON inside a string, whose lines are not the input's. */
export const ofString =
  (report: Report): Report =>
  (code, message) =>
    report(code, message.replace(/line \d+, column \d+(?! of)/, '$& of a string'))
