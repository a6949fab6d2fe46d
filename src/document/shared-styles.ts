// Elements with the same rules, under parents of the same style, have the same style. Cards repeat them within one
// document and from one request to the next, so each is computed once.
import { type Computed, type Setting, variablesOf } from '../css/compute.ts'
import type { Declaration } from '../css/parse.ts'
import { Cache } from '../shared/cache.ts'
import type { Tokens } from '../view/theme.ts'
import { type ElementStyle, elementStyle, type Subject } from './element-style.ts'
import { atRest } from './styles.ts'

export interface SharedStyle extends ElementStyle {
  /** Those of its declarations that a still page shows. */
  shown: Declaration[]
}

/** What is longer or took more steps may hold much memory, and is seldom seen twice. */
const LONGEST_KEY = 1_500
const MOST_STEPS = 5_000

const known = new Cache<[SharedStyle, steps: number]>(1_000)
const roots = new Cache<Computed>(20)
const ids = new WeakMap<Computed, number>()
let lastId = 0

const idOf = (computed: Computed): number => ids.get(computed) ?? ids.set(computed, ++lastId).get(computed) ?? 0

export function sharedStyle(subject: Subject, parent: Computed, setting: Setting): SharedStyle {
  const { name, plain, inPlain, components, app, inline } = subject
  const place = `${idOf(parent)} ${setting.width} ${setting.scheme} ${setting.rtl} ${plain} ${inPlain} ${name}`
  const key = `${place} ${components.map(({ id }) => id)} ${app.map(({ id }) => id)} ${inline.length ? JSON.stringify(inline) : ''}`
  const found = known.get(key)
  // The steps count either way, so that whether an input is over its limit does not depend on those before it.
  if (found) {
    if (found[1]) setting.budget.spend('styleSteps', found[1])
    return found[0]
  }
  let steps = 0
  const spend: Setting['budget']['spend'] = (limit, amount = 1) => {
    steps += amount
    setting.budget.spend(limit, amount)
  }
  const style = elementStyle(subject, parent, { ...setting, budget: { spend } })
  const shared = { ...style, shown: atRest(style.declarations) }
  if (key.length <= LONGEST_KEY && steps <= MOST_STEPS) known.set(key, [shared, steps])
  return shared
}

/** What the outermost element inherits. */
export const rootStyle = (tokens: Tokens): Computed =>
  roots.ensure(JSON.stringify(tokens), () => ({
    own: {},
    inherited: { 'font-size': '16px', 'line-height': 'normal', 'font-weight': '400', color: tokens.text },
    variables: variablesOf(
      Object.entries(tokens).map(([name, value]) => [`--a2ui-${name}`, value]),
      Object.create(null),
      { spend() {} },
    ),
  }))
