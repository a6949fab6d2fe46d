// Which cells each item of a CSS grid takes, for the writers that have no layout engine.
import type { Element } from 'domhandler'
import type { Style } from '../css/compute.ts'
import { partsOf } from '../css/values.ts'
import { declarationsOf } from './styles.ts'

/** Tracks along one axis, counted from 0. */
export interface Extent {
  start: number
  span: number
}

export interface GridItem {
  item: Element
  row: Extent
  column: Extent
}

type Axis = 'row' | 'column'
type Wish = Partial<Extent> & Pick<Extent, 'span'>

/** A line or a span beyond this is cut back, so that a few characters of CSS cannot ask for a vast table. */
const MOST_TRACKS = 24

const slashed = (value: string): string[] => value.split('/').map((part) => part.trim())
const isName = (line = ''): boolean => /^(?!auto$)[a-z_][\w-]*$/i.test(line)

/** The size of each track of a template, with `repeat()` written out and the lines' names among them in brackets. */
function spelledOut(template: string, fitting: (track: string, keyword: string) => number): string[] {
  return partsOf(template.replace(/\[[^\]]*\]/g, (names) => ` ${names.replace(/\s+/g, '|')} `)).flatMap((track) => {
    const [, times, inner = ''] = track.match(/^repeat\(\s*([\w-]+)\s*,(.*)\)$/) ?? []
    if (!times) return track === 'none' ? [] : track
    const length = Math.min(MOST_TRACKS, Math.max(1, Number(times) || fitting(inner, times)))
    return Array.from({ length }, () => partsOf(inner)).flat()
  })
}

