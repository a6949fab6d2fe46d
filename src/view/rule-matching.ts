import type { StyleRule } from './stylesheet.ts'

/** A selector, with the classes that it needs. */
type Selector = { text: string; classes: string[] }

/** A rule's selectors that static output could match. */
type Candidate = { rule: StyleRule; selectors: Selector[] }

/** Pictures and emails have no pointer, no focus and no inputs. Of pseudo-elements, Satori draws ::before and ::after. */
const NEVER_MATCHES = /:(hover|focus|active|dir\()|::(?!before|after)|img::|[\s>+~]input\b/

const candidates = new WeakMap<StyleRule[], Candidate[]>()

/** An at-rule has the selectors of the rules inside it. */
const selectorsOf = ({ selectors, body }: StyleRule): string[] =>
  selectors.length ? selectors : (body.match(/(?<=[{},])\.a2ui-surface(?:\([^{}()]*\)|[^{},])*/g) ?? [])

function candidatesOf(rules: StyleRule[]): Candidate[] {
  const list =
    candidates.get(rules) ??
    rules.map((rule) => ({
      rule,
      selectors: selectorsOf(rule)
        .filter((text) => !NEVER_MATCHES.test(text))
        .map((text) => ({
          text,
          classes:
            text.replace(/:(not|is|where)\([^)]*\)+|\[[^\]]*\]|:has\([^)]*,[^)]*\)/g, '').match(/(?<=\.)[\w-]+/g) ?? [],
        })),
    }))
  candidates.set(rules, list)
  return list
}

/** The part of a stylesheet that markup with these classes could match. An at-rule is kept whole, or not at all. */
export function matchableRules(rules: StyleRule[], classes: Set<string>): StyleRule[] {
  const matchable: StyleRule[] = []
  const isUsed = (name: string): boolean => classes.has(name)
  const canMatch = (selector: Selector): boolean => selector.classes.every(isUsed)
  for (const { rule, selectors } of candidatesOf(rules)) {
    const isAtRule = !rule.selectors.length
    if (selectors.some(canMatch))
      matchable.push(
        isAtRule ? rule : { selectors: selectors.filter(canMatch).map(({ text }) => text), body: rule.body },
      )
    else if (isAtRule && !selectors.length) matchable.push(rule)
  }
  return matchable
}

export const declarationsOf = (style: string): [name: string, value: string][] =>
  Array.from(style.matchAll(/([\w-]+)\s*:\s*((?:\([^)]*\)|[^;])+)/g), ([, name = '', value = '']) => [
    name,
    value.trim(),
  ])
