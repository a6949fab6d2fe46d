import type { Bytes } from './bytes.ts'

/**
 * One buffer, kept from one picture for the next. V8 answers every few large buffers with a full garbage collection,
 * so making them anew costs more time than filling them.
 *
 * @example
 * const bytes = spare.take(length)
 * await use(bytes)
 * spare.giveBack(bytes)
 */
export class SpareMemory {
  #buffer?: ArrayBuffer
  readonly #mostBytes: number

  /** A buffer of more than `mostBytes` is not kept. */
  constructor(mostBytes: number) {
    this.#mostBytes = mostBytes
  }

  /** The bytes may hold what their last user left. Until they are given back, other takers get new ones. */
  take(length: number): Bytes {
    const buffer = this.#buffer
    if (!buffer || buffer.byteLength < length) return new Uint8Array(length)
    this.#buffer = undefined
    return new Uint8Array(buffer, 0, length)
  }

  giveBack({ buffer }: { buffer: ArrayBuffer }): void {
    if (buffer.byteLength <= this.#mostBytes && buffer.byteLength > (this.#buffer?.byteLength ?? 0))
      this.#buffer = buffer
  }
}
