// The one cascade: a walk down the document that gives each element its style.
import { Element, isTag, Text } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import type { Computed, Setting, Variables } from '../css/compute.ts'
import { classesOf, type Matcher, type Page, ruleFinder } from '../css/match.ts'
import { parseDeclarations } from '../css/parse.ts'
import type { Tokens } from '../view/theme.ts'
import { type Finder, inAppPage } from './app-page.ts'
import { computeAttributes, pick, type Subject } from './element-style.ts'
import { type Counters, count, generatedText } from './generated.ts'
import { keepMathML } from './katex.ts'
import { rootStyle, type SharedStyle, sharedStyle } from './shared-styles.ts'
import { appSheets, componentSheet, type DocumentNeeds, takeStyleElements, writerSheet } from './sheets.ts'
import { declarationsOf, setDeclarations } from './styles.ts'

export interface StyleOptions {
  /** The page's width, for `@media` and `vw`. */
  width: number
  /** CSS that the writer adds. */
  css?: string
  /** Stand in for some of the theme's. */
  tokens?: Partial<Tokens>
  /** Sees each element that is made for a ::before or an ::after. */
  onElement?(element: Element): void
}

/** An element, with the rules that matched it or a part of it, and the variables in force. */
export interface Matched extends Subject {
  element: Element
  variables: Variables
  setting: Setting
}

/** What an element hands down to those inside it. */
interface Scope {
  computed: Computed
  setting: Setting
  counters: Counters
  components: Finder
  app?: Finder
  inPlain?: boolean
  inSvg?: boolean
}

const EMPTY = /^(img|input|br|hr|select|textarea)$/

const isPlainView = ({ attribs }: Element): boolean => 'data-a2ui-plain' in attribs

function partOf(subject: Subject, part: string): Subject {
  const only = (rules: Matcher[]): Matcher[] => rules.filter(({ pseudo }) => pseudo === part)
  const own = { ...subject, components: only(subject.components), app: only(subject.app) }
  return part ? { ...own, name: 'span', inPlain: subject.plain, inline: [] } : own
}

/** Gives each element its declarations, takes style elements out, and makes spans of ::before and ::after. */
export function styleDocument(
  job: DocumentNeeds,
  root: Element,
  { width, css = '', tokens, onElement }: StyleOptions,
  onMatched?: (matched: Matched) => void,
): void {
  const { theme, budget } = job
  const { scheme } = theme
  const page: Page = {
    width,
    scheme,
    classes: new Set([scheme, ...DomUtils.findAll(() => true, [root]).flatMap(classesOf)]),
  }
  const sheets = [componentSheet(job.config), writerSheet(css)]
  // Added last, since a selector such as :first-child must not see them.
  const generated: (() => void)[] = []

  const styleOf = (subject: Subject, { computed, setting }: Scope): SharedStyle =>
    sharedStyle(subject, computed, setting)

  function generate(element: Element, part: 'before' | 'after', whole: Subject, scope: Scope): void {
    const hasContent = ({ pseudo, declarations }: Matcher): boolean =>
      pseudo === part && declarations.some(([name]) => name === 'content')
    if (!(whole.components.some(hasContent) || whole.app.some(hasContent)) || scope.inSvg || EMPTY.test(element.name))
      return
    const subject = partOf(whole, part)
    const { declarations, shown, computed } = styleOf(subject, scope)
    const content = declarations.findLast(([name]) => name === 'content')?.[1]
    if (!content || /^(none|normal)$/.test(content)) return
    count(declarations, scope.counters)
    const text = generatedText(content, element, scope.counters)
    const span = new Element('span', {}, text ? [new Text(text)] : [])
    setDeclarations(span, shown)
    onElement?.(span)
    generated.push(() => {
      const add = part === 'before' ? DomUtils.prependChild : DomUtils.appendChild
      add(element, span)
      onMatched?.({ ...subject, element: span, variables: computed.variables, setting: scope.setting })
    })
  }

  function visit(element: Element, given: Scope): void {
    const { name, attribs } = element
    const outer = attribs.dir ? { ...given, setting: { ...given.setting, rtl: attribs.dir === 'rtl' } } : given
    const { inPlain = false } = outer
    const plain = isPlainView(element) || (inPlain && !('data-a2ui-id' in attribs))
    const app = ((plain || inPlain) && outer.app?.(element)) || []
    const inline = attribs.style ? parseDeclarations(attribs.style) : []
    const subject: Subject = { name, plain, inPlain, components: outer.components(element), app, inline }
    const { declarations, shown, computed } = styleOf(partOf(subject, ''), outer)
    count(declarations, outer.counters)
    setDeclarations(element, shown)
    onMatched?.({ ...subject, element, variables: computed.variables, setting: outer.setting })

    const inSvg = outer.inSvg || name === 'svg'
    const scope: Scope = { ...outer, computed, inPlain: plain, inSvg, counters: Object.create(outer.counters) }
    if (inSvg) computeAttributes(element, computed, scope.setting)
    const hint = plain && attribs.placeholder && styleOf(partOf(subject, 'placeholder'), scope).computed.own.color
    if (hint) attribs['data-placeholder-color'] = hint
    if (plain) keepMathML(element)
    generate(element, 'before', subject, scope)
    for (const child of element.children) if (isTag(child)) enter(child, scope)
    generate(element, 'after', subject, scope)
  }

  function visitSurface(surface: Element, outer: Scope): void {
    const own = takeStyleElements(job, surface)
    if (!('data-a2ui-css' in surface.attribs) && !DomUtils.existsOne(isPlainView, [surface])) {
      visit(surface, own.length ? { ...outer, components: ruleFinder([...sheets, ...own], page, budget) } : outer)
      return
    }
    const rules = ruleFinder([...appSheets(job, surface), ...own], page, budget)
    const { find, computed, paint } = inAppPage(surface, rules, outer.computed, outer.setting)
    visit(surface, { ...outer, app: find, computed })
    const add = (element: Element, names: RegExp): void =>
      setDeclarations(element, [...declarationsOf(element), ...Object.entries(pick(paint, names))])
    add(surface, /^color$/)
    if (surface === root || !job.options.background) add(root, /^background/)
  }

  function enter(element: Element, scope: Scope): void {
    const isSurface = (element === root || element.parent === root) && classesOf(element).includes('a2ui-surface')
    if (isSurface) visitSurface(element, scope)
    else visit(element, scope)
  }

  const start: Scope = {
    computed: rootStyle({ ...theme.tokens, ...tokens }),
    setting: { width, scheme, budget, rtl: false },
    counters: Object.create(null),
    components: ruleFinder(sheets, page),
  }
  enter(root, start)
  for (const add of generated) add()
}
