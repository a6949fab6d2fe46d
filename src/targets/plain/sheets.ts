import type { Element } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import { styledCatalogs } from '../../css/app-catalogs.ts'
import { BROWSER_DEFAULTS } from '../../css/browser-defaults.ts'
import { compileRules, type Matcher, ruleFinder } from '../../css/cascade.ts'
import { conditionHolds, type Viewport } from '../../css/conditions.ts'
import { parseSheet } from '../../css/parse.ts'
import { styleElementText } from '../../css/scope.ts'
import type { Catalog } from '../../define/catalog.ts'
import type { StyleNeeds } from '../needs.ts'

function compileSheet(css: string): Matcher[] {
  const { rules, layers } = parseSheet(css)
  return compileRules(rules, layers)
}

const defaults = compileSheet(BROWSER_DEFAULTS).map((matcher) => ({ ...matcher, rank: -1 }))
const compiled = new WeakMap<Catalog, Matcher[]>()

function matchersOf(catalog: Catalog): Matcher[] {
  if (!compiled.has(catalog)) compiled.set(catalog, compileSheet(catalog.css ?? ''))
  return compiled.get(catalog) ?? []
}

/** Finds rules in all that styles a surface: the browser's defaults, its catalogs' CSS and its style elements, which are taken out. */
export function surfaceRules(job: StyleNeeds, surface: Element, viewport: Viewport): (element: Element) => Matcher[] {
  const named = job.cards.filter((card) => card.surface.id === surface.attribs['data-a2ui-surface'])
  const catalogs = (named.length ? named : job.cards).flatMap((one) => styledCatalogs(job.config.catalogs, one))
  const elements = DomUtils.getElementsByTagName('style', surface)
  const texts = new Set(elements.map((element) => styleElementText(DomUtils.textContent(element))))
  for (const element of elements) DomUtils.removeElement(element)
  for (const text of texts) job.budget.spend('styleSteps', text.length * 2)
  const all = [...defaults, ...[...new Set(catalogs)].flatMap(matchersOf), ...[...texts].flatMap(compileSheet)]
  job.budget.spend('styleSteps', all.length)
  return ruleFinder(
    all.filter(({ conditions }) => conditions.every((condition) => conditionHolds(condition, viewport))),
    job.budget,
  )
}
