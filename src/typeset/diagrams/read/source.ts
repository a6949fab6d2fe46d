// What every kind of diagram shares: front matter, directives, comments and titles.
import { atMost, refuse, type Statement } from '../refusal.ts'
import { labelOf } from './label.ts'

export interface Source {
  /** The first word, such as `flowchart`. */
  kind: string
  title?: string
  /** What the author wrote for those who cannot see the drawing. */
  descriptions: string[]
  statements: Statement[]
}

export const MAX_LENGTH = 20_000
/** It bounds the backtracking of the readers' patterns. */
const MAX_STATEMENT_LENGTH = 1000

export const checkLength = (statement: Statement): void => {
  if (statement.text.length > MAX_STATEMENT_LENGTH)
    refuse(statement, `has more than ${MAX_STATEMENT_LENGTH} characters. Shorten it, or close its quotes`)
}

const withoutComment = (line: string): string =>
  line.replace(/"[^"]*"|(?:^|(?<=[ ;]))%%.*/g, (found) => (found.startsWith('"') ? found : '')).trim()

export function readSource(source: string): Source {
  atMost(source.length, MAX_LENGTH, 'characters')
  const descriptions: string[] = []
  let title: string | undefined
  // What is taken out leaves its line breaks, so that a warning names the right line.
  const blank = (found: string): string => found.replace(/[^\n]/g, '')
  const lines = source
    .replace(/[^\S\n]+/g, ' ')
    .replace(/^\s*--- ?\n.*?\n ?--- ?(?=\n)/s, (matter) => {
      title = /^ ?title: ?(.+)/m.exec(matter)?.[1]?.replace(/^'(.*)' ?$/, '$1')
      return blank(matter)
    })
    .replace(/^ ?%%\{.*?\}%%/gms, blank)
    .replace(/^ ?acc(?:Title|Descr) ?(?::(.*)|\{([^}]*)\})/gm, (found, line, block) => {
      descriptions.push((line ?? block).replace(/\s+/g, ' ').trim())
      return blank(found)
    })
    .split('\n')
    .map((text, index) => ({ text: text.trim(), line: index + 1 }))
  lines.forEach(checkLength)
  const [first, ...rest] = lines
    .map(({ text, line }) => ({ text: withoutComment(text), line }))
    .filter(({ text }) => text)
  const kind = /^[^ ;:]*/.exec(first?.text ?? '')?.[0] ?? ''
  const afterKind = first?.text.slice(kind.length).replace(/^[ ;:]+/, '')
  const statements = first && afterKind ? [{ ...first, text: afterKind }, ...rest] : rest
  // Further down, `title` may be the name of a member or an attribute.
  const body = statements.findIndex(({ text }) => text.endsWith('{'))
  const titled = statements.findIndex(({ text }) => /^title(?::| (?=[\p{L}\p{N}"]))/u.test(text))
  if (titled >= 0 && (body < 0 || titled < body)) title = statements.splice(titled, 1)[0]?.text.slice(6)
  return { kind, title: title && labelOf(title), descriptions, statements }
}

/** A semicolon ends a statement only before an arrow or the line's end. Anywhere else it belongs to a text. */
export const splitAtSemicolons = (statements: Statement[]): Statement[] =>
  statements.flatMap(({ text, line }) =>
    text
      .split(/(?<![&#]\w{1,10});(?= ?(?:$|[^ ;:]{1,60} ?(?:-->|-{1,2}>>)[^;:]{1,60}(?:[:;]|$)))/)
      .map((part) => ({ text: part.trim(), line }))
      .filter((part) => part.text),
  )

/** The statements up to the one that closes a body, which are taken from `queue`. */
export function takeUntil(queue: Statement[], end: RegExp, opener: Statement): Statement[] {
  const index = queue.findIndex(({ text }) => end.test(text))
  return index < 0 ? refuse(opener, 'is never closed. Close it') : queue.splice(0, index + 1)
}

/** The lines between braces. `rest` is what follows the opening brace on its own line. */
export function takeBody(queue: Statement[], rest: string, opener: Statement): Statement[] {
  queue.unshift({ ...opener, text: rest })
  // A member may end in braces of its own, as in `+area() {abstract}`.
  return takeUntil(queue, /^[^{]*\}$/, opener)
    .map(({ text, line }, index, all) => ({ text: (index === all.length - 1 ? text.slice(0, -1) : text).trim(), line }))
    .filter(({ text }) => text)
}
