// Finds the rules that match an element, and puts their declarations in the order of the cascade.
import Specificity from '@bramus/specificity'
import { compile } from 'css-select'
import { isTraversal, parse, type Selector } from 'css-what'
import type { AnyNode, Element } from 'domhandler'
import type { Budget } from '../shared/limits.ts'
import { conditionHolds, type Viewport } from './conditions.ts'
import type { Declaration, Rule } from './parse.ts'

/** A rule that is ready to be matched. */
export interface Matcher extends Rule {
  /** The selector without its pseudo-element. */
  subject: string
  /** The pseudo-element that it styles, or nothing. */
  pseudo: string
  /** The classes that a document must have for it to match anything. */
  classes: string[]
  /** Its layer's place. Browser defaults have a negative one. */
  rank: number
  /** No two rules have the same, and in a stylesheet a later one has a greater one. */
  id: number
  /** Made when it is first needed, since a document uses few of a stylesheet's rules. */
  compiled?: { matches(element: Element): boolean; specificity: number }
}

/** A stylesheet's rules, by a class or a tag that their subject must have. The rest are under `*`. */
export type RuleIndex = Map<string, Matcher[]>

/** What decides, for a whole document, which rules are worth trying. */
export interface Page extends Viewport {
  classes: Set<string>
}

export const classesOf = ({ attribs }: Element): string[] => attribs.class?.match(/\S+/g) ?? []

const PSEUDO_ELEMENT = /(?<!\\)(?:::|:(?=before$|after$))([\w-]+)$/
const UNLAYERED = 1e6
const never = (): boolean => false

/** States that static output is never in. They are named so that `:not(:focus)` still matches. */
const pseudos = {
  ...Object.fromEntries(
    'focus focus-visible focus-within target host invalid user-invalid autofill indeterminate modal popover-open'
      .split(' ')
      .map((name) => [name, never]),
  ),
  root: 'html',
  open: '[open]',
  'placeholder-shown': '[placeholder]:is(:not([value]),[value=""]):empty',
  dir: (element: Element, direction?: string | null) => directionOf(element) === direction,
}

function directionOf(element: Element): string {
  for (let at: Element | null = element; at; at = at.parent as Element | null)
    if (at.attribs?.dir) return at.attribs.dir === 'rtl' ? 'rtl' : 'ltr'
  return 'ltr'
}

const classesIn = (tokens: Selector[]): string[] =>
  tokens.flatMap((token) =>
    token.type === 'attribute' && token.name === 'class' && token.action === 'element' ? token.value : [],
  )

function keyOf(tokens: Selector[]): string {
  const subject = tokens.slice(tokens.findLastIndex(isTraversal) + 1)
  const name = classesIn(subject).at(-1)
  return name ? `.${name}` : (subject.find((token) => token.type === 'tag')?.name.toLowerCase() ?? '*')
}

/** A selector that cannot be read, such as another vendor's, costs only its own rule. */
function unlessUnreadable<Result>(read: () => Result): Result | undefined {
  try {
    return read()
  } catch {
    return undefined
  }
}

let lastId = 0

export function indexRules(rules: Rule[], layers: string[], unlayered = UNLAYERED): RuleIndex {
  const index: RuleIndex = new Map()
  for (const rule of rules) {
    const pseudo = PSEUDO_ELEMENT.exec(rule.selector)?.[1] ?? ''
    const subject = rule.selector.replace(PSEUDO_ELEMENT, '').replace(/(^|[\s>+~])$/, '$1*')
    const tokens = unlessUnreadable(() => parse(subject)[0])
    if (!tokens) continue
    const key = keyOf(tokens)
    const rank = rule.layer ? layers.indexOf(rule.layer) : unlayered
    if (!index.has(key)) index.set(key, [])
    index.get(key)?.push({ ...rule, subject, pseudo, classes: classesIn(tokens), rank, id: ++lastId })
  }
  return index
}

function compiled(matcher: Matcher): NonNullable<Matcher['compiled']> {
  matcher.compiled ??= unlessUnreadable(() => {
    const { a, b, c } = (Specificity.calculate(matcher.subject)[0] as Specificity).value
    const options = { pseudos, cacheResults: false, relativeSelector: false }
    return { matches: compile<AnyNode, Element>(matcher.subject, options), specificity: a * 1e6 + b * 1e3 + c }
  }) ?? { matches: never, specificity: 0 }
  return matcher.compiled
}

type Candidate = { rule: Matcher; sheet: number } & NonNullable<Matcher['compiled']>

const weakestFirst = (a: Candidate, b: Candidate): number =>
  a.rule.rank - b.rule.rank || a.specificity - b.specificity || a.sheet - b.sheet || a.rule.id - b.rule.id

/** Gives a function that finds an element's rules, weakest first. */
export function ruleFinder(sheets: RuleIndex[], page: Page, budget?: Budget): (element: Element) => Matcher[] {
  const known = new Map<string, Candidate[]>()
  const canMatch = ({ classes, conditions }: Matcher): boolean =>
    classes.every((name) => page.classes.has(name)) && conditions.every((one) => conditionHolds(one, page))

  function under(key: string): Candidate[] {
    return sheets.flatMap((index, sheet) => {
      const rules = index.get(key) ?? []
      budget?.spend('styleSteps', 1 + rules.length)
      return rules.filter(canMatch).map((rule) => ({ rule, sheet, ...compiled(rule) }))
    })
  }

  return (element) => {
    const kind = `${element.name} ${element.attribs.class}`
    let candidates = known.get(kind)
    if (!candidates) {
      const keys = new Set(['*', element.name.toLowerCase(), ...classesOf(element).map((name) => `.${name}`)])
      candidates = [...keys].flatMap((key) => known.get(key) ?? known.set(key, under(key)).get(key) ?? [])
      known.set(kind, candidates.sort(weakestFirst))
    }
    budget?.spend('styleSteps', candidates.length)
    return candidates.filter(({ matches }) => matches(element)).map(({ rule }) => rule)
  }
}

const IMPORTANT = /\s*!\s*important\s*$/i

/** The declarations of matched rules and of a style attribute, weakest first, with `!important` taken off. */
export function cascade(matched: Matcher[], inline: Declaration[] = []): Declaration[] {
  const normal = [...matched.flatMap(({ declarations }) => declarations), ...inline]
  if (!normal.some(([, value]) => value.includes('!'))) return normal
  // Among important declarations, an earlier layer wins.
  const important = [
    ...matched.toSorted((a, b) => b.rank - a.rank).flatMap(({ declarations }) => declarations),
    ...inline,
  ]
  return [
    ...normal.filter(([, value]) => !IMPORTANT.test(value)),
    ...important
      .filter(([, value]) => IMPORTANT.test(value))
      .map(([name, value]): Declaration => [name, value.replace(IMPORTANT, '')]),
  ]
}
