import { decodeHTML } from 'entities'
import { declaredFamilies, withOurFonts } from './font-families.ts'
import { DEFAULTS_LAYER, type Declaration, parseSheet, type Rule } from './parse.ts'
import { forEveryScheme } from './schemes.ts'

/** What plain views inherit from an app's `html` and `body`. Our own components keep their type. */
export const PAGE_TEXT = /^(font|line-height|letter-spacing)/
const PAGE_PAINT = /^(--|color$|color-scheme$|background)/

const PLAIN = '[data-a2ui-plain]'
const OURS = `[data-a2ui-id]:not(${PLAIN})`
const OUTERMOST = `${PLAIN}:not(${PLAIN} *)`
/** It weighs as much as one class, as our reset does. Of two rules that weigh the same, the one in a scope wins. */
const IN_SCOPE = ':is(:scope,:scope *)'
const SCHEME = /(?<!\\)\.(dark|light)(?![\w\\-])|\[data-(?:theme|mode)=["']?(dark|light)["']?\]/g
const PREFERRED_SCHEME = /\(\s*prefers-color-scheme:\s*(dark|light)\s*\)/
const PAGE_PART = /(?<=^|[\s(,>])(?:html|body)(?![\w\\-])|(?<!\\):(?:root|host)(?![\w(-])|\.a2ui-surface(?![\w\\-])/g
const PSEUDO_ELEMENT = /(?<!\\)(::[\w-]+.*|:(?:before|after))$|$/
const ONE_MARK = '(?:\\[data-a2ui-(?:surface|scheme=\\w+)\\]|:where\\(\\[data-a2ui-surface\\]\\))'
/** A rule that is nested in `html, body` has its parents in an `:is()`. */
const MARK = `(?:${ONE_MARK}|:is\\((?:${ONE_MARK}|[, ])+\\))`
const PAGE_GAP = new RegExp(`(?<=${MARK})[\\s>]+(?=${MARK})`, 'g')
const PAGE_SELECTOR = new RegExp(`^${MARK}+(:not\\([^)]*\\))*$`)

/** Gives plain views back what our reset takes: an app's layered rules, or else the browser's defaults.
 * A drawing that was made for the server's width shrinks on a narrower page. */
export const PLAIN_VIEW_CSS = `@layer a2ui-app.${DEFAULTS_LAYER}{:where(.a2ui-surface ${OUTERMOST}){font-size:16px;line-height:normal;overflow-wrap:normal}:where(${PLAIN} ${OURS}){margin:0}}
[data-a2ui-fitted]{container-type:inline-size}[data-a2ui-fitted]>*{transform-origin:0 0;scale:min(1,tan(atan2(100cqw,var(--a2ui-fitted))))}
@scope (${PLAIN}) to (${OURS}>*){${OURS}{margin:revert-layer}}
@scope (${PLAIN}) to (${OURS}){${IN_SCOPE}{${'margin padding border background font color letter-spacing text-transform vertical-align list-style box-sizing'
  .split(' ')
  .map((name) => `${name}:revert-layer`)
  .join(';')}}.a2ui-column>:where(:scope){max-width:revert-layer}}`

/** Preact escapes the text of a style element, where a browser reads no entities. */
export const styleElementText = (text: string): string => text.replace(/&(quot|amp|lt|gt);/g, (one) => decodeHTML(one))

/** The surface stands for `html`, `body` and CopilotKit's `.a2ui-surface`, and its scheme for a theme switcher's class. */
const onSurface = (selector: string): string =>
  selector
    .replace(SCHEME, (_, byClass, byAttribute) => `[data-a2ui-scheme=${byClass ?? byAttribute}]`)
    .replace(PAGE_PART, (part) =>
      part === 'html' ? ':where([data-a2ui-surface])' : '[data-a2ui-surface]'.repeat(part.startsWith(':') ? 1 : 2),
    )
    .replace(PAGE_GAP, '')

const block = (selector: string, declarations: Declaration[]): string =>
  declarations.length ? `${selector}{${declarations.map((pair) => pair.join(':')).join(';')}}` : ''

const inLayer = (layer: string, css: string): string => (layer && css ? `@layer a2ui-app.${layer}{${css}}` : css)

function scopeRule(
  { selector: given, declarations, conditions, layer }: Rule,
  surfaces: string,
): [page: string, views: string] {
  const scheme = PREFERRED_SCHEME.exec(conditions.join())?.[1]
  const within = (css: string): string =>
    conditions.reduceRight(
      (inner, condition) => inner && `${condition.replace(PREFERRED_SCHEME, '(min-width:0)')}{${inner}}`,
      css,
    )
  const selector = onSurface(given)
  const only = (pattern: RegExp): Declaration[] => declarations.filter(([name]) => pattern.test(name))
  const inScheme = scheme ? `[data-a2ui-scheme=${scheme}]` : ''
  if (PAGE_SELECTOR.test(selector)) {
    const surface = `${selector}:where(${surfaces}${inScheme})`
    // Our own rule for a surface's colour is in no layer, so the app's cannot be in one.
    const page =
      inLayer(layer, block(`${surface},.a2ui-page:has(>${surface})`, only(PAGE_PAINT))) +
      block(`.a2ui-surface${surface}`, only(/^color$/)) +
      (only(/^background/).length ? `.a2ui-page>${surface}{background:none!important}` : '') +
      inLayer(DEFAULTS_LAYER, block(`${surface} ${OUTERMOST}`, only(PAGE_TEXT)))
    return [within(forEveryScheme(page)), '']
  }
  // A container may space and divide our components, but its other rules stop at them.
  const reach = selector.includes('>') || only(/^(?!--)/).length === 0 ? '' : `:where(:not(${OURS}))`
  const subject = selector.replace(PSEUDO_ELEMENT, `${IN_SCOPE}${reach}${inScheme && `:where(${inScheme} *)`}$&`)
  return ['', within(inLayer(layer, forEveryScheme(block(subject, declarations))))]
}

/** An app's stylesheet for browsers, confined to the plain views of the surfaces that a selector matches. */
export function scopeCss(css: string, surfaces: string): string {
  const { rules, layers, definitions } = parseSheet(css)
  // The names of animations are the whole page's, so the app's get a prefix.
  const animations = new Set(definitions.flatMap((text) => /^@keyframes\s+([\w-]+)/.exec(text)?.[1] ?? []))
  const families = definitions.flatMap(declaredFamilies)
  const rewrite = ([name, value]: Declaration): Declaration => {
    if (/^(--)?animat/.test(name))
      return [name, value.replace(/[\w-]+/g, (word) => (animations.has(word) ? `a2ui-app-${word}` : word))]
    return [name, /^(--|font$|font-family)/.test(name) ? withOurFonts(value, families) : value]
  }
  const scoped = rules.map((rule) => scopeRule({ ...rule, declarations: rule.declarations.map(rewrite) }, surfaces))
  return [
    `@layer ${layers.map((layer) => `a2ui-app.${layer}`).join(',')};`,
    ...definitions.map((text) => text.replace(/^@keyframes\s+/, '@keyframes a2ui-app-')),
    ...scoped.map(([page]) => page),
    `@scope (${surfaces} ${PLAIN}) to (${OURS}>*){${scoped.map(([, views]) => views).join('')}}`,
  ]
    .join('')
    .replace(/<(?=\/style)/gi, '\\3c ')
}
