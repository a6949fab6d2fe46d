// Most of a card is runs of one colour. Packed, its pixels cross from Takumi's process in a fraction of the time.
import { SpareMemory } from '../../../shared/spare-memory.ts'

/** Records of a run's length, its colour, a count of loose pixels, and those pixels. */
export interface Packed {
  pixels: number
  records: Int32Array
}

/** A shorter run costs more as a record than as loose pixels. */
const SHORTEST_RUN = 16

const spare = new SpareMemory(16_000_000)

/** The result lasts until the next call. */
export function pack(rgba: Uint8Array): Packed {
  const source = new Int32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4)
  const { length } = source
  // Only the first record can be longer than its pixels.
  const records = new Int32Array(spare.take((length + 3) * 4).buffer)
  let record = 0
  let size = 3
  for (let at = 0; at < length; ) {
    const color = source[at] as number
    let end = at + 1
    while (end < length && source[end] === color) end++
    if (end - at < SHORTEST_RUN) for (; at < end; at++) records[size++] = color
    else {
      records[record + 2] = size - record - 3
      record = size
      records[record] = end - at
      records[record + 1] = color
      size += 3
    }
    at = end
  }
  records[record + 2] = size - record - 3
  spare.giveBack(records)
  return { pixels: length, records: records.subarray(0, size) }
}

/** What Takumi has painted: RGBA from wasm, and packed from its process. */
export type Painted = Uint8Array | Packed

export const pixelCount = (painted: Painted): number => ('records' in painted ? painted.pixels : painted.length / 4)

/** Lends the RGBA to `use`, which must not keep it. */
export function unpack<Result>(painted: Painted, use: (rgba: Uint8Array) => Result): Result {
  if (!('records' in painted)) return use(painted)
  const { pixels, records } = painted
  const rgba = spare.take(pixels * 4)
  const target = new Int32Array(rgba.buffer)
  for (let from = 0, to = 0; from < records.length; ) {
    const run = records[from++] as number
    target.fill(records[from++] as number, to, to + run)
    to += run
    for (let loose = records[from++] as number; loose > 0; loose--) target[to++] = records[from++] as number
  }
  const result = use(rgba)
  spare.giveBack(rgba)
  return result
}
