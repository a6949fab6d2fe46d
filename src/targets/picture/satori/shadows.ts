// resvg blurs a shadow over the whole of its box, which takes many times as long as the rest of a card. A blurred edge
// looks the same as a stack of faint outlines, and those cost only their rims.
import { colord } from 'colord'
import { attribute, boxOf } from './svg-tags.ts'

interface Shadow {
  offsetX: number
  offsetY: number
  blurRadius?: number
  spreadRadius?: number
  color: string
}

/** Left, top, right and bottom. */
type Edges = [number, number, number, number]

/** Each outline darkens by about this much, which no eye can see. */
const STEP = 2 / 255
const MOST_OUTLINES = 48

/** The normal distribution's quantile, to within a twentieth of its deviation where it matters. */
const quantile = (share: number): number => 4.91 * (share ** 0.14 - (1 - share) ** 0.14)

/** `radii` go clockwise from the top right corner. */
function outline([left, top, right, bottom]: Edges, radii: number[]): string {
  const most = Math.min(right - left, bottom - top) / 2
  if (most <= 0) return ''
  const [a = 0, b = 0, c = 0, d = 0] = radii.map((radius) => Math.max(0, Math.min(most, radius)))
  const corner = (radius: number, x: number, y: number): string => `A${radius},${radius} 0 0 1 ${x},${y}`
  const path = `M${left + d},${top}H${right - a}${corner(a, right, top + a)}V${bottom - b}${corner(b, right - b, bottom)}H${left + c}${corner(c, left, bottom - c)}V${top + d}${corner(d, left + d, top)}z`
  return path.replace(/(\.\d\d)\d+/g, '$1')
}

/** The outer shadow of a shape that Satori wrote. Nothing, for a shape or a shadow that only a real blur draws well. */
export function stackedShadow(
  shape: string,
  { offsetX, offsetY, blurRadius: blur = 0, spreadRadius: spread = 0, color }: Shadow,
): string | undefined {
  const [x, y, width, height] = boxOf(shape)
  const arcs = [...(attribute(shape, 'd') ?? '').matchAll(/a([\d.]+),([\d.]+)/g)]
  const isRounded = arcs.length === 4 && arcs.every(([, across, down]) => across === down)
  const isThin = Math.min(width, height) + 2 * spread < 2 * blur
  const paint = colord(color)
  if (shape.includes(' transform="') || !(isRounded || shape.startsWith('<rect')) || isThin || !paint.isValid())
    return undefined
  if (!blur && (offsetX || offsetY)) return undefined

  const radii = isRounded ? arcs.map(([, radius]) => Number(radius)) : [0, 0, 0, 0]
  const count = blur ? Math.ceil(Math.max(2, Math.min(MOST_OUTLINES, 3 * blur, paint.alpha() / STEP))) : 1
  const opacity = 1 - (1 - Math.min(paint.alpha(), blur ? 0.98 : 1)) ** (1 / count)
  const paths = Array.from({ length: count }, (_, index) => {
    const softened = (blur / 2) * quantile((index + 0.5) / count)
    const grown = spread + softened
    const [left, top, right, bottom]: Edges = [
      x + offsetX - grown,
      y + offsetY - grown,
      x + offsetX + width + grown,
      y + offsetY + height + grown,
    ]
    const corners = radii.map((radius) => Math.hypot(radius && Math.max(0, radius + spread), blur / 2) + softened)
    // No shadow falls under its own box.
    const hole = outline(
      [Math.max(left, x), Math.max(top, y), Math.min(right, x + width), Math.min(bottom, y + height)],
      radii,
    )
    const box = `x="${left}" y="${top}" width="${right - left}" height="${bottom - top}"`
    return `<path ${box} fill="${paint.alpha(1).toHex()}" fill-opacity="${opacity.toFixed(4)}" fill-rule="evenodd" d="${outline([left, top, right, bottom], corners)}${hole}"/>`
  })
  const clipping = shape.match(/ (clip-path|mask)="[^"]*"/g)?.join('')
  return clipping ? `<g${clipping}>${paths.join('')}</g>` : paths.join('')
}
