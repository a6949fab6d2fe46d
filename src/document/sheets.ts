// The stylesheets that reach a surface. Each is parsed and indexed once for a renderer.
import type { Element } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import { styledCatalogs } from '../css/app-catalogs.ts'
import { BROWSER_DEFAULTS } from '../css/browser-defaults.ts'
import { withUnsetFonts } from '../css/font-families.ts'
import { indexRules, type RuleIndex } from '../css/match.ts'
import { parseSheet } from '../css/parse.ts'
import { styleElementText } from '../css/scope.ts'
import type { Needs } from '../settings/needs.ts'
import { Cache } from '../shared/cache.ts'
import { ruleText } from '../view/stylesheet.ts'

export type DocumentNeeds = Needs<
  'cards' | 'theme' | 'budget' | 'diagnostics',
  'background',
  'catalogs' | 'styleRules' | 'customComponents'
>

function indexSheet(css: string, { rank, owner }: { rank?: number; owner?: string } = {}): RuleIndex {
  const { rules, layers } = parseSheet(css)
  return indexRules(owner ? rules.map((rule) => ({ ...rule, owner })) : rules, layers, rank)
}

const indexes = new WeakMap<object, RuleIndex>()

function indexOnce(source: object, index: () => RuleIndex): RuleIndex {
  if (!indexes.has(source)) indexes.set(source, index())
  return indexes.get(source) as RuleIndex
}

/** The CSS of every component, as a browser gets it. */
export const componentSheet = ({ styleRules, customComponents, catalogs }: DocumentNeeds['config']): RuleIndex =>
  indexOnce(styleRules, () => {
    const owners = new Map(
      [...customComponents].flatMap(({ name, css = [] }) => [css].flat().map((text) => [text, name])),
    )
    // A component that extends one of ours has that one's CSS too.
    for (const { component } of catalogs.flatMap(({ components }) => [...components.values()]))
      if (component && !customComponents.has(component))
        for (const text of [component.css ?? []].flat()) owners.delete(text)
    const sheets = styleRules.map((rule) => ({ ...parseSheet(ruleText(rule)), owner: owners.get(rule.source) }))
    return indexRules(
      sheets.flatMap(({ rules, owner }) => rules.map((rule) => ({ ...rule, owner }))),
      [...new Set(sheets.flatMap(({ layers }) => layers))],
    )
  })

const writersSheets = new Cache<RuleIndex>(50)

/** What a writer adds, such as the frame around the surfaces. */
export const writerSheet = (css: string): RuleIndex => writersSheets.ensure(css, () => indexSheet(css))

const defaults = { css: BROWSER_DEFAULTS }

/** What styles the ordinary HTML in a surface: a browser's defaults, and the CSS of its catalogs. */
export function appSheets({ cards, config }: DocumentNeeds, surface: Element): RuleIndex[] {
  const named = cards.filter((card) => card.surface.id === surface.attribs['data-a2ui-surface'])
  const catalogs = new Set((named.length ? named : cards).flatMap((card) => styledCatalogs(config.catalogs, card)))
  return [
    indexOnce(defaults, () => indexSheet(defaults.css, { rank: -1 })),
    ...[...catalogs].map((catalog) => indexOnce(catalog, () => indexSheet(withUnsetFonts(catalog.css ?? '')))),
  ]
}

const styleElements = new Cache<RuleIndex>(50)
const LONGEST_KEPT = 4_000

/** Takes a surface's style elements out of it, and gives their rules. */
export function takeStyleElements({ budget }: DocumentNeeds, surface: Element): RuleIndex[] {
  const elements = DomUtils.getElementsByTagName('style', surface)
  const texts = new Set(elements.map((element) => styleElementText(DomUtils.textContent(element))))
  for (const element of elements) DomUtils.removeElement(element)
  for (const text of texts) budget.spend('styleSteps', text.length * 2)
  return [...texts].map((text) => {
    const index = (): RuleIndex => indexSheet(text, { owner: 'A style element' })
    return text.length > LONGEST_KEPT ? index() : styleElements.ensure(text, index)
  })
}
