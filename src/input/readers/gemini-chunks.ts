import { type JsonObject, own } from '../../shared/json.ts'
import type { Turn } from '../conversation.ts'
import type { Part } from '../part.ts'
import { nameOf, objectOf, objectsIn, type ReaderContext } from './reader.ts'
import { readParts } from './stored-messages.ts'

/** A field by its name in the API, or by the name that Python's SDKs give it. */
export const field = (holder: unknown, name: string): unknown =>
  objectOf(holder)[name] ??
  objectOf(holder)[name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)] ??
  undefined

/** Notes what a candidate or an ADK event is grounded in, and what it cites. */
export function noteSources({ conversation }: ReaderContext, holder: JsonObject): void {
  const chunks = objectsIn(field(field(holder, 'groundingMetadata'), 'groundingChunks'))
  const cited = field(holder, 'citationMetadata')
  const citations = objectsIn(field(cited, 'citations') ?? field(cited, 'citationSources'))
  for (const source of [...objectsIn(chunks.flatMap(Object.values)), ...citations]) {
    const title = nameOf(source.title) || undefined
    const url = nameOf(source.uri ?? field(source, 'sourceUri')) || undefined
    if (title || url) conversation.assistant().note({ type: 'source', title, url })
  }
}

/** The keys that `noteSources` reads. They quote the answer and the pages behind it, so they are not searched. */
export const SOURCE_KEYS = ['groundingMetadata', 'grounding_metadata', 'citationMetadata', 'citation_metadata']

const PATH_STEPS = /\.([^.[]+)|\[(\d+)\]|\['([^'[]*)'\]|\["([^"[]*)"\]/g

/** Writes one of a call's `partialArgs` at its JSON path. A string there is continued. Returns whether it fitted. */
function writeArgument(args: JsonObject, piece: JsonObject, maxDepth: number): boolean {
  const steps = [...nameOf(piece.jsonPath).matchAll(PATH_STEPS)]
  if (!steps.length || steps.length > maxDepth) return false
  let holder = args
  for (const [index, step] of steps.entries()) {
    const key = step[1] ?? step[2] ?? step[3] ?? step[4] ?? ''
    if (key === '__proto__' || (Array.isArray(holder) && !(step[2] && Number(key) <= holder.length))) return false
    const next = steps[index + 1]
    const earlier = own(holder, key)
    if (next) {
      if (typeof earlier !== 'object' || !earlier) holder[key] = next[2] ? [] : {}
      holder = holder[key] as JsonObject
    } else if (typeof piece.stringValue === 'string') holder[key] = nameOf(earlier) + piece.stringValue
    else holder[key] = piece.numberValue ?? piece.boolValue ?? null
  }
  return true
}

/** Puts Gemini's contents together from their chunks, for several candidates or authors at once. */
export class Chunks {
  readonly #context: ReaderContext
  /** The turn that each speaker is in the middle of, and the runs of text between its other parts. */
  readonly #speaking = new Map<string, { turn: Turn; texts: Part[] }>()
  #call: Part | undefined

  constructor(context: ReaderContext) {
    this.#context = context
  }

  /** The text so far of a speaker who is in the middle of an answer. */
  textsOf(speaker: string): Part[] | undefined {
    if (this.#context.conversation.last?.role !== 'assistant') this.#speaking.clear()
    return this.#speaking.get(speaker)?.texts
  }

  read(speaker: string, parts: unknown): void {
    const texts = this.textsOf(speaker) ?? []
    const turn = this.#speaking.get(speaker)?.turn ?? this.#context.conversation.begin('assistant')
    this.#speaking.set(speaker, { turn, texts })
    const say = (text: string): void => {
      const last = texts.at(-1)
      const latest = turn.parts.at(-1)
      // A source may be noted in the middle of a sentence, but a call or a file comes between two.
      if (
        last &&
        (last === latest ||
          latest?.note?.type === 'source' ||
          last.endsInsideJson ||
          (last.text.length > 8 && last.isStartOf(text)))
      )
        last.extend(text)
      else {
        texts.push(turn.restart('text', true))
        texts.at(-1)?.append(text)
      }
    }
    for (const part of objectsIn(parts)) if (!this.#readCall(turn, part)) readParts(this.#context, part, say)
  }

  finish(speaker: string): void {
    for (const text of this.textsOf(speaker) ?? []) text.open = false
    this.#speaking.delete(speaker)
  }

  #readCall(turn: Turn, part: JsonObject): boolean {
    const { conversation, budget, report } = this.#context
    const { partialArgs, willContinue, args, id, name } = objectOf(part.functionCall)
    if (!partialArgs && !willContinue && !(this.#call && part.functionCall && !args)) return false
    if (!this.#call) {
      const call = conversation.beginCall(nameOf(id ?? name), nameOf(name) || undefined)
      conversation.within({ call }, () => {
        this.#call = turn.add(false, objectOf(args))
      })
    }
    const written = this.#call as Part
    for (const piece of objectsIn(partialArgs)) {
      if (!writeArgument(written.value as JsonObject, piece, budget.limits.depth))
        report(
          'invalid_message',
          "A piece of a function call's partialArgs has no usable jsonPath. Send the whole call.",
        )
    }
    written.replace(written.value)
    written.open = willContinue === true
    if (!written.open) this.#call = undefined
    return true
  }
}
