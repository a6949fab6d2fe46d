// A message holds one plain table. A data table has pages and can be sorted, and a message may hold several.
import type { DataTableBlock, KnownBlock, TableBlock } from '@slack/types'
import { clip } from '../../../shared/diagnostics.ts'
import type { MarkdownElement } from '../../../view/markdown/tree.ts'
import type { Say } from '../../../words/say.ts'
import { LIMITS } from './limits.ts'
import { isStyled, joined, paragraph, type Run, richText, runsOf, section, wordsOf } from './rich-text.ts'

/** What a message's tables share. */
export interface Tables {
  locale: string
  say: Say
  hasPlain: boolean
  characters: number
}

interface Grid {
  head?: Run[][]
  rows: Run[][][]
  aligns: MarkdownElement['align'][]
}

/** A longer table would push the rest of the conversation off the screen. */
const PAGE_ROWS = 20

/** Reads amounts such as $1,200.50 and 12%. Slack sorts a column by value only if it is given the numbers. */
function amountReader(locale: string): (text: string) => number | undefined {
  const hasComma = (1.5).toLocaleString(locale).includes(',')
  const [group, point] = hasComma ? ['[.\\s]', ','] : ['[,\\s]', '\\.']
  const amount = new RegExp(
    `^([-−+]?)\\p{Sc}?(\\d{1,15}|\\d{1,3}(?:${group}\\d{3}){1,4})(?:${point}(\\d+))?\\s?[%\\p{Sc}]?$`,
    'u',
  )
  return (text) => {
    const [, sign, whole, fraction = '0'] = amount.exec(text) ?? []
    return whole ? Number(`${sign?.replace('−', '-')}${whole.replace(/\D/g, '')}.${fraction}`) : undefined
  }
}

function dataTable(head: Run[][], rows: Run[][][], { locale, say }: Tables): DataTableBlock {
  const amountOf = amountReader(locale)
  const labels = head.map(wordsOf)
  function cell(runs: Run[]): DataTableBlock['rows'][number][number] {
    if (isStyled(runs)) return richText([section(runs)])
    const text = wordsOf(runs)
    const value = amountOf(text)
    return value === undefined ? { type: 'raw_text', text } : { type: 'raw_number', value, text }
  }
  return {
    type: 'data_table',
    caption: clip(labels.filter((label) => label.trim()).join(', '), LIMITS.header) || say('Table'),
    page_size: PAGE_ROWS,
    rows: [labels.map((text) => ({ type: 'raw_text', text })), ...rows.map((row) => row.map(cell))],
  }
}

const plainTable = (cells: Run[][][], aligns: Grid['aligns']): TableBlock => ({
  type: 'table',
  column_settings: aligns.map((align = 'left') => ({ align, is_wrapped: true })),
  rows: cells.map((row) => row.map((runs) => richText([section(runs)]))),
})

/** A table that neither block can hold is written as lines, with every cell. */
export function gridBlocks({ head, rows, aligns }: Grid, tables: Tables): KnownBlock[] {
  const cells = (head ? [head, ...rows] : rows).map((row) => row.map((runs) => (runs.length ? runs : runsOf(' '))))
  const [first, ...others] = cells
  if (!first || !aligns.length) return []
  const characters = tables.characters + wordsOf(cells.flat(2)).length
  const fits = aligns.length <= LIMITS.tableColumns && characters <= LIMITS.tableText
  const canBePlain = fits && !tables.hasPlain && cells.length <= LIMITS.tableRows
  // A data table must have a head, which can hold no link.
  const hasHead = head?.flat().every(({ type }) => type === 'text')
  const canBeData = fits && hasHead && rows.length > 0 && rows.length <= LIMITS.tableRows
  if (!canBePlain && !canBeData) return cells.flatMap((row) => paragraph(joined(row, ' | ')))
  tables.characters = characters
  if (canBeData && (!canBePlain || rows.length > PAGE_ROWS)) return [dataTable(first, others, tables)]
  tables.hasPlain = true
  return [plainTable(cells, aligns)]
}
