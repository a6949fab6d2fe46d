import { type Platform, requireAsset } from '../platform/platform.ts'
import { Cache } from '../shared/cache.ts'
import { enforce, type Limits } from '../shared/limits.ts'
import { loadEmoji } from './emoji.ts'
import { CORE_FACES, type CoreFace, type FontIndex, SANS } from './font-faces.ts'

interface Coverage {
  core: Set<string>
  families: FontIndex['families']
}

export interface Font {
  /** The family that a scene calls it by. */
  name: string
  weight: number
  style: 'normal' | 'italic'
  /** A TTF, OTF, WOFF or WOFF2 file. */
  data: ArrayBuffer | Uint8Array
}

export interface Glyphs {
  fonts: Font[]
  /** Each emoji's picture. */
  emoji: Record<string, string>
  /** Characters that none of our fonts has. */
  missing: string[]
}

export interface FontNeeds {
  text: string
  locale: string
  /** Those of our faces that are wanted besides the usual ones. */
  faces: CoreFace[]
}

/** Nearly every card has these, and so may what an engine or a writer adds to one. */
const USUAL_FACES = CORE_FACES.filter(
  ({ family, style, weight, latin }) =>
    family === SANS && style === 'normal' && weight >= 400 && weight <= 600 && !latin,
)

// An engine parses a font once for each buffer, so the same buffers must come back. Bytes are kept rather
// than promises: in workerd, a promise belongs to the request that made it.
const coreFiles = new Map<string, ArrayBuffer>()
const sliceFiles = new Cache<ArrayBuffer>(128)
let coverage: Coverage | undefined

const IN_INTER =
  /^[\n\t\u0020-\u007E\u00A0-\u00A8\u00AF-\u00FF\u200B\u2013\u2014\u2018\u2019\u201C\u201D\u2022\u2026\u20AC\u2192]*$/
const MAYBE_EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}|\p{Emoji_Modifier}|\u20E3/u
const SURELY_EMOJI = /\p{Emoji_Presentation}|\uFE0F|\u20E3/u
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\s]/u

async function loadFile(
  platform: Platform,
  files: Pick<Cache<ArrayBuffer>, 'get'> & { set(key: string, value: ArrayBuffer): unknown },
  file: string,
): Promise<ArrayBuffer> {
  const known = files.get(file)
  if (known) return known
  const { buffer } = new Uint8Array(await requireAsset(platform, `fonts/${file}`))
  const data = files.get(file) ?? buffer
  files.set(file, data)
  return data
}

async function loadCoverage(platform: Platform): Promise<Coverage> {
  const { core, families }: FontIndex = JSON.parse(
    new TextDecoder().decode(await requireAsset(platform, 'fonts/index.json')),
  )
  return { core: new Set(core), families }
}

/** Chinese, Japanese and Korean draw shared characters differently, so the language's own family goes first. */
function inOrder(families: Coverage['families'], { text, locale }: FontNeeds): Coverage['families'] {
  const japanese = /^ja\b/.test(locale) || (!/^(zh|ko)\b/.test(locale) && /[\u3041-\u30FA]/.test(text))
  const korean = /^ko\b/.test(locale) || (!/^zh\b/.test(locale) && /[\uAC00-\uD7A3]/.test(text))
  const first = japanese ? 'noto-sans-jp' : korean ? 'noto-sans-kr' : undefined
  return families.toSorted((a, b) => Number(b.id === first) - Number(a.id === first))
}

/** Parts a text into the emoji that have a picture, and the letters that are left for fonts to draw. */
async function findEmoji(
  platform: Platform,
  text: string,
  core: Set<string>,
): Promise<Pick<Glyphs, 'emoji'> & { letters: string }> {
  const emoji: Record<string, string> = {}
  if (!MAYBE_EMOJI.test(text)) return { emoji, letters: text }
  const graphemes = new Set<string>()
  let letters = ''
  // In short pieces, since segmenting costs the square of a string's length. A piece ends at a space if it can.
  for (const line of text.match(/[^\n]{1,2000}(?=\s|$)|[^\n]{1,2000}/gu) ?? []) {
    if (!MAYBE_EMOJI.test(line)) letters += line
    else for (const { segment } of new Intl.Segmenter('en').segment(line)) graphemes.add(segment)
  }
  for (const grapheme of graphemes) {
    const pictured = MAYBE_EMOJI.test(grapheme) && (!core.has(grapheme) || SURELY_EMOJI.test(grapheme))
    const image = pictured && (await loadEmoji(platform, grapheme))
    if (image) emoji[grapheme] = image
    else letters += grapheme
  }
  return { emoji, letters }
}

/** Chooses fonts before drawing: those that an engine loads on demand would leak into later pictures. */
export async function loadGlyphs(platform: Platform, limits: Limits, needs: FontNeeds): Promise<Glyphs> {
  const faces = CORE_FACES.filter((face) => USUAL_FACES.includes(face) || needs.faces.includes(face))
  const fonts: Font[] = await Promise.all(
    faces.map(async ({ family, weight, style, file }) => ({
      name: family,
      weight,
      style,
      data: await loadFile(platform, coreFiles, file),
    })),
  )
  if (IN_INTER.test(needs.text)) return { fonts, emoji: {}, missing: [] }

  coverage ??= await loadCoverage(platform)
  const { core, families } = coverage
  const { emoji, letters } = await findEmoji(platform, needs.text, core)
  const wanted = new Set(
    [...new Set(letters)].filter((character) => !core.has(character) && !INVISIBLE.test(character)),
  )
  const chosen: { name: string; weights: number[] }[] = []
  for (const { weights, slices } of inOrder(families, needs)) {
    if (!wanted.size) break
    for (const [name, characters] of Object.entries(slices)) {
      const before = wanted.size
      for (const character of characters) wanted.delete(character)
      if (wanted.size < before) chosen.push({ name, weights })
    }
  }
  enforce(limits, 'fontSlices', chosen.length)
  // Each slice needs its own name: an engine may take one font from a family, not one for each character.
  for (const { name, weights } of chosen) {
    for (const weight of weights)
      fonts.push({
        name,
        weight,
        style: 'normal',
        data: await loadFile(platform, sliceFiles, `${name}-${weight}.woff2`),
      })
  }
  return { fonts, emoji, missing: [...wanted] }
}