/** An axis's explicit tracks, and the line that each name stands for. */
function templateOf(style: Style, axis: Axis, fitting: Parameters<typeof spelledOut>[1]) {
  const tracks: string[] = []
  const lines = new Map<string, number>()
  for (const part of spelledOut(style[`grid-template-${axis}s`] ?? '', fitting)) {
    if (!part.startsWith('[')) tracks.push(part)
    else for (const name of part.slice(1, -1).split('|')) if (!lines.has(name)) lines.set(name, tracks.length)
  }
  for (const [row, [, names = '']] of [...(style['grid-template-areas'] ?? '').matchAll(/["'](.*?)["']/g)].entries())
    for (const [column, name] of names.trim().split(/\s+/).entries()) {
      const at = axis === 'row' ? row : column
      if (!lines.has(`${name}-start`)) lines.set(`${name}-start`, at)
      lines.set(`${name}-end`, at + 1)
      tracks[at] ??= 'auto'
    }
  return { tracks: tracks.slice(0, MOST_TRACKS), lines }
}

/** The start and the end that an item names, by its shorthands and longhands in their order. */
function edgesOf(item: Element, axis: Axis): (string | undefined)[] {
  let [start, end]: (string | undefined)[] = []
  for (const [name, value] of declarationsOf(item)) {
    if (name === `grid-${axis}-start`) start = value
    else if (name === `grid-${axis}-end`) end = value
    else if (name === `grid-${axis}` || name === 'grid-area') {
      const parts = slashed(value)
      const [first, second] =
        name !== 'grid-area' ? parts : axis === 'row' ? [parts[0], parts[2]] : [parts[1], parts[3]]
      start = first ?? (isName(parts[0]) ? parts[0] : undefined)
      end = second ?? (isName(start) ? start : undefined)
    }
  }
  return [start, end]
}

function wishOf(item: Element, axis: Axis, { tracks, lines }: ReturnType<typeof templateOf>): Wish {
  const edges = edgesOf(item, axis)
  const [from, to] = edges.map((edge = '', index) => {
    const number = /^-?\d+$/.test(edge) && Number(edge)
    if (!number) return lines.get(`${edge}-${index ? 'end' : 'start'}`) ?? lines.get(edge)
    return Math.min(MOST_TRACKS, Math.max(0, number > 0 ? number - 1 : tracks.length + 1 + number))
  })
  if (from !== undefined && to !== undefined) return { start: Math.min(from, to), span: Math.abs(to - from) || 1 }
  const span = Math.min(MOST_TRACKS, Number(edges.join(' ').match(/span (\d+)/)?.[1]) || 1)
  return { start: from ?? (to === undefined ? undefined : Math.max(0, to - span)), span }
}

const tracksIn = ({ start, span }: Extent): number[] => Array.from({ length: span }, (_, index) => start + index)

/** CSS's auto-placement, for a grid that fills each line of `length` tracks before it starts the next. */
function flow(wishes: [line: Wish, along: Wish][], length: number, dense: boolean): [Extent, Extent][] {
  const taken = new Set<string>()
  const placed: [Extent, Extent][] = []
  const cellsOf = (line: Extent, along: Extent): string[] =>
    tracksIn(line).flatMap((one) => tracksIn(along).map((other) => `${one} ${other}`))
  const rank = ([line, along]: [Wish, Wish]): number =>
    line.start === undefined ? 2 : along.start === undefined ? 1 : 0
  let cursor = 0
  for (const [index, wish] of [...wishes.entries()].sort(([, a], [, b]) => rank(a) - rank(b))) {
    const [line, along] = wish
    // An item that keeps to its line may add tracks to the end of it.
    const spotAt = (step: number): [Extent, Extent] => [
      { span: line.span, start: line.start ?? Math.floor(step / length) },
      { span: along.span, start: rank(wish) === 2 ? step % length : (along.start ?? step) },
    ]
    const fits = ([one, other]: [Extent, Extent]): boolean =>
      (rank(wish) === 1 || (other.start + other.span <= length && other.start === (along.start ?? other.start))) &&
      !cellsOf(one, other).some((cell) => taken.has(cell))
    let step = rank(wish) === 2 ? cursor : 0
    while (rank(wish) && !fits(spotAt(step))) step++
    // A dense grid looks back only so far, or its work would grow with the square of its items.
    if (rank(wish) === 2) cursor = dense ? Math.max(cursor, step - MOST_TRACKS * length) : step
    placed[index] = spotAt(step)
    for (const cell of cellsOf(...spotAt(step))) taken.add(cell)
  }
  return placed
}

/** Places the items of a grid that is `room` pixels wide. They come back by row, with the size of each column. */
export function placeInGrid(items: Element[], style: Style, room: number): { columns: string[]; placed: GridItem[] } {
  const gap = Number.parseFloat(style['column-gap'] ?? style.gap ?? '') || 0
  function fitting(track: string, keyword: string): number {
    const [, size, unit] = track.match(/([\d.]+)(px|rem)/) ?? []
    const count = Math.floor((room + gap) / ((Number(size) * (unit === 'rem' ? 16 : 1) || room) + gap))
    return keyword === 'auto-fit' ? Math.min(count, items.length) : count
  }
  const [rows, columns] = [templateOf(style, 'row', () => 1), templateOf(style, 'column', fitting)]
  const autoFlow = style['grid-auto-flow'] ?? ''
  const turned = <One>(row: One, column: One): [One, One] =>
    autoFlow.includes('column') ? [column, row] : [row, column]
  const wishes = items.map((item) => turned(wishOf(item, 'row', rows), wishOf(item, 'column', columns)))
  const explicit = turned(rows, columns)[1].tracks.length
  const length = Math.max(1, explicit, ...wishes.map(([, { start = 0, span }]) => start + span))
  const placed = flow(wishes, length, autoFlow.includes('dense')).map((spot, index) => {
    const [row, column] = turned(...spot)
    return { item: items[index] as Element, row, column }
  })
  const count = Math.max(columns.tracks.length, ...placed.map(({ column }) => column.start + column.span))
  return {
    columns: Array.from({ length: count }, (_, at) => columns.tracks[at] ?? style['grid-auto-columns'] ?? 'auto'),
    placed: placed.sort((a, b) => a.row.start - b.row.start || a.column.start - b.column.start),
  }
}
