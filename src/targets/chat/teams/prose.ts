import type { ChatText } from '../../../define/chat.ts'
import { safeLink } from '../../../shared/safe-urls.ts'
import { linearBlocks } from '../../../view/markdown/linear.ts'
import { type MarkdownElement, type MarkdownNode, marker, partsOf, rowsOf } from '../../../view/markdown/tree.ts'
import type { CardElement } from './card.ts'
import { runsOf, type TextStyle, textBlock } from './literal.ts'
import { BOLD, grid } from './tables.ts'

const HEADING_SIZES = ['ExtraLarge', 'Large', 'Medium'] as const
const MARKS: Record<string, object> = {
  strong: BOLD,
  em: { italic: true },
  s: { strikethrough: true },
  code: { fontType: 'Monospace' },
}

const wordsOf = (node: MarkdownNode): string =>
  typeof node === 'string' ? node : node.tag === 'br' ? '\n' : node.children.map(wordsOf).join('')

function inlines(nodes: MarkdownNode[], style: object): CardElement[] {
  return nodes.flatMap((node) => {
    if (typeof node === 'string' || node.tag === 'br') return runsOf(wordsOf(node), style)
    const url = node.href && safeLink(node.href)
    const link = url && { color: 'Accent', selectAction: { type: 'Action.OpenUrl', url: url.replaceAll('{', '%7B') } }
    return inlines(node.children.length || !url ? node.children : [url], { ...style, ...MARKS[node.tag], ...link })
  })
}

function paragraph(nodes: MarkdownNode[], style: TextStyle): CardElement {
  if (nodes.every((node) => typeof node === 'string')) return textBlock(nodes.join(''), style)
  return { type: 'RichTextBlock', inlines: inlines(nodes, style) }
}

function heading(nodes: MarkdownNode[], level: number, style: TextStyle): CardElement {
  const block = paragraph(nodes, { ...style, ...BOLD, size: HEADING_SIZES[level - 1] })
  // The heading style has a size of its own, which a small heading must undo.
  return block.type === 'TextBlock' ? { ...block, style: 'heading', size: block.size ?? 'Default' } : block
}

/** Markers have a column of their own, so that an item's further lines are indented. */
const list = (element: MarkdownElement, style: TextStyle): CardElement[] =>
  partsOf(element).map((item, index) => ({
    type: 'ColumnSet',
    ...(index > 0 && { spacing: 'Small' }),
    columns: [
      { type: 'Column', width: 'auto', items: [textBlock(marker(element, index), style)] },
      { type: 'Column', width: 'stretch', items: blocks(partsOf(item), style) },
    ],
  }))

function markdownTable(element: MarkdownElement, style: TextStyle): CardElement {
  const rows = rowsOf(element).map(partsOf)
  const cells = rows.map((row, index) =>
    row.map((cell) => ({ text: wordsOf(cell), block: paragraph(cell.children, index ? style : BOLD) })),
  )
  return grid(cells, rows[0]?.map(({ align }) => align) ?? [], true)
}

const shaded = (items: CardElement[]): CardElement => ({ type: 'Container', style: 'emphasis', items })

function blocks(elements: MarkdownElement[], style: TextStyle): CardElement[] {
  return elements.flatMap((element) => {
    const { tag, children } = element
    if (tag === 'hr') return { type: 'Container', separator: true, minHeight: '1px', items: [] }
    if (tag === 'ul' || tag === 'ol') return list(element, style)
    if (tag === 'table') return markdownTable(element, style)
    if (tag === 'blockquote') return shaded(blocks(partsOf(element), style))
    if (!children.length) return []
    if (/^h\d$/.test(tag)) return heading(children, Number(tag[1]), style)
    if (tag !== 'pre') return paragraph(children, style)
    // A client would collapse the indentation.
    const code = wordsOf(element).replace(/^ +/gm, (spaces) => '\u00A0'.repeat(spaces.length))
    return code ? shaded([textBlock(code, { fontType: 'Monospace' })]) : []
  })
}

/** Our parser reads the Markdown, and Teams gets only styled runs: its own dialect never sees the agent's text. */
export function prose({ text, markdown, level, subtle }: ChatText): CardElement[] {
  if (!text.trim()) return []
  const style: TextStyle = subtle ? { isSubtle: true, size: 'Small' } : {}
  const parsed = (markdown && linearBlocks(text)) || [{ tag: 'p', children: [text.trim()] }]
  return blocks(
    parsed.map((block) => (level && block.tag === 'p' ? { ...block, tag: `h${level}` } : block)),
    style,
  )
}
