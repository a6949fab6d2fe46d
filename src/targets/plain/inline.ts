import { render } from 'dom-serializer'
import { Element, isTag, Text } from 'domhandler'
import { DomUtils, parseDocument } from 'htmlparser2'
import { cascade, directionOf, type Matcher } from '../../css/cascade.ts'
import { type Computed, compute, type Setting, type Style } from '../../css/compute.ts'
import { type Declaration, parseDeclarations } from '../../css/parse.ts'
import { PAGE_TEXT } from '../../css/scope.ts'
import { declare } from '../../view/theme.ts'
import type { StyleNeeds } from '../needs.ts'
import { generatedText, styleAttribute } from './declared-style.ts'
import { surfaceRules } from './sheets.ts'

/** Where an element is: outside every plain view, in one, or in a component of ours that one holds. */
type Place = 'outside' | 'plain' | 'held'

/** Pseudo-elements that show, and whose styles cannot be put inline. */
const UNSTYLED_PART = /^(first-(line|letter)|-webkit-(slider|progress|meter)-)/

const pick = (style: Style, pattern: RegExp): Style =>
  Object.fromEntries(Object.entries(style).filter(([name]) => pattern.test(name)))

function inlineSurface(job: StyleNeeds, surface: Element, width: number): void {
  const { theme, budget, diagnostics } = job
  const { scheme } = theme
  const find = surfaceRules(job, surface, { width, scheme })
  const settingOf = (element: Element): Setting => ({ width, scheme, budget, rtl: directionOf(element) === 'rtl' })
  const declared = (rules: Matcher[], pseudo = '', inline: Declaration[] = []): Declaration[] =>
    cascade(
      rules.filter((rule) => rule.pseudo === pseudo),
      inline,
    )
  const addStyle = (element: Element, computed: Computed): void => {
    element.attribs.style = [element.attribs.style, styleAttribute(element, computed, theme)].filter(Boolean).join(';')
  }

  // The app's selectors expect a page around the surface, marked with the scheme as theme switchers mark it.
  const page = surface.parent
  const body = new Element('body', { class: scheme, 'data-theme': scheme })
  const html = new Element('html', { ...body.attribs, 'data-mode': scheme }, [body])
  body.parent = html
  surface.parent = body
  const start = { 'font-size': '16px', 'line-height': 'normal', 'font-weight': '400', color: theme.tokens.text }
  const tokens = parseDeclarations(`${declare(theme.tokens)};${surface.attribs.style ?? ''}`)
  const top = compute(
    [...tokens.filter(([name]) => name.startsWith('--')), ...declared(find(html))],
    { own: {}, inherited: start, variables: Object.create(null) },
    settingOf(surface),
  )
  const inBody = compute(declared(find(body)), top, settingOf(surface))

  function addGenerated(element: Element, rules: Matcher[], computed: Computed): void {
    for (const pseudo of ['before', 'after']) {
      const declarations = declared(rules, pseudo)
      if (!declarations.some(([name]) => name === 'content')) continue
      const style = compute(declarations, computed, settingOf(element))
      const text = generatedText(style.own.content, element)
      if (text === undefined) continue
      const span = new Element('span', {}, [new Text(text)])
      addStyle(span, style)
      generated.push(() => (pseudo === 'before' ? DomUtils.prependChild : DomUtils.appendChild)(element, span))
    }
  }

  function visit(element: Element, parent: Computed, around: Place, componentId?: string): void {
    const { attribs } = element
    const isRoot = 'data-a2ui-plain' in attribs
    const plain = isRoot || (around === 'plain' && !('data-a2ui-id' in attribs))
    const id = attribs['data-a2ui-id'] ?? componentId
    let computed = parent
    if (plain) {
      const rules = find(element)
      if (rules.some(({ conditions }) => conditions.some((condition) => condition.startsWith('@container'))))
        diagnostics.report('unsupported_css', 'An @container query was answered with the width of the whole page.', {
          componentId: id,
        })
      computed = compute(declared(rules, '', parseDeclarations(attribs.style ?? '')), parent, settingOf(element))
      const text = isRoot && around !== 'plain' ? pick(computed.inherited, PAGE_TEXT) : {}
      attribs.style = styleAttribute(element, { ...computed, own: { ...text, ...computed.own } }, theme)
      if (!attribs.style) delete attribs.style
      for (const name of ['fill', 'stroke', 'stop-color', 'color']) {
        const paint = attribs[name]
        if (paint && /^(?!url)[\w-]+\(/.test(paint))
          attribs[name] = compute([[name, paint]], computed, settingOf(element)).own[name] ?? 'currentColor'
      }
      const hint =
        attribs.placeholder && compute(declared(rules, 'placeholder'), computed, settingOf(element)).own.color
      const part = rules.find(({ pseudo }) =>
        pseudo === 'marker' ? element.name === 'li' : UNSTYLED_PART.test(pseudo),
      )
      if (part) attribs['data-unstyled-part'] = part.pseudo
      if (hint) attribs['data-placeholder-color'] = hint
      addGenerated(element, rules, computed)
    } else if (around === 'plain') {
      // A container may space and divide our components, but its other rules stop here.
      const matched = find(element)
      const rules = matched.filter(({ selector }) => selector.includes('>'))
      const variables = declared(matched).filter(([name]) => name.startsWith('--'))
      addStyle(
        element,
        compute(
          [...variables, ['border-style', 'solid'], ['border-width', '0'], ...declared(rules)],
          parent,
          settingOf(element),
        ),
      )
    }
    const place = plain ? 'plain' : around === 'outside' ? 'outside' : 'held'
    for (const child of element.children) if (isTag(child)) visit(child, computed, place, id)
  }

  // Added last, since a selector such as :first-child must not see them.
  const generated: (() => void)[] = []
  visit(surface, inBody, 'outside')
  for (const add of generated) add()
  surface.parent = page

  if (!('data-a2ui-surface' in surface.attribs)) return
  addStyle(surface, { ...inBody, own: pick({ ...top.own, ...inBody.own }, /^color$/) })
  const ground = page && isTag(page) && page.attribs.class?.includes('a2ui-page') ? page : surface
  if (ground === page && job.options.background) return
  addStyle(ground, { ...inBody, own: pick({ ...top.own, ...inBody.own }, /^background/) })
}

/** Gives each element of a plain view its cascaded style inline, in px and rgb(). ::before and ::after become spans. */
export function inlinePlainCss(job: StyleNeeds, markup: string, width: number): string {
  const document = parseDocument(markup, { lowerCaseAttributeNames: false, lowerCaseTags: false })
  const surfaces = DomUtils.findAll(
    ({ attribs }) => /(^| )a2ui-surface( |$)/.test(attribs.class ?? ''),
    document.children,
  )
  if (surfaces.length) {
    for (const surface of surfaces) inlineSurface(job, surface, width)
    return render(document, { encodeEntities: 'utf8', emptyAttrs: true })
  }
  const holder = new Element('div', {})
  for (const child of [...document.children]) DomUtils.appendChild(holder, child)
  inlineSurface(job, holder, width)
  return render(holder.children, { encodeEntities: 'utf8', emptyAttrs: true })
}
