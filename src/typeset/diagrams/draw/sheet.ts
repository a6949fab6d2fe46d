import type { Box, Drawing, Label, Look, Mark, Paint } from '../result.ts'
import { lineHeight, type Text } from './text.ts'

export interface Point {
  x: number
  y: number
}

export interface Size {
  width: number
  height: number
}

/** What is painted over what. A plate keeps lines from running through a label. */
export const LAYER = { groups: 0, lifelines: 1, bars: 2, edges: 3, plates: 4, nodes: 5, heads: 6 }
const MARGIN = 3
/** On each side of a centred label, so that it stays centred in a font that is wider than ours. */
const SPARE = 10

const round = (value: number): number => Math.round(value * 10) / 10 || 0

/** A template tag that rounds the numbers of a path. */
export const path = (parts: TemplateStringsArray, ...numbers: number[]): string =>
  String.raw(parts, ...numbers.map(round))

export const polyline = (points: Point[]): string => `M${points.map(({ x, y }) => path`${x} ${y}`).join('L')}`

export const around = ({ x, y }: Point, { width, height }: Size): Box => ({
  left: x - width / 2,
  top: y - height / 2,
  width,
  height,
})

export const centreOf = ({ left, top, width, height }: Box): Point => ({ x: left + width / 2, y: top + height / 2 })

export function rectangle({ left, top, width, height }: Box, radius = 0): string {
  const r = Math.min(radius, width / 2, height / 2)
  const [w, h] = [width - 2 * r, height - 2 * r]
  const corner = (x: number, y: number): string => (r ? path`a${r} ${r} 0 0 1 ${x} ${y}` : '')
  return [
    path`M${left + r} ${top}h${w}`,
    corner(r, r),
    path`v${h}`,
    corner(-r, r),
    path`h${-w}`,
    corner(-r, -r),
    path`v${-h}`,
    corner(r, -r),
    'z',
  ].join('')
}

export const circle = (centre: Point, radius: number): string =>
  rectangle(around(centre, { width: 2 * radius, height: 2 * radius }), radius)

/** Collects marks and labels, and grows to hold them. */
export class Sheet {
  private readonly layers: Mark[][] = Object.values(LAYER).map(() => [])
  private readonly labels: Label[] = []
  private readonly bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity }

  hold({ left, top, width, height }: Box): void {
    const { bounds } = this
    bounds.left = Math.min(bounds.left, left)
    bounds.top = Math.min(bounds.top, top)
    bounds.right = Math.max(bounds.right, left + width)
    bounds.bottom = Math.max(bounds.bottom, top + height)
  }

  mark(layer: number, look: Look, outline: string, { hue, dashed }: Paint = {}): void {
    this.layers[layer]?.push({ path: outline, look, ...(hue !== undefined && { hue }), ...(dashed && { dashed }) })
  }

  write(
    { lines, width, height: _, ...style }: Text,
    { left, top }: Omit<Box, keyof Size>,
    align: Label['align'],
  ): void {
    const height = lineHeight(style)
    for (const [index, text] of lines.entries()) {
      const label = { ...style, text, align, left: round(left), top: round(top + index * height), width, height }
      this.hold(label)
      this.labels.push(align === 'center' ? { ...label, left: round(left - SPARE), width: width + 2 * SPARE } : label)
    }
  }

  /** Writes a text over whatever lines pass there. */
  writeOnPlate(text: Text, box: Omit<Box, keyof Size>, look: Look, align: Label['align'] = 'center'): void {
    if (!text.lines.length) return
    const plate = { left: box.left - 3, top: box.top, width: text.width + 6, height: text.height }
    this.mark(LAYER.plates, look, rectangle(plate, 4))
    this.write(text, box, align)
  }

  finish(): Drawing {
    const left = Math.floor(this.bounds.left - MARGIN)
    const top = Math.floor(this.bounds.top - MARGIN)
    const width = Math.ceil(this.bounds.right + MARGIN - left)
    const height = Math.ceil(this.bounds.bottom + MARGIN - top)
    return { left, top, width, height, marks: this.layers.flat(), labels: this.labels }
  }
}
