import type { Changes } from '../input/message-log.ts'
import { type Input, Processor } from '../input/processor.ts'
import { Diagnostics } from '../shared/diagnostics.ts'
import { Budget, type Limits } from '../shared/limits.ts'
import type { StreamBatch } from './batch.ts'

/** Gives what is new in a stream since the last look, as one batch. */
export class ChunkReader {
  readonly #diagnostics: Diagnostics
  readonly #processor: Processor
  /** Tells this stream from the next. It can be copied, unlike the reader. */
  readonly #id = Math.random()
  #reported = 0

  constructor(limits: Limits) {
    this.#diagnostics = new Diagnostics(limits.diagnostics)
    this.#processor = new Processor(new Budget(limits), this.#diagnostics, this.#diagnostics.report)
  }

  push(chunk: Input): void {
    this.#processor.push(chunk)
  }

  look(): [messages: unknown[], batch: StreamBatch] {
    const { surfaces, others }: Changes = this.#processor.changes()
    const diagnostics = this.#diagnostics.list.slice(this.#reported)
    this.#reported += diagnostics.length
    const restarted = surfaces.flatMap(({ surfaceId, added }) => (added ? [] : surfaceId))
    const messages = [...surfaces.flatMap(({ added, all }) => added ?? all()), ...others]
    return [messages, { streamId: this.#id, diagnostics, restarted }]
  }

  end(): ReturnType<ChunkReader['look']> {
    this.#processor.end()
    return this.look()
  }
}
