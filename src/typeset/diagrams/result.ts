/** What a mark stands for. The view gives each look the theme's colours. */
export type Look = 'group' | 'rule' | 'line' | 'thick' | 'solid' | 'hollow' | 'node' | 'note' | 'plate' | 'groupPlate'

export interface Paint {
  /** The hue of the author's colour, in degrees. The rest of a colour suits only one theme. */
  hue?: number
  dashed?: boolean
}

export interface Mark extends Paint {
  /** An SVG path. */
  path: string
  look: Look
}

export interface Box {
  left: number
  top: number
  width: number
  height: number
}

/** One line of text. */
export interface Label extends Box {
  text: string
  size: number
  align: 'left' | 'center'
  strong?: boolean
  muted?: boolean
}

export interface Drawing extends Box {
  /** In the order in which they are painted. */
  marks: Mark[]
  labels: Label[]
}

export interface Diagram {
  title?: string
  /** The diagram as it was written, then perhaps a narrower layout of it. */
  drawings: Drawing[]
  /** The diagram in words, line by line. */
  words: string[]
}
