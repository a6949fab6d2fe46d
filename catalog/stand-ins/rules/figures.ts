// Stand-ins for single figures, and for lists of facts and events.
import type { JsonObject } from '../../../src/view/index.ts'
import { Grid } from '../../data/grid.tsx'
import { KeyValueList } from '../../data/key-value-list.tsx'
import { Metric } from '../../data/metric.tsx'
import { Progress } from '../../data/progress.tsx'
import { Rating } from '../../data/rating.tsx'
import { Timeline } from '../../data/timeline.tsx'
import { joined } from '../../data/wording.ts'
import { affixed, asAffix } from '../affixes.ts'
import { type Draw, NAMES, part } from '../parts.ts'
import { FRACTIONS, IN_PERCENT, namesPercent } from '../percentages.ts'
import { type Reader, readEach } from '../reader.ts'
import { type As, asCell, asFigure, asFlag, asNumber, asRecord, asRecords, asText, listOf } from '../values.ts'
import { humanise, toneOf } from '../words.ts'

const UNIT = 'unit units suffix'

const oneOf =
  (kinds: Record<string, RegExp>): As<string> =>
  (value) =>
    typeof value === 'string' ? Object.keys(kinds).find((kind) => kinds[kind]?.test(value)) : undefined

const asTrend = oneOf({
  up: /^(up|increas(e|ing)|rising|positive)$/i,
  down: /^(down|decreas(e|ing)|falling|negative)$/i,
  flat: /^(flat|neutral|stable|steady|none|unchanged)$/i,
})

const asStage = oneOf({
  done: /^(done|completed?|finished|success|past)$/i,
  current: /^(current|active|in.?progress|running)$/i,
  upcoming: /^(upcoming|pending|todo|next|future|waiting|not.?started)$/i,
  failed: /^(failed|error)$/i,
})

export const drawMetric: Draw = (read) => {
  const names = 'value amount figure number count total score metric'
  const value = read.take(names, asFigure) ?? (read.awaits(names) ? '–' : undefined)
  if (value === undefined) return undefined
  const prefix = read.take('prefix valueprefix', asText)
  read.skipLooks()
  return part(Metric, {
    label: read.take(NAMES.title, asText),
    value: prefix ? prefix + value : value,
    unit: read.take('unit units suffix currency valueunit valuesuffix', asText),
    trend: read.take('trend direction trenddirection changetype deltatype', asTrend),
    delta: read.take('delta change trendvalue deltavalue changevalue trend diff', asFigure)?.toString(),
    tone: read.take('*tone intent sentiment', toneOf),
    caption: read.take(`${NAMES.caption} period trendlabel changelabel deltalabel`, asText),
  })
}

export const drawMetrics: Draw = (read, words) => {
  const children = readEach(read.take(`metrics stats kpis ${NAMES.items}`, asRecords), (one) => drawMetric(one, words))
  return children && part(Grid, { children })
}

/** Material's word for a spinner or a bar whose value is a percentage. */
export const isDeterminate = (read: Reader): boolean =>
  read.find('mode variant type', (value) => value === 'determinate' || undefined) !== undefined

