import { clip } from '../../shared/diagnostics.ts'
import { mathText } from '../../shared/math-text.ts'
import { oneLine } from '../../shared/strings.ts'
import type { Typeset } from '../passage.ts'
import { compile } from './mathjax.ts'
import { toMathml } from './mathml.ts'
import { toPieces } from './pieces.ts'
import type { Formula } from './result.ts'

const MAX_LENGTH = 3000
const MAX_NODES = 3000
const MAX_BRACES = 20
const MAX_DEPTH = 60
/** In ems. */
const MAX_SIZE = 150

/** With no macros of its own, a formula's length bounds the work of reading it, and nothing outlasts it. */
const DEFINITION = /\\(?:[gex]?def|let|(?:re)?new(?:command|environment)|newcolumntype|DeclareMathOperator)(?![a-z])/i

/** MathJax makes as many columns as these ask for, before it reads any. */
const COUNTED_COLUMNS = /\\begin\s*\{\s*x*align(?:ed)?at\*?\s*\}(?!\s*(?:\[\w?\]\s*)?\{\d\})/

function refuse(reason: string): never {
  throw new Error(reason)
}

function checkSource(source: string): void {
  if (source.length > MAX_LENGTH) refuse(`It has more than ${MAX_LENGTH.toLocaleString('en-US')} characters`)
  if (DEFINITION.test(source)) refuse('It defines a command of its own')
  if (COUNTED_COLUMNS.test(source)) refuse('It aligns more than 9 pairs of columns')
  let depth = 0
  for (const [mark] of source.matchAll(/\\.|[{}]/g)) {
    depth = Math.max(0, depth + Number(mark === '{') - Number(mark === '}'))
    if (depth > MAX_BRACES) refuse(`It has more than ${MAX_BRACES} levels of braces`)
  }
}

const prepared = (source: string): string =>
  source
    // In `20% of x`, TeX would drop the rest of the line as a comment.
    .replace(/^\s*%.*\n|\\.|%/gm, (mark) => (mark === '%' ? '\\%' : mark.startsWith('\\') ? mark : ''))
    // A name such as `\text{conversion_rate}` has no index, which TeX would refuse there.
    .replace(/\\text(?:bf|it|rm|tt)?\{[^{}$]*\}/g, (words) => words.replace(/\\?_/g, '\\_'))
    // MathJax would space a currency's sign as a relation, and break a line before it.
    .replace(/(?!\$)\p{Sc}/gu, '\\text{$&}')
    // TeX forgets this space, without which the linear form of `(1, 200)` would hold one number.
    .replace(/(?<=\d,\s)(?=\s*\d)/g, '\\hspace{0em}')
    .replace(/\\tag\s*\*/g, '\\qquad\\text')
    // These fill the width of a page, which a drawing does not have.
    .replace(/(?<=\\(?:begin|end)\s*\{)(multline|flalign)/g, (name) => (name === 'multline' ? 'gather' : 'align'))
    .replace(/(?<=\\(?:begin|end)\s*\{)d(?=cases\})/g, '')

export function typeset(source: string, variant: string): Typeset<Formula> {
  let [nodes, ink] = [0, 0]
  const work = (): number => 60 + Math.ceil(Math.min(source.length, MAX_LENGTH) / 4 + 5 * nodes + ink / 100)
  try {
    checkSource(source)
    // Lines of its own cannot flow with a sentence.
    const display = variant === 'block' || /\\\\|\\newline/.test(source.replace(/\\begin[\s\S]*\\end/, ''))
    const { root, layOut } = compile(prepared(source), display, () => {
      if (++nodes > MAX_NODES) refuse(`It has more than ${MAX_NODES.toLocaleString('en-US')} parts`)
    })
    const mathml = toMathml(root, (depth) => {
      if (depth > MAX_DEPTH) refuse(`It has more than ${MAX_DEPTH} levels of nesting`)
    })
    const pieces = toPieces(layOut())
    for (const { d } of pieces.flatMap(({ shapes }) => shapes)) ink += d.length
    if (!pieces.length || !pieces.every(({ width, above, below }) => Math.max(width, above + below) <= MAX_SIZE * 1000))
      refuse(`It does not fit in ${MAX_SIZE} em`)
    return { work: work(), result: { pieces, mathml, text: mathText(mathml, variant === 'block' ? '\n' : '; ') } }
  } catch (error) {
    const reason = clip((error as Error).message, 120)
    return {
      work: work(),
      problem: `The formula "${clip(oneLine(source), 40)}" is shown as its source. ${reason}. Correct its TeX, or simplify it.`,
    }
  }
}
