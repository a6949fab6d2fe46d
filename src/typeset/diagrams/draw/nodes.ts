// The size and the outline of each shape.
import type { Node, Shape } from '../graph.ts'
import type { Box } from '../result.ts'
import { around, centreOf, circle, LAYER, path, polyline, rectangle, type Sheet, type Size } from './sheet.ts'
import { ASIDE, BODY, measure, SMALL, STRONG } from './text.ts'

export interface Figure extends Size {
  draw(sheet: Sheet, box: Box): void
}

const SLANT = 12
const LID = 6
const PADDING = 12

function sizeOf(shape: Shape, { width, height }: Size): Size {
  const square = (side: number): Size => ({ width: side, height: side })
  switch (shape) {
    case 'circle':
      return square(Math.hypot(width, height) + 14)
    case 'doubleCircle':
      return square(Math.hypot(width, height) + 22)
    case 'diamond':
      return width ? { width: width + 2 * height + 20, height: height + width / 2 + 10 } : square(26)
    case 'cylinder':
    case 'document':
      return { width: width + 2 * PADDING, height: height + 20 + 2 * LID }
    case 'box':
    case 'rounded':
    case 'note':
    case 'group':
      return { width: width + 2 * PADDING + 4, height: height + 20 }
    default:
      return { width: width + 2 * PADDING + 2 * SLANT, height: height + 20 }
  }
}

function outlineOf(shape: Shape, box: Box): string {
  const { left, top, width, height } = box
  const [right, bottom, { x, y }] = [left + width, top + height, centreOf(box)]
  const polygon = (...corners: [number, number][]): string => `${polyline(corners.map(([x, y]) => ({ x, y })))}z`
  const slanted = (a: number, b: number, c: number, d: number): string =>
    polygon([left + a, top], [right - b, top], [right - c, bottom], [left + d, bottom])
  const arc = (across: number, sweep: number): string => path`a${width / 2} ${LID} 0 0 ${sweep} ${across} 0`
  switch (shape) {
    case 'rounded':
      return rectangle(box, 12)
    case 'stadium':
      return rectangle(box, 22)
    case 'circle':
    case 'doubleCircle':
      return rectangle(box, width)
    case 'diamond':
      return polygon([x, top], [right, y], [x, bottom], [left, y])
    case 'hexagon':
      return polygon(
        [left + SLANT, top],
        [right - SLANT, top],
        [right, y],
        [right - SLANT, bottom],
        [left + SLANT, bottom],
        [left, y],
      )
    case 'flag':
      return polygon([left, top], [right, top], [right, bottom], [left, bottom], [left + SLANT, y])
    case 'leanRight':
      return slanted(SLANT, 0, SLANT, 0)
    case 'leanLeft':
      return slanted(0, SLANT, 0, SLANT)
    case 'trapezoid':
      return slanted(SLANT, SLANT, 0, 0)
    case 'funnel':
      return slanted(0, 0, SLANT, SLANT)
    case 'cylinder':
      return `${path`M${left} ${top + LID}`}${arc(width, 1)}${path`V${bottom - LID}`}${arc(-width, 1)}z${path`M${right} ${top + LID}`}${arc(-width, 1)}`
    case 'document':
      return path`M${left} ${top}H${right}V${bottom - 4}q${-width / 4} -8 ${-width / 2} 0t${-width / 2} 0z`
    case 'subroutine':
      return rectangle(box, 3) + path`M${left + 7} ${top}V${bottom}M${right - 7} ${top}V${bottom}`
    default:
      return rectangle(box, 5)
  }
}

/** How far inside its box a shape's outline lies, at `offset` from the middle of a side. */
export function insetOf(shape: Shape, box: Size, offset: number, atLeftOrRight: boolean): number {
  const [side, depth] = atLeftOrRight ? [box.height, box.width] : [box.width, box.height]
  const share = Math.min(1, Math.abs((2 * offset) / side))
  const curved = 1 - Math.sqrt(1 - share ** 2)
  if (shape === 'diamond') return (share * depth) / 2
  if (/^(circle|doubleCircle|start|end)$/.test(shape)) return (curved * depth) / 2
  if (!atLeftOrRight) return shape === 'cylinder' ? curved * LID : 0
  if (shape === 'stadium') return curved * 19
  if (shape === 'hexagon') return share * SLANT
  return /^(lean|trapezoid|funnel)/.test(shape) ? SLANT / 2 : 0
}

