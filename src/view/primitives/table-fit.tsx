// How any table of ours meets a narrow page. Its words wrap, then its text gets smaller, and then a browser scrolls it,
// a PDF turns its pages, and every other medium stacks its rows. No step breaks a figure.
import type { ComponentChildren, VNode } from 'preact'
import { fromKit, useEnvironment } from '../environment.ts'
import { scrollFadeCss } from './scroll-fade.ts'
import { hasLongWord, leastWidth } from './text-width.ts'

/** The size of a table's text in px, and the gap between its columns. */
interface Density {
  size: number
  gutter: number
  class: string
}

const ROOMY: Density = { size: 14, gutter: 12, class: '' }
const TIGHT: Density = { size: 12, gutter: 8, class: ' a2ui-tight' }
/** 7.5 pt, which can be read on paper and not on a screen. */
const FINE: Density = { size: 10, gutter: 6, class: ' a2ui-tight a2ui-fine' }

/** What is left of a 320 px page inside a card. */
const PHONE = 244

export interface TableFit {
  /** Whether its columns fit side by side. */
  fits: boolean
  /** Whether they do even on a phone. */
  isNarrow: boolean
  /** What every cell adds to its class. */
  cellClass: string
  /** The attributes of the table. */
  layout: object
  /** For each column, what its first cell needs if its content would not keep the column wide enough. */
  heads: (Widener | undefined)[]
}

/** A cell's style, or an element to put in it. */
interface Widener {
  style?: string
  strut?: VNode
}

/** The attributes of a table of so many columns. It is a grid, since Satori has no table layout. */
export const tableLayout = (columns: number): object => ({
  class: 'a2ui-table',
  style: `grid-template-columns:repeat(${columns},minmax(min-content,auto))`,
})

export const leastColumn = (width: number): Widener => ({ style: `min-width:${width}px` })

/** A word that may break anywhere would shrink its column to a letter, and a sentence to one word. */
const mayShrink = (text: string): boolean => text.length > 28 || hasLongWord(text)

/** `columns` holds the texts of each column, and `prose` is the width that a column of sentences keeps. */
export function useTableFit(columns: string[][], room: number, prose?: number): TableFit {
  const environment = useEnvironment()
  const widths = columns.map((texts) => texts.reduce((most, text) => Math.max(most, leastWidth(text, prose)), 0))
  const widthAt = ({ size, gutter }: Density, column: number): number =>
    Math.ceil(((widths[column] ?? 0) * size) / ROOMY.size) + (column ? gutter : 0)
  const needs = (density: Density): number => widths.reduce((sum, _, column) => sum + widthAt(density, column), 0)
  const fitsPaper = (): boolean => Boolean(environment.turnPage?.(needs(FINE) - room)) || needs(FINE) <= room
  const found = [ROOMY, TIGHT].find((one) => needs(one) <= room) ?? (environment.paged && fitsPaper() && FINE)
  const density = found || ROOMY
  return {
    fits: Boolean(found),
    isNarrow: needs(ROOMY) <= Math.min(room, PHONE),
    cellClass: density.class,
    layout: fromKit(environment, tableLayout)(columns.length),
    heads: columns.map((texts, column) =>
      environment.paged || texts.some(mayShrink)
        ? fromKit(environment, leastColumn)(widthAt(density, column))
        : undefined,
    ),
  }
}

/** In a browser, a table that may be too wide scrolls inside this. */
export const TableScroll = (props: { children: ComponentChildren }): VNode => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard.
  <div {...props} class="a2ui-table-scroll" tabIndex={0} />
)

// The scroller is a grid so that its table's width does not widen a row around it.
export const tableFitCss = `
.a2ui-whole { white-space: nowrap }
.a2ui-h1 .a2ui-vast, .a2ui-h2 .a2ui-vast { font-size: 19px }
.a2ui-row:has(> .a2ui-text ~ .a2ui-text > .a2ui-whole), .a2ui-row:has(> .a2ui-column ~ .a2ui-column .a2ui-whole) { flex-wrap: wrap }
.a2ui-breaks { overflow-wrap: anywhere }
.a2ui-table { display: grid }
.a2ui-table thead, .a2ui-table tbody, .a2ui-table tr { display: contents }
.a2ui-gutter { padding-inline-start: ${ROOMY.gutter}px }
.a2ui-tight.a2ui-tight { font-size: ${TIGHT.size}px; line-height: 18px }
.a2ui-tight.a2ui-gutter { padding-inline-start: ${TIGHT.gutter}px }
.a2ui-tight.a2ui-fine { font-size: ${FINE.size}px; line-height: 14px }
.a2ui-fine.a2ui-gutter { padding-inline-start: ${FINE.gutter}px }
.a2ui-table-scroll { display: grid; grid-template-columns: minmax(120px, 1fr); overflow-x: auto; scrollbar-width: thin; scrollbar-color: var(--a2ui-faint) transparent }
.a2ui-table-scroll > .a2ui-table { min-width: min-content }
${scrollFadeCss('.a2ui-table-scroll')}
`
