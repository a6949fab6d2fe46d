// Chooses how the labels under a plot fit: wrapped, turned or thinned out, but never cut.
import { textWidth, widest } from './axes.ts'

export interface LabelLayout {
  /** `left` and `width` are shares of the plot's width. `align` is for a label at an edge, which is off its centre. */
  placed: { text: string; left: number; width: number; align?: 'left' | 'right' }[]
  /** Where a tick shows the point that a label names. */
  ticks?: number[]
  /** For turned labels: their angle in degrees, and the length of the longest. */
  turn?: { angle: number; length: number }
  /** The narrowest plot that the layout suits. */
  needs: number
}

const GAP = 4
const FEW_LABELS = 8
const MAX_LINES = 3
const MAX_TURNED_LENGTH = 130
const MAX_BOX_WIDTH = 84
/** A label may reach this far past the start, where the value axis leaves room. */
const OVERHANG = 24
/** Strides that suit days, months and hours as well as plain counts. */
const STRIDES = [1, 2, 3, 4, 5, 6, 7, 10, 12, 15, 20, 25, 30, 40, 50]

const wordWidth = (label: string): number => widest(label.split(/\s+|(?<=[\u2E80-\uD7FF])/))

/** The width that a label needs to wrap between its words, on a few lines. */
const wrappedWidth = (label: string): number => Math.max(wordWidth(label), (1.15 * textWidth(label)) / MAX_LINES)

const boxWidth = (labels: string[]): number =>
  labels.reduce((most, label) => Math.max(most, wrappedWidth(label.slice(0, 200))), 8)

const inSlots = (labels: string[], count: number): LabelLayout['placed'] =>
  labels.map((text, index) => ({ text, left: index / count, width: 1 / count }))

export function wrapped(labels: string[], count: number, plotWidth: number): LabelLayout | undefined {
  const needs = count * (boxWidth(labels) + GAP / 2)
  return needs <= plotWidth ? { placed: inSlots(labels, count), needs } : undefined
}

function turned(labels: string[], count: number, plotWidth: number): LabelLayout | undefined {
  const length = Math.ceil(widest(labels))
  const slot = plotWidth / count
  if (slot < 13 || length > MAX_TURNED_LENGTH) return undefined
  const slants =
    slot >= 18 && labels.every((label, index) => textWidth(label) * Math.SQRT1_2 <= OVERHANG + (index + 0.5) * slot)
  return {
    placed: inSlots(labels, count),
    turn: { angle: slants ? 45 : 90, length },
    needs: count * (slants ? 18 : 13),
  }
}

/** The width of each label's box, when only some of them are shown. */
function thinnedWidth(labels: string[], plotWidth: number): number {
  const longestWord = labels.reduce((most, label) => Math.max(most, wordWidth(label.slice(0, 200))), MAX_BOX_WIDTH)
  return Math.max(8, Math.min(plotWidth, widest(labels), longestWord))
}

/** As many evenly spaced labels as fit, each in a box that touches no other. */
function thinned(labels: string[], count: number, plotWidth: number): LabelLayout {
  const box = thinnedWidth(labels, plotWidth)
  const least = Math.ceil(((box + 2 * GAP) / plotWidth) * count)
  const stride = STRIDES.find((round) => round >= least) ?? Math.ceil(least / 50) * 50
  const width = box / plotWidth
  const placed: LabelLayout['placed'] = []
  for (let index = 0; index < labels.length; index += stride) {
    const centred = (index + 0.5) / count - width / 2
    const left = Math.max(-OVERHANG / plotWidth, Math.min(1 - width, centred))
    const previous = placed.at(-1)
    // A label that has moved far from its point would seem to name another.
    const isNear = centred - left < width / 4
    if (!previous || (isNear && left >= previous.left + width))
      placed.push({ text: labels[index] as string, left, width })
  }
  return { placed, needs: ((box + GAP) * count) / stride }
}

/** For uneven points: the first label, the last, and those between that have room, each under its own tick. */
function ticked(labels: string[], positions: number[], plotWidth: number, box: number): LabelLayout {
  const width = box / plotWidth
  const boxes = positions.map((at, index): LabelLayout['placed'][number] & { at: number } => {
    const label = { text: labels[index] as string, width, at }
    if (at + width / 2 > 1) return { ...label, left: Math.min(1, at + width / 4) - width, align: 'right' }
    if (at - width / 2 < -OVERHANG / plotWidth) return { ...label, left: Math.max(0, at - width / 4), align: 'left' }
    return { ...label, left: at - width / 2 }
  })
  const clears = (before?: { left: number }, after?: { left: number }): boolean =>
    !before || !after || after.left - before.left >= (box + 2 * GAP) / plotWidth
  const last = boxes.at(-1)
  const placed = boxes.slice(0, 1)
  for (const one of boxes) if (clears(placed.at(-1), one) && (one === last || clears(one, last))) placed.push(one)
  return { placed, ticks: placed.map(({ at }) => at), needs: (plotWidth * (box + GAP)) / (box + 2 * GAP) }
}

/** Dates stay on one line, unless only one of them would fit: that gives the axis no scale. */
export function layOutAt(labels: string[], positions: number[], plotWidth: number): LabelLayout {
  const whole = ticked(labels, positions, plotWidth, Math.min(plotWidth, widest(labels)))
  if (whole.placed.length > 1) return whole
  const parted = labels.map((label) => label.replace(/(?<=\d)T(?=\d)/, ' '))
  return ticked(parted, positions, plotWidth, thinnedWidth(parted, plotWidth))
}

/** A bar means nothing without its label, so `turns` is for bars. A line's many labels are a scale, and are thinned. */
export function layOutLabels(labels: string[], count: number, plotWidth: number, turns: boolean): LabelLayout {
  const isScale = (!turns && count > FEW_LABELS) || labels.every((label) => /^\d{1,2}$/.test(label))
  return (
    wrapped(labels, count, plotWidth) ??
    (isScale ? undefined : turned(labels, count, plotWidth)) ??
    thinned(labels, count, plotWidth)
  )
}
