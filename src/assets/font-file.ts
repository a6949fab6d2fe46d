// Unpacks a font file, and reads the little that choosing a face needs.
import type { Platform } from '../platform/platform.ts'

export interface FontFacts {
  /** The code points that it has a glyph for. */
  characters: Set<number>
  /** The least and greatest value of each axis of a variable font, such as `wght`. */
  axes: Map<string, [number, number]>
}

interface Woff2Decoder {
  memory: WebAssembly.Memory
  alloc_bytes(length: number): number
  decode_woff2(pointer: number, length: number): number
  font_output(): number
}

const LAST_CODE_POINT = 0x10ffff

const viewOf = ({ buffer, byteOffset, byteLength }: Uint8Array): DataView =>
  new DataView(buffer, byteOffset, byteLength)

const tagAt = (bytes: Uint8Array, at: number): string => String.fromCharCode(...bytes.subarray(at, at + 4))

/** Where each of a number of records starts. */
const records = (start: number, count: number, size: number): number[] =>
  Array.from({ length: count }, (_, index) => start + index * size)

/** Satori's layout module holds a decoder, which calls neither of its imports. */
function fromWoff2(layout: WebAssembly.Module, bytes: Uint8Array): Uint8Array {
  const { exports } = new WebAssembly.Instance(layout, { env: { resolve_calc: () => 0, measure: () => 0 } })
  const decoder = exports as unknown as Woff2Decoder
  const pointer = decoder.alloc_bytes(bytes.length)
  new Uint8Array(decoder.memory.buffer).set(bytes, pointer)
  const length = decoder.decode_woff2(pointer, bytes.length)
  const start = decoder.font_output()
  return new Uint8Array(decoder.memory.buffer.slice(start, start + length))
}

/** A WOFF file is a font whose tables are each deflated. */
async function fromWoff(platform: Platform, bytes: Uint8Array): Promise<Uint8Array> {
  const woff = viewOf(bytes)
  const count = woff.getUint16(12)
  const font = new Uint8Array(woff.getUint32(16))
  const header = viewOf(font)
  header.setUint32(0, woff.getUint32(4))
  header.setUint16(4, count)
  let end = 12 + 16 * count
  for (const [index, at] of records(44, count, 20).entries()) {
    const [tag = 0, start = 0, packed = 0, length = 0, checksum = 0] = records(at, 5, 4).map((n) => woff.getUint32(n))
    const table = new Uint8Array(bytes.subarray(start, start + packed))
    font.set(packed < length ? await platform.inflate(table, length) : table, end)
    for (const [field, value] of [tag, checksum, end, length].entries())
      header.setUint32(12 + 16 * index + 4 * field, value)
    end += Math.ceil(length / 4) * 4
  }
  return font
}

/** Gives the TTF or OTF in a font file of any kind. */
export async function unpackFont(platform: Platform, bytes: Uint8Array): Promise<Uint8Array> {
  const kind = tagAt(bytes, 0)
  if (kind === 'wOF2') return fromWoff2(await platform.wasm('layout'), bytes)
  return kind === 'wOFF' ? fromWoff(platform, bytes) : bytes
}

/** Reads the two formats of `cmap` that hold Unicode: 12 for all of it, and 4 for its first plane. */
function charactersIn(font: DataView, cmap: number): Set<number> {
  const characters = new Set<number>()
  const maps = records(cmap + 4, font.getUint16(cmap + 2), 8).map((at) => cmap + font.getUint32(at + 4))
  const [wide, narrow] = [12, 4].map((format) => maps.find((at) => font.getUint16(at) === format))
  if (wide)
    for (const at of records(wide + 16, font.getUint32(wide + 12), 12)) {
      const last = Math.min(font.getUint32(at + 4), LAST_CODE_POINT)
      for (let code = font.getUint32(at); code <= last; code++) characters.add(code)
    }
  else if (narrow) {
    const size = font.getUint16(narrow + 6)
    for (const at of records(narrow + 16 + size, size / 2, 2)) {
      const [last = 0, first = 0, delta = 0, offset = 0] = [-size - 2, 0, size, 2 * size].map((n) =>
        font.getUint16(at + n),
      )
      for (let code = first; code <= last && code < 0xffff; code++) {
        const glyph = offset ? font.getUint16(at + 2 * size + offset + 2 * (code - first)) : (code + delta) & 0xffff
        if (glyph) characters.add(code)
      }
    }
  }
  return characters
}

/** Throws if the bytes are no TTF or OTF that the engines can draw. */
export function readFont(bytes: Uint8Array): FontFacts {
  const font = viewOf(bytes)
  const tables = new Map(records(12, font.getUint16(4), 16).map((at) => [tagAt(bytes, at), font.getUint32(at + 8)]))
  const [cmap, fvar] = [tables.get('cmap'), tables.get('fvar')]
  if (!cmap || !(tables.has('glyf') || tables.has('CFF '))) throw new RangeError('The font has no outlines.')
  const axes = fvar ? records(fvar + font.getUint16(fvar + 4), font.getUint16(fvar + 8), font.getUint16(fvar + 10)) : []
  const fixed = (at: number): number => font.getInt32(at) / 65_536
  return {
    characters: charactersIn(font, cmap),
    axes: new Map(axes.map((at) => [tagAt(bytes, at), [fixed(at + 4), fixed(at + 12)]])),
  }
}
