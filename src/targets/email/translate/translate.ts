// Rebuilds ordinary HTML from what mail clients draw.
import { type ChildNode, type Element, isTag, isText, Text } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import type { Style } from '../../../css/compute.ts'
import { mathText } from '../../../shared/math-text.ts'
import { safeLink } from '../../../shared/safe-urls.ts'
import type { Node } from '../../../surface/node.ts'
import type { Say } from '../../../words/say.ts'
import { controlText, displayOf, isButton, isHidden } from '../../text/shown.ts'
import { fieldContent, isUnfilled, unfilledField } from './fields.ts'
import { type DrawItem, flex, itemsOf } from './flex.ts'
import { grid } from './grid.ts'
import { hasContent, isLink, isPositioned, isReady, needsPicture, shownChildren, widthOf } from './parts.ts'
import {
  boxStyle,
  DOWN,
  edgesOf,
  insetOf,
  layoutTable,
  make,
  pixels,
  SMALL_BOX,
  spacing,
  styleOf,
  textStyle,
} from './style.ts'

/** What the translation needs of the email that it is for. */
export interface Host {
  /** The colour of a note of ours. */
  muted: string
  say: Say
  nodeAt(key: string): Node | undefined
  addressOf(node: Node, button: Element): string | undefined
  picture(element: Element, place: Place): Element
  /** Takes markup that is fit for email already, and the room that it turned out to have. */
  adopt(element: Element, room: number): Element
  leftOut(node: Node, what: string): void
}

export interface Place {
  host: Host
  node: Node
  room: number
  /** The text styles in force. */
  text: Style
  /** Set for an item of a flex or grid container. In a `cell`, its width is the cell's. */
  fit?: 'fill' | 'hug' | 'cell'
  linked?: boolean
}

/** A long entry must not widen its field. */
const BREAKS = { 'word-break': 'break-word' }
const KEPT_BLOCK = /^(p|h[1-6]|ul|ol|li|pre|blockquote)$/
const KEPT_INLINE = /^(strong|b|em|i|u|s|del|code|sub|sup)$/
const UNSHOWABLE = /^(video|audio|iframe|object|embed)$/
const NEUTRAL = /^(normal|none|start|400)$/
/** Mail clients reset these in a table, or leave them out of a link, so each element states them again. */
const RESTATED = /^(font-(weight|style)|letter-spacing)$/

/** Not every client has `text-transform`, so the letters themselves change. */
function inCase(text: string, transform = ''): string {
  if (transform === 'capitalize') return text.replace(/(?<!\S)\p{Ll}/gu, (letter) => letter.toUpperCase())
  return transform === 'uppercase' ? text.toUpperCase() : transform === 'lowercase' ? text.toLowerCase() : text
}

function childrenOf(element: Element, place: Place, hugs: boolean): ChildNode[] {
  const control = controlText(element)
  if (control !== undefined) return fieldContent(element, control || '\u00A0')
  const children = shownChildren(element).flatMap((child) =>
    isTag(child) && displayOf(child) === 'contents' && !child.attribs['data-a2ui-id'] ? shownChildren(child) : child,
  )
  if (!/flex|grid/.test(displayOf(element))) return children.flatMap((child) => translate(child, place))
  const draw: DrawItem = (item, room, fit) => translate(item, { ...place, room, fit })
  const items = itemsOf(children)
  const layOut = displayOf(element).includes('grid') ? grid : flex
  return items.length ? [layOut(items, styleOf(element), place.room, draw, hugs)] : []
}

function dataTable(table: Element, place: Place): Element[] {
  const own = styleOf(table)
  const rowsIn = (parent: Element, outer: Style): Element[] =>
    shownChildren(parent)
      .filter(isTag)
      .flatMap((child) => {
        // Outlook draws a row's borders and background only on its cells.
        const style = { ...outer, ...textStyle(styleOf(child)), ...boxStyle(styleOf(child)) }
        if (child.name === 'caption') return make('caption', {}, style, childrenOf(child, place, false))
        if (child.name !== 'tr') return rowsIn(child, style)
        const cells = shownChildren(child).filter(isTag)
        const room = place.room / cells.length
        const drawn = cells.map((cell) => {
          const { colspan, rowspan, scope } = cell.attribs
          const { width, height, 'vertical-align': valign } = styleOf(cell)
          const all = {
            ...style,
            ...textStyle(styleOf(cell)),
            ...boxStyle(styleOf(cell)),
            width,
            height,
            'vertical-align': valign,
          }
          const content = childrenOf(
            cell,
            { ...place, room, text: { ...place.text, ...textStyle({ ...style, ...styleOf(cell) }) } },
            false,
          )
          return make(cell.name === 'th' ? 'th' : 'td', { colspan, rowspan, scope }, all, content)
        })
        return make('tr', {}, {}, drawn)
      })
  const width = own.width?.endsWith('%') ? own.width : (place.fit === 'fill' || widthOf(table) > 0) && '100%'
  const style = { ...textStyle(own), ...boxStyle(own), margin: spacing(own, 'margin') }
  return [
    make(
      'table',
      {
        cellpadding: '0',
        cellspacing: String(own['border-collapse'] === 'separate' ? pixels(own['border-spacing']) : 0),
        border: '0',
        width,
      },
      style,
      rowsIn(table, {}),
    ),
  ]
}

