import { codePassage } from '../../typeset/code/languages.ts'
import type { Kind, Passage } from '../../typeset/passage.ts'
import type { MarkdownElement, MarkdownNode } from './tree.ts'

/** Without one of these, a text has no formula and no fence, and need not be parsed to find that out. */
export const MAY_HOLD_PASSAGES = /```|~~~|\\[([b]|\$[^$]+\$/

/** How many one text may have. A browser has no budget, so this alone keeps an update from freezing its page. */
const MOST: Record<Kind, [count: number, name: string]> = {
  maths: [1_000, 'formulas'],
  code: [500, 'blocks of code'],
  diagrams: [20, 'diagrams'],
}

/** What a fence holds, by the first word after its marks. Code in a language that we do not know has nothing to typeset. */
export function fencedPassage(source: string, info: string): Passage | undefined {
  const [language = ''] = /[^\s{:,]+/.exec(info) ?? []
  if (/^mermaid$/i.test(language)) return { kind: 'diagrams', source, variant: '' }
  if (/^math$/i.test(language)) return { kind: 'maths', source, variant: 'block' }
  return codePassage(source, language)
}

const holders = (nodes: MarkdownNode[]): MarkdownElement[] =>
  nodes.flatMap((node) => (typeof node === 'string' ? [] : node.passage ? node : holders(node.children)))

/** Lists a text's passages. Those past the most that it may have are left as their source, which is the `problem`. */
export function takePassages(blocks: MarkdownElement[]): { passages: Passage[]; problem?: string } {
  const counts = { maths: 0, code: 0, diagrams: 0 }
  const passages: Passage[] = []
  let problem: string | undefined
  for (const element of holders(blocks)) {
    const passage = element.passage as Passage
    const [most, name] = MOST[passage.kind]
    if (++counts[passage.kind] <= most) passages.push(passage)
    else {
      element.passage = undefined
      problem ??= `A text has more than ${most.toLocaleString('en-US')} ${name}, so the rest are shown as they were written. Split it among several components.`
    }
  }
  return { passages, problem }
}
