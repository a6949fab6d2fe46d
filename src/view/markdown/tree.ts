import type { Token } from 'markdown-it'
import type { Passage } from '../../typeset/passage.ts'
import { fencedPassage } from './passages.ts'
import type { CountToken } from './tokenise.ts'

export type MarkdownNode = string | MarkdownElement

export interface MarkdownElement {
  /** An HTML tag's name, or `line` for the words of a list item that need no paragraph around them. */
  tag: string
  children: MarkdownNode[]
  href?: string
  /** The first number of an ordered list. */
  start?: number
  align?: 'left' | 'center' | 'right'
  /** Whether a task is done. Other list items have none. */
  checked?: boolean
  /** What a `math` or a `pre` is typeset from. Its children are the source, which is shown if it cannot be. */
  passage?: Passage
}

/** The children of an element that holds no text of its own, such as a list or a row. */
export const partsOf = (element: MarkdownElement): MarkdownElement[] => element.children as MarkdownElement[]

/** A table's rows, with the header first. */
export const rowsOf = (table: MarkdownElement): MarkdownElement[] => partsOf(table).flatMap(partsOf)

/** A task's box. Any other item has none. */
export const boxOf = ({ checked }: Partial<MarkdownElement> = {}): string =>
  checked === undefined ? '' : checked ? '☑\uFE0E' : '☐'

export function marker(list: MarkdownElement, index: number): string {
  const box = boxOf(partsOf(list)[index])
  return list.tag === 'ol' ? `${(list.start ?? 1) + index}. ${box}`.trim() : box || '•'
}

function elementOf(token: Token): MarkdownElement {
  const element: MarkdownElement = { tag: token.hidden ? 'line' : token.tag, children: [] }
  for (const [name, value] of token.attrs ?? []) {
    if (name === 'href' || name === 'src') element.href = String(value)
    if (name === 'start') element.start = Number(value)
    if (name === 'style') element.align = String(value).replace('text-align:', '') as 'left'
  }
  return element
}

/** Turns the `[x]` that opens a list item into its state. */
function readTask(item: MarkdownElement): void {
  const [first] = partsOf(item)
  const words = first?.tag === 'line' || first?.tag === 'p' ? first.children : []
  const [opening] = words
  if (typeof opening !== 'string' || !/^\[[ xX]\] /.test(opening)) return
  item.checked = opening[1] !== ' '
  words[0] = opening.slice(4).trimStart()
}

/** Nests the parser's flat tokens. `checkDepth` is told each element's depth, since emphasis nests only here. */
export function buildTree(tokens: Token[], checkDepth: CountToken): MarkdownElement[] {
  const root: MarkdownElement = { tag: '', children: [] }
  const open = [root]

  function add(token: Token): void {
    const { children } = open.at(-1) as MarkdownElement
    if (token.nesting < 0) {
      const closed = open.pop() as MarkdownElement
      if (closed.tag === 'li') readTask(closed)
    } else if (token.type === 'inline') token.children?.forEach(add)
    else if (token.type === 'break_tag')
      children.push(open.some(({ tag }) => /^t[dh]$/.test(tag)) ? { tag: 'br', children: [] } : token.content)
    else if (token.type === 'text' || token.type === 'text_special') {
      if (token.content) children.push(token.content)
    } else if (token.type === 'fence') {
      const source = token.content.replace(/\n$/, '')
      children.push({ tag: 'pre', children: [source], passage: fencedPassage(source, token.info) })
    } else if (token.type === 'math')
      children.push({ tag: 'math', children: [token.content], passage: token.meta as unknown as Passage })
    else if (token.type === 'code_inline') children.push({ tag: 'code', children: [token.content] })
    else {
      const element = elementOf(token)
      checkDepth(open.length)
      children.push(element)
      open.push(element)
      // An image holds its words as tokens of its own.
      token.children?.forEach(add)
      if (token.nesting === 0) open.pop()
    }
  }

  tokens.forEach(add)
  return partsOf(root)
}
