import type { KnownBlock } from '@slack/types'
import type { ChatTable, ChatText } from '../../../define/chat.ts'
import { linearBlocks } from '../../../view/markdown/linear.ts'
import { type MarkdownElement, partsOf, rowsOf } from '../../../view/markdown/tree.ts'
import type { Say } from '../../../words/say.ts'
import { LIMITS, plainText, splitText, type Warn } from './limits.ts'
import {
  inlineRuns,
  isList,
  isStyled,
  listElements,
  paragraph,
  type Run,
  richText,
  runsOf,
  wordsOf,
} from './rich-text.ts'
import { gridBlocks, type Tables } from './tables.ts'

/** What the parts of one message share while it is written. */
export interface Writer {
  warn: Warn
  say: Say
  message: { id: string; tables: Tables; buttons: number }
}

const BOLD = { bold: true }
/** Slack's header is one large size, so lesser headings are bold lines. */
const LAST_HEADER_LEVEL = 2

function markdownOf({ text, markdown }: ChatText): MarkdownElement[] {
  return (markdown && linearBlocks(text)) || [{ tag: 'p', children: [text.trim()] }]
}

/** The text as one line's runs, unless it holds blocks such as a list. */
export function lineOf(element: ChatText, warn: Warn): Run[] | undefined {
  const [first, ...rest] = markdownOf(element)
  if (!first || rest.length || !/^(p|h\d)$/.test(first.tag)) return undefined
  return inlineRuns([first], warn, element.level ? BOLD : undefined)
}

export function tableBlocks({ columns, rows }: ChatTable, { message }: Writer): KnownBlock[] {
  const head = columns.some(({ label }) => label) ? columns.map(({ label }) => runsOf(label, BOLD)) : undefined
  const cells = rows.map((row) => row.map((cell) => runsOf(cell)))
  return gridBlocks({ head, rows: cells, aligns: columns.map(({ align }) => align) }, message.tables)
}

function markdownBlocks(block: MarkdownElement, element: ChatText, writer: Writer): KnownBlock[] {
  const { warn } = writer
  if (block.tag === 'hr') return [{ type: 'divider' }]
  if (isList(block)) return [richText(listElements(block, warn))]
  if (block.tag === 'table') {
    const rows = rowsOf(block).map(partsOf)
    const cells = rows.map((row, index) => row.map((cell) => inlineRuns(cell.children, warn, index ? undefined : BOLD)))
    const aligns = rows[0]?.map(({ align }) => align) ?? []
    return gridBlocks({ head: cells[0], rows: cells.slice(1), aligns }, writer.message.tables)
  }
  const runs = inlineRuns(block.children, warn)
  const words = wordsOf(runs)
  if (!words.trim()) return []
  if (block.tag === 'pre') {
    const language = block.passage?.kind === 'code' && { language: block.passage.variant }
    return [richText([{ type: 'rich_text_preformatted', elements: runs, ...language }])]
  }
  if (block.tag === 'blockquote') return [richText([{ type: 'rich_text_quote', elements: runs }])]
  const level = /^h\d$/.test(block.tag) ? Number(block.tag[1]) : element.level
  if (level && level <= LAST_HEADER_LEVEL && words.length <= LIMITS.header && !isStyled(runs))
    return [{ type: 'header', text: plainText(words) }]
  if (level) return paragraph(inlineRuns(block.children, warn, BOLD))
  if (!element.subtle || isStyled(runs)) return paragraph(runs)
  return splitText(words, LIMITS.text).map((piece) => ({ type: 'context', elements: [plainText(piece)] }))
}

export function textBlocks(element: ChatText, writer: Writer): KnownBlock[] {
  return markdownOf(element).flatMap((block, index, all) => {
    const blocks = markdownBlocks(block, element, writer)
    // Slack puts no space between paragraphs.
    const followsParagraph = block.tag === 'p' && all[index - 1]?.tag === 'p' && blocks[0]?.type === 'rich_text'
    return followsParagraph ? [...paragraph(runsOf('\n')), ...blocks] : blocks
  })
}
