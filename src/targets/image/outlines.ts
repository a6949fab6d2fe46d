/** A step of a glyph's outline, in font units with y upwards. */
export type Command = { type: string } & Partial<Record<'x' | 'y' | 'x1' | 'y1' | 'x2' | 'y2', number>>

/** Each glyph's outline at the sizes that it has been drawn at. */
const outlines = new WeakMap<Command[], Map<number, string>>()
const SIZES_KEPT = 12

/** Relative path data, in hundredths of a pixel so that the steps add up exactly. */
function trace(commands: Command[], scale: number, skew: number): string {
  let [penX, penY, startX, startY] = [0, 0, 0, 0]
  let data = ''
  for (const { type, x1, y1, x2, y2, x, y } of commands) {
    const [fromX, fromY] = [penX, penY]
    const point = (across?: number, up = 0): string => {
      if (across === undefined) return ''
      penX = Math.round((across + skew * up) * scale * 100)
      penY = Math.round(-up * scale * 100)
      return `${(penX - fromX) / 100} ${(penY - fromY) / 100} `
    }
    const step = type.toLowerCase() + (point(x1, y1) + point(x2, y2) + point(x, y)).trimEnd()
    if (step !== 'l0 0') data += step
    if (type === 'M') [startX, startY] = [penX, penY]
    if (type === 'Z') [penX, penY] = [startX, startY]
  }
  return data
}

/** A glyph as path data: one absolute move to its origin, then an outline that is the same text wherever it stands. */
export function glyphPath(commands: Command[], x: number, y: number, scale: number, skew = 0): string {
  if (!commands.length) return ''
  const sizes = outlines.get(commands) ?? new Map<number, string>()
  const key = skew ? -scale : scale
  let outline = sizes.get(key)
  if (outline === undefined) {
    outline = trace(commands, scale, skew)
    if (sizes.size === SIZES_KEPT) sizes.clear()
    outlines.set(commands, sizes.set(key, outline))
  }
  return `M${Math.round(x * 100) / 100} ${Math.round(y * 100) / 100}${outline}`
}
