// Makes a static font from a variable one, with HarfBuzz's subsetter. Every engine then draws the same outlines.

export interface Cut {
  /** The code points to keep. */
  characters: number[]
  /** Any other axis is left at its default. */
  axes: [tag: string, value: number][]
}

export type Cutter = (font: Uint8Array, cut: Cut) => ArrayBuffer

type HarfBuzz = { memory: WebAssembly.Memory } & Record<
  | '_initialize'
  | 'malloc'
  | 'free'
  | `hb_blob_${'create' | 'destroy' | 'get_data' | 'get_length'}`
  | `hb_face_${'create' | 'destroy' | 'reference_blob'}`
  | `hb_set_${'add' | 'clear' | 'invert'}`
  | `hb_subset_input_${'create_or_fail' | 'destroy' | 'set' | 'set_flags' | 'unicode_set'}`
  | `hb_subset_input_pin_${'all_axes_to_default' | 'axis_location'}`
  | 'hb_subset_or_fail',
  (...values: number[]) => number
>

const WASM_PAGE = 65_536
const WRITABLE = 2
const LAYOUT_FEATURES = 6
const KEEP_NOTDEF_OUTLINE = 0x40

/** The module cannot grow its own memory, so it is given room for the font and for the work on it. */
const bytesToCut = (font: Uint8Array): number => 6_000_000 + 4 * font.length

const tagNumber = (tag: string): number => [...tag].reduce((sum, letter) => (sum << 8) | letter.charCodeAt(0), 0)

/** The cutter keeps its memory, so let it go after use. */
export function createCutter(module: WebAssembly.Module): Cutter {
  const hb = new WebAssembly.Instance(module).exports as HarfBuzz
  hb._initialize()
  return (font, { characters, axes }) => {
    hb.memory.grow(Math.max(0, Math.ceil((bytesToCut(font) - hb.memory.buffer.byteLength) / WASM_PAGE)))
    const pointer = hb.malloc(font.length)
    new Uint8Array(hb.memory.buffer).set(font, pointer)
    const blob = hb.hb_blob_create(pointer, font.length, WRITABLE, 0, 0)
    const face = hb.hb_face_create(blob, 0)
    const input = hb.hb_subset_input_create_or_fail()
    hb.hb_subset_input_set_flags(input, KEEP_NOTDEF_OUTLINE)
    // CSS may ask for any feature, such as tabular figures.
    const features = hb.hb_subset_input_set(input, LAYOUT_FEATURES)
    hb.hb_set_clear(features)
    hb.hb_set_invert(features)
    const kept = hb.hb_subset_input_unicode_set(input)
    for (const code of characters) hb.hb_set_add(kept, code)
    hb.hb_subset_input_pin_all_axes_to_default(input, face)
    for (const [tag, value] of axes) hb.hb_subset_input_pin_axis_location(input, face, tagNumber(tag), value)

    const subset = hb.hb_subset_or_fail(face, input)
    if (!subset) throw new RangeError('The font could not be cut.')
    const result = hb.hb_face_reference_blob(subset)
    const start = hb.hb_blob_get_data(result, 0)
    const data = hb.memory.buffer.slice(start, start + hb.hb_blob_get_length(result))
    for (const one of [result, blob]) hb.hb_blob_destroy(one)
    for (const one of [subset, face]) hb.hb_face_destroy(one)
    hb.hb_subset_input_destroy(input)
    hb.free(pointer)
    return data
  }
}
