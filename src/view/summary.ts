import { clip } from '../shared/diagnostics.ts'
import { isObject, type JsonObject } from '../shared/json.ts'
import { ActionRef, Node } from '../surface/node.ts'
import type { Say } from '../words/say.ts'

/** What can be told of a component that has no view. */
export interface Summary {
  headings: string[]
  /** A short `value`, which is what a metric or a row is there to show. */
  figure?: string
  paragraphs: string[]
  facts: [name: string, value: string][]
  tables: { head: string[]; rows: string[][]; more: string }[]
}

const HEADING = /^(title|heading|cardTitle|label|name)$/
const PARAGRAPH = /^(text|subtitle|description|cardDescription|message|content|caption|body|eyebrow|value)$/
/** Props about looks and behaviour, which tell a reader nothing. */
const SETTING =
  /^(checks|styles?|class(Name)?|variant|usageHint|as|level|tone|size|gap|padding|margin|align|alignment|justify|distribution|direction|fit|width|height|block|fill|key|id|auto[A-Z]?\w*|draggable|htmlContent|interactionMode|allowedEvents)$|colou?r$|Tone$/i
const LONG_URL = /^https?:\/\/([^/?#\s]+)\S{40,}$/
const MAX_ROWS = 12
const MAX_COLUMNS = 5

const humanise = (name: string): string =>
  clip(name, 60)
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[_-]/g, ' ')
    .toLowerCase()
    .replace(/^./, (letter) => letter.toUpperCase())

const isRecord = (value: unknown): value is JsonObject =>
  isObject(value) && !(value instanceof Node) && !(value instanceof ActionRef)

function inline(value: unknown, say: Say): string {
  if (typeof value === 'boolean') return say(value ? 'Yes' : 'No')
  if (typeof value === 'string') return value.startsWith('data:') ? '' : value.replace(LONG_URL, '$1/…')
  if (typeof value === 'number') return String(value)
  const parts = Array.isArray(value)
    ? value.map((item) => inline(item, say))
    : Object.entries(isRecord(value) ? value : {}).map(([key, item]) => {
        const text = SETTING.test(key) ? '' : inline(item, say)
        return text && (HEADING.test(key) || key === 'value' ? text : `${key} ${text}`)
      })
  return parts.filter(Boolean).join(Array.isArray(value) ? ', ' : ' ')
}

function tableOf(records: JsonObject[], say: Say): Summary['tables'] {
  const shown = records.slice(0, MAX_ROWS)
  const keys = [...new Set(shown.flatMap((record) => Object.keys(record)))]
    .filter((key) => !SETTING.test(key) && shown.some((record) => inline(record[key], say)))
    .slice(0, MAX_COLUMNS)
  const rows = shown.map((record) => keys.map((key) => clip(inline(record[key], say), 120)))
  const more = records.length > MAX_ROWS ? say('and {count} more', { count: records.length - MAX_ROWS }) : ''
  return keys.length ? [{ head: keys.map(humanise), rows, more }] : []
}

export function summarise({ props }: Node, say: Say): Summary {
  const summary: Summary = { headings: [], paragraphs: [], facts: [], tables: [] }
  for (const [key, value] of Object.entries(props)) {
    // Beside rows, columns only say how to lay them out.
    if (SETTING.test(key) || (key === 'columns' && (props.rows || typeof value === 'number'))) continue
    const items = Array.isArray(value) ? value : isRecord(value) ? Object.values(value) : []
    if (items.length && items.every(isRecord)) {
      summary.tables.push(...tableOf(items, say))
      continue
    }
    const text = inline(value, say)
    if (!text) continue
    if (typeof value === 'string' && HEADING.test(key)) summary.headings.push(text)
    else if (key === 'value' && text.length <= 24) summary.figure = text
    else if (typeof value === 'string' && PARAGRAPH.test(key)) summary.paragraphs.push(text)
    else summary.facts.push([humanise(key), clip(text, 300)])
  }
  return summary
}
