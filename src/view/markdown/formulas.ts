// Finds formulas. TeX is full of Markdown's marks, and its own marks are also money, shell variables and escaped brackets.
import type { StateBlock, StateCore, StateInline } from 'markdown-it'
import type { Passage } from '../../typeset/passage.ts'

/** No body holds another opening mark, so each character is searched once. */
const FORMULA = new RegExp(
  [
    String.raw`\\\((?<round>(?:[^\\]|\\[^()])+)\\\)`,
    String.raw`\\\[(?<square>(?:[^\\]|\\[^[\]])+)\\\]`,
    String.raw`(?<!\$)\$\$(?!\$)(?<double>(?:[^\\$]|\\[^]|\$(?!\$))+)\$\$(?!\$)`,
    // As in Pandoc, it hugs its marks, and no figure follows it. Nor does a name, as in `$a/$b`.
    String.raw`(?<![\w$\\])\$(?![\s{])(?<single>(?:[^\\$\n"\x60]|\\.)+)(?<![\s(\[/=,:;.])\$(?!(?!th\b)[\w$({])`,
  ].join('|'),
  'y',
)
const ENVIRONMENT = /\\begin\{((?:equation|align|gather|multline)\*?)\}(?:(?!\\begin\{\1\})[\s\S])*?\\end\{\1\}/y

