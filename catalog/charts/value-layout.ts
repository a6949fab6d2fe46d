// Chooses which values are written in a plot, and where: clear of each other, of the axes and of every mark.
import { textWidth } from './axes.ts'
import { fullTexts, shortTexts } from './value-formats.ts'

export interface Box {
  left: number
  top: number
  width: number
  height: number
}

/** A value, and its mark's place in pixels. */
export interface Valued {
  value: number
  x: number
  y: number
  series: number
}

export interface ValueLabel extends Box {
  mark: Valued
  text: string
  /** It stands away from its mark, and a line joins them. */
  isLifted: boolean
}

export interface Scene {
  width: number
  height: number
  /** Each series' marks, from left to right. */
  marks: Valued[][]
  /** A wider label could seem to be a neighbour's, so it is shortened. */
  widest?: number
  /** The corners that a label of this width may take, the best first. */
  corners(mark: Valued, width: number): { left: number; top: number }[]
  /** Whether a label of this mark would lie over something that is drawn. */
  covers(box: Box, mark: Valued): boolean
}

export const LABEL_HEIGHT = 12
/** The room above a plot. */
const HEADROOM = 17
/** With more values than this, only those that matter most are tried. */
const MAX_LABELS = 48
const MAX_KEY_LABELS = 18
/** How far from its mark a value that matters may go, to get clear. */
const LIFTS = [8, 16, 24, 34]
/** Fewer labels than this share would look like a random choice. */
const MOST = 0.7

/** Values are set a little smaller than labels. */
export const valueWidth = (text: string): number => Math.ceil((textWidth(text) * 11) / 12)

export const overlap = (a: Box, b: Box): boolean =>
  a.left < b.left + b.width && b.left < a.left + a.width && a.top < b.top + b.height && b.top < a.top + a.height

export const grown = ({ left, top, width, height }: Box, by: number): Box => ({
  left: left - by,
  top: top - by,
  width: width + 2 * by,
  height: height + 2 * by,
})

/** Over a point, under it, at its corners or beside it. */
export const around = ({ x, y }: Valued, width: number, underFirst = false): { left: number; top: number }[] => {
  const tops = underFirst ? [y + 6, y - 6 - LABEL_HEIGHT] : [y - 6 - LABEL_HEIGHT, y + 6]
  return [
    ...[x - width / 2, x - width + 3, x - 3].flatMap((left) => tops.map((top) => ({ left, top }))),
    ...[x + 7, x - 7 - width].flatMap((left) => [y - LABEL_HEIGHT / 2, y - LABEL_HEIGHT].map((top) => ({ left, top }))),
  ]
}

const extreme = (marks: Valued[], sign: 1 | -1): Valued[] =>
  marks.length ? [marks.reduce((best, mark) => (sign * mark.value >= sign * best.value ? mark : best))] : []

/** The highest value of all, each series' last, the lowest of all, and then the highest and lowest of a few series. */
function keyMarks(marks: Valued[][]): Valued[] {
  const all = marks.flat()
  const own = marks.length > 3 ? [] : marks.flatMap((one) => [...extreme(one, 1), ...extreme(one, -1)])
  const ranked = [...extreme(all, 1), ...marks.flatMap((one) => one.slice(-1)), ...extreme(all, -1), ...own]
  return [...new Set(ranked)].slice(0, MAX_KEY_LABELS)
}

function placed(scene: Scene, marks: Valued[], texts: string[], key: Valued[]): ValueLabel[] {
  const labels: ValueLabel[] = []
  const isFree = (label: ValueLabel): boolean =>
    label.left >= -4 &&
    label.left + label.width <= scene.width + 4 &&
    label.top >= -HEADROOM &&
    label.top + LABEL_HEIGHT <= scene.height &&
    !labels.some(
      (other) =>
        overlap(grown(label, 2), other) ||
        (other.isLifted && overlap(label, leaderOf(other))) ||
        (label.isLifted && overlap(leaderOf(label), other)),
    ) &&
    !scene.covers(label, label.mark)
  for (const [index, mark] of marks.entries()) {
    const text = texts[index] as string
    const width = valueWidth(text)
    const near = scene
      .corners(mark, width)
      .map((corner): ValueLabel => ({ ...corner, width, height: LABEL_HEIGHT, mark, text, isLifted: false }))
    const inLine = key.includes(mark) ? near.filter(({ left }) => left < mark.x && mark.x < left + width) : []
    const lifted = LIFTS.flatMap((lift) =>
      inLine.map((label) => ({ ...label, top: label.top + Math.sign(label.top - mark.y) * lift, isLifted: true })),
    )
    const label = near.find(isFree) ?? lifted.find(isFree)
    if (label) labels.push(label)
  }
  return labels
}

export function leaderOf({ mark: { x, y }, top }: ValueLabel): Box {
  const [from, to] = top < y ? [top + LABEL_HEIGHT + 1, y - 2] : [y + 2, top - 1]
  return { left: x, width: 1, top: from, height: to - from }
}

/** Every value if most have room, and else those that matter most. In full, unless they fit better in short. */
export function layOutValues(scene: Scene, locale: string, name?: string): ValueLabel[] {
  const key = keyMarks(scene.marks)
  const best = (marks: Valued[]): ValueLabel[] => {
    const values = marks.map(({ value }) => value)
    const full = placed(scene, marks, fullTexts(values, locale, name), key)
    const isNeat = full.every(({ width }) => width <= (scene.widest ?? width))
    if (isNeat && full.length === marks.length) return full
    const short = placed(scene, marks, shortTexts(values, locale, name), key)
    return short.length > full.length || (!isNeat && short.length === full.length) ? short : full
  }
  const all = scene.marks.flat()
  const labels = all.length <= MAX_LABELS ? best([...new Set([...key, ...all])]) : []
  return labels.length >= MOST * all.length ? labels : best(key)
}
