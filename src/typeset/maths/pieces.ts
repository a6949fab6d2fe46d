// MathJax's SVG nests groups and viewports, and leans on a stylesheet. Flat paths look the same in every engine.
import { LiteElement } from '@mathjax/src/js/adaptors/lite/Element.js'
import type { LiteText } from '@mathjax/src/js/adaptors/lite/Text.js'
import svgpath from 'svgpath'
import type { Piece, Shape, Tone } from './result.ts'

type Path = ReturnType<typeof svgpath>

/** A line does not break before this much of a formula, so that `x = 1` stays whole. */
const SHORTEST_PIECE = 4000

const THIN_SPACE = 170

/** Room for the width of a line, and for the soft edge of a glyph. */
const EDGE = 30

/** Any other colour is the text's, since it might not show in one of the themes. */
const TONES: [RegExp, Tone][] = [
  [/red|crimson|maroon/i, 'danger'],
  [/green|teal/i, 'success'],
  [/orange|brown/i, 'warning'],
  [/blue|navy/i, 'accent'],
  [/gr[ae]y/i, 'muted'],
]

const elementsOf = ({ children }: LiteElement): LiteElement[] => children.filter((one) => one instanceof LiteElement)

const viewBoxOf = ({ attributes }: LiteElement): [number, number, number, number] =>
  String(attributes.viewBox).split(' ').map(Number) as [number, number, number, number]

function outlineOf({ kind, attributes }: LiteElement): string | undefined {
  const { d, x = 0, y = 0, width, height, x1, y1, x2, y2 } = attributes
  if (kind === 'rect') return `M${x} ${y}h${width}v${height}H${x}Z`
  return kind === 'line' ? `M${x1} ${y1}L${x2} ${y2}` : d
}

/** Passes each coordinate of a path through `move`, with 0 for an x and 1 for a y. */
const mapped = (path: Path, move: (value: number, axis: 0 | 1) => number): Path =>
  path.abs().iterate((segment) => {
    const values = segment as unknown as number[]
    for (let index = 1; index < values.length; index++)
      values[index] = move(values[index] as number, segment[0] === 'V' || index % 2 === 0 ? 1 : 0)
  })

/** Takes a path from the coordinates inside an element to those around it. */
function leave(element: LiteElement, path: Path): Path {
  const { transform = '', x = 0, y = 0 } = element.attributes
  if (element.kind !== 'svg') return path.transform(transform)
  // A viewport cuts the straight part of a tall bracket or a long arrow to its length.
  const [left, top, width, height] = viewBoxOf(element)
  return mapped(path, (value, axis) =>
    axis
      ? Math.min(Math.max(value - top, 0), height) + Number(y)
      : Math.min(Math.max(value - left, 0), width) + Number(x),
  )
}

/** Draws neighbouring viewports, and the gaps after them, as one piece. Its box grows to hold all the ink. */
function toPiece(parts: LiteElement[]): Piece {
  const box = { left: 0, right: 0, above: 0, below: 0 }
  const drawn: (Omit<Shape, 'd'> & { path: Path; layer: string })[] = []
  const words: Piece['words'] = []
  let offset = 0

  function visit(element: LiteElement, outer: LiteElement[], outerTone?: Tone): void {
    const { kind, attributes } = element
    const trail = [element, ...outer]
    const place = (d: string): Path =>
      trail
        .reduce((path, parent) => leave(parent, path), svgpath(d))
        .translate(offset, 0)
        .round(0)
    const tone = kind === 'g' && attributes.fill ? TONES.find(([names]) => names.test(attributes.fill))?.[1] : outerTone
    const outline = outlineOf(element)
    if (outline) {
      const isLine = kind === 'line' || attributes.fill === 'none' || 'data-frame' in attributes
      const path = mapped(place(outline), (value, axis) => {
        if (axis) [box.above, box.below] = [Math.max(box.above, EDGE - value), Math.max(box.below, EDGE + value)]
        else
          [box.left, box.right] = [
            Math.min(box.left, value - (isLine ? EDGE : 0)),
            Math.max(box.right, value + (isLine ? EDGE : 0)),
          ]
        return value
      })
      // A rule may wind against a glyph, and in one path their overlap would be a hole.
      drawn.push({ path, isLine, tone, layer: `${isLine || kind} ${tone}` })
    } else if (kind === 'text') {
      const em = place(`M0 0L${Number.parseFloat(attributes['font-size'])} 0`).toString()
      const [x = 0, y = 0, end = 0] = em.match(/-?\d+/g)?.map(Number) ?? []
      // A letter of an alphabet that is missing, such as the sans-serif one, is written as the plain letter.
      const text = (element.children[0] as LiteText).value.replace(/[\u{1D400}-\u{1D7FF}]/gu, (one) =>
        one.normalize('NFKC'),
      )
      words.push({ text, x, y, size: end - x })
      box.above = Math.max(box.above, end - x - y)
    }
    for (const child of elementsOf(element)) visit(child, trail, tone)
  }

  for (const part of parts) {
    if (part.kind === 'svg') {
      const [, top, width, height] = viewBoxOf(part)
      for (const child of elementsOf(part)) visit(child, [])
      box.above = Math.max(box.above, -top)
      box.below = Math.max(box.below, top + height)
      offset += width
    } else offset += gapOf(part)
  }
  const shapes = new Map<string, Shape>()
  for (const { path, layer, isLine, tone } of drawn) {
    const d = path.translate(-box.left, 0).rel().toString().replace(/^m/, 'M')
    shapes.set(layer, { d: (shapes.get(layer)?.d ?? '') + d, isLine, ...(tone && { tone }) })
  }
  return {
    width: Math.ceil(Math.max(offset, box.right) - box.left),
    above: Math.ceil(box.above),
    below: Math.ceil(box.below),
    shapes: [...shapes.values()],
    words: words.map((word) => ({ ...word, x: word.x - box.left })),
  }
}

/** The space at a possible break is one of TeX's, by its number, or else an em less than its letter spacing. */
function gapOf({ attributes: { size, style = '' } }: LiteElement): number {
  const spacing = /letter-spacing: (-?[\d.]+)/.exec(style)?.[1]
  return 1000 * (spacing ? Number(spacing) + 1 : Number(size) ? (Number(size) + 1) / 18 : 0)
}

const opensWithSign = (element?: LiteElement): boolean =>
  Boolean(element && (element.attributes['data-mml-node'] === 'mo' || opensWithSign(elementsOf(element)[0])))

/**
 * MathJax gives a viewport for each stretch between two places where a line may break. Only those before a spaced sign
 * are kept, so that no number is parted from its digits or its unit.
 */
export function toPieces(container: LiteElement): Piece[] {
  const groups: LiteElement[][] = []
  let width = 0
  for (const part of elementsOf(container)) {
    if (part.kind === 'svg') {
      const gap = groups.at(-1)?.at(-1)
      if (!gap || (width >= SHORTEST_PIECE && gapOf(gap) > THIN_SPACE && opensWithSign(part))) {
        groups.push([])
        width = 0
      }
      width += viewBoxOf(part)[2]
    }
    groups.at(-1)?.push(part)
  }
  return groups.map(toPiece)
}
