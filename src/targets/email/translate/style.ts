import { type ChildNode, Element, isTag, Text } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import type { Style } from '../../../css/compute.ts'
import { longhands, SIDES } from '../../../css/longhands.ts'
import type { Declaration } from '../../../css/parse.ts'
import { partsOf, toRgb } from '../../../css/values.ts'
import { movedFill } from '../../../document/bars.ts'
import { declarationsOf } from '../../../document/styles.ts'

/** A length in pixels, or 0 if it is not one. */
export const pixels = (value = ''): number =>
  /^-?[\d.]+(px|rem)$/.test(value) ? Number.parseFloat(value) * (value.endsWith('rem') ? 16 : 1) : 0

export const isPainted = (value = ''): boolean =>
  !/^(|none|transparent|initial|unset|#0000|#\w{6}00|rgba\(.*,\s*0\))$/.test(value)

function spelledOut([name, value]: Declaration): Declaration[] {
  const words = partsOf(value)
  const [first = '', second = first] = words
  if (name === 'gap')
    return [
      ['row-gap', first],
      ['column-gap', second],
    ]
  if (name !== 'flex') return longhands(name, value, false)
  return [
    ['flex-grow', first === 'auto' ? '1' : String(Number(first) || 0)],
    ['flex-basis', words.find((word) => /\D$/.test(word)) ?? '0'],
  ]
}

const ACROSS = ['left', 'right']
export const DOWN = ['top', 'bottom']

/** The room that the padding and the borders take on two sides. */
export const edgesOf = (style: Style, sides: string[]): number =>
  sides.reduce((sum, side) => sum + pixels(style[`padding-${side}`]) + pixels(style[`border-${side}-width`]), 0)

const styles = new WeakMap<Element, Style>()

/** A box up to this wide keeps its size on a phone, as an avatar or an icon does. */
export const SMALL_BOX = 200

/** Works out what a mail client cannot: a size that is a share of a set one, the corners that clip it, and a bar's fill. */
function fitInto(outer: Style, style: Style, fill: number | undefined): void {
  if (fill !== undefined) Object.assign(style, { transform: '', width: `${fill}%` })
  if (style.height === '100%' && /hidden|clip/.test(outer.overflow ?? '') && outer['border-radius'])
    style['border-radius'] ??= outer['border-radius']
  for (const [name, sides] of [
    ['width', ACROSS],
    ['height', DOWN],
  ] as const) {
    const whole = pixels(outer[name]) - edgesOf(outer, sides)
    if (style[name]?.endsWith('%') && whole > 0 && whole <= SMALL_BOX && !/absolute|fixed/.test(style.position ?? ''))
      style[name] = `${(whole * Number.parseFloat(style[name])) / 100}px`
  }
  const [across = 0, down = 1] = (style['aspect-ratio'] ?? '').split('/').map(Number)
  if (across > 0 && pixels(style.width) && !pixels(style.height))
    style.height = `${(pixels(style.width) * down) / across}px`
  if (across > 0 && pixels(style.height) && !style.width) style.width = `${(pixels(style.height) * across) / down}px`
}

/** An element's style, with each shorthand that layout reads spelled out. */
export function styleOf(element: Element): Style {
  const known = styles.get(element)
  if (known) return known
  const style: Style = Object.fromEntries(declarationsOf(element).flatMap(spelledOut))
  const { parent } = element
  fitInto(parent && isTag(parent) ? styleOf(parent) : {}, style, movedFill(element))
  styles.set(element, style)
  return style
}

const bordersOf = (style: Style): string[] =>
  SIDES.map((side) => {
    const [width, line = 'none', color = ''] = ['width', 'style', 'color'].map(
      (part) => style[`border-${side}-${part}`],
    )
    if (!pixels(width) || /none|hidden/.test(line)) return ''
    return `${width} ${line.replace(/inset|outset/, 'solid')} ${color.replace(/currentcolor/i, '')}`.trim()
  })

/** Four lengths as one declaration. Mail clients have no negative ones. */
export function spacing(style: Style, name: 'margin' | 'padding'): string {
  const sizes = SIDES.map((side) => Math.max(0, Math.round(pixels(style[`${name}-${side}`]))))
  return sizes.some(Boolean) ? sizes.map((size) => (size ? `${size}px` : '0')).join(' ') : ''
}

/** The padding, the borders and the background. Behind text, a gradient is its first colour. */
export function boxStyle(style: Style): Style {
  const borders = bordersOf(style)
  const fill = isPainted(style['background-color'])
    ? style['background-color']
    : style['background-image']
        ?.split('gradient(')[1]
        ?.match(/rgba?\([^)]*\)|[#\w]+/g)
        ?.find(toRgb)
  const box = filled({
    padding: spacing(style, 'padding'),
    'background-color': fill,
    ...(new Set(borders).size === 1
      ? { border: borders[0] }
      : Object.fromEntries(SIDES.map((side, index) => [`border-${side}`, borders[index]]))),
  })
  return filled({ ...box, 'border-radius': fill || borders.some(Boolean) ? style['border-radius'] : '' })
}

const TEXT =
  /^(color|font-(family|size|style|weight)|line-height|letter-spacing|text-(align|decoration|transform)|white-space|word-break)$/

export function textStyle(style: Style): Style {
  const text = Object.fromEntries(
    Object.entries(style).filter(([name, value]) => TEXT.test(name) && value !== 'inherit'),
  )
  // An app's web fonts are not sent. `inlineStyles` puts the theme's families in the place of these two.
  if (text['font-family']) text['font-family'] = /mono/i.test(text['font-family']) ? 'monospace' : 'sans-serif'
  return text
}

/** The room that margins, borders and padding take from a line. */
export const insetOf = (style: Style): number =>
  ACROSS.reduce((sum, side) => sum + Math.max(0, pixels(style[`margin-${side}`])), edgesOf(style, ACROSS))

type Loose = Record<string, string | false | undefined>

const filled = (values: Loose): Style => Object.fromEntries(Object.entries(values).filter(([, v]) => v)) as Style

const styleText = (style: Loose): string =>
  Object.entries(filled(style))
    .map((pair) => pair.join(':'))
    .join(';')

export function make(name: string, attributes: Loose, style: Loose, children: (ChildNode | string)[] = []): Element {
  const element = new Element(name, filled({ ...attributes, style: styleText({ ...style, 'text-transform': false }) }))
  for (const child of children) DomUtils.appendChild(element, typeof child === 'string' ? new Text(child) : child)
  return element
}

export const layoutTable = (attributes: Loose, style: Loose, rows: Element[][]): Element =>
  make(
    'table',
    { role: 'presentation', cellpadding: '0', cellspacing: '0', border: '0', ...attributes },
    style,
    rows.map((cells) => make('tr', {}, {}, cells)),
  )
