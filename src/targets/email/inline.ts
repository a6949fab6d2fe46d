import { type Element, isTag, isText } from 'domhandler'
import type { Style } from '../../css/compute.ts'
import type { Declaration } from '../../css/parse.ts'
import { toRgb } from '../../css/values.ts'
import { declarationsOf, styleText } from '../../document/styles.ts'
import type { MailFonts } from './fonts.ts'

/** What Gmail, Outlook for Windows and Apple Mail all draw, or can lose without harm. */
const SUPPORTED =
  /^(color|background-color|border(-(top|right|bottom|left))?(-(color|width|style))?|border-radius|(padding|margin)(-(top|right|bottom|left))?|font-(family|size|style|weight)|line-height|letter-spacing|text-(align|decoration|transform)|vertical-align|(max-)?width|height|white-space|word-break|list-style-type|table-layout|display)$/

/** Outlook for Windows passes none of these into a nested table, so every element with text states its own. */
const INHERITED = ['font-family', 'font-size', 'line-height', 'color']

/** The style for text that is added to an element after the others are inline. */
export const fontOf = (inherited: Style = {}): string =>
  INHERITED.flatMap((name) => (inherited[name] ? `${name}:${inherited[name]}` : [])).join(';')

/** Mail clients know only left and right. */
const sideOf = (edge: string, rtl: boolean): string => ((edge === 'start') === rtl ? 'right' : 'left')

function translate(given: string, value: string, rtl: boolean): [string, string] {
  const name = given.replace(/inline-(start|end)/, (_, edge) => sideOf(edge, rtl))
  if (name === 'overflow-wrap') return ['word-break', value === 'anywhere' ? 'break-word' : '']
  if (name === 'background') return ['background-color', /^(#\w+|\w+|rgba?\([^)]*\))$/.test(value) ? value : '']
  if (name === 'display') return [name, /^(none|block|inline-block)$/.test(value) ? value : '']
  if (name === 'text-align' && /^(start|end)$/.test(value)) return [name, sideOf(value, rtl)]
  return [name, value.replace(/(\d*\.?\d+)rem\b/g, (_, size) => `${size * 16}px`)]
}

/** Values that mail clients cannot work out. */
export const SOLVED_BY_LAYOUT = /(calc|min|max|clamp|color-mix)\(|-content/

/** Whether mail clients draw a declaration as it is, or as we rewrite it. */
export function suitsMail([given, filled]: Declaration): boolean {
  const [name, value] = translate(given, filled, false)
  return SUPPORTED.test(name) && (Boolean(value) || given === 'overflow-wrap') && !SOLVED_BY_LAYOUT.test(value)
}

const channelsOf = (color: string): number[] => (toRgb(color)?.match(/[\d.]+/g) ?? []).map(Number)

/** Outlook for Windows has no `rgba()`, so such a colour is mixed with the one behind it. */
const opaque = (value: string, behind: string): string =>
  value.replace(/rgba\([^)]*\)/g, (color) => {
    const [own, ground] = [channelsOf(color), channelsOf(behind)]
    const alpha = own[3] ?? 1
    if (!own.length || !ground.length) return color
    const mixed = own.slice(0, 3).map((one, at) => Math.round(one * alpha + (ground[at] as number) * (1 - alpha)))
    return `#${mixed.map((one) => one.toString(16).padStart(2, '0')).join('')}`
  })

/** Writes the part of each element's styles that is fit for mail into its attribute. Returns what each inherits. */
export function inlineStyles(root: Element, ground: string, fonts: MailFonts): Map<Element, Style> {
  const families = new Map([
    ['sans-serif', fonts.font],
    ['monospace', fonts.mono],
  ])
  const inherits = new Map<Element, Style>()

  function visit(element: Element, outer: Style): void {
    const { attribs } = element
    const scope: Style = { ...outer, ...(attribs.dir && { dir: attribs.dir }) }
    const rtl = scope.dir === 'rtl'
    if (attribs.align === 'start' || attribs.align === 'end') attribs.align = sideOf(attribs.align, rtl)
    // Outlook for Windows passes no direction into a table.
    if (rtl && element.name === 'table') attribs.dir = 'rtl'
    const style: Style = {}
    for (const [given, filled] of declarationsOf(element)) {
      const [name, value] = translate(given, filled === 'inherit' ? (outer[given] ?? '') : filled, rtl)
      // Outlook for Windows has a table of its own for fluid columns.
      const isSupported =
        SUPPORTED.test(name) || 'data-a2ui-fluid' in attribs || (name === 'object-fit' && 'height' in attribs)
      if (!isSupported || !value || SOLVED_BY_LAYOUT.test(value)) continue
      // Deleted first, so that a later longhand still follows an earlier shorthand.
      delete style[name]
      if (value !== 'transparent' || name !== 'background-color') style[name] = value
    }
    const family = families.get(style['font-family'] ?? '')
    if (family) style['font-family'] = family
    const behind = outer['background-color'] || ground
    const fill = opaque(style['background-color'] ?? behind, behind)
    for (const [name, value] of Object.entries(style))
      style[name] = name === 'background-color' ? fill : opaque(value, fill)
    for (const name of [...INHERITED, 'background-color']) scope[name] = style[name] ?? outer[name] ?? ''
    inherits.set(element, scope)
    const hasText = element.children.some((child) => isText(child) && child.data.trim())
    // Code has hundreds of coloured pieces, and Gmail cuts a long message off. Their block states the font for them all.
    const isInCode = (element.parent as Element | null)?.name === 'pre'
    if ((hasText && !isInCode) || /^(p|h\d|li|pre)$/.test(element.name)) {
      for (const name of INHERITED) style[name] = scope[name] as string
    }
    // Outlook for Windows, and dark modes that rewrite styles, go by the attribute.
    if (element.name === 'td' && style['background-color']) attribs.bgcolor = style['background-color']
    for (const child of element.children) if (isTag(child)) visit(child, scope)
    attribs.style = styleText(Object.entries(style))
  }

  visit(root, {})
  return inherits
}
