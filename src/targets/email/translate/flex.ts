// Flex containers, as tables.
import { type ChildNode, Comment, type Element, isText } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import type { Style } from '../../../css/compute.ts'
import { hasContent, leastWidth, naturalWidth, needsPicture, widthOf } from './parts.ts'
import { layoutTable, make, pixels, styleOf } from './style.ts'

/** Translates an item as a block, which fills its room or else hugs its content. */
export type DrawItem = (item: Element, room: number, fit: 'fill' | 'hug' | 'cell') => ChildNode[]

/** Wide columns go onto more lines rather than get narrower than this. Two of them fit a phone. */
export const NARROWEST_COLUMN = 150

export const px = (size: number): string => (size >= 0.5 ? `${Math.round(size)}px` : '')
export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0)
export const percent = (share: number): string => `${Math.floor(share * 1000) / 10}%`
export const sideOf = (value = ''): string => (/center/.test(value) ? 'center' : /end|right/.test(value) ? 'right' : '')
export const valignOf = (value = ''): string =>
  /center/.test(value) ? 'middle' : /end/.test(value) ? 'bottom' : value === 'baseline' ? value : 'top'
const growOf = (item: Element): number =>
  Number(styleOf(item)['flex-grow'] ?? item.attribs['data-a2ui-slot']) || (styleOf(item).width === '100%' ? 1 : 0)

/** Text directly in a container is an item of its own. */
export function itemsOf(children: ChildNode[]): Element[] {
  const items: (Element | string)[] = []
  for (const child of children) {
    if (!isText(child)) items.push(child as Element)
    else items.push((typeof items.at(-1) === 'string' ? (items.pop() as string) : '') + child.data)
  }
  return items.flatMap((item) => (typeof item !== 'string' ? item : item.trim() ? make('div', {}, {}, [item]) : []))
}

export function column(items: Element[], style: Style, room: number, draw: DrawItem): Element {
  const rows = items.map((item, index) => {
    const align = styleOf(item)['align-self'] ?? style['align-items'] ?? ''
    const content = draw(item, room, /center|start|end/.test(align) ? 'hug' : 'fill')
    return [make('td', { align: sideOf(align) }, { 'padding-top': index > 0 && px(pixels(style['row-gap'])) }, content)]
  })
  return layoutTable({ width: '100%' }, {}, rows)
}

/** Columns that go onto more lines on a phone. Outlook for Windows has no inline blocks, and gets a table of its own. */
export function fluidRow(items: Element[], shares: number[], style: Style, room: number, draw: DrawItem): Element {
  const gap = pixels(style['column-gap'])
  const mso = (markup: string): Comment => new Comment(`[if mso]>${markup}<![endif]`)
  const columns = items.flatMap((item, index) => {
    const share = shares[index] as number
    const padding = {
      'padding-right': index < shares.length - 1 && px(gap),
      'padding-bottom': px(pixels(style['row-gap']) / 2),
    }
    // A chart's labels shrink with it, so its column keeps its size.
    const holdsChart = DomUtils.existsOne(({ attribs }) => 'data-a2ui-wide' in attribs, [item])
    const least = Math.min(Math.max(leastWidth(item), holdsChart ? 300 : NARROWEST_COLUMN), share * room)
    return [
      mso(`<td width="${percent(share)}" valign="top">`),
      make(
        'div',
        { 'data-a2ui-fluid': 'true' },
        { display: 'inline-block', 'vertical-align': 'top', width: percent(share), 'min-width': px(least) },
        [make('div', {}, padding, draw(item, share * room - gap, 'cell'))],
      ),
      mso('</td>'),
    ]
  })
  return make('div', {}, {}, [
    mso('<table role="presentation" width="100%" cellpadding="0" cellspacing="0"><tr>'),
    ...columns,
    mso('</tr></table>'),
  ])
}

function wrappingRow(items: Element[], style: Style, room: number, draw: DrawItem): Element {
  const margin = `0 ${px(pixels(style['column-gap'])) || 0} ${px(pixels(style['row-gap'])) || 0} 0`
  const boxes = items.map((item) =>
    make(
      'div',
      {},
      { display: 'inline-block', 'vertical-align': valignOf(style['align-items']), margin },
      draw(item, room, 'hug'),
    ),
  )
  return make('div', {}, { 'text-align': sideOf(style['justify-content']) }, boxes)
}

function row(items: Element[], style: Style, room: number, draw: DrawItem, hugs: boolean): Element {
  const gap = pixels(style['column-gap'])
  const justify = style['justify-content'] ?? ''
  const grows = items.map(growOf)
  const total = sum(grows)
  const pushed = items.findIndex((item) => styleOf(item)['margin-left'] === 'auto')
  const spreads = justify.startsWith('space') || pushed > 0
  const natural = (item: Element): number => widthOf(item) || Math.min(room / items.length, naturalWidth(item))
  const free = room - gap * (items.length - 1) - sum(items.map((item, index) => (grows[index] ? 0 : natural(item))))
  const cells = items.map((item, index) => {
    const grow = grows[index] as number
    const { width = '', 'align-self': align = style['align-items'] } = styleOf(item)
    const share =
      width.endsWith('%') && width !== '100%'
        ? width
        : grow
          ? percent((grow / total) * (grows.every(Boolean) ? 1 : free / room))
          : ''
    const isLast = index === items.length - 1
    const side = !spreads || grow || !index ? '' : isLast || index === pushed ? 'right' : pushed > 0 ? '' : 'center'
    const own = share ? (room * Number.parseFloat(share)) / 100 : natural(item) + Math.max(0, total ? 0 : free)
    return make(
      'td',
      {
        width: share || (widthOf(item) > 0 && String(Math.round(widthOf(item)))),
        align: side,
        valign: valignOf(align),
      },
      { 'padding-right': !isLast && px(gap) },
      draw(item, Math.max(own, widthOf(item), 24), share ? 'cell' : 'hug'),
    )
  })
  const isFull = !hugs && (total > 0 || spreads || items.some((item) => styleOf(item).width?.endsWith('%')))
  const table = layoutTable(
    { width: isFull && '100%' },
    { 'table-layout': isFull && grows.every(Boolean) && 'fixed' },
    [cells],
  )
  return isFull || hugs || !sideOf(justify)
    ? table
    : layoutTable({ width: '100%' }, {}, [[make('td', { align: sideOf(justify) }, {}, [table])]])
}

export function flex(given: Element[], style: Style, room: number, draw: DrawItem, hugs: boolean): Element {
  const flow = `${style['flex-flow']} ${style['flex-direction']} ${style['flex-wrap']}`
  const items = /(row|column)-reverse/.test(flow) ? given.toReversed() : given
  if (flow.includes('column')) return column(items, style, room, draw)
  if (!/\bwrap/.test(flow) || items.length < 2) return row(items, style, room, draw, hugs)
  if (!items.every(growOf)) {
    const isLine = items.some(growOf) || style['justify-content']?.startsWith('space')
    return isLine ? row(items, style, room, draw, hugs) : wrappingRow(items, style, room, draw)
  }
  const least = Math.max(...items.map((item) => leastWidth(item) || (hasContent(item) || needsPicture(item) ? 120 : 1)))
  const perLine = Math.max(1, Math.floor(room / least))
  const lines = Array.from({ length: Math.ceil(items.length / perLine) }, (_, at) =>
    items.slice(at * perLine, (at + 1) * perLine),
  )
  return make(
    'div',
    {},
    {},
    lines.map((line) =>
      fluidRow(
        line,
        line.map((item) => growOf(item) / sum(line.map(growOf))),
        style,
        room,
        draw,
      ),
    ),
  )
}
