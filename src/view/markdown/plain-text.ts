import { parseMarkdown } from './parse.ts'
import { type MarkdownNode, marker, partsOf, rowsOf } from './tree.ts'

const blockText = (blocks: MarkdownNode[]): string => blocks.map(nodeText).filter(Boolean).join('\n')

export function nodeText(node: MarkdownNode): string {
  if (typeof node === 'string') return node
  switch (node.tag) {
    case 'br':
      return '\n'
    case 'blockquote':
      return blockText(node.children)
    case 'ul':
    case 'ol':
      return partsOf(node)
        .map((item, index) => `${marker(node, index)} ${blockText(item.children).replaceAll('\n', '\n  ')}`)
        .join('\n')
    case 'table':
      return rowsOf(node)
        .map((row) => row.children.map(nodeText).join(' | '))
        .join('\n')
    default:
      return node.children.map(nodeText).join('')
  }
}

/** Markdown as plain text, without its marks. */
export function markdownText(source: string): string {
  const { blocks } = parseMarkdown(source)
  return blocks ? blockText(blocks) : source.trim()
}
