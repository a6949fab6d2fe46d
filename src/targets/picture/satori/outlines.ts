/** A step of a glyph's outline, in font units with y upwards. */
type Command = { type: string } & Partial<Record<'x' | 'y' | 'x1' | 'y1' | 'x2' | 'y2', number>>

interface Glyph {
  path: { commands: Command[] }
}

/** What we use of the font that Satori has parsed. */
interface Font {
  glyphs: { get(id: number): Glyph; glyphs: object }
}

const CACHE_BYTES = 3_000_000

/** Each font's outlines, by size and then by glyph. */
let outlines = new WeakMap<Font, Map<number, Map<number, string>>>()
let cachedBytes = 0

/** A parsed Chinese glyph takes tens of kilobytes, and its font would keep it for good. Forgotten, it is parsed again on demand. */
export function readGlyph({ glyphs }: Font, id: number): Glyph {
  const glyph = glyphs.get(id)
  // Reading the path parses it, along with the glyphs that it is made of.
  void glyph.path
  glyphs.glyphs = {}
  return glyph
}

/** Relative path data, in hundredths of a pixel so that the steps add up exactly. */
function trace(commands: Command[], scale: number, skew: number): string {
  let [penX, penY, startX, startY] = [0, 0, 0, 0]
  const steps: string[] = []
  for (const { type, x1, y1, x2, y2, x, y } of commands) {
    const [fromX, fromY] = [penX, penY]
    const point = (across?: number, up = 0): string => {
      if (across === undefined) return ''
      penX = Math.round((across + skew * up) * scale * 100)
      penY = Math.round(-up * scale * 100)
      return `${(penX - fromX) / 100} ${(penY - fromY) / 100} `
    }
    const step = type.toLowerCase() + (point(x1, y1) + point(x2, y2) + point(x, y)).trimEnd()
    if (step !== 'l0 0') steps.push(step)
    if (type === 'M') [startX, startY] = [penX, penY]
    if (type === 'Z') [penX, penY] = [startX, startY]
  }
  return steps.join('')
}

/** A glyph as path data: one absolute move to its origin, then an outline that is the same text wherever it stands. */
export function glyphPath(font: Font, id: number, x: number, y: number, scale: number, skew: number): string {
  if (cachedBytes > CACHE_BYTES) [outlines, cachedBytes] = [new WeakMap(), 0]
  const size = skew ? -scale : scale
  let outline = outlines.get(font)?.get(size)?.get(id)
  if (outline === undefined) {
    outline = trace(readGlyph(font, id).path.commands, scale, skew)
    const sizes = outlines.get(font) ?? new Map<number, Map<number, string>>()
    if (!sizes.has(size)) cachedBytes += 200
    outlines.set(font, sizes.set(size, (sizes.get(size) ?? new Map()).set(id, outline)))
    cachedBytes += outline.length + 100
  }
  return outline && `M${Math.round(x * 100) / 100} ${Math.round(y * 100) / 100}${outline}`
}
