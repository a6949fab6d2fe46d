// Reads one statement of a flowchart: lists of nodes, with a link between each list and the next.
import type { Edge, Head, Shape } from '../graph.ts'
import { refuse, type Statement } from '../refusal.ts'
import { labelOf } from './label.ts'
import { checkLength } from './source.ts'

export interface Mention {
  id: string
  shape?: Shape
  label?: string
  className?: string
}

export type Link = Omit<Edge, 'from' | 'to'> & { id?: string }

const BRACKETS: [open: string, close: string, shape: Shape][] = [
  ['(((', ')))', 'doubleCircle'],
  ['((', '))', 'circle'],
  ['([', '])', 'stadium'],
  ['[[', ']]', 'subroutine'],
  ['[(', ')]', 'cylinder'],
  ['{{', '}}', 'hexagon'],
  ['[/', '/]', 'leanRight'],
  ['[\\', '\\]', 'leanLeft'],
  ['[/', '\\]', 'trapezoid'],
  ['[\\', '/]', 'funnel'],
  ['[', ']', 'box'],
  ['(', ')', 'rounded'],
  ['{', '}', 'diamond'],
  ['>', ']', 'flag'],
]

/** The names in `A@{ shape: … }`. Any other shape is drawn as a box. */
const NAMED_SHAPES: [RegExp, Shape][] = [
  [/^(rounded|event|delay)$/, 'rounded'],
  [/^(stadium|pill|terminal)$/, 'stadium'],
  [/^(subproc|subprocess|subroutine|fr-rect)$/, 'subroutine'],
  [/cyl|^(db|database|das|disk)$/, 'cylinder'],
  [/^(dbl-circ|double-circle|fr-circ|stop)$/, 'doubleCircle'],
  [/circ|^start$/, 'circle'],
  [/^(diam|diamond|decision|question)$/, 'diamond'],
  [/^(hex|hexagon|prepare)$/, 'hexagon'],
  [/^(lean-r|lean-right|in-out)$/, 'leanRight'],
  [/^(lean-l|lean-left|out-in)$/, 'leanLeft'],
  [/^(trap-b|trapezoid|priority)$/, 'trapezoid'],
  [/^(trap-t|inv-trapezoid|manual)$/, 'funnel'],
  [/doc/, 'document'],
]

const ID = /(?:[^ [\](){}<>|&;:"@=~,-]|-(?![-.>=])|:(?=[^ :]))+/y
/** In `A---orders` the `o` starts a name, and in `A--oB` it is a head. */
const TIP = '>|[ox](?![a-z])'
const LINK = new RegExp(`([<ox])?(?:(-{2,}|={2,}|-?\\.+-)(${TIP})|(-{3,}|={3,}|-?\\.+-|~{3,}))`, 'y')
const WORDED_LINK = new RegExp(
  `([<ox])?(--|==|-\\.)( ?"[^"]*" ?|[^"]+?)(?:(?:-{2,}|={2,}|\\.+-)(${TIP})|-{3,}|={3,}|\\.+-)`,
  'sy',
)
const HEADS: Record<string, Head> = { '<': 'arrow', '>': 'arrow', o: 'circle', x: 'cross' }

/** Joins the lines of a label that runs over several, and splits at the semicolons between statements. */
export function flowchartStatements(lines: Statement[]): Statement[] {
  const statements: Statement[] = []
  let open: Statement | undefined
  for (const next of lines) {
    const whole = open ? { ...open, text: `${open.text}\n${next.text}` } : next
    checkLength(whole)
    const bare = whole.text.replace(/"[^"]*"/g, '')
    const count = (pattern: RegExp): number => bare.match(pattern)?.length ?? 0
    open = bare.includes('"') || count(/[[{]/g) > count(/[\]}]/g) ? whole : undefined
    if (open) continue
    const parts =
      whole.text.match(/(?:"[^"]*"|\[[^\]"]*\]|\([^)"]*\)|\{[^}"]*\}|\|[^|"]*\||(?<!:)[&#]\w+;|[^;])+/g) ?? []
    for (const part of parts) if (part.trim()) statements.push({ text: part.trim(), line: whole.line })
  }
  return open ? refuse(open, 'has a quote or a bracket that is never closed. Close it') : statements
}

/** The length of the brackets that `text` starts with, and all that they hold. */
function bracketedLength(text: string): number {
  const [open, close] = { '[': '[]', '>': '[]', '(': '()', '{': '{}' }[text.charAt(0)] ?? ''
  let depth = 1
  let quoted = false
  for (let at = 1; open && at < text.length; at++) {
    if (text[at] === '"' && (text[at - 1] !== '\\' || text[at + 1] === close)) quoted = !quoted
    else if (!quoted && text[at] === open) depth++
    else if (!quoted && text[at] === close && !--depth) return at + 1
  }
  return 0
}

function bracketed(written: string): Omit<Mention, 'id'> {
  const [open = '', close = '', shape] =
    BRACKETS.find(
      ([open, close]) => written.length >= 2 * open.length && written.startsWith(open) && written.endsWith(close),
    ) ?? []
  return { shape, label: labelOf(written.slice(open.length, -close.length)) }
}

function described(written: string): Omit<Mention, 'id'> {
  const [name, label] = ['shape', 'label'].map((key) =>
    new RegExp(`[{,\\s]${key} ?: ?("[^"]*"|'[^']*'|[^,}\\n]*)`).exec(written)?.[1]?.replace(/^'(.*)'$/, '$1'),
  )
  const shape = name && (NAMED_SHAPES.find(([names]) => names.test(labelOf(name)))?.[1] ?? 'box')
  return { shape: shape || undefined, label: label && labelOf(label) }
}

export function readChain(statement: Statement): { lists: Mention[][]; links: Link[] } {
  const { text } = statement
  let at = 0

  function take(pattern: RegExp): RegExpExecArray | null {
    if (text[at] === ' ') at++
    pattern.lastIndex = at
    const found = pattern.exec(text)
    at += found?.[0].length ?? 0
    return found
  }

  function mention(): Mention {
    const id = take(ID)?.[0] ?? refuse(statement)
    const takeClass = (): string | undefined => take(/:::(\w+(?:-\w+)*)/y)?.[1]
    const className = takeClass()
    const read = take(/@(?=\{)/y) ? described : bracketed
    const written = text.slice(at, at + bracketedLength(text.slice(at)))
    at += written.length
    return { id, ...(written && read(written)), className: takeClass() ?? className }
  }

  function list(): Mention[] {
    const mentions = [mention()]
    while (take(/&/y)) mentions.push(mention())
    return mentions
  }

  function link(): Link {
    const id = take(/(\w+)@/y)?.[1]
    const plain = take(LINK)
    const [, start = '', stroke = '', words, end = ''] = plain
      ? [plain[0], plain[1], plain[2] ?? plain[4], take(/\|( ?"[^"]*" ?|[^|]*)\|/y)?.[1], plain[3]]
      : (take(WORDED_LINK) ?? refuse(statement))
    return {
      id,
      label: labelOf(words),
      start: HEADS[start],
      end: HEADS[end],
      dashed: stroke.includes('.'),
      thick: stroke.includes('='),
      hidden: stroke.includes('~') && !words,
      statement,
    }
  }

  const lists = [list()]
  const links: Link[] = []
  while (at < text.length) {
    links.push(link())
    lists.push(list())
  }
  return { lists, links }
}
