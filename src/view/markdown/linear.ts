// Where nothing can be drawn, a formula is its linear form, as in (a + b)/c, and a diagram is its words.
import { typeset } from '../../typeset/index.ts'
import type { Passage } from '../../typeset/passage.ts'
import { parseMarkdown } from './parse.ts'
import type { MarkdownElement, MarkdownNode } from './tree.ts'

/** Nothing for any other element, or for one that is shown as its source. */
export function linearForm({ passage }: MarkdownElement): string | undefined {
  if (passage?.kind === 'diagrams') return typeset(passage as Passage<'diagrams'>)?.result?.words.join('\n')
  return passage?.kind === 'maths' ? typeset(passage as Passage<'maths'>)?.result?.text : undefined
}

function linear(node: MarkdownNode): MarkdownNode {
  if (typeof node === 'string') return node
  const text = linearForm(node)
  if (text === undefined) return { ...node, children: node.children.map(linear) }
  return node.tag === 'math' ? text : { tag: 'p', children: [text] }
}

/** A text's blocks, with words in place of its formulas and diagrams. */
export const linearBlocks = (text: string): MarkdownElement[] | undefined =>
  parseMarkdown(text).blocks?.map(linear) as MarkdownElement[] | undefined
