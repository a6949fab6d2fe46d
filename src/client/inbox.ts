import { OPERATION_KEYS } from '../input/message-schemas.ts'
import { A2uiError } from '../shared/diagnostics.ts'
import { isObject, parseJson } from '../shared/json.ts'
import type { Limits } from '../shared/limits.ts'
import type { PushResult, StreamBatch } from './batch.ts'
import type { ChunkReader } from './chunk-reader.ts'

/** Messages, an event of any protocol that the server reads, or the next piece of a stream's text or bytes. */
export type Pushed = string | Uint8Array | ArrayBuffer | object

/** `stream` is given only for messages that came out of a container. */
export type Apply = (messages: unknown[], stream?: StreamBatch) => PushResult

/** The milliseconds for which a run of chunks may be drawn one by one. The rest of a burst is drawn together. */
const BURST_MS = 100

const MESSAGE_KEYS = [...OPERATION_KEYS, 'callRendererFunction', 'agentFunctionResponse', 'callFunction']

const isBare = (value: unknown): boolean => isObject(value) && MESSAGE_KEYS.some((key) => isObject(value[key]))

function parsed(text: string): unknown {
  try {
    return parseJson(text)
  } catch {
    return undefined
  }
}

const nothing = (): PushResult => ({ applied: false, diagnostics: [] })

/** Applies bare messages at once, and passes everything else through the readers. */
export class Inbox {
  readonly #apply: Apply
  readonly #limits: Limits
  readonly #openReader: () => ChunkReader
  #reader: ChunkReader | undefined

  /** A look at the stream that was put off, so that small chunks share one. */
  #due: { pending: Promise<PushResult>; resolve(result: PushResult): void } | undefined
  /** When the time spent on drawing will have been matched by as much rest. */
  #restedAt = 0
  #closed = false

  constructor(apply: Apply, limits: Limits, openReader: () => ChunkReader) {
    this.#apply = apply
    this.#limits = limits
    this.#openReader = openReader
  }

  push(input: Pushed): PushResult {
    if (this.#closed || !input) return nothing()
    const messages = this.#bare(input)
    if (messages) {
      if (this.#due) this.#read((reader) => reader.look())
      return this.#apply(messages)
    }
    this.#reader ??= this.#openReader()
    return this.#read((reader) => {
      reader.push(input)
      return this.#delay ? undefined : reader.look()
    })
  }

  end(): PushResult {
    const result = this.#read((reader) => reader.end())
    this.#reader = undefined
    return result
  }

  close(): void {
    this.#closed = true
    this.#reader = undefined
  }

  /** Whole messages as text, such as a socket's, need no reader either, so they never add up to a limit. */
  #bare(input: Pushed): unknown[] | undefined {
    const isText = typeof input === 'string' && !this.#reader && input.length <= this.#limits.bodyBytes
    const items = [isText ? parsed(input) : input].flat()
    return items.some(isBare) ? items : undefined
  }

  get #delay(): number {
    return Math.max(0, this.#restedAt - performance.now() - BURST_MS)
  }

  #read(step: (reader: ChunkReader) => ReturnType<ChunkReader['look']> | undefined): PushResult {
    const startedAt = performance.now()
    let result = nothing()
    try {
      const reader = this.#reader
      const [messages = [], stream] = (reader && step(reader)) ?? []
      if (reader && !stream) return { ...result, pending: this.#putOff(this.#delay) }
      if (messages.length || stream?.restarted.length) result = this.#apply(messages, stream)
      else if (stream) result.diagnostics = stream.diagnostics
      this.#restedAt = Math.max(this.#restedAt, startedAt) + 2 * (performance.now() - startedAt)
    } catch (error) {
      if (!(error instanceof A2uiError)) throw error
      this.#reader = undefined
      result.diagnostics = error.diagnostics
    }
    this.#due?.resolve(result)
    this.#due = undefined
    return result
  }

  #putOff(delay: number): Promise<PushResult> {
    if (this.#due) return this.#due.pending
    let resolve!: (result: PushResult) => void
    const pending = new Promise<PushResult>((settle) => (resolve = settle))
    this.#due = { pending, resolve }
    setTimeout(() => this.#due?.pending === pending && this.#read((reader) => reader.look()), delay)
    return pending
  }
}
