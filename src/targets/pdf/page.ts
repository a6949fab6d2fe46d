import type { Options } from '../../settings/options.ts'
import type { Tokens } from '../../view/theme.ts'
import type { PdfNode } from './nodes.ts'

const MILLIMETRE = 96 / 25.4

/** In millimetres. */
const PAPERS: Record<Options['paper'], { width: number; height: number; margin: number }> = {
  a3: { width: 297, height: 420, margin: 18 },
  a4: { width: 210, height: 297, margin: 15 },
  a5: { width: 148, height: 210, margin: 12 },
  letter: { width: 215.9, height: 279.4, margin: 15 },
  legal: { width: 215.9, height: 355.6, margin: 15 },
}

/** Lengths are in CSS pixels. */
export interface Page {
  size: Options['paper']
  landscape: boolean
  margin: number
  contentWidth: number
}

export function pageOf(size: Options['paper'], landscape: boolean): Page {
  const { width, height, margin } = PAPERS[size]
  const contentWidth = Math.floor(((landscape ? height : width) - 2 * margin) * MILLIMETRE)
  return { size, landscape, margin: margin * MILLIMETRE, contentWidth }
}

/** Takumi fills in the nodes that have these two classes. */
export const footerOf = ({ muted }: Tokens): PdfNode => ({
  type: 'container',
  style: {
    display: 'flex',
    justifyContent: 'center',
    gap: 3,
    width: '100%',
    fontFamily: 'a2ui-sans',
    fontSize: 11,
    color: muted,
  },
  children: [
    { type: 'text', className: 'pageNumber', text: '' },
    { type: 'text', text: '/' },
    { type: 'text', className: 'totalPages', text: '' },
  ],
})

/**
 * What a PDF adds to the stylesheet. A table is a real one here, so that its head repeats on each page.
 * Takumi has no `break-after: avoid`, so a heading's box reaches into what follows it.
 * It also takes `break-word` for `anywhere`, and would squeeze a figure in a row to one digit.
 */
export const paperCss = `
.a2ui-page { display: flex; flex-direction: column; gap: 16px; width: 100% }
.a2ui-card, .a2ui-row, .a2ui-dialog, .a2ui-button, .a2ui-picture, .a2ui-md-code, .a2ui-record, .a2ui-grid > *, figure, label, tr, td { break-inside: avoid }
.a2ui-surface .a2ui-column > :is(h1, h2, h3, h4, h5):not(:last-child), .a2ui-surface .a2ui-md-heading:not(:last-child) { break-inside: avoid; padding-bottom: 48px; margin-bottom: -48px }
.a2ui-surface .a2ui-table { display: table; width: 100% }
.a2ui-surface .a2ui-table thead { display: table-header-group }
.a2ui-surface .a2ui-table tbody { display: table-row-group }
.a2ui-surface .a2ui-table tr { display: table-row }
.a2ui-surface .a2ui-table tr > .a2ui-cell, .a2ui-surface .a2ui-table tr > .a2ui-datum { display: table-cell }
.a2ui-surface .a2ui-text:not(.a2ui-long), .a2ui-surface .a2ui-fact > :not(.a2ui-breaks), .a2ui-surface .a2ui-metric-change { overflow-wrap: normal }
.a2ui-surface .a2ui-dialog-close { display: none }
`