function image(element: Element, { room, host, node }: Place): ChildNode[] {
  const { src = '', alt = '' } = element.attribs
  const style = styleOf(element)
  if (!/^https?:/.test(src)) {
    if (src) host.leftOut(node, 'an image with no http(s) address')
    return [new Text(alt)]
  }
  const width = Math.round(Math.min(room, widthOf(element)))
  const isFull = style.width === '100%'
  const size =
    isFull || width > 100
      ? { width: '100%', 'max-width': !isFull && `${width}px` }
      : { width: width ? `${width}px` : '', 'max-width': !width && '100%' }
  // A small picture, such as an avatar, keeps its box even while a mail client has not loaded it.
  const height =
    !isFull && width > 0 && width <= 100 && Math.round(pixels(style.height) || Number(element.attribs.height))
  const look = {
    ...size,
    ...(height && { display: 'inline-block', 'object-fit': style['object-fit'] }),
    height: height ? `${height}px` : 'auto',
    border: '0',
    'border-radius': style['border-radius'],
    'vertical-align': 'middle',
  }
  const across = isFull ? Math.round(room) : width
  return [make('img', { src, alt, width: across > 0 && String(across), height: height ? String(height) : '' }, look)]
}

/** Outlook for Windows draws padding, backgrounds and widths only on tables and their cells. */
function block(element: Element, content: ChildNode[], text: Style, { fit, room }: Place, hugs: boolean): Element {
  const style = styleOf(element)
  const box = boxStyle(style)
  const margin = spacing(style, 'margin')
  const tag = KEPT_BLOCK.test(element.name) && !/flex|grid/.test(displayOf(element)) ? element.name : 'div'
  const isArea = element.name === 'textarea'
  const height = pixels(style.height) || (isArea ? pixels(style['min-height']) : 0)
  const exact = fit === 'cell' ? 0 : Math.round(Math.min(widthOf(element), room))
  const share = fit !== 'cell' && style.width?.endsWith('%') ? style.width : ''
  const list = /^(ul|ol|li)$/.test(tag) && { 'list-style-type': style['list-style-type'] }
  if (list)
    return make(
      tag,
      { start: element.attribs.start },
      { ...text, ...box, ...list, padding: box.padding ?? '0', margin: margin || '0' },
      content,
    )
  const isNarrow = exact > 0 || (share && share !== '100%') || pixels(style['max-width']) > 0
  if (!Object.keys(box).length && !isNarrow && (content.length || !height))
    return make(tag, {}, { ...text, margin: margin || (tag !== 'div' && '0') }, content)
  const inner = tag === 'div' ? content : [make(tag, {}, { ...text, margin: '0' }, content)]
  const across = style['flex-direction']?.includes('column') ? style['align-items'] : style['justify-content']
  const isCentred = isButton(element) || /center/.test(`${style['place-items']} ${style['place-content']} ${across}`)
  // A low or square box with text in it is a control or an avatar. Any other grows with its content.
  const isEmpty = !hasContent(element) && !DomUtils.existsOne(({ name }) => name === 'img', content)
  const isSet = isEmpty || isArea || height <= 64 || height === widthOf(element)
  const cellHeight = isSet && height > edgesOf(style, DOWN) && `${height - edgesOf(style, DOWN)}px`
  const blank = !content.length && { 'font-size': '0', 'line-height': '0' }
  const cell = make(
    'td',
    { align: isCentred && 'center', valign: isArea && 'top' },
    { ...text, ...box, height: cellHeight, ...blank, ...(/^(input|textarea)$/.test(element.name) && BREAKS) },
    inner,
  )
  const isSmall = exact > 0 && exact <= SMALL_BOX
  const table = layoutTable(
    { width: isSmall ? String(exact) : share || ((!hugs || exact > 0) && '100%') },
    {
      width: isSmall && `${exact}px`,
      'max-width': !isSmall && (exact ? `${exact}px` : pixels(style['max-width']) > 0 && style['max-width']),
    },
    [[cell]],
  )
  return margin ? make('div', {}, { margin }, [table]) : table
}

function hrefOf(element: Element, { host, node, linked }: Place): string | undefined {
  if (linked || 'disabled' in element.attribs) return undefined
  const own = element.name === 'a' && safeLink(element.attribs.href ?? '')
  // A card that can be clicked is no button: it has blocks, and often buttons, in it.
  const actsAsButton =
    element.attribs.role === 'button' &&
    !DomUtils.existsOne((child) => isLink(child) || /^(p|h\d)$/.test(child.name), element.children)
  return own || (isLink(element) || actsAsButton ? host.addressOf(node, element) : undefined)
}

