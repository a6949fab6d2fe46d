// Turns a face of an app or a theme into the static font that an engine gets.
import { clamp, type Face, type FontStyle, inRanges } from '../css/fonts.ts'
import type { Platform } from '../platform/platform.ts'
import { Cache } from '../shared/cache.ts'
import { type Cutter, createCutter } from './font-cutter.ts'
import { type FontFacts, readFont, unpackFont } from './font-file.ts'

interface Known extends FontFacts {
  id: number
  isLarge: boolean
  /** The file itself, if an engine can take it as it is. */
  whole?: ArrayBuffer
}

interface Loaded {
  /** The same buffer comes back for the same style, since an engine parses each buffer once. */
  data: ArrayBuffer
  /** Those of the wanted code points that it draws. */
  characters: number[]
  isVariable: boolean
}

export interface TeamFonts {
  /** Nothing if the face has none of the wanted code points. Rejects with a RangeError if its file is no font. */
  load(face: Face, style: FontStyle, wanted: Set<number>): Promise<Loaded | undefined>
}

/** A font that is larger when unpacked is cut down to Latin and the text, which bounds the time and memory of a weight. */
const LARGE_BYTES = 400_000
const LAST_LATIN = 0x17f

const known = new WeakMap<Face, Known>()
const cuts = new Cache<ArrayBuffer>(64)
let lastId = 0

/** Where a style lies on each axis that the font has. */
function axesFor(face: Face, { axes }: FontFacts, style: FontStyle): [string, number][] {
  const wanted: Record<string, number | undefined> = {
    wght: clamp(style.weight, face.weights ?? [1, 1000]),
    wdth: style.stretch,
    opsz: style.opticalSize,
    ital: Number(face.italic),
    ...face.variations,
    ...style.variations,
  }
  return [...axes].flatMap(([tag, range]) => (wanted[tag] === undefined ? [] : [[tag, clamp(wanted[tag], range)]]))
}

/** For one picture, whose text has these code points. What it unpacks is let go with it. */
export function teamFonts(platform: Platform, text: Set<number>): TeamFonts {
  const unpacked = new Map<Face, Uint8Array>()
  let cut: Cutter | undefined

  async function unpack(face: Face): Promise<Uint8Array> {
    if (!unpacked.has(face)) unpacked.set(face, await unpackFont(platform, face.read()))
    return unpacked.get(face) as Uint8Array
  }

  async function learn(face: Face): Promise<Known> {
    if (!known.has(face)) {
      const font = await unpack(face)
      const { axes, characters: all } = readFont(font)
      const characters = new Set([...all].filter((code) => inRanges(face, code)))
      const whole = axes.size || characters.size < all.size ? undefined : new Uint8Array(face.read()).buffer
      known.set(face, { id: ++lastId, axes, characters, whole, isLarge: font.length > LARGE_BYTES })
    }
    return known.get(face) as Known
  }

  async function fileFor(face: Face, facts: Known, style: FontStyle): Promise<ArrayBuffer> {
    if (facts.whole) return facts.whole
    const axes = axesFor(face, facts, style)
    const rare = facts.isLarge ? [...text].filter((code) => code > LAST_LATIN && facts.characters.has(code)) : []
    const key = `${facts.id} ${axes} ${rare.sort()}`
    const made = cuts.get(key)
    if (made) return made
    cut ??= createCutter(await platform.wasm('subset'))
    const characters = [...facts.characters].filter((code) => !facts.isLarge || code <= LAST_LATIN || text.has(code))
    return cuts.set(key, cut(await unpack(face), { characters, axes }))
  }

  return {
    async load(face, style, wanted) {
      const facts = await learn(face)
      const characters = [...wanted].filter((code) => facts.characters.has(code))
      if (!characters.length) return undefined
      return { data: await fileFor(face, facts, style), characters, isVariable: facts.axes.has('wght') }
    },
  }
}
