// The parts of a view that are no words: bars, and charts.
import { type Element, isTag } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import type { ChatForm, ChatPart } from '../../define/chat-form.ts'
import { movedFill } from '../../document/bars.ts'
import { isPlot, widthOf } from '../../document/charts.ts'
import { isolate } from '../../document/isolate.ts'
import { closest } from '../../document/parse.ts'
import { styleOf } from '../../document/styles.ts'
import { filledSteps, plainPercent } from '../../shared/rounding.ts'
import type { Node } from '../../surface/node.ts'
import { PAGE_PADDING } from '../html/markup.tsx'
import { chartData, chartText } from '../text/chart-data.ts'
import { drawingText } from '../text/shown.ts'
import { pictureOrText } from './pictures.ts'
import type { Place } from './place.ts'

const BAR_STEPS = 10

/** A progress bar as a line of text. Undefined for any other element. */
export function barText(element: Element): string | undefined {
  const { name, attribs, children } = element
  const [only, ...more] = children.filter(isTag)
  const isNative = /^(progress|meter)$/.test(name)
  const hasRole = /^(progressbar|meter)$/.test(attribs.role ?? '') && !DomUtils.textContent(element).trim()
  const [now, min = 0, max = isNative ? 1 : 100] = (
    isNative ? ['value', 'min', 'max'] : ['aria-valuenow', 'aria-valuemin', 'aria-valuemax']
  ).map((key) => (attribs[key] ? Number(attribs[key]) : undefined))
  const stated = (isNative || hasRole) && now !== undefined ? (100 * (now - min)) / (max - min) : undefined
  const share = stated ?? (only && !more.length ? (movedFill(only) ?? filledShare(element, only)) : undefined)
  if (share === undefined || !Number.isFinite(share)) return undefined
  const filled = filledSteps(share, BAR_STEPS)
  const bar = `${'▰'.repeat(filled)}${'▱'.repeat(BAR_STEPS - filled)} ${attribs['aria-valuetext'] ?? plainPercent(share)}`
  return attribs['aria-label'] ? `${attribs['aria-label']} ${bar}` : bar
}

/** The width of a coloured fill in a coloured track. */
function filledShare(track: Element, fill: Element): number | undefined {
  const { width = '' } = styleOf(fill)
  const isColoured = [track, fill].every((one) => styleOf(one)['background-color'] || styleOf(one)['background-image'])
  return isColoured && !fill.children.length && !DomUtils.textContent(track).trim() && width.endsWith('%')
    ? Number.parseFloat(width)
    : undefined
}

/** A picture of the chart alone. With no store it is the table in its component's props, or else the words in it. */
export async function chartPart(place: Place, node: Node, element: Element): Promise<ChatForm> {
  const table = chartData(node, element, place.job.regional.say)
  const drawing = DomUtils.findOne(isPlot, [element]) ?? element
  const width = Math.ceil(widthOf(element) || widthOf(drawing) || place.job.options.width - 2 * PAGE_PADDING)
  const ground = closest(element, (one) => /^(#\w{3}|#\w{6}|rgb\(.*\))$/.test(styleOf(one)['background-color'] ?? ''))
  const words = element.attribs['aria-label'] ?? (table ? chartText(table) : drawingText(element))
  const shown = await pictureOrText(place, node, words, {
    content: isolate(element, node.type, width),
    width,
    background: ground && styleOf(ground)['background-color'],
  })
  if (shown.type === 'image' || !table) return shown as ChatPart
  return [
    { type: 'table', columns: table.head.map((label) => ({ label })), rows: table.rows },
    table.more,
    ...table.notes,
  ]
}
