// Reads what a plain view draws as chat parts: its words, tables, images, inputs and buttons.
import { type ChildNode, type Element, isTag, isText } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import type { ChatForm } from '../../define/chat-form.ts'
import { isChart, isIcon, widthOf } from '../../document/charts.ts'
import { placeInGrid } from '../../document/grid.ts'
import { closest } from '../../document/parse.ts'
import { styleOf } from '../../document/styles.ts'
import { mathText } from '../../shared/math-text.ts'
import { safeLink } from '../../shared/safe-urls.ts'
import { actionsOf, type Node } from '../../surface/node.ts'
import { childView } from '../../view/node-view.tsx'
import type { View } from '../controls/index.ts'
import { isInputElement } from '../controls/labels.ts'
import { displayOf, drawingText, isButton, isHidden, listMarker } from '../text/shown.ts'
import { asButton } from './formless.ts'
import { type Place, reportLoss, SERVICE_NAMES } from './place.ts'
import { buttonPart, inputPart } from './view-controls.ts'
import { barText, chartPart } from './view-drawings.ts'
import { type Look, type Run, textOfRuns } from './view-words.ts'

/** Words that run on in a line, or parts that stand one under another. */
type Piece = Run | { parts: ChatForm[] }

const MOST_SPAN = 50

function wordsIn(node: ChildNode): string {
  if (!isTag(node)) return isText(node) ? node.data : ''
  if (isHidden(node)) return ''
  const words =
    barText(node) ??
    (node.name === 'svg'
      ? drawingText(node)
      : node.children.map(wordsIn).join(/flex|grid/.test(displayOf(node)) ? ' ' : ''))
  return displayOf(node) === 'inline' && node.name !== 'br' ? words : ` ${words} `
}

const block = (...parts: ChatForm[]): Piece[] => [{ parts: parts.filter(Boolean) }]

function partsOf(pieces: Piece[]): ChatForm[] {
  const parts: ChatForm[] = []
  let line: Run[] = []
  for (const piece of [...pieces, { parts: [] }]) {
    if ('text' in piece) line.push(piece)
    else {
      parts.push(textOfRuns(line), ...piece.parts)
      line = []
    }
  }
  return parts.filter(Boolean)
}

function lookOf(element: Element, outer: Look): Look {
  const { name, attribs } = element
  const { 'font-weight': weight, 'font-style': slant, 'text-decoration': lines = '' } = styleOf(element)
  return {
    bold: weight && weight !== 'inherit' ? /bold|^[6-9]\d\d/.test(weight) : outer.bold || /^(b|strong)$/.test(name),
    italic: slant ? slant === 'italic' : outer.italic || /^(i|em)$/.test(name),
    struck: outer.struck || /^(del|s)$/.test(name) || lines.includes('line-through'),
    href: (name === 'a' && safeLink(attribs.href ?? '')) || outer.href,
  }
}

/** A button that is filled with a strong colour is the one that the view puts forward. */
function isFilled(element: Element): boolean {
  const lightness = (one: Element | undefined): number | undefined => {
    const channels = one && /^rgb\((\d+), (\d+), (\d+)\)$/.exec(styleOf(one)['background-color'] ?? '')
    return channels ? (Number(channels[1]) + Number(channels[2]) + Number(channels[3])) / 3 : undefined
  }
  const ground = closest(element.parent as Element, (one) => lightness(one) !== undefined)
  const own = lightness(element)
  return own !== undefined && Math.abs(own - (lightness(ground) ?? 255)) > 60
}

const isPart = (form: ChatForm, type: string): boolean => (form as { type?: unknown }).type === type

/** Both services set neighbouring buttons side by side of themselves. */
function row(given: ChatForm[][]): ChatForm[] {
  const cells = given.filter((cell) => cell.length)
  const stacks = cells.length < 2 || cells.flat().every((part) => isPart(part, 'button'))
  return stacks ? cells.flat() : [{ type: 'group', kind: 'row', children: cells }]
}

/** A logo beside its name would say the name twice. */
const repeatsNeighbour = ({ attribs, parent }: Element): boolean =>
  Boolean(attribs.alt && parent && DomUtils.textContent(parent).includes(attribs.alt))

const standsAlone = (element: Element): boolean =>
  isButton(element) ||
  isInputElement(element) ||
  'data-a2ui-id' in element.attribs ||
  /^(a|img|table)$/.test(element.name)

