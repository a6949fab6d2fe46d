// A view's running text as a chat part.
import { literal } from '../../../catalog/chat/form.ts'
import type { ChatText } from '../../define/chat.ts'

export interface Look {
  bold?: boolean
  italic?: boolean
  struck?: boolean
  href?: string
}

export interface Run extends Look {
  text: string
}

const marksOf = ({ bold, italic, struck }: Look): string[] =>
  [struck && '~~', bold && '**', italic && '*'].filter((mark) => mark !== false && mark !== undefined)

function marked(run: Run, before = '', after = ''): string {
  const [, lead, words = '', trail] = /^(\s?)(.*?)(\s?)$/s.exec(run.text) ?? []
  if (!words) return run.text
  // Markdown reads marks that touch a neighbour as the text's own.
  const standsFree = (lead || /(^|[\s([])$/.test(before)) && (trail || /^($|[\s.,:;!?)\]])/.test(after))
  const marks = standsFree ? marksOf(run) : []
  const text = marks.join('') + literal(words) + marks.toReversed().join('')
  return lead + (run.href ? `[${text}](<${literal(run.href)}>)` : text) + trail
}

/** One line or paragraph. It is Markdown only if it has emphasis or a link, and the view's words are then escaped. */
export function textOfRuns(given: Run[]): ChatText | undefined {
  const runs: Run[] = []
  for (const run of given) {
    const last = runs.at(-1)
    if (last && last.href === run.href && `${marksOf(last)}` === `${marksOf(run)}`) last.text += run.text
    else runs.push({ ...run })
  }
  for (const run of runs) run.text = run.text.replace(/[ \t\r\n]+/g, ' ')
  const markdown = runs.some((run) => run.text.trim() && (run.href || marksOf(run).length > 0))
  const pieces = runs.map((run, at) => (markdown ? marked(run, runs[at - 1]?.text, runs[at + 1]?.text) : run.text))
  const text = pieces.join('').replace(/ +/g, ' ').trim()
  return text ? { type: 'text', text, ...(markdown && { markdown }) } : undefined
}
