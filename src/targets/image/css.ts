import { type Rule, ruleText } from '../../view/stylesheet.ts'
import { declare, type Tokens } from '../../view/theme.ts'

/** A rule's selectors that a picture could match, each with the classes that it needs. */
type Candidate = { rule: Rule; selectors: { text: string; classes: string[] }[] }

/** A picture has no pointer and no focus, and of pseudo-elements Satori draws only ::before and ::after. */
const NEVER_MATCHES = /:(hover|focus|active|dir\()|::(?!before|after)|img::|[\s>+~]input\b/

const candidates = new WeakMap<Rule[], Candidate[]>()

function candidatesOf(rules: Rule[]): Candidate[] {
  const list =
    candidates.get(rules) ??
    rules.map((rule) => ({
      rule,
      selectors: rule.selectors
        .filter((text) => !NEVER_MATCHES.test(text))
        .map((text) => ({
          text,
          classes: text.replace(/:(not|is|where)\(.*\)|\[.*\]/g, '').match(/(?<=\.)[\w-]+/g) ?? [],
        })),
    }))
  candidates.set(rules, list)
  return list
}

/**
 * The part of the stylesheet that a picture's markup can match. Satori parses it and matches every rule
 * against every element on each run, and copies every variable to each, so tokens are filled in here.
 */
export function pictureCss(rules: Rule[], tokens: Tokens, classes: Set<string>, markup: string): string {
  let css = ''
  for (const { rule, selectors } of candidatesOf(rules)) {
    const used = selectors.filter((selector) => selector.classes.every((name) => classes.has(name)))
    if (used.length || !rule.selectors.length)
      css += ruleText({ selectors: used.map(({ text }) => text), body: rule.body })
  }
  // A token stays a variable if the markup mentions it, or if a rule gives it another value.
  const mentioned = new Set(
    [...markup.matchAll(/--a2ui-([\w-]+)/g), ...css.matchAll(/--a2ui-([\w-]+):/g)].map(([, name]) => name),
  )
  const variables = Object.fromEntries(Object.entries(tokens).filter(([name]) => mentioned.has(name)))
  const filled = css.replace(/var\(--a2ui-([\w-]+)\)/g, (reference, name: keyof Tokens) =>
    name in variables ? reference : (tokens[name] ?? reference),
  )
  return Object.keys(variables).length ? `:where(.a2ui-surface){${declare(variables)}}${filled}` : filled
}
