import { calc } from '@csstools/css-calc'
import { color, serializeRGB } from '@csstools/css-color-parser'
import { parseComponentValue } from '@csstools/css-parser-algorithms'
import { tokenize } from '@csstools/css-tokenizer'
import valueParser, { type Node } from 'postcss-value-parser'
import { Cache } from '../shared/cache.ts'
import { VIEWPORT_HEIGHT, type Viewport } from './conditions.ts'

/** What relative values are relative to. */
export interface Context extends Viewport {
  fontSize: number
  color: string
}

const isComma = ({ type, value }: Node): boolean => type === 'div' && value === ','

/** Quoted text, a comment, a fallback, or a `var()` whose value would run into what follows it. */
const NEEDS_PARSING = /["']|\/\*|url\(|var\((?!--[\w-]+\)(?![\w.%(-]))/

/** Fills in each `var()`. Gives nothing if one has neither a value nor a fallback. */
export function fillVariables(value: string, lookUp: (name: string) => string | undefined): string | undefined {
  if (!value.includes('var(')) return value
  let valid = true
  if (!NEEDS_PARSING.test(value)) {
    const filled = value.replace(/var\((--[\w-]+)\)/g, (_, name) => {
      const found = lookUp(name)
      valid &&= found !== undefined
      return found ?? ''
    })
    return valid ? filled.trim() : undefined
  }
  const fill = (node: Node): string | undefined => {
    if (node.type === 'comment') return ''
    if (node.type !== 'function' || node.value !== 'var') return undefined
    const comma = node.nodes.findIndex(isComma)
    const found =
      lookUp(node.nodes[0]?.value ?? '') ??
      (comma < 0 ? undefined : valueParser.stringify(node.nodes.slice(comma + 1), fill))
    valid &&= found !== undefined
    return `${found} `
  }
  const filled = valueParser.stringify(valueParser(value).nodes, fill).trim()
  return valid ? filled : undefined
}

/** A value's parts, as spaces divide them. */
export const partsOf = (value: string): string[] =>
  valueParser(value)
    .nodes.filter(({ type }) => type !== 'space')
    .map((node) => valueParser.stringify(node).trim())

const colors = new Cache<string>(500)

export const toRgb = (text: string): string | undefined =>
  text.length > 200 ? convertColor(text) : colors.ensure(text, () => convertColor(text) ?? '') || undefined

function convertColor(text: string): string | undefined {
  const parsed = parseComponentValue(tokenize({ css: text }))
  const data = parsed && color(parsed)
  // Browsers clip a colour that the screen cannot show, so no gamut mapping is asked for.
  return data ? serializeRGB(data, false).toString() : undefined
}

function toPixels(word: string, { fontSize, width }: Context): string {
  const length = valueParser.unit(word)
  if (!length) return word
  const sizes: Record<string, number> = {
    rem: 16,
    em: fontSize,
    ch: fontSize * 0.63,
    ex: fontSize * 0.55,
    lh: fontSize * 1.5,
    pt: 4 / 3,
    in: 96,
    cm: 96 / 2.54,
    mm: 96 / 25.4,
    px: 1,
    vw: width / 100,
    vh: VIEWPORT_HEIGHT / 100,
    vmin: Math.min(width, VIEWPORT_HEIGHT) / 100,
    vmax: Math.max(width, VIEWPORT_HEIGHT) / 100,
  }
  const size = sizes[length.unit.toLowerCase().replace(/^[dsl]v/, 'v')]
  return size ? `${Number(Math.min(Number(length.number) * size, 99_999).toFixed(3))}px` : word
}

/** Turns lengths into px and colours into rgb(). A sum of a percentage and a length stays, since only layout can solve it. */
export function resolveValue(value: string, context: Context): string {
  const resolve = (node: Node): string | undefined => {
    if (node.type === 'comment') return ''
    if (node.type === 'word') {
      if (/^currentcolor$/i.test(node.value)) return context.color
      if (/^#(\w{4}|\w{8})$/.test(node.value)) return toRgb(node.value)
      return node.value === 'infinity' ? '9999' : toPixels(node.value, context)
    }
    if (node.type !== 'function' || node.value === 'url') return undefined
    if (node.value === 'light-dark') {
      const comma = node.nodes.findIndex(isComma)
      const chosen = context.scheme === 'dark' ? node.nodes.slice(comma + 1) : node.nodes.slice(0, comma)
      return valueParser.stringify(chosen, resolve).trim()
    }
    const inner = valueParser.stringify(node.nodes, resolve).trim()
    // Pictures blend gradients in sRGB, whichever space is named.
    const text = `${node.value}(${node.value.endsWith('gradient') ? inner.replace(/\bin \w+( \w+ hue)?/, '').replace(/^\s*,/, '') : inner})`
    if (/^(calc|min|max|clamp|round)$/.test(node.value)) return calc(text, { precision: 4 })
    return /^(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color(-mix)?)$/.test(node.value) ? (toRgb(text) ?? text) : text
  }
  return valueParser.stringify(valueParser(value).nodes, resolve).replace(/\s+,/g, ',').replace(/ {2,}/g, ' ').trim()
}