/** A class or an entity: its name, over compartments whose cells stand in columns. */
function record(node: Node): Figure {
  const [stereotype, name] = [measure(node.stereotype ?? '', ASIDE), measure(node.label, STRONG, 260)]
  const sections = (node.sections ?? [])
    .filter((rows) => rows.length)
    .map((rows) =>
      rows.map((cells) =>
        cells.map((cell, index) => measure(cell, cells.length > 1 && index !== 1 ? ASIDE : SMALL, index ? 170 : 320)),
      ),
    )
  const columns: number[] = []
  for (const cells of sections.flat())
    for (const [index, { width }] of cells.entries())
      columns[index] = Math.max(columns[index] ?? 0, width && width + 10)
  const before = (column: number): number => columns.slice(0, column).reduce((sum, width) => sum + width, 0)
  const rowHeight = (cells: Size[]): number => Math.max(...cells.map(({ height }) => height)) + 2
  const head = stereotype.height + name.height + 16
  return {
    width: Math.max(60, name.width, stereotype.width, before(columns.length) - 10) + 2 * PADDING,
    height: sections.flat().reduce((sum, cells) => sum + rowHeight(cells), head + 10 * sections.length),
    draw(sheet, box) {
      const { x } = centreOf(box)
      sheet.mark(LAYER.nodes, 'node', rectangle(box, 5), node)
      sheet.write(stereotype, { left: x - stereotype.width / 2, top: box.top + 8 }, 'center')
      sheet.write(name, { left: x - name.width / 2, top: box.top + 8 + stereotype.height }, 'center')
      let top = box.top + head
      if (sections.length)
        sheet.mark(
          LAYER.nodes,
          'plate',
          rectangle({ left: box.left + 1, top, width: box.width - 2, height: box.height - head - 1 }, 4),
        )
      for (const rows of sections) {
        sheet.mark(LAYER.nodes, 'rule', path`M${box.left} ${top}h${box.width}`)
        top += 6
        for (const cells of rows) {
          for (const [index, cell] of cells.entries())
            sheet.write(cell, { left: box.left + PADDING + before(index), top }, 'left')
          top += rowHeight(cells)
        }
        top += 4
      }
    },
  }
}

/** `sideways` says that edges run left or right. */
export function figureOf(node: Node, sideways: boolean): Figure {
  const { shape } = node
  if (shape === 'record') return record(node)
  if (shape === 'bar')
    return {
      ...(sideways ? { width: 5, height: 64 } : { width: 64, height: 5 }),
      draw: (sheet, box) => sheet.mark(LAYER.nodes, 'solid', rectangle(box, 2)),
    }
  if (shape === 'start' || shape === 'end')
    return {
      width: 16,
      height: 16,
      draw(sheet, box) {
        if (shape === 'end') sheet.mark(LAYER.nodes, 'hollow', circle(centreOf(box), 8))
        sheet.mark(LAYER.nodes, 'solid', circle(centreOf(box), shape === 'end' ? 4 : 7.5))
      },
    }
  const text = measure(node.label, shape === 'note' ? SMALL : BODY, /diamond|ircle/.test(shape) ? 120 : undefined)
  return {
    ...sizeOf(shape, text),
    draw(sheet, box) {
      const { x, y } = centreOf(box)
      const inner = shape === 'doubleCircle' ? circle({ x, y }, box.width / 2 - 4) : ''
      sheet.mark(
        LAYER.nodes,
        shape === 'note' || shape === 'group' ? shape : 'node',
        outlineOf(shape, box) + inner,
        node,
      )
      sheet.write(text, around({ x, y: shape === 'cylinder' ? y + LID - 1 : y }, text), 'center')
    },
  }
}
