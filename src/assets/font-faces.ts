export interface CoreFace {
  family: string
  weight: 400 | 500 | 600
  style: 'normal' | 'italic'
  file: string
  /** Where the build finds it. */
  source: string
  /** A Latin-only cut that spares browsers the whole font. Pictures never need it. */
  latin?: true
}

const INTER: [CoreFace['weight'], CoreFace['style'], string][] = [
  [400, 'normal', 'Regular'],
  [500, 'normal', 'Medium'],
  [600, 'normal', 'SemiBold'],
  [400, 'italic', 'Italic'],
  [600, 'italic', 'SemiBoldItalic'],
]

/** The faces that the stylesheet names. Every other font is a fallback, chosen by the text. */
export const CORE_FACES: CoreFace[] = [
  ...INTER.flatMap(([weight, style, cut]): CoreFace[] => {
    const face = { family: 'a2ui-sans', weight, style }
    const file = `inter-${weight}-${style}`
    return [
      { ...face, file: `${file}.woff2`, source: `inter-ui/web/Inter-${cut}.woff2` },
      { ...face, file: `${file}-latin.woff2`, source: `inter-ui/web-latin/Inter-${cut}-subset.woff2`, latin: true },
    ]
  }),
  {
    family: 'a2ui-mono',
    weight: 400,
    style: 'normal',
    file: 'jetbrains-mono-400.woff2',
    source: '@fontsource/jetbrains-mono/files/jetbrains-mono-latin-400-normal.woff2',
  },
]

/** `fonts/index.json`: the characters in Inter, and in each slice of each fallback family. */
export interface FontIndex {
  core: string
  families: { id: string; weights: number[]; slices: Record<string, string> }[]
}
