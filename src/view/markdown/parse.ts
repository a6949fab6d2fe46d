import type { Token } from 'markdown-it'
import type { ProblemContext } from '../../define/component.ts'
import { Recent } from '../../shared/recent.ts'
import { withoutTerminalCodes } from '../../shared/terminal-codes.ts'
import type { Passage } from '../../typeset/passage.ts'
import { withFormulaBarsHidden } from './formulas.ts'
import { MAY_HOLD_PASSAGES, takePassages } from './passages.ts'
import { isPlain } from './simple.ts'
import { MAX_NESTING, tokenise } from './tokenise.ts'
import { buildTree, type MarkdownElement } from './tree.ts'

export interface ParsedMarkdown {
  /** Left out if the text is to be shown as it is. */
  blocks?: MarkdownElement[]
  /** Its formulas, code and diagrams. */
  passages?: Passage[]
  /** The work that it took: the blocks, cells, links and marks that were read. */
  pieces: number
  /** What is not drawn as it was written, and how to mend that. */
  problem?: string
}

// These are fixed, and not among the configurable limits, so that a server and a browser always draw a text alike.
const MAX_LENGTH = 500_000
const MAX_PIECES = 50_000

/** Plain words take time too: about as much for this many characters as for one piece. */
const CHARACTERS_PER_PIECE = 25

class OverLimit extends Error {}

const shownAsItIs = (reason: string): string =>
  `A text is shown as it is, with its Markdown marks, because it has ${reason}. Simplify it, or split it among several components.`

/** The parser leaves out the cells that a row has beyond its header's. */
function lostCells(tokens: Token[], source: string): string | undefined {
  let lines: string[] | undefined
  let columns = 0
  for (const { type, map } of tokens) {
    if (type === 'table_open') columns = 0
    if (type === 'th_open') columns++
    if (type !== 'tr_open' || !columns || !map) continue
    lines ??= withFormulaBarsHidden(source).split(/\r\n?|\n/)
    const cells = (lines[map[0]] ?? '').replace(/^[\s>]*\|?/, '').split(/(?<!\\)\|/)
    if (cells.slice(columns).some((cell) => cell.trim()))
      return `Line ${map[0] + 1} of a text has more cells than its table's header, and the last are left out. Add a column, or write a | inside a cell as \\|.`
  }
  return undefined
}

function parse(source: string): ParsedMarkdown {
  const reading = Math.floor(source.length / CHARACTERS_PER_PIECE)
  let made = 0
  const checkDepth = (level: number): void => {
    if (level > MAX_NESTING) throw new OverLimit(`more than ${MAX_NESTING} levels of nesting`)
  }
  const countToken = (level: number): void => {
    checkDepth(level)
    if (++made > MAX_PIECES)
      throw new OverLimit(`more than ${MAX_PIECES.toLocaleString('en-US')} blocks, cells, links and marks`)
    // This keeps the work in step with the length, for callers that have no budget.
    if (made > 200 + 2 * source.length) throw new OverLimit('a table that is mostly missing cells')
  }
  try {
    // The search for a bracket's end or for an address costs time even when it makes no token.
    for (const _ of source.matchAll(/\[|www\.|:\/\//gi)) countToken(0)
    const tokens = tokenise(source, countToken)
    const blocks = buildTree(tokens, checkDepth)
    const { passages, problem } = takePassages(blocks)
    return { blocks, passages, pieces: reading + made, problem: problem ?? lostCells(tokens, source) }
  } catch (error) {
    if (error instanceof OverLimit) return { pieces: reading + made, problem: shownAsItIs(error.message) }
    throw error
  }
}

/** A text is needed by its check, its view and its text form, and a template repeats it. */
const recent = new Recent<ParsedMarkdown>(120_000, ({ pieces }) => pieces)

/** Reads a text as Markdown. The result is shared between callers, who must not change it. */
export function parseMarkdown(text: string): ParsedMarkdown {
  if (text.length > MAX_LENGTH)
    return { pieces: 0, problem: shownAsItIs(`more than ${MAX_LENGTH.toLocaleString('en-US')} characters`) }
  const source = withoutTerminalCodes(text).trim()
  return isPlain(text) ? { pieces: 0 } : recent.ensure(source, () => parse(source))
}

export const markdownPassages = (text: string): Passage[] =>
  (MAY_HOLD_PASSAGES.test(text) && parseMarkdown(text).passages) || []

/**
 * For the `problem` of a component that draws Markdown: counts the text against the limits, and names what cannot be drawn.
 *
 * @example
 * defineComponent({ problem: ({ body }, context) => markdownProblem(body, context), … })
 */
export function markdownProblem(text: string, context?: ProblemContext): string | undefined {
  const { pieces, problem } = parseMarkdown(text)
  context?.spend('markdownPieces', pieces)
  return problem
}
