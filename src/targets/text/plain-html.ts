// The text form of ordinary HTML views, from what they show.
import { type ChildNode, type Element, isTag, isText } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import { styleDocument } from '../../document/cascade.ts'
import { isPlot } from '../../document/charts.ts'
import { parseMarkup } from '../../document/parse.ts'
import { styleOf } from '../../document/styles.ts'
import { mathText } from '../../shared/math-text.ts'
import { safeLink } from '../../shared/safe-urls.ts'
import { flatten, type Node } from '../../surface/node.ts'
import type { Card } from '../../view/card.ts'
import { linkText } from '../../view/markdown/plain-text.ts'
import type { ViewText } from '../../view/text.ts'
import type { Say } from '../../words/say.ts'
import { PAGE_PADDING, surfaceMarkup } from '../html/markup.tsx'
import type { TextNeeds } from '../needs.ts'
import { chartData, chartText } from './chart-data.ts'
import { controlText, displayOf, drawingText, isButton, isHidden, listMarker } from './shown.ts'

/** Stands for a line break or a space that must survive the tidying of those around it. */
const KEPT = { '\n': '\uFDD0', ' ': '\uFDD1' }

const tidy = (text: string): string =>
  text
    .replace(/ *\n[ \n]*/g, '\n')
    .replace(/ +/g, ' ')
    .trim()
const oneLine = (text: string): string => tidy(text.replace(/[\n\uFDD0]/g, ' '))
const verbatim = (text: string): string => text.replace(/[\n ]/g, (space) => KEPT[space as ' '])

/** What a column holds in the rows still to come. */
interface Span {
  text: string
  rows: number
}

const MAX_SPAN = 50

const tableOf = ({ parent }: Element): unknown =>
  parent && isTag(parent) && parent.name !== 'table' ? parent.parent : parent

/** One row's cells, each in its own column. A cell that spans rows is repeated, and one that spans columns is padded. */
function spread(cells: Element[], columns: Span[], read: (cell: Element) => string): string[] {
  let at = 0
  for (const cell of cells) {
    while (columns[at]?.rows) at++
    const [across, rows] = ['colspan', 'rowspan'].map((name) => Math.min(Number(cell.attribs[name]) || 1, MAX_SPAN))
    for (let index = 0; index < (across ?? 1); index++)
      columns[at++] = { text: index ? '' : read(cell), rows: rows ?? 1 }
  }
  return columns.map((span) => (span.rows && span.rows-- ? span.text : ''))
}

function textOf(owner: Node, root: Element, say: Say, childText: (key: string) => string): string {
  const spans = new Map<unknown, Span[]>()
  function read(node: ChildNode, keepsSpace: boolean): string {
    if (isText(node)) return keepsSpace ? verbatim(node.data) : node.data.replace(/[ \t\r\n]+/g, ' ')
    if (!isTag(node) || isHidden(node)) return ''
    const { name, attribs } = node
    const [display, style] = [displayOf(node), styleOf(node)]
    const placed = (text: string): string =>
      display === 'inline' || display === 'contents' ? text : display.startsWith('inline') ? ` ${text} ` : `\n${text}\n`
    const key = attribs['data-a2ui-key']
    if (key !== undefined && key !== root.attribs['data-a2ui-key']) return placed(verbatim(childText(key)))
    if (name === 'br') return '\n'
    if (name === 'math') return placed(mathText(node))
    // A logo beside its name would say the name twice.
    if (attribs.alt && node.parent && DomUtils.textContent(node.parent).includes(attribs.alt)) return ''
    if (/^(video|audio)$/.test(name)) {
      const source = DomUtils.findOne((element) => Boolean(element.attribs.src), [node])
      return ` ${linkText(drawingText(node), source?.attribs.src ?? '')} `
    }
    const data = isPlot(node) && !attribs['aria-label'] && chartData(owner, node, say)
    if (data) return `\n${verbatim(chartText(data))}\n`
    if (/^(svg|img|canvas)$/.test(name)) return ` ${drawingText(node)} `
    const control = controlText(node)
    if (control !== undefined) return ` ${isButton(node) ? `[${control}]` : control} `
    const pre = keepsSpace || name === 'pre' || /^pre/.test(style['white-space'] ?? '')
    if (name === 'tr') {
      const cells = node.children.filter(isTag).filter((cell) => !isHidden(cell))
      const columns = spans.get(tableOf(node)) ?? []
      spans.set(tableOf(node), columns)
      return `\n${spread(cells, columns, (cell) => oneLine(read(cell, pre))).join(' | ')}\n`
    }
    const parts = node.children.map((child) => read(child, pre))
    let text = parts.join('')
    if (/flex|grid/.test(display)) {
      // Neighbouring pieces of text are one item.
      const items = parts.map((part, index) => (isText(node.children[index] as ChildNode) ? part : `\0${part}\0`))
      const shown = items.join('').split('\0').map(tidy).filter(Boolean)
      const stacks = /column/.test(style['flex-direction'] ?? style['flex-flow'] ?? '') || display.includes('grid')
      const holdsBlocks = shown.some((item) => /[\n\uFDD0]/.test(item))
      text = shown.join(stacks || holdsBlocks ? '\n' : ' ')
    }
    if (name === 'sup') text = `^${text}`
    if (/^(del|s)$/.test(name) || style['text-decoration']?.includes('line-through')) text = `~${tidy(text)}~`
    if (isButton(node)) {
      const label = oneLine(text) || attribs['aria-label']
      return label ? placed(` [${label}] `) : ''
    }
    if (name === 'a' && safeLink(attribs.href ?? '')) text = linkText(tidy(text), attribs.href ?? '')
    if (name === 'li' && !/flex|grid/.test(display) && tidy(text)) text = listMarker(node) + tidy(text)
    const standsApart = [style['margin-left'], style['margin-right'], style.float].some((value) =>
      /^[1-9lr]/.test(value ?? ''),
    )
    return placed(standsApart ? ` ${text} ` : text)
  }
  return tidy(read(root, false)).replaceAll(KEPT['\n'], '\n').replaceAll(KEPT[' '], ' ')
}

/** Draws the surface once, since the rules that hide an element may depend on what is around it. `paged` draws every tab. */
export function plainViewText(job: TextNeeds, card: Card, paged = true): ViewText {
  const markup = surfaceMarkup(job, card, { target: 'html', idPrefix: 'a2ui', traced: true, unscoped: true, paged })
  const page = parseMarkup(markup)
  styleDocument(job, page, { width: job.options.width - 2 * PAGE_PADDING })
  const views = DomUtils.findAll(({ attribs }) => 'data-a2ui-plain' in attribs, page.children)
  const elements = new Map(views.map((element) => [element.attribs['data-a2ui-key'], element]))
  const nodes = new Map(flatten(card.root).map((node) => [node.key, node]))
  return (node, childText) => {
    const element = elements.get(node.key)
    return (
      element &&
      textOf(node, element, job.regional.say, (key) => {
        const child = nodes.get(key)
        return child ? childText(child) : ''
      })
    )
  }
}
