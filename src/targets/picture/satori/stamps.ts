// Filling glyph outlines would take half of resvg's time. So resvg draws each glyph once, and copies of it are
// stamped on the finished picture. What is stamped depends on the picture alone, never on what is cached.
import type { Platform } from '../../../platform/platform.ts'
import { wordsOf } from '../alpha.ts'
import type { Pixels, Viewport } from '../engine.ts'
import { rasterise } from '../resvg.ts'
import { type Bounds, liftText } from './lift-text.ts'

/** A glyph's coverage, and where that starts from its origin, in device pixels. */
interface Mask {
  left: number
  top: number
  width: number
  coverage: Uint8Array
}

interface Shape {
  outline: string
  bounds: Bounds
  /** For each scale, by the glyph's place within a pixel. */
  masks: Map<number, Mask[]>
}

export interface Stamp {
  x: number
  y: number
  /** As an opaque pixel: 0xAABBGGRR. */
  color: number
  mask: Mask
}

/** A glyph is placed to a quarter of a device pixel, which is as fine as resvg samples. */
const STEPS = 4
/** Large glyphs seldom come again, and are cheaper drawn in place. */
const LARGEST_AREA = 4_096
const MOST_SHAPES = 3_000
const CACHE_BYTES = 4_000_000

const shapes = new Map<string, Shape>()
let cachedBytes = 0

function measure(outline: string): Bounds {
  const bounds: Bounds = [0, 0, 0, 0]
  let [x, y, startX, startY] = [0, 0, 0, 0]
  for (const [, type, numbers = ''] of outline.matchAll(/([a-z])([^a-z]*)/g)) {
    const [fromX, fromY] = [x, y]
    const steps = numbers.split(' ').map(Number)
    for (let index = 1; index < steps.length; index += 2) {
      ;[x, y] = [fromX + (steps[index - 1] as number), fromY + (steps[index] as number)]
      bounds.splice(
        0,
        4,
        Math.min(bounds[0], x),
        Math.min(bounds[1], y),
        Math.max(bounds[2], x),
        Math.max(bounds[3], y),
      )
    }
    if (type === 'm') [startX, startY] = [x, y]
    if (type === 'z') [x, y] = [startX, startY]
  }
  return bounds
}

function shapeOf(text: string): Shape {
  const known = shapes.get(text)
  if (known) return known
  // A copy, since a slice would keep its whole SVG alive.
  const outline = structuredClone(text)
  const shape = { outline, bounds: measure(outline), masks: new Map() }
  shapes.set(outline, shape)
  cachedBytes += outline.length + 300
  return shape
}

function drawMask(
  platform: Platform,
  { outline, bounds }: Shape,
  scale: number,
  shiftX: number,
  shiftY: number,
): Promise<Mask> {
  const [left, top] = [Math.floor(bounds[0] * scale), Math.floor(bounds[1] * scale)]
  const [width, height] = [Math.ceil(bounds[2] * scale) + 1 - left, Math.ceil(bounds[3] * scale) + 1 - top]
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">` +
    `<path transform="matrix(${scale} 0 0 ${scale} ${shiftX - left} ${shiftY - top})" d="M0 0${outline}"/></svg>`
  return rasterise(platform, svg, {}, ({ pixels }) => {
    const coverage = new Uint8Array(width * height)
    for (let at = 0; at < coverage.length; at++) coverage[at] = pixels[at * 4 + 3] as number
    cachedBytes += coverage.length + 300
    return { left, top, width, coverage }
  })
}

/** Splits an SVG into stamps for its text, and the rest for resvg. */
export async function toStamps(
  platform: Platform,
  svg: string,
  viewport: Viewport,
): Promise<{ rest: string; stamps: Stamp[] }> {
  const { scale } = viewport
  const used = new Set<Shape>()
  const { rest, runs } = liftText(svg, shapeOf, (shape) => {
    const [left, top, right, bottom] = shape.bounds
    const small = (right - left) * (bottom - top) * scale * scale <= LARGEST_AREA
    return small && (used.has(shape) || (used.size < MOST_SHAPES && Boolean(used.add(shape))))
  })
  const stamps: Stamp[] = []
  for (const run of runs) {
    const rgb = Number.parseInt(run.color, 16)
    const color = (255 << 24) | ((rgb & 255) << 16) | (rgb & 0xff00) | (rgb >> 16)
    for (const glyph of run.glyphs) {
      const { shape } = glyph
      const across = Math.round((glyph.x - viewport.left) * scale * STEPS)
      const down = Math.round((glyph.y - viewport.top) * scale * STEPS)
      const x = Math.floor(across / STEPS)
      const y = Math.floor(down / STEPS)
      const place = (down - y * STEPS) * STEPS + across - x * STEPS
      const masks = shape.masks.get(scale) ?? []
      let mask = masks[place]
      if (!mask) {
        mask = await drawMask(platform, shape, scale, across / STEPS - x, down / STEPS - y)
        masks[place] = mask
        shape.masks.set(scale, masks)
      }
      stamps.push({ x, y, color, mask })
    }
  }
  if (cachedBytes > CACHE_BYTES) {
    shapes.clear()
    cachedBytes = 0
  }
  return { rest, stamps }
}

/** Two of a pixel's four channels, far enough apart to be multiplied at once. */
const PAIR = 0x00ff00ff

/** Mixes two pairs of channels, and rounds each as `(under * (255 - alpha) + over * alpha + 127) / 255` would. */
function mix(under: number, over: number, alpha: number): number {
  const sum = (Math.imul(under & PAIR, 255 - alpha) + Math.imul(over & PAIR, alpha) + 0x007f007f) | 0
  return ((sum + 0x00010001 + ((sum >>> 8) & PAIR)) >>> 8) & PAIR
}

function applyStamp(words: Int32Array, width: number, height: number, { x, y, color, mask }: Stamp): void {
  const { coverage, width: maskWidth } = mask
  const left = x + mask.left
  const top = y + mask.top
  const from = Math.max(0, -left)
  const to = Math.min(maskWidth, width - left)
  for (let row = Math.max(0, -top), rows = Math.min(coverage.length / maskWidth, height - top); row < rows; row++) {
    const start = (top + row) * width + left
    for (let column = from; column < to; column++) {
      const alpha = coverage[row * maskWidth + column] as number
      if (!alpha) continue
      const under = words[start + column] as number
      words[start + column] =
        alpha === 255 ? color : mix(under, color, alpha) | (mix(under >> 8, color >> 8, alpha) << 8)
    }
  }
}

/** Paints over premultiplied pixels, in place. */
export function applyStamps(pixels: Pixels, stamps: Stamp[]): void {
  const words = wordsOf(pixels)
  for (const stamp of stamps) applyStamp(words, pixels.width, pixels.height, stamp)
}
