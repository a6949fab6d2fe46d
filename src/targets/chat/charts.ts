// A chart is Slack's own where Slack can draw it truly. Any other is a picture of its component, or its text.
import type { ChatChart, ChatElement } from '../../define/chat.ts'
import type { Node } from '../../surface/node.ts'
import { nodeText } from '../../view/text.ts'
import { pictureOrText } from './pictures.ts'
import type { Place } from './place.ts'
import { chartBlock } from './slack/charts.ts'
import { LIMITS } from './slack/limits.ts'

export async function chartOf(place: Place, node: Node, chart: ChatChart): Promise<ChatElement[]> {
  const block =
    place.service === 'slack' && place.charts.size < LIMITS.charts && chartBlock(chart, place.job.regional.say)
  if (!block) return [await pictureOrText(place, node, nodeText(node, place.texts))]
  place.job.budget.spend('elements', chart.labels.length * chart.series.length)
  place.charts.add(block)
  // A pie has no axes and no legend of series to say what it measures.
  const measure = chart.kind === 'pie' ? [chart.xLabel, chart.yLabel, chart.series[0]?.name] : []
  const caption = [...new Set([chart.description, ...measure])].filter((text) => text && text !== block.title)
  const drawn: ChatElement = { type: 'raw', elements: [{ ...block }] }
  return caption.length ? [drawn, { type: 'text', text: caption.join(' · '), subtle: true }] : [drawn]
}
