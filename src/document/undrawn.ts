// The one check of a team's CSS against what a writer says that it can draw.
import type { Element } from 'domhandler'
import type { Variables } from '../css/compute.ts'
import { cascade, type Matcher } from '../css/match.ts'
import type { Declaration } from '../css/parse.ts'
import type { Component } from '../define/component.ts'
import { clip } from '../shared/diagnostics.ts'
import { flatten } from '../surface/node.ts'
import type { Matched } from './cascade.ts'
import { filled } from './element-style.ts'
import { closest } from './parse.ts'
import type { DocumentNeeds } from './sheets.ts'
import { declarationsOf } from './styles.ts'

/** What a writer declares of itself. */
export interface Medium {
  /** As a sentence has it: "a picture". */
  name: string
  draws(declaration: Declaration, element: Element): boolean
}

/** An element that a team has styled, with the component to name. */
export interface Styled {
  element: Element
  owner: string
  componentId?: string
  /** Those of its declarations that are the team's. */
  declarations: Declaration[]
  rules: Matcher[]
  variables: Variables
  /** The `css` of its component. */
  css?: Component['css']
}

/** Values that ask for nothing, so that nothing is lost without them. */
const NEUTRAL =
  /^(none|normal|auto|initial|inherit|unset|revert(-layer)?|visible|static|horizontal-tb|mixed|manual|separate|0(px)?|(2px solid )?(transparent|rgba\(\d+, \d+, \d+, 0\)))$/

const UNSCALED = /^(opacity|zoom|scale|font-stretch):(1|100%)$/

/** Pseudo-elements that show, and for which no element is made. */
const UNSTYLED_PART = /^(first-(line|letter)|-webkit-(slider|progress|meter)-)/

/** Gives a function that says what a team asked of an element. Our own views are known to suit every format. */
export function teamStyles({ cards, config }: DocumentNeeds): (matched: Matched) => Styled | undefined {
  const nodes = new Map(
    cards.map(({ surface, root }) => [surface.id, new Map(flatten(root).map((node) => [node.id, node]))]),
  )
  return ({ element, plain, components, app, inline, variables, setting }) => {
    const around = (name: string): string | undefined =>
      closest(element, ({ attribs }) => name in attribs)?.attribs[name]
    const componentId = around('data-a2ui-id')
    const { component, type } = nodes.get(around('data-a2ui-surface') ?? '')?.get(componentId ?? '') ?? {}
    const isTheirs = component && config.customComponents.has(component)
    const rules = [...components.filter(({ owner }) => owner), ...(plain ? app : [])]
    const owner = plain ? around('data-a2ui-plain') : isTheirs ? type : rules[0]?.owner
    if (!owner) return undefined
    const styled = {
      element,
      owner,
      componentId,
      rules,
      variables,
      declarations: declarationsOf(element),
      css: component?.css,
    }
    if (plain) return styled
    const asked = filled(cascade(rules, isTheirs ? inline : []), variables, setting).map((pair) => pair.join(':'))
    return { ...styled, declarations: styled.declarations.filter((pair) => asked.includes(pair.join(':'))) }
  }
}

/** What an element asks for and does not get, each with a name by which repeats are known. */
function undrawnOf({ element, declarations, rules, css }: Styled, medium: Medium): [name: string, text: string][] {
  const properties = [...new Map(declarations)].filter(
    (pair) => !NEUTRAL.test(pair[1]) && !UNSCALED.test(pair.join(':')) && !medium.draws(pair, element),
  )
  const parts = rules.filter(({ pseudo }) => (pseudo === 'marker' ? element.name === 'li' : UNSTYLED_PART.test(pseudo)))
  return [
    ...properties.map(([name, value]): [string, string] => [name, `\`${name}: ${clip(value, 40)}\``]),
    ...parts.map(({ pseudo }): [string, string] => [pseudo, `a style for ::${pseudo}`]),
    ...Array.from(String(css).matchAll(/@(font-face|import)/g), ([rule]): [string, string] => [rule, `\`${rule}\``]),
  ]
}

const listed = new Intl.ListFormat('en-GB')

/** One warning for each kind of component. */
export function warnOfUndrawn({ diagnostics }: DocumentNeeds, styled: Styled[], medium: Medium): void {
  const found = new Map<string, { componentId?: string; things: Map<string, string> }>()
  for (const one of styled) {
    const { owner, componentId, rules } = one
    if (rules.some(({ conditions }) => conditions.some((condition) => condition.startsWith('@container'))))
      diagnostics.report('unsupported_css', 'An @container query was answered with the width of the whole page.', {
        componentId,
      })
    for (const [name, text] of undrawnOf(one, medium)) {
      const entry = found.get(owner) ?? { componentId, things: new Map() }
      if (!entry.things.has(name)) entry.things.set(name, text)
      found.set(owner, entry)
    }
  }
  for (const [owner, { componentId, things }] of found)
    diagnostics.report(
      'unsupported_css',
      `${owner} has ${listed.format(things.values())}, which ${medium.name} cannot draw. The rest is drawn.`,
      { componentId },
    )
}

/** A declaration that a writer's engine turned down, though the writer knows its property. */
export interface RefusedCss {
  reason: string
  /** The value as the CSS has it, if the engine can tell. */
  value?: string
}

/** An engine does not know whose declaration it refused, so this looks for the component that has the value. */
export function warnOfRefused(
  { diagnostics }: DocumentNeeds,
  styled: Styled[],
  medium: Medium,
  { reason, value }: RefusedCss,
): void {
  const having = (test: (given: string) => boolean): Styled | undefined =>
    styled.find(({ declarations }) => declarations.some(([, given]) => test(given)))
  const found =
    having((given) => Boolean(value && given.includes(value))) ??
    having((given) => given.length > 5 && reason.includes(given))
  const subject = found ? `the CSS of ${found.owner}` : 'this CSS'
  diagnostics.report(
    'unsupported_css',
    `${medium.name.replace('a', 'A')} cannot use ${subject}: ${clip(reason.replace(/\s+/g, ' '), 200)}`,
    { componentId: found?.componentId },
  )
}