export const drawProgress: Draw = (read, words) => {
  const percent = read.take('percent percentage', asNumber)
  const value = percent ?? read.take('value progress current completed', asNumber)
  const stated = read.take('max maxvalue maximum maximumvalue total goal target', asNumber)
  if (value === undefined || read.take('min minvalue minimum minimumvalue', asNumber)) return undefined
  // With no maximum, only progress has a scale that is understood. Even there, 1 may be all or a hundredth.
  const isUnderstood = percent !== undefined || ((words.includes('progress') || isDeterminate(read)) && value !== 1)
  const isNamed = namesPercent([read.peek(NAMES.title, asText), read.peek(`${UNIT} valueunit valuesuffix`, asText)])
  const max = stated ?? (percent === undefined && !isNamed && value > 0 && value < 1 ? 1 : 100)
  if (!stated && (!isUnderstood || value > max)) return undefined
  if (!stated && value > 0 && value <= 1) read.notes.add(max === 1 ? FRACTIONS : IN_PERCENT)
  const [prefix, unit] = [read.take('prefix valueprefix', asAffix), read.take(`${UNIT} valueunit valuesuffix`, asAffix)]
  const ends = percent === undefined && stated ? [value, max] : [stated ?? value]
  const amounts =
    (prefix ?? unit) && !(unit === '%' && max === 100) && ends.map((end) => affixed(end, prefix, unit)).join(' / ')
  const label = read.take(NAMES.title, asText)
  const caption = joined(' · ', amounts, read.take(NAMES.caption, asText)) || undefined
  // These say how the bar is painted.
  read.take('status', (status) => /^(active|normal)$/.exec(asText(status) ?? '') ?? undefined)
  return part(Progress, { value, max, label, caption, tone: read.take('tone intent variant color', toneOf) })
}

export const drawRating: Draw = (read, words) => {
  const value = read.take('value rating score stars', asNumber)
  const max = read.take(`max maxrating maxstars outof total${words.includes('rate') ? ' count' : ''}`, asNumber) ?? 5
  if (value === undefined || value > max || max > 10) return undefined
  const count = read.take('count reviews reviewcount votes', asNumber)
  return part(Rating, { value, max, count, label: read.take(NAMES.title, asText) })
}

function readFact(read: Reader): JsonObject | undefined {
  const label = read.take(`${NAMES.title} key term`, asText)
  const value = read.take('value text children description detail definition', asCell)
  const unit = value && read.take(UNIT, asAffix)
  return label && value !== undefined ? { label, value: affixed(value, '', unit) } : undefined
}

export const drawFact: Draw = (read) => {
  const fact = readFact(read)
  // With more to tell, its label is a title.
  const hasMore = read.rest().some(([, value]) => asText(value))
  return fact && !hasMore ? part(KeyValueList, { items: [fact] }) : undefined
}

export const asFacts: As<JsonObject[]> = (value) => {
  const listed = readEach(asRecords(value), readFact)
  const items = Object.entries(asRecord(value) ?? {}).map(([key, item]) => ({
    label: humanise(key),
    value: asCell(item),
  }))
  return listed ?? (items.length && items.every((item) => item.value !== undefined) ? items : undefined)
}

export const drawFacts: Draw = (read) => {
  const items = read.take(`${NAMES.items} facts fields pairs properties details`, asFacts)
  return items && part(KeyValueList, { items })
}

function readEvent(read: Reader): JsonObject | undefined {
  const title = read.take(`${NAMES.title} text event step children`, asText)
  read.skipLooks()
  const moment = [read.take('date day', asText), read.take('time timestamp when datetime', asText)]
  const done = read.take('done completed complete', asFlag)
  const status = read.take('status state', asStage) ?? (done === undefined ? undefined : done ? 'done' : 'upcoming')
  const description = read.take(`${NAMES.body} ${NAMES.subtitle}`, asText)
  return title ? { title, description, status, time: moment.filter(Boolean).join(' ') || undefined } : undefined
}

export const drawTimeline: Draw = (read, words) => {
  const names = `steps events stages milestones ${NAMES.items}`
  const items: JsonObject[] | undefined =
    read.take(names, listOf(asText))?.map((title) => ({ title })) ?? readEach(read.take(names, asRecords), readEvent)
  if (!items) return undefined
  // Other names for the current step may count from 0 or from 1, so they stay a fact.
  const current = read.take('currentindex activeindex activestep current', asNumber)
  const stageAt = (index: number): string | undefined =>
    current === undefined ? undefined : index < current ? 'done' : index === current ? 'current' : 'upcoming'
  return part(Timeline, {
    items: items.map((item, index) => ({ ...item, status: item.status ?? stageAt(index) })),
    variant: /step|wizard/.test(words.join('')) ? 'steps' : 'timeline',
  })
}
