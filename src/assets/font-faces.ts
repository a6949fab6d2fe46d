export interface CoreFace {
  family: string
  weight: number
  style: 'normal' | 'italic'
  file: string
  /** Where the build finds it. */
  source: string
  /** A Latin-only cut that spares browsers the whole font. Pictures never need it. */
  latin?: true
}

export const [SANS, SERIF, MONO] = ['a2ui-sans', 'a2ui-serif', 'a2ui-mono'] as const

type Cut = [CoreFace['weight'], CoreFace['style'], name: string]

/** Our components and ordinary HTML use these, so they are worth a Latin cut. */
const INTER: Cut[] = [
  [400, 'normal', 'Regular'],
  [500, 'normal', 'Medium'],
  [600, 'normal', 'SemiBold'],
  [700, 'normal', 'Bold'],
  [400, 'italic', 'Italic'],
  [600, 'italic', 'SemiBoldItalic'],
  [700, 'italic', 'BoldItalic'],
]

const RARER_INTER: Cut[] = [
  [300, 'normal', 'Light'],
  [800, 'normal', 'ExtraBold'],
  [900, 'normal', 'Black'],
]

const SOURCE_SERIF: Cut[] = [
  [400, 'normal', 'Regular'],
  [600, 'normal', 'Semibold'],
  [700, 'normal', 'Bold'],
  [400, 'italic', 'It'],
  [700, 'italic', 'BoldIt'],
]

/** The faces that the stylesheet names. Every other font is a fallback, chosen by the text. */
export const CORE_FACES: CoreFace[] = [
  ...[...INTER, ...RARER_INTER].map(([weight, style, cut]) => ({
    family: SANS,
    weight,
    style,
    file: `inter-${weight}-${style}.woff2`,
    source: `inter-ui/web/Inter-${cut}.woff2`,
  })),
  // Of two faces that have a character, a browser takes the later.
  ...INTER.map(([weight, style, cut]) => ({
    family: SANS,
    weight,
    style,
    file: `inter-${weight}-${style}-latin.woff2`,
    source: `inter-ui/web-latin/Inter-${cut}-subset.woff2`,
    latin: true as const,
  })),
  ...SOURCE_SERIF.map(([weight, style, cut]) => ({
    family: SERIF,
    weight,
    style,
    file: `source-serif-${weight}-${style}.woff2`,
    source: `source-serif/WOFF2/TTF/SourceSerif4-${cut}.ttf.woff2`,
  })),
  ...[400, 700].map((weight) => ({
    family: MONO,
    weight,
    style: 'normal' as const,
    file: `jetbrains-mono-${weight}.woff2`,
    source: `@fontsource/jetbrains-mono/files/jetbrains-mono-latin-${weight}-normal.woff2`,
  })),
]

/** `fonts/index.json`: the characters in Inter, and in each slice of each fallback family. */
export interface FontIndex {
  core: string
  families: { id: string; weights: number[]; slices: Record<string, string> }[]
}
