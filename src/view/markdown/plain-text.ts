import { safeLink } from '../../shared/safe-urls.ts'
import { linearForm } from './linear.ts'
import { parseMarkdown } from './parse.ts'
import { type MarkdownNode, marker, partsOf, rowsOf } from './tree.ts'

const bare = (address: string): string => address.replace(/^(https?:\/\/|mailto:|tel:)|\/$/gi, '')

/** A link as plain text. Words that spell the address already are not followed by it. */
export function linkText(words: string, address: string): string {
  const href = safeLink(address)
  if (!href || words === address || bare(words) === bare(href)) return words
  return words ? `${words} (${href})` : href
}

const blockText = (blocks: MarkdownNode[], addresses: boolean): string =>
  blocks
    .map((block) => nodeText(block, addresses))
    .filter(Boolean)
    .join('\n')

export function nodeText(node: MarkdownNode, addresses = false): string {
  if (typeof node === 'string') return node
  const texts = (nodes: MarkdownNode[]): string[] => nodes.map((child) => nodeText(child, addresses))
  switch (node.tag) {
    case 'br':
      return '\n'
    case 'blockquote':
      return blockText(node.children, addresses)
    case 'ul':
    case 'ol':
      return partsOf(node)
        .map((item, index) => `${marker(node, index)} ${blockText(item.children, addresses).replaceAll('\n', '\n  ')}`)
        .join('\n')
    case 'table':
      return rowsOf(node)
        .map((row) => texts(row.children).join(' | ').replaceAll('\n', '; '))
        .join('\n')
    // Without its marks, an old price would read as the price.
    case 's':
      return `~${texts(node.children).join('')}~`
    case 'a':
    case 'img': {
      // As in a page, an image inside a link is only that link's words.
      const words = node.children.map((child) => nodeText(child)).join('')
      return addresses ? linkText(words, node.href ?? '') : words
    }
    default:
      return linearForm(node) ?? texts(node.children).join('')
  }
}

/**
 * Markdown as plain text. A link is followed by its address, and what is struck out stands between tildes.
 * Given a text form's context, it leaves addresses out of titles and labels.
 *
 * @example
 * defineComponent({ text: ({ body }, context) => markdownText(body, context), … })
 */
export function markdownText(source: string, { addresses }: { addresses?: boolean } = { addresses: true }): string {
  const { blocks } = parseMarkdown(source)
  return blocks ? blockText(blocks, Boolean(addresses)) : source.trim()
}
