// A chart's own words are the ticks of its axes, which say nothing without it. Its values are in its component's props.
import type { Element } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import { closest } from '../../document/parse.ts'
import { actionsOf, type Node } from '../../surface/node.ts'
import { type Summary, summarise } from '../../view/summary.ts'
import type { Say } from '../../words/say.ts'
import { drawingText } from './shown.ts'

export type ChartData = Summary['tables'][number] & {
  /** What else is written in the chart, such as the total in a donut. */
  notes: string[]
}

/** The table in a component's props that a chart draws: the one that has its labels, or the only one of a bare chart. */
export function chartData(node: Node, chart: Element, say: Say): ChartData | undefined {
  const { tables } = summarise(node, say)
  const labels = new Set(
    drawingText(chart)
      .split(' ')
      .filter((word) => /\p{L}/u.test(word)),
  )
  const isBare = tables.length === 1 && !node.children.length && !actionsOf(node).length
  const table = tables.find(({ rows }) => isBare || rows.flat().some((cell) => labels.has(cell)))
  if (!table) return undefined
  const cells = new Set(table.rows.flat())
  const notes = DomUtils.getElementsByTagName('text', chart)
    .filter((text) => !closest(text, ({ attribs }) => /axis|tick/i.test(attribs.class ?? '')))
    .map(drawingText)
  return { ...table, notes: notes.filter((note) => note && !cells.has(note)) }
}

export const chartText = ({ head, rows, more, notes }: ChartData): string =>
  [...[head, ...rows].map((cells) => cells.join(' | ')), more, ...notes].filter(Boolean).join('\n')
