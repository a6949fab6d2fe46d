import { compile, type Element, serialize, stringify } from 'stylis'
import { CORE_FACES } from '../assets/font-faces.ts'
import { hasPlainViews } from '../css/app-catalogs.ts'
import { withOurFonts } from '../css/font-families.ts'
import { PLAIN_VIEW_CSS, scopeCss } from '../css/scope.ts'
import type { Catalog } from '../define/catalog.ts'
import type { Component } from '../define/component.ts'
import { attributionCss } from './attribution.tsx'
import { AUTO_SCHEME, followingCss, inEitherScheme } from './auto-theme.ts'
import { markdownCss } from './markdown/css.ts'
import { buttonCss } from './primitives/button.tsx'
import { pictureCss } from './primitives/picture.tsx'
import { stackCss } from './primitives/stack.tsx'
import { tableCss } from './primitives/table.tsx'
import { readOnlyCss } from './read-only.ts'
import { SENDING_CSS } from './sending-css.ts'
import { stateBoxCss } from './state-boxes.tsx'
import { declare, type Theme, type ThemeFont } from './theme.ts'
import { diagramCss } from './typeset/diagrams.tsx'
import { mathsCss } from './typeset/maths.tsx'

const SURFACE_CSS = `
.a2ui-surface { display: flex; flex-direction: column; min-width: 0; font-family: var(--a2ui-font); font-size: 15px; line-height: 22px; font-weight: 400; color: var(--a2ui-text); overflow-wrap: break-word }
.a2ui-surface * { box-sizing: border-box }
`

/** Undoes what browsers, and the resets of host pages, would otherwise decide. */
const BROWSER_CSS = `
.a2ui-surface { font-style: normal; letter-spacing: normal; text-align: start; text-transform: none; white-space: normal; text-rendering: geometricPrecision; -webkit-font-smoothing: antialiased }
.a2ui-surface :where(div, span, p, h1, h2, h3, h4, h5, h6, ul, ol, li, a, strong, em, del, code, pre, blockquote, hr, img, label, button, input, textarea, fieldset, legend, figure, figcaption, table, thead, tbody, tr, th, td) { margin: 0; padding: 0; border: 0 solid; background: none; font: inherit; color: inherit; letter-spacing: inherit; text-transform: inherit; vertical-align: baseline }
.a2ui-surface :where(li) { list-style: inherit }
.a2ui-surface :focus-visible { outline: 2px solid var(--a2ui-accent); outline-offset: 2px }
`

const LATIN = 'U+20-7E,U+A0-FF,U+2013-2014,U+2018-2019,U+201C-201D,U+2022,U+2026,U+20AC'

/** One style rule, or one whole at-rule, scoped to surfaces. */
export interface StyleRule {
  /** Empty for an at-rule. */
  selectors: string[]
  /** The declarations, or all of an at-rule. */
  body: string
  /** The `css` that it comes from. */
  source: string
}

function parseRules(css: string, scope = '.a2ui-surface'): StyleRule[] {
  return compile(scope ? `${scope}{${css}}` : css)
    .filter(({ type, children }) => type !== 'comm' && children.length > 0)
    .map((element) =>
      element.type === 'rule'
        ? {
            selectors: element.props as string[],
            body: serialize(element.children as Element[], stringify),
            source: css,
          }
        : { selectors: [], body: serialize([element], stringify), source: css },
    )
}

export const ruleText = ({ selectors, body }: StyleRule): string =>
  selectors.length ? `${selectors.join(',')}{${body}}` : body

/** The one stylesheet behind every format: the primitives' CSS, then each component's. */
export function collectRules(catalogs: Catalog[], uncatalogued: Pick<Component, 'css'>[]): StyleRule[] {
  const components = catalogs
    .toReversed()
    .flatMap((catalog) => [...catalog.components.values()].map(({ component }) => component?.css ?? ''))
  const sheets = new Set(
    [
      stackCss,
      markdownCss,
      diagramCss,
      mathsCss,
      buttonCss,
      pictureCss,
      tableCss,
      stateBoxCss,
      attributionCss,
      ...uncatalogued.map(({ css }) => css ?? ''),
      ...components,
      readOnlyCss,
    ].flat(),
  )
  return [...parseRules(SURFACE_CSS, ''), ...[...sheets].flatMap((css) => parseRules(css))]
}

/** The stylesheet for browsers. It holds every theme, so one copy serves any mix of surfaces. */
export function browserCss(rules: StyleRule[], themes: Theme[]): string {
  // Tokens have no specificity, so any rule of the host's overrides them.
  const tokens = themes.map(({ name, scheme, tokens, darkTokens }) =>
    darkTokens
      ? `:where(.a2ui-surface[data-a2ui-theme="auto"]){${AUTO_SCHEME};${declare(inEitherScheme(tokens, darkTokens))}}`
      : `:where(.a2ui-surface[data-a2ui-theme="${name}"]){color-scheme:${scheme};${declare(tokens)}}` +
        `:where([data-a2ui-theme="${name}"]){--a2ui-scheme:${scheme}}`,
  )
  const following = themes.filter(({ name }) => name === 'dark').map((dark) => followingCss(dark.tokens))
  const fonts = fontFacesOf(themes.filter(({ darkTokens }) => !darkTokens).flatMap((theme) => theme.fonts))
  const families = themes.flatMap((theme) => theme.fonts.map(({ family }) => family))
  const css = [...parseRules(BROWSER_CSS + SENDING_CSS, ''), ...rules].map(ruleText).join('\n')
  const inOurFonts = css.replace(/(?<=[{;](?:font|font-family|--[\w-]+):)[^;{}]+/g, (value) =>
    withOurFonts(value, families),
  )
  return [...fonts, ...tokens, ...following, inOurFonts].join('\n')
}

/** The stylesheets of apps, each for the surfaces that use its catalog. */
export function appCss(catalogs: Catalog[]): string {
  if (!catalogs.some(hasPlainViews)) return ''
  const sheets = catalogs.map(({ css, name }) => (css ? scopeCss(css, `[data-a2ui-css~="${name}"]`) : ''))
  return `\n${PLAIN_VIEW_CSS}${sheets.join('')}`
}

/** A rule for each of a theme's fonts that has an address. */
export const fontFacesOf = (fonts: ThemeFont[]): string[] =>
  fonts
    .filter(({ url }) => url)
    .map(
      ({ family, weight, style = 'normal', url }) =>
        `@font-face{font-family:"${family}";${weight ? `font-weight:${weight};` : ''}font-style:${style};src:url("${url}")}`,
    )

/** `sourceOf` gives a font file's URL, or nothing to leave that face out. */
export function fontFaceCss(sourceOf: (file: string) => string | undefined): string {
  return CORE_FACES.map(({ family, weight, style, file, latin }) => {
    const source = sourceOf(file)
    const range = latin ? `;unicode-range:${LATIN}` : ''
    return source
      ? `@font-face{font-family:${family};font-weight:${weight};font-style:${style};font-display:swap;src:url(${source})${range}}\n`
      : ''
  }).join('')
}
