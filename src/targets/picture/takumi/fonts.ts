import type { Font } from '../../../assets/fonts.ts'
import type { Takumi } from './calls.ts'
import { unpack } from './runs.ts'

/** The faces that a renderer has, by family. */
export type HeldFonts = Map<string, Font[]>

/** Past this many, the families that a picture does not use are let go. */
const MAX_FAMILIES = 48
/** Our own fonts' names always mean the same files, so they cannot change a later picture. */
const OUR_FAMILY = /^(a2ui-|noto-)/

const isAmong = (faces: Font[], { data, weight, style }: Font): boolean =>
  faces.some((face) => face.data === data && face.weight === weight && face.style === style)

export const familiesOf = (fonts: Font[]): string[] => [...new Set(fonts.map(({ name }) => name))]

/** Registers each font once, and removes any of another theme, which would leak into this picture. */
export async function registerFonts(takumi: Takumi, held: HeldFonts, fonts: Font[]): Promise<void> {
  for (const [name, faces] of held) {
    const wanted = fonts.filter((font) => font.name === name)
    const unwanted = faces.filter((face) => !isAmong(wanted, face))
    const harmless = wanted.length ? unwanted.every(({ style }) => style === 'italic') : held.size <= MAX_FAMILIES
    if (!unwanted.length || (OUR_FAMILY.test(name) && harmless)) continue
    await takumi('unregisterFont', { name, faces: [] } as never)
    held.delete(name)
  }
  for (const font of fonts) {
    const { name, weight, style, data } = font
    const faces = held.get(name) ?? []
    if (isAmong(faces, font)) continue
    await takumi('registerFont', { name, weight, style, data: new Uint8Array(data) })
    held.set(name, [...faces, font])
  }
}

const CELL = 24
/** A code point that Unicode will never assign. */
const IN_NO_FONT = '\u{10FFFF}'

/** Takumi does not say what its fonts lack, so each character is drawn, and compared with the box for a missing one. */
export async function findMissing(takumi: Takumi, fontFamilies: string[], characters: string[]): Promise<string[]> {
  if (!characters.length) return []
  const style = {
    display: 'block',
    height: CELL,
    fontSize: CELL / 2,
    lineHeight: `${CELL}px`,
    direction: 'ltr',
  } as const
  const children = [IN_NO_FONT, ...characters].map((text) => ({ type: 'text' as const, text, style }))
  const painted = await takumi(
    'render',
    { type: 'container', style: { display: 'block' }, children },
    { width: CELL, height: CELL * children.length, format: 'raw', fontFamilies },
  )
  const size = CELL * CELL * 4
  return unpack(painted, (pixels) => {
    const box = pixels.subarray(0, size)
    return characters.filter((_, index) => box.every((byte, at) => byte === pixels[(index + 1) * size + at]))
  })
}
