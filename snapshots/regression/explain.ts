// What a reader is told of a changed picture. One edit to a theme or a stylesheet reaches many components, and is named once.
import { quote } from '../../src/shared/diagnostics.ts'
import type { Change } from '../diff/changes.ts'
import type { Part } from '../diff/parts.ts'
import { count } from '../diff/words.ts'
import type { Baseline } from './baseline.ts'

export interface Cause {
  message: string
  /** Where each of its components is. */
  places: Change['boxes'][]
}

interface TokenChange {
  name: string
  before: string
  after: string
}

/** From this many components on, the same new style is one cause. */
const MANY = 4

/** How many kinds of component one cause names, and how many ids of each. */
const MOST_NAMES = 3

/** An app mixes its variables into other colours, where they cannot be found again. */
const isVariable = ({ name }: TokenChange): boolean => name.startsWith('--')

const changedTokens = ({ tokens: earlier = {} }: Baseline, { tokens = {} }: Baseline): TokenChange[] =>
  Object.entries(tokens).flatMap(([name, after]) => {
    const before = earlier[name] ?? after
    return before === after ? [] : { name, before, after }
  })

/** The tokens that account for every new style of a component. There are none if any style has another cause. */
function tokensBehind(before: Part | undefined, after: Part | undefined, tokens: TokenChange[]): TokenChange[] {
  const found: TokenChange[] = []
  for (const [index, { style }] of (after?.pieces ?? []).entries()) {
    const earlier = before?.pieces[index]?.style ?? {}
    for (const prop of Object.keys({ ...earlier, ...style })) {
      const [was = '', is = ''] = [earlier[prop], style[prop]]
      if (was === is) continue
      const used = tokens.filter((token) => was.includes(token.before) && is.includes(token.after))
      if (used.reduce((value, token) => value.replaceAll(token.before, token.after), was) !== is) return []
      found.push(...used)
    }
  }
  return [...new Set(found)]
}

function groupBy<Key>(changes: Change[], keyOf: (change: Change) => Key): [Key, Change[]][] {
  const groups = new Map<Key, Change[]>()
  for (const change of changes) groups.set(keyOf(change), [...(groups.get(keyOf(change)) ?? []), change])
  return [...groups]
}

/** Such as: `a`, `b`, `c` and 2 more (Text); `row` ×12 (Card). The rows of a template share an id. */
function nameSome(changes: Change[]): string {
  const kinds = groupBy(changes, ({ component }) => component)
  const named = kinds.slice(0, MOST_NAMES).map(([kind, group]) => {
    const ids = groupBy(group, ({ componentId }) => componentId).slice(0, MOST_NAMES)
    if (ids[0]?.[0] === null) return `the ${kind}`
    const names = ids.map(([id, { length }]) => `${quote(id)}${length > 1 ? ` ×${length}` : ''}`)
    const rest = group.length - ids.flatMap(([, same]) => same).length
    return `${names.join(', ')}${rest ? ` and ${rest} more` : ''} (${quote(kind).slice(1, -1)})`
  })
  const others = kinds.length - named.length
  return [...named, ...(others ? [`and ${count(others, 'other kind')}`] : [])].join('; ')
}

function mergeAlike(changes: Change[]): Cause[] {
  const alike = groupBy(
    changes,
    (change) => (change.kind === 'restyled' && change.message.match(/: (restyled.*)/)?.[1]) || change,
  )
  return alike.flatMap(([detail, group]): Cause[] =>
    group.length < MANY
      ? group.map(({ message, boxes }) => ({ message, places: [boxes] }))
      : [{ message: `${nameSome(group)}: ${detail}`, places: group.map(({ boxes }) => boxes) }],
  )
}

/** A note for each token that shows in the picture, and the causes that no token accounts for. */
export function explain(changes: Change[], before: Baseline, after: Baseline): { notes: string[]; causes: Cause[] } {
  const tokens = changedTokens(before, after)
  const reach = new Map<TokenChange, Change[]>()
  const others = changes.filter((change) => {
    const { kind, boxes } = change
    if (kind !== 'restyled' && kind !== 'resized') return true
    const [was, is] = [
      before.parts.find(({ box }) => box === boxes.before),
      after.parts.find(({ box }) => box === boxes.after),
    ]
    const behind = tokensBehind(was, is, tokens)
    for (const token of behind) reach.set(token, [...(reach.get(token) ?? []), change])
    return !behind.length
  })
  // A baseline holds only a hash of a drawing, so a token that changed one cannot be proved to have.
  const unproved = others.some(({ kind, prop }) => kind === 'restyled' && !prop)
  const notes = tokens
    .filter((token) => reach.has(token) || unproved || (isVariable(token) && others.length > 0))
    .map((token) => {
      const reached = reach.get(token)
      const effect = reached
        ? `It restyles ${count(reached.length, 'component')}: ${nameSome(reached)}.`
        : 'It may be the cause.'
      return `The ${isVariable(token) ? 'CSS variable' : 'token'} ${quote(token.name)} changed: ${quote(token.before)} → ${quote(token.after)}. ${effect}`
    })
  return { notes, causes: mergeAlike(others) }
}
