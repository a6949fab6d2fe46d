// Slack reads no markup in rich text, so the agent's words go in as they are, and only our tree gives them a style.
import type {
  RichTextBlock,
  RichTextBlockElement,
  RichTextLink,
  RichTextList,
  RichTextSection,
  RichTextText,
} from '@slack/types'
import { safeLink } from '../../../shared/safe-urls.ts'
import { boxOf, type MarkdownElement, type MarkdownNode, marker, partsOf, rowsOf } from '../../../view/markdown/tree.ts'
import { LIMITS, splitText, type Warn } from './limits.ts'

export type Run = RichTextText | RichTextLink
type Style = RichTextText['style']

const STYLES: Record<string, Style> = {
  strong: { bold: true },
  em: { italic: true },
  s: { strike: true },
  code: { code: true },
  pre: { code: true },
}
const BLOCK_TAG = /^(p|line|h\d|pre|blockquote|ul|ol|table|hr)$/

export const isList = ({ tag }: MarkdownElement): boolean => tag === 'ul' || tag === 'ol'
export const runsOf = (text: string, style?: Style): RichTextText[] =>
  splitText(text, LIMITS.text).map((piece) => ({ type: 'text', text: piece, ...(style && { style }) }))
export const wordsOf = (runs: Run[]): string => runs.map(({ text }) => text).join('')
export const isStyled = (runs: Run[]): boolean => runs.some((run) => run.style || run.type === 'link')
export const section = (elements: Run[]): RichTextSection => ({ type: 'rich_text_section', elements })
export const richText = (elements: RichTextBlockElement[]): RichTextBlock => ({ type: 'rich_text', elements })
export const paragraph = (runs: Run[]): RichTextBlock[] => (runs.length ? [richText([section(runs)])] : [])
export const joined = (parts: Run[][], separator: string): Run[] =>
  parts.flatMap((part, index) => (index ? [...runsOf(separator), ...part] : part))

export function linked(runs: Run[], address: string, warn: Warn): Run[] {
  const url = safeLink(address)
  if (url && url.length <= LIMITS.url)
    return (runs.length ? runs : runsOf(url)).map((run) => ({ ...run, type: 'link', url }))
  warn(`A link is shown as its words alone. Give it a web or mail address of at most ${LIMITS.url} characters.`)
  return runs
}

/** Any Markdown as runs of text. Slack nests no block in a quote or a list's item, so blocks become lines. */
export function inlineRuns(nodes: MarkdownNode[], warn: Warn, style?: Style): Run[] {
  return nodes.flatMap((node, index) => {
    if (typeof node === 'string') return runsOf(node, style)
    const runs = elementRuns(node, warn, style)
    return index && BLOCK_TAG.test(node.tag) ? [...runsOf('\n'), ...runs] : runs
  })
}

function elementRuns(element: MarkdownElement, warn: Warn, outer?: Style): Run[] {
  const own = /^h\d$/.test(element.tag) ? STYLES.strong : STYLES[element.tag]
  const inside = ({ children }: MarkdownElement): Run[] =>
    inlineRuns(children, warn, own ? { ...outer, ...own } : outer)
  if (element.tag === 'br') return runsOf('\n')
  if (element.tag === 'table')
    return joined(
      rowsOf(element).map((row) => joined(partsOf(row).map(inside), ' | ')),
      '\n',
    )
  if (isList(element))
    return joined(
      partsOf(element).map((item, index) => [...runsOf(`${marker(element, index)} `), ...inside(item)]),
      '\n',
    )
  return element.href === undefined ? inside(element) : linked(inside(element), element.href, warn)
}

/** Slack's lists are flat: a nested one follows its item with a greater indent, and `offset` resumes the count. */
export function listElements(list: MarkdownElement, warn: Warn, indent = 0): RichTextList[] {
  const lists: (RichTextList & { offset?: number })[] = []
  partsOf(list).forEach((item, index) => {
    const parts = partsOf(item)
    const wordsEnd = indent < LIMITS.listIndent ? parts.findLastIndex((part) => !isList(part)) + 1 : parts.length
    const box = item.checked === undefined ? [] : runsOf(`${boxOf(item)} `)
    const runs = [...box, ...inlineRuns(parts.slice(0, wordsEnd), warn)]
    if (lists.at(-1)?.indent !== indent) {
      const offset = list.tag === 'ol' ? (list.start ?? 1) - 1 + index : 0
      const style = list.tag === 'ol' ? 'ordered' : 'bullet'
      lists.push({ type: 'rich_text_list', style, indent, ...(offset > 0 && { offset }), elements: [] })
    }
    lists.at(-1)?.elements.push(section(runs.length ? runs : runsOf(' ')))
    for (const nested of parts.slice(wordsEnd)) lists.push(...listElements(nested, warn, indent + 1))
  })
  return lists
}
