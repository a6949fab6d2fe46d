// TeX is full of Markdown's marks. A formula is kept as it was written, since reading those would change it.
import type { StateBlock, StateInline } from 'markdown-it'

/** No body holds another opening mark, so each character is searched once. */
const FORMULA = /\\\(((?:[^\\]|\\[^()]){1,4000})\\\)|\\\[((?:[^\\]|\\[^[\]]){1,4000})\\\]|\$\$([^$]{1,4000})\$\$/y

/** Without one of these, `\[1\]` is escaped brackets, and `$$` a price range. */
const TEX = /\\[a-z]|(?<!\\)[_^=]/i

function formulaAt(source: string, start: number): string | undefined {
  FORMULA.lastIndex = start
  const [whole, ...bodies] = FORMULA.exec(source) ?? []
  return TEX.test(bodies.join('')) ? whole : undefined
}

export function inlineFormula(state: StateInline, silent: boolean): boolean {
  const whole = formulaAt(state.src, state.pos)
  if (!whole || state.pos + whole.length > state.posMax) return false
  if (!silent) state.push('text', '', 0).content = whole
  state.pos += whole.length
  return true
}

/** One that has lines of its own, which may look like a list or a heading's underline. */
export function blockFormula(state: StateBlock, line: number, end: number, silent: boolean): boolean {
  const start = (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0)
  const whole = formulaAt(state.src, start) ?? ''
  const last = line + whole.split('\n').length - 1
  if (last === line || last >= end || state.src.slice(start + whole.length, state.eMarks[last]).trim()) return false
  if (silent) return true
  state.push('fence', 'code', 0).content = state.getLines(line, last + 1, state.blkIndent, false).trim()
  state.line = last + 1
  return true
}