export async function viewParts(place: Place, node: Node, { root, inputs }: View): Promise<ChatForm> {
  const children = new Map(node.children.map((child) => [child.key, child]))
  const unplaced = new Set(node.children)
  const inputAt = new Map(inputs.map((input) => [input.controls[0], input]))
  const taken = new Set(inputs.flatMap(({ controls, labels }) => [...controls, ...labels]))
  const charts: [Element, ChatForm[]][] = []
  const sent = new Set<unknown>()

  function layOut(element: Element, look: Look): ChatForm[] {
    const style = styleOf(element)
    // Neighbouring pieces of text are one item.
    const items: ChildNode[][] = []
    for (const child of element.children) {
      if (isText(child) && items.at(-1)?.every(isText)) items.at(-1)?.push(child)
      else items.push([child])
    }
    const drawn = (item: ChildNode[]): ChatForm[] => partsOf(item.flatMap((child) => read(child, look)))
    const elements = element.children.filter(isTag).filter((child) => !isHidden(child) || inputAt.has(child))
    const hasWords = element.children.some((child) => isText(child) && child.data.trim())
    if (displayOf(element).includes('flex') || hasWords) {
      const stacks =
        displayOf(element).includes('grid') || /column/.test(`${style['flex-direction']} ${style['flex-flow']}`)
      return stacks ? items.flatMap(drawn) : row(items.map(drawn))
    }
    const rows: ChatForm[][][] = []
    for (const { item, row } of placeInGrid(elements, style, place.job.options.width).placed) {
      rows[row.start] ??= []
      rows[row.start]?.push(drawn([item]))
    }
    return rows.flatMap(row)
  }

  function table(element: Element, look: Look): Piece[] {
    const rows = DomUtils.getElementsByTagName('tr', element).filter((one) => !closest(one, isHidden))
    const caption = element.children.flatMap((child) =>
      isTag(child) && child.name === 'caption' ? read(child, look) : [],
    )
    const cellsOf = (line: Element): Element[] => line.children.filter(isTag).filter((cell) => !isHidden(cell))
    const isRich = (one: Element): boolean => standsAlone(one) || isChart(one) || Number(one.attribs.rowspan) > 1
    // A service's table holds only words, and must have a head.
    if (
      DomUtils.existsOne(isRich, element.children) ||
      !rows[0] ||
      cellsOf(rows[0]).some(({ name }) => name !== 'th')
    ) {
      const lines = rows.filter((line) => closest(line, ({ name }) => name === 'table') === element)
      return [
        ...caption,
        ...block(...lines.flatMap((line) => row(cellsOf(line).map((cell) => partsOf(read(cell, look)))))),
      ]
    }
    const [head = [], ...body] = rows.map((line) =>
      cellsOf(line).flatMap((cell) => {
        const spanned = Math.min(MOST_SPAN, Math.max(1, Number.parseInt(cell.attribs.colspan ?? '', 10) || 1))
        return [cell.children.map(wordsIn).join('').replace(/\s+/g, ' ').trim(), ...Array(spanned - 1).fill('')]
      }),
    )
    const aligns = cellsOf(rows[0]).map((cell) => styleOf(cell)['text-align'])
    const columns = Array.from({ length: Math.max(head.length, ...body.map(({ length }) => length)) }, (_, at) => ({
      label: head[at] ?? '',
      ...(/right|end/.test(aligns[at] ?? '') && { align: 'right' as const }),
    }))
    return [
      ...caption,
      ...block({ type: 'table', columns, rows: body.map((cells) => columns.map((_, at) => cells[at] ?? '')) }),
    ]
  }

  /** What an element is as a whole, unless it is only a box around others. */
  function whole(element: Element, look: Look): Piece[] | undefined {
    const { name, attribs } = element
    const child = element !== root && children.get(attribs['data-a2ui-key'] ?? '')
    if (child) {
      unplaced.delete(child)
      return block(childView(child))
    }
    if (name === 'math') return [{ text: mathText(element), ...look }]
    if (name === 'br') return block()
    if (name === 'hr' || (attribs.role === 'separator' && attribs['aria-orientation'] !== 'vertical'))
      return block({ type: 'divider' })
    const bar = barText(element)
    if (bar) return block(bar)
    if (isChart(element)) {
      const slot: ChatForm[] = []
      charts.push([element, slot])
      return block(slot)
    }
    if (name === 'svg' || (name === 'img' && isIcon(element) && !attribs.src?.startsWith('http')))
      return repeatsNeighbour(element) ? [] : [{ text: ` ${drawingText(element)} `, ...look }]
    if (name === 'img') {
      const round = /%|\d{3}|e\+/.test(styleOf(element)['border-radius'] ?? '')
      return block({
        type: 'image',
        url: attribs.src ?? '',
        alt: attribs.alt ?? '',
        width: widthOf(element) || undefined,
        round,
      })
    }
    if (/^(video|audio|iframe)$/.test(name)) {
      const href = safeLink(DomUtils.findOne((one) => Boolean(one.attribs.src), [element])?.attribs.src ?? '')
      return block(textOfRuns([{ text: drawingText(element) || href || '', href }]))
    }
    const isBoxed = displayOf(element) !== 'inline' && Boolean(styleOf(element)['background-color'])
    const isSimple = (): boolean =>
      !DomUtils.existsOne((one) => standsAlone(one) || /^(p|h\d)$/.test(one.name), element.children)
    if (name === 'a' && look.href)
      return isBoxed && isSimple()
        ? block({
            type: 'button',
            label: drawingText(element),
            primary: isFilled(element),
            action: { href: look.href, inert: false },
          })
        : undefined
    if (attribs.role !== 'tab' && (isButton(element) || attribs.role === 'button') && isSimple())
      return block(buttonPart(place, node, element, isFilled(element), sent))
    return name === 'table' ? table(element, look) : undefined
  }

  function read(element: ChildNode, outer: Look, keepsLines = false): Piece[] {
    if (isText(element)) {
      const lines = keepsLines ? element.data.split('\n') : [element.data]
      return lines.flatMap((text, index) => [...(index ? block() : []), { text, ...outer }])
    }
    if (!isTag(element)) return []
    const input = inputAt.get(element)
    if (input) return block(inputPart(place, node, input))
    if (isHidden(element) || (element.attribs['aria-hidden'] === 'true' && /^(input|select)$/.test(element.name)))
      return []
    if (taken.has(element))
      return DomUtils.findAll((one) => inputAt.has(one), element.children).flatMap((one) => read(one, outer))
    const look = lookOf(element, outer)
    const special = whole(element, look)
    if (special) return special
    const { name } = element
    const display = displayOf(element)
    const level = Number(/^h([1-6])$/.exec(name)?.[1])
    const pre = keepsLines || name === 'pre' || /^pre/.test(styleOf(element)['white-space'] ?? '')
    const isLaidOut = /^(flex|grid)/.test(display) && !level
    const gap: Run[] = display === 'inline' || display === 'contents' ? [] : [{ text: ' ', ...look }]
    const inner = isLaidOut
      ? block(...layOut(element, look))
      : element.children.flatMap((child) => {
          const pieces = read(child, level ? { ...look, bold: false } : look, pre)
          return /flex|grid/.test(display) && isTag(child) ? [...gap, ...pieces, ...gap] : pieces
        })
    if (display.startsWith('inline') || display === 'contents') return [...gap, ...inner, ...gap]
    const parts = partsOf(
      name === 'li' && !isLaidOut ? [{ text: listMarker(element).replace('-', '•') }, ...inner] : inner,
    )
    // A card that is pressed as a whole keeps its words, and gets a button under them.
    if (isButton(element) || element.attribs.role === 'button')
      parts.push(buttonPart(place, node, element, false, sent))
    return block(
      ...parts.map((part) => (level && isPart(part, 'text') ? ({ ...(part as object), level } as ChatForm) : part)),
    )
  }

  const parts = partsOf(read(root, {}))
  for (const [element, slot] of charts) slot.push(await chartPart(place, node, element))
  if (unplaced.size) reportLoss(place, node, `The children that the view of ${node.type} hides are left out.`)
  if (place.card.readOnly || actionsOf(node).every(({ wire }) => sent.has(wire))) return parts
  const button = !sent.size && !inputs.length && asButton(place, node)
  const outcome = button ? 'it is a plain control' : 'some of its actions cannot be used'
  reportLoss(
    place,
    node,
    `No button of ${node.type} was seen to send each of its actions, so in ${SERVICE_NAMES[place.service]} ${outcome}. Send each from the click of a <button>.`,
  )
  return button || parts
}
