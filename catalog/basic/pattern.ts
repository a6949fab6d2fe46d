// An agent's regular expression must not reach the platform's engine, where a short one can run for minutes.
// This matcher carries every position that a match could have reached, so it never backtracks.
import regjsparser, { type RootNode } from 'regjsparser'

type Node = RootNode<{ lookbehind: true; namedGroups: true; unicodePropertyEscape: true }>
type Positions = Set<number>

const MAX_LENGTH = 1_000
const STEPS_PER_CALL = 200
const WORD = /\w/

export type Matcher = typeof matches

/** Whether `pattern` matches anywhere in `text`. `spend` hears of the work, and may throw to stop it. */
export function matches(pattern: string, text: string, spend: (calls: number) => void): boolean {
  if (pattern.length > MAX_LENGTH) throw new Error(`the pattern is longer than ${MAX_LENGTH} characters. Shorten it.`)
  spend((pattern.length * 10 + text.length) / STEPS_PER_CALL)
  const flags = /\\[pP]\{/.test(pattern) ? 'u' : ''
  const characters = flags ? [...text] : text.split('')
  const everywhere = (): Positions => new Set(Array(characters.length + 1).keys())
  const singles = new Map<string, RegExp>()
  const filter = (from: Positions, keep: (at: number) => boolean): Positions => new Set([...from].filter(keep))
  const sequence = (nodes: Node[], from: Positions): Positions => nodes.reduce((at, node) => advance(node, at), from)

  function repeat({ body, min, max = Infinity }: Extract<Node, { type: 'quantifier' }>, from: Positions): Positions {
    let frontier = from
    for (let count = 0; count < min && frontier.size; count++) frontier = sequence(body, frontier)
    const reached = new Set(frontier)
    for (let count = min; count < max && frontier.size; count++) {
      frontier = filter(sequence(body, frontier), (at) => !reached.has(at))
      for (const at of frontier) reached.add(at)
    }
    return reached
  }

  function advance(node: Node, from: Positions): Positions {
    spend((from.size + 1) / STEPS_PER_CALL)
    switch (node.type) {
      case 'alternative':
        return sequence(node.body, from)
      case 'disjunction':
        return new Set(node.body.flatMap((option) => [...advance(option, from)]))
      case 'quantifier':
        return repeat(node, from)
      case 'reference':
        throw new Error('back-references are not supported. Write the pattern without them.')
      case 'anchor':
        return filter(from, (at) => {
          if (node.kind === 'start' || node.kind === 'end')
            return at === (node.kind === 'start' ? 0 : characters.length)
          return (
            (WORD.test(characters[at - 1] ?? '') !== WORD.test(characters[at] ?? '')) === (node.kind === 'boundary')
          )
        })
      case 'group': {
        if (!/look/i.test(node.behavior)) return sequence(node.body, from)
        const behind = /behind/.test(node.behavior) ? sequence(node.body, everywhere()) : undefined
        const holds = (at: number): boolean => behind?.has(at) ?? sequence(node.body, new Set([at])).size > 0
        return filter(from, (at) => holds(at) !== node.behavior.startsWith('negative'))
      }
      default: {
        // One character at a time is safe to leave to the platform.
        const single = singles.get(node.raw) ?? new RegExp(node.raw, flags)
        singles.set(node.raw, single)
        const next: Positions = new Set()
        for (const at of from) if (at < characters.length && single.test(characters[at] as string)) next.add(at + 1)
        return next
      }
    }
  }

  return (
    advance(
      regjsparser.parse(pattern, flags, { lookbehind: true, namedGroups: true, unicodePropertyEscape: true }),
      everywhere(),
    ).size > 0
  )
}
