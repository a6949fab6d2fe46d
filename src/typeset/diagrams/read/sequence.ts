import colorNames from 'color-name'
import type { Head } from '../graph.ts'
import { atMost, refuse, type Statement } from '../refusal.ts'
import type { Block, Change, Note, Participant, Sequence, Step } from '../sequence.ts'
import { labelOf } from './label.ts'
import { splitAtSemicolons } from './source.ts'

const MAX_PARTICIPANTS = 30
const MAX_STEPS = 400
const MAX_DEPTH = 8

const MESSAGE = /^([^:<>]+?) ?(<<)?(--?)(>>|>|\)|x(?![^:]*[->]>))(?![>-]{2}) ?([+-])? ?([^:<>]+?)(?: ?:(.*))?$/
const PARTICIPANT = /^(create )?(participant|actor) (.+?)(?:@\{(.*)\})?(?: as (.+))?$/i
const NOTE = /^note (left|right|over)(?: of)? ([^:]+):(.*)$/i
const KEYWORD = /^(\w+)(?: (.*))?$/
const HEADS: Record<string, Head> = { '>>': 'arrow', ')': 'open', x: 'cross' }
const OPENS = /^(loop|alt|opt|par|par_over|critical|break|rect)$/
const DIVIDES = /^(else|and|option)$/

const textOf = (written = ''): string => labelOf(written.replace(/^ ?:?(no)?wrap:/, ''))

const withoutColor = (text: string): string =>
  text.replace(/^(?:(?:rgb|hsl)a? ?\([^)]*\)|#\w+|transparent\b|(\w+))/, (found, word?: string) =>
    word && !Object.hasOwn(colorNames, word.toLowerCase()) ? found : '',
  )

export function readSequence(lines: Statement[]): Sequence {
  const participants = new Map<string, Participant>()
  const steps: Step[] = []
  /** A `box` of participants is closed by `end` too, and has no block. */
  const open: { block?: Block; statement: Statement }[] = []
  let box: Participant['box']
  let numbering: { next: number; step: number } | undefined
  let count = 0

  function add(step: Step): void {
    atMost(++count, MAX_STEPS, 'steps')
    ;(open.at(-1)?.block?.branches.at(-1)?.steps ?? steps).push(step)
  }

  function participant(written = ''): Participant {
    const id = labelOf(written)
    const found = participants.get(id) ?? { label: id, box }
    atMost(participants.set(id, found).size, MAX_PARTICIPANTS, 'participants')
    return found
  }

  function declare([, created, kind = '', id, settings = '', alias]: string[]): void {
    const who = participant(id)
    const label = alias ?? /alias"? ?: ?("[^"]*")/.exec(settings)?.[1]
    if (label) who.label = textOf(label)
    who.isActor = kind.toLowerCase() === 'actor'
    if (created) add({ kind: 'create', who })
  }

  function send([, sender, both, stroke, tip = '', activation, receiver, words]: string[]): void {
    const [from, to] = [participant(sender), participant(receiver)]
    const text = `${numbering ? `${numbering.next}. ` : ''}${textOf(words)}`.trim()
    if (numbering) numbering.next = Number((numbering.next + numbering.step).toFixed(2))
    add({
      kind: 'message',
      from,
      to,
      text,
      dashed: stroke === '--',
      start: both ? 'arrow' : undefined,
      end: HEADS[tip],
    })
    if (activation) add(activation === '+' ? { kind: 'activate', who: to } : { kind: 'deactivate', who: from })
  }

  /** Whether the statement began with a keyword. */
  function obey(statement: Statement): boolean {
    const [, word = '', rest = ''] = KEYWORD.exec(statement.text) ?? []
    const keyword = word.toLowerCase()
    // A participant may be called `Loop` or `Link`.
    if (/^(<<)?--?[>x)]/.test(rest)) return false
    if (OPENS.test(keyword)) {
      const heading =
        keyword === 'rect' ? { keyword: '', text: textOf(withoutColor(rest)) } : { keyword, text: textOf(rest) }
      const block: Block = { kind: 'block', branches: [{ ...heading, steps: [] }] }
      add(block)
      atMost(open.push({ block, statement }), MAX_DEPTH, 'levels of blocks')
    } else if (DIVIDES.test(keyword)) {
      const block = open.at(-1)?.block ?? refuse(statement, 'is in no block. Put it inside `alt`, `par` or `critical`')
      atMost(++count, MAX_STEPS, 'steps')
      block.branches.push({ keyword, text: textOf(rest), steps: [] })
    } else if (keyword === 'box' && !open.length) {
      box = { label: textOf(withoutColor(rest)) }
      open.push({ statement })
    } else if (keyword === 'end' && !rest) {
      open.pop() ?? refuse(statement, 'closes nothing. Remove it')
      box = undefined
    } else if (keyword === 'autonumber' && /^(off|[\d. ]*)$/.test(rest)) {
      const [next = 1, step = 1] = rest.match(/\d+(\.\d+)?/g)?.map(Number) ?? []
      numbering = rest === 'off' ? undefined : { next, step }
    } else if (/^(activate|deactivate|destroy)$/.test(keyword) && rest) {
      add({ kind: keyword as Change['kind'], who: participant(rest) })
    } else return /^links?$/.test(keyword) && rest.includes(':')
    return true
  }

  for (const statement of splitAtSemicolons(lines)) {
    if (obey(statement)) continue
    const [declaration, note] = [PARTICIPANT, NOTE].map((pattern) => pattern.exec(statement.text))
    if (declaration && !/^-|->>/.test(declaration[3] as string)) declare(declaration)
    else if (note) {
      const [, side = '', names = '', text] = note
      const about = names.split(',').map((name) => participant(name))
      add({ kind: 'note', side: side.toLowerCase() as Note['side'], about, text: textOf(text) })
    } else {
      const message = MESSAGE.exec(statement.text) ?? refuse(statement)
      if (/\(\)$|-$/.test(message[1] as string) || /^\(\)/.test(message[6] as string)) refuse(statement)
      send(message)
    }
  }
  if (open[0]) refuse(open[0].statement, 'is never closed. Add `end`')
  return { participants: [...participants.values()], steps }
}
