// Markdown's marks are also the signs of arithmetic. Where one is a sign, to read it as a mark would change a value.
import type { StateBlock } from 'markdown-it'

const FIGURE = String.raw`(?:[A-Z]{0,3}\p{Sc} ?|[A-Z]{3} )?[+−-]?\.?\p{Nd}`
const COMPARISON = new RegExp(`^>(?:=| ?${FIGURE})`, 'u')
const SIGNED = new RegExp(`^[-+*] +${FIGURE}`, 'u')

/** A line with nothing but an amount of money, as in a statement. Several of them are no list either. */
const AMOUNT = /^[-+] +(?:(?:[A-Z]{0,3}\p{Sc} ?|[A-Z]{3} )[\d.,]+|[\d.,]+(?:[.,]\d+| ?\p{Sc}))\s*$/u

/** How many lines are searched for another item of a list. */
const REACH = 50

function lineAt({ src, bMarks, tShift, eMarks }: StateBlock, line: number): string {
  const start = (bMarks[line] ?? 0) + (tShift[line] ?? 0)
  return src.slice(start, Math.min(eMarks[line] ?? 0, start + 24))
}

/** "> 100 ms" is no quote, unless the next line goes on with it. */
export function isComparison(state: StateBlock, line: number): boolean {
  if (!COMPARISON.test(lineAt(state, line))) return false
  const next = lineAt(state, line + 1)
  return next[0] !== '>' || COMPARISON.test(next)
}

function hasItemBeside(state: StateBlock, line: number, step: 1 | -1): boolean {
  const marker = lineAt(state, line).slice(0, 2)
  const isAmount = AMOUNT.test(lineAt(state, line))
  for (let other = line + step; other >= 0 && other < state.lineMax; other += step) {
    if (isAmount && AMOUNT.test(lineAt(state, other))) {
      if (Math.abs(other - line) > REACH) return false
      continue
    }
    // While an item is being read, the parser's indent for its line lies past the marker.
    const start = state.bMarks[other] ?? 0
    if (Math.abs(other - line) > REACH || state.src.startsWith(marker, start)) return true
    if (lineAt(state, other).startsWith(marker)) return true
    if (!state.isEmpty(other) && !state.sCount[other]) return false
  }
  return false
}

/** "- 5.00" and "+ Add a guest" are no lists, unless they are indented or have another item beside them. */
export function isSigned(state: StateBlock, line: number): boolean {
  const text = lineAt(state, line)
  if (state.sCount[line] || !(SIGNED.test(text) || /^\+ [^[]/.test(text))) return false
  return !hasItemBeside(state, line, -1) && !hasItemBeside(state, line, 1)
}

/** Whether the stars from `start` to `end` stand between operands, as in `2*3*4`, `w*h` and `x**2`. */
export function isOperator(source: string, start: number, end: number): boolean {
  const around = source.charAt(start - 1) + source.charAt(end)
  if (source[start] !== '*') return false
  if (end - start === 1) return /^([a-z\d][a-z\d$€£]|[\d)][(\d]|%\d|\)[a-z])$/i.test(around)
  return /^\d\d$/.test(around) || (/^[a-z]\d$/i.test(around) && !/[\w*]/.test(source.charAt(start - 2)))
}