export function translate(element: ChildNode, outer: Place): ChildNode[] {
  if (isText(element)) return [new Text(inCase(element.data, outer.text['text-transform']))]
  if (!isTag(element) || isHidden(element)) return []
  const { name, attribs } = element
  if (name === 'math')
    return [make(attribs.display === 'block' ? 'div' : 'span', {}, {}, [new Text(mathText(element))])]
  const { host } = outer
  const style = styleOf(element)
  if ('data-a2ui-slot' in attribs) {
    const slot = make(
      name,
      { 'data-a2ui-key': attribs['data-a2ui-key'] },
      { ...boxStyle(style), margin: spacing(style, 'margin') },
      [...element.children],
    )
    return [host.adopt(slot, outer.room)]
  }
  if (isReady(element)) return [host.adopt(element, outer.room)]
  // A table of no width would be as wide as its room, and an empty bar would look full.
  if (/^0(px|%)?$/.test(style.width ?? '') && !element.children.length) return []
  const node = host.nodeAt(attribs['data-a2ui-region'] ?? '') ?? outer.node
  const place = { ...outer, node, text: { ...outer.text, ...textStyle(style) } }
  const isLoose = isPositioned(element) && !hasContent(element) && name !== 'img'
  if (UNSHOWABLE.test(name) || (isLoose && !needsPicture(element) && !(widthOf(element) && pixels(style.height)))) {
    host.leftOut(node, isLoose ? 'a decoration that lies over or behind its text' : `a <${name}>`)
    return []
  }
  if (needsPicture(element)) return [host.picture(element, place)]
  if (name === 'img') return image(element, place)
  if (name === 'br') return [make('br', {}, {})]
  if (name === 'table') return dataTable(element, { ...place, fit: undefined })

  const display = displayOf(element)
  const isInline = !outer.fit && display.startsWith('inline')
  const hugs =
    style.width !== '100%' &&
    (isInline || outer.fit === 'hug' || /-content/.test(style.width ?? '') || (!outer.fit && isButton(element)))
  const text = Object.fromEntries(
    Object.entries(place.text).filter(([key, value]) =>
      value === outer.text[key]
        ? RESTATED.test(key) && !NEUTRAL.test(value)
        : key in outer.text || !NEUTRAL.test(value) || /^h\d$/.test(name),
    ),
  )
  if (isUnfilled(element)) return [unfilledField(element, node.key, text, host.muted, host.say)]
  const href = hrefOf(element, place)
  const room = Math.max(24, Math.min(outer.room, widthOf(element) || outer.room) - insetOf(style))
  const inside = childrenOf(element, { ...place, room, fit: undefined, linked: outer.linked || Boolean(href) }, hugs)
  const link = { color: place.text.color ?? 'inherit', 'text-decoration': style['text-decoration'] ?? 'none' }
  if (
    isInline &&
    (display === 'inline' || (display === 'inline-block' && hasContent(element) && !isButton(element) && !style.width))
  ) {
    const look = {
      ...text,
      ...boxStyle(style),
      margin: spacing(style, 'margin'),
      display: display !== 'inline' && display,
    }
    return [
      href
        ? make('a', { href }, { ...look, ...link }, inside)
        : make(KEPT_INLINE.test(name) ? name : 'span', {}, look, inside),
    ]
  }
  // Outlook for Windows has no `auto` margins, and centres only by a cell.
  const isCentred = !isInline && style['margin-left'] === 'auto' && style['margin-right'] === 'auto'
  const aligned = isCentred ? { 'text-align': place.text['text-align'] ?? 'start', ...text } : text
  const boxed = block(element, href ? linked(inside, href, link) : inside, aligned, outer, hugs)
  const drawn = isCentred ? layoutTable({ width: '100%' }, {}, [[make('td', { align: 'center' }, {}, [boxed])]]) : boxed
  return [isInline && hugs ? make('div', {}, { display: 'inline-block', 'vertical-align': 'middle' }, [drawn]) : drawn]
}

/** Outlook for Windows ignores a link around a table, so each cell gets its own. */
function linked(content: ChildNode[], href: string, style: Style): ChildNode[] {
  if (!DomUtils.existsOne(({ name }) => name === 'table', content))
    return [make('a', { href }, { ...style, display: 'block' }, content)]
  for (const cell of DomUtils.getElementsByTagName('td', content)) {
    if (!cell.children.length || DomUtils.existsOne(({ name }) => name === 'table' || name === 'a', cell.children))
      continue
    DomUtils.appendChild(cell, make('a', { href }, { ...style, display: 'block' }, [...cell.children]))
  }
  return content
}