/** One that a stream has not finished yet. */
const UNFINISHED = /(?:\\[([]|\$\$(?=\s*\\))(?:[^\\$]|\\[^()[\]]){1,4000}\\?$/y

const COMMAND = /\\[a-z]/i
const TEX = /\\[a-z,;:%]|\{,\}|(?<!\\)[_^=]/i
/** These escapes are Markdown's, from a writer who escapes every mark, and so its brackets too. */
const ESCAPED = /(?<!\\)\\[-./=+*@?]|\d\\:\d/
/** Nothing but operands and signs. */
const SYMBOLS = /^(?=.*[\p{L}\d])(?:[\w\s\p{sc=Greek}\p{Sm}^*/.,;:!'%(){}[\]°·€£¥₹-]|\\[%$,;{}|])+$/su
const WORDS = /[a-z]{4}|[A-Z]{5}|[a-zA-Z\d] +[a-z]{2}|[a-z]{2} +[a-zA-Z\d]|^\s*(?:or|to|and|vs\.?)\s*$/
const SENTENCE = /^[,;.)]|^ +(?:>|\| )|[a-z]{3},? +[a-z]{2,},? +[a-z]{3}/i
/** Figures with no more than a dash or a bracket between them, as in `$10-15$` and `$50 (~45$)`. */
const AMOUNTS = /^[\d.,]+[kKMB]?[-–~≈( ]+[\d.,]+[kKMB]?$/

const isSymbolic = (body: string): boolean => SYMBOLS.test(body) && !WORDS.test(body)

/** Otherwise `\(see above\)` and `\[1\]` are escaped brackets, `$$ or $$` price ranges, and `$name$` a placeholder. */
function isFormula({ round, square, double, single = '' }: Record<string, string | undefined>): boolean {
  if (ESCAPED.test(round ?? square ?? '')) return false
  if (round) return TEX.test(round) || (SYMBOLS.test(round) && !/[a-z]{2} +[a-z]{2}/i.test(round))
  if (square) return TEX.test(square) || (isSymbolic(square) && /^\s|[+*/<>]/.test(square))
  if (double) return COMMAND.test(double) || ((TEX.test(double) || isSymbolic(double)) && !SENTENCE.test(double))
  if (COMMAND.test(single)) return !/^\w+:|^[A-Z_]{3,}\\|^[\d.,]+ +[a-z]{2}/.test(single)
  if (AMOUNTS.test(single)) return false
  const outside = single.replace(/\{[^{}]*\}/g, '')
  return isSymbolic(outside) && !/[a-z]{3}|[A-Z]{4}|^[\d.,]+[kKMB]? ?[-+~]$/.test(outside)
}

function formulaAt(source: string, start: number): { whole: string; body: string } | undefined {
  FORMULA.lastIndex = start
  const { 0: whole = '', groups } = FORMULA.exec(source) ?? {}
  return groups && isFormula(groups) ? { whole, body: Object.values(groups).join('').trim() } : undefined
}

function matchAt(pattern: RegExp, source: string, start: number): string {
  pattern.lastIndex = start
  return pattern.exec(source)?.[0] ?? ''
}

export function inlineFormula(state: StateInline, silent: boolean): boolean {
  const { src, pos } = state
  if (src[pos] !== '\\' && src[pos] !== '$') return false
  const found = formulaAt(src, pos)
  const whole = found?.whole ?? matchAt(UNFINISHED, src, pos)
  if (!(found || COMMAND.test(whole)) || pos + whole.length > state.posMax) return false
  state.pos += whole.length
  if (silent) return true
  const token = state.push(found ? 'math' : 'text', '', 0)
  token.content = whole
  if (found) token.meta = { kind: 'maths', source: found.body, variant: 'inline' } satisfies Passage
  return true
}

/** One that has lines of its own, which may look like a list or a heading's underline. It becomes a `math` fence. */
export function blockFormula(state: StateBlock, line: number, end: number, silent: boolean): boolean {
  const start = (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0)
  const opening = state.src.slice(start, start + 2)
  if (!/^(\\[[b]|\$\$)$/.test(opening)) return false
  const isBare = opening === '\\b'
  const whole = isBare ? matchAt(ENVIRONMENT, state.src, start) : formulaAt(state.src, start)?.whole
  if (!whole) return false
  const last = line + whole.split('\n').length - 1
  if (last >= end || state.src.slice(start + whole.length, state.eMarks[last]).trim()) return false
  if (silent) return true
  const written = state.getLines(line, last + 1, state.blkIndent, false).trim()
  const token = state.push('fence', 'code', 0)
  token.info = 'math'
  token.content = isBare ? written : written.slice(2, -2).trim()
  state.line = last + 1
  return true
}

/** The parser has replaced every NUL of the text, so it is free to stand for a bar. */
const HIDDEN_BAR = '\0'
const DELIMITER_ROW = /^[\s>]*\|?(?: *:?-+:? *\|)+(?: *:?-+:?)?\s*$/

const cellsIn = (row: string): number => row.replace(/^[\s>]*\|?|(?<!\\)\|$/g, '').split(/(?<!\\)\|/).length

function hideInRow(row: string): string {
  let [hidden, from] = ['', 0]
  for (const { index } of row.matchAll(/\\[([]|\$/g)) {
    const whole = index < from ? undefined : formulaAt(row, index)?.whole
    if (!whole) continue
    hidden += row.slice(from, index) + whole.replaceAll('|', HIDDEN_BAR)
    from = index + whole.length
  }
  return hidden + row.slice(from)
}

/** In a table's row with too many cells, the bars of `P(A|B)` and `|x|` are hidden from the search for cells. */
export function withFormulaBarsHidden(source: string): string {
  if (!source.includes('|') || !/\\[([]|\$/.test(source)) return source
  let columns = 0
  const lines = source.split('\n').map((line, index, all) => {
    const next = all[index + 1]?.trim() ?? ''
    if (!line.trim()) columns = 0
    else if (!columns && next.length < 2000 && DELIMITER_ROW.test(next)) columns = cellsIn(next)
    return columns && cellsIn(line.trimEnd()) > columns ? hideInRow(line) : line
  })
  return lines.join('\n')
}

export function hideBars(state: StateCore): void {
  state.src = withFormulaBarsHidden(state.src)
}

export function showBars({ tokens }: StateCore): void {
  for (const token of tokens) token.content = token.content.replaceAll(HIDDEN_BAR, '|')
}
