import type { Font } from '../../../assets/fonts.ts'
import type { Takumi } from './calls.ts'

/** The faces that a renderer has, by family. */
export type HeldFonts = Map<string, Font[]>

/** Past this many, the families that a picture does not use are let go. */
const MAX_FAMILIES = 48
/** Our own fonts' names always mean the same files, and a picture loads its nearest faces, so the rest cannot change it. */
const OUR_FAMILY = /^(a2ui-|noto-)/

const isAmong = (faces: Font[], { name, data, weight, style }: Font): boolean =>
  faces.some((face) => (face.data === data || OUR_FAMILY.test(name)) && face.weight === weight && face.style === style)

export const familiesOf = (fonts: Font[]): string[] => [...new Set(fonts.map(({ name }) => name))]

/** Registers each font once, and removes any of another theme, which would leak into this picture. */
export async function registerFonts(takumi: Takumi, held: HeldFonts, fonts: Font[]): Promise<void> {
  for (const [name, faces] of held) {
    const wanted = fonts.filter((font) => font.name === name)
    const unwanted = faces.filter((face) => !isAmong(wanted, face))
    const harmless = wanted.length || held.size <= MAX_FAMILIES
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
