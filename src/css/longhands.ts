import type { Declaration } from './parse.ts'
import { partsOf, toRgb } from './values.ts'

export const SIDES = ['top', 'right', 'bottom', 'left']
export const GLOBAL_KEYWORD = /^(inherit|initial|unset|revert(-layer)?)$/
export const LINE_STYLE = /^(none|hidden|solid|dashed|dotted|double|groove|ridge|inset|outset)$/
const LINE_WIDTH = /^([\d.]|calc|thin|medium|thick)/
const BOX =
  /^(margin|padding|inset|border)(?:-(top|right|bottom|left|(?:inline|block)(?:-start|-end)?))?(?:-(width|style|color))?$/
const FONT =
  /^(.*?)((?:[\d.]+(?:[a-z]+|%))|(?:x+-)?(?:small|large)|medium|(?:calc|clamp)\(.*?\))(?:\s*\/\s*(\S+))?\s+(.+)$/
const FONT_PARTS = ['font-style', 'font-weight', 'font-size', 'line-height', 'font-family']

function sidesOf(where: string | undefined, rtl: boolean): string[] {
  if (!where) return SIDES
  const [axis, end] = where.split('-')
  if (axis !== 'inline' && axis !== 'block') return [where]
  const pair = axis === 'block' ? ['top', 'bottom'] : rtl ? ['right', 'left'] : ['left', 'right']
  return end ? [pair[end === 'start' ? 0 : 1] as string] : pair
}

function borderLine(side: string, value: string): Declaration[] {
  const parts = partsOf(value)
  const all = GLOBAL_KEYWORD.test(value) ? value : undefined
  const color = parts.find((part) => !LINE_STYLE.test(part) && !LINE_WIDTH.test(part))
  return [
    [`border-${side}-width`, all ?? parts.find((part) => LINE_WIDTH.test(part)) ?? 'medium'],
    [`border-${side}-style`, all ?? parts.find((part) => LINE_STYLE.test(part)) ?? 'none'],
    [`border-${side}-color`, color ?? 'currentcolor'],
  ]
}

function font(value: string): Declaration[] {
  if (GLOBAL_KEYWORD.test(value)) return FONT_PARTS.map((name) => [name, value])
  const [, before = '', size, height = 'normal', family = ''] = FONT.exec(value) ?? []
  if (!size) return []
  const style = /italic|oblique/.test(before) ? 'italic' : 'normal'
  const values = [style, /bold(er)?|lighter|\d+/.exec(before)?.[0] ?? '400', size, height, family]
  return FONT_PARTS.map((name, index) => [name, values[index] as string])
}

function background(value: string): Declaration[] {
  const parts = partsOf(value)
  const color = parts.find((part) => /^(currentcolor$|color-mix|light-dark)/i.test(part) || toRgb(part))
  const images = parts.filter((part) => /^(url|[\w-]+gradient)\(/.test(part))
  const size = parts.includes('/')
    ? /^(cover|contain|\d\S*( \d\S*)?)/.exec(parts.slice(parts.indexOf('/') + 1).join(' '))
    : null
  return [
    ['background-color', color ?? 'initial'],
    ['background-image', images.join(', ') || 'initial'],
    ['background-size', size?.[0] ?? 'initial'],
    ['background-repeat', parts.find((part) => part.includes('repeat')) ?? 'initial'],
  ]
}

/** Rows come before the slash. Each may be a string of area names, with its size after it. */
function gridTemplate(value: string): Declaration[] {
  const parts = partsOf(value)
  const slash = parts.includes('/') ? parts.indexOf('/') : parts.length
  const isAreas = (part = '"'): boolean => /^["']/.test(part)
  const before = parts.slice(0, slash)
  const rows = before.flatMap((part, index) => (isAreas(part) ? (isAreas(before[index + 1]) ? 'auto' : []) : part))
  return [
    ['grid-template-areas', before.filter((part) => isAreas(part)).join(' ') || 'initial'],
    ['grid-template-rows', rows.join(' ')],
    ['grid-template-columns', parts.slice(slash + 1).join(' ') || 'initial'],
  ]
}

/** Splits shorthands and gives logical properties their physical names, so that a later declaration replaces an earlier one. */
export function longhands(name: string, value: string, rtl: boolean): Declaration[] {
  if (name === 'font') return font(value)
  if (name === 'background') return background(value)
  if (name === 'grid-template') return gridTemplate(value)
  if (name === 'list-style') return [['list-style-type', value.replace(/\b(in|out)side\b/, '').trim() || 'disc']]
  if (name === 'text-decoration-line') return [['text-decoration', value]]
  const [, box, where, aspect] = BOX.exec(name) ?? []
  if (!box) {
    const physical = name
      .replace('inline-size', 'width')
      .replace('block-size', 'height')
      .replace(/(start|end)-(start|end)(?=-radius)/, (_, block, inline) =>
        [...sidesOf(`block-${block}`, rtl), ...sidesOf(`inline-${inline}`, rtl)].join('-'),
      )
    return [[physical, value]]
  }
  const sides = sidesOf(where, rtl)
  if (box === 'border' && !aspect) return sides.flatMap((side) => borderLine(side, value))
  const parts = partsOf(value)
  return sides.map((side, index) => [
    box === 'inset' ? side : `${box}-${side}${aspect ? `-${aspect}` : ''}`,
    parts[index] ?? parts[index - 2] ?? parts[0] ?? value,
  ])
}
