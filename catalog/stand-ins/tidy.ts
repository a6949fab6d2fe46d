// Puts props that are written for a program into the shapes that the rules read.
import type { JsonObject } from '../../src/view/index.ts'
import type { Formatted } from './formats.ts'
import { NAMES } from './parts.ts'
import { Reader } from './reader.ts'
import { asAction, asNumber, asRecord, asText } from './values.ts'

const HANDLER = /^on[A-Z_]|^(action|handler|callback)$|[a-z_](Action|Handler|Callback|_action)$/
const IDENTIFIER = /^[a-z][a-z\d]*([A-Z_:.-][a-zA-Z\d]*)+$/
/** These hold what is shown as it is written, even when that is JSON. */
const VERBATIM = /text|code|content|value|source|body|json|message|markdown|snippet|output|result/i
const CONDITION = /^(visible|hidden|(visible|hidden|show|hide|enabled|disabled)_?(if|when))$/i
const SOURCE = /^(options|choices|items|rows|data|datasource|datapath)$/i
const MAX_PACKED = 20_000
const MAX_DEPTH = 6

/** A handler in a dialect of the app's own, which cannot be run here. An `action` in plain words is content. */
function isForeignHandler(prop: string, value: unknown, top: JsonObject | undefined): boolean {
  if (/^(submit|cancel)$/.test(prop)) return IDENTIFIER.test(asText(asRecord(value)?.action)?.slice(0, 80) ?? '')
  if (!HANDLER.test(prop) || asAction(value)) return false
  if (typeof value === 'string') {
    if (!top || value.length > 80 || (prop === 'action' && !(top.label ?? top.text ?? top.child ?? top.icon)))
      return false
    return /^(submit|cancel)/.test(prop) || IDENTIFIER.test(value)
  }
  const read = new Reader(asRecord(value) ?? {})
  const name = read.peek('name type eventtype event actionid', asText)
  return /^\S+$/.test(name ?? '') && !read.find('label title text description') && !read.find(NAMES.action, asAction)
}

/** A condition or a path that is written as a string, which only the app can read. */
const isForeignExpression = (prop: string, value: unknown): boolean =>
  typeof value === 'string' &&
  (CONDITION.test(prop) ? /^[/!$]|[=<>]/.test(value) : SOURCE.test(prop) && /^\/[\w/]+$/.test(value))

const isShallow = (value: unknown, depth = 0): boolean =>
  typeof value !== 'object' ||
  !value ||
  (depth < MAX_DEPTH && Object.values(value).every((item) => isShallow(item, depth + 1)))

/** A list that was sent as JSON in a string. */
function unpacked(prop: string, value: unknown): unknown {
  if (typeof value !== 'string' || value.length > MAX_PACKED || !value.startsWith('[') || VERBATIM.test(prop))
    return value
  try {
    const list: unknown = JSON.parse(value)
    return isShallow(list) ? list : value
  } catch {
    return value
  }
}

/** A latitude and a longitude are one fact. */
function withCoordinates(record: JsonObject): JsonObject {
  const read = new Reader(record)
  const ends = [read.take('lat latitude', asNumber), read.take('lng lon longitude', asNumber)]
  if (ends.includes(undefined) || 'coordinates' in record) return record
  const others = Object.entries(record).filter(([prop]) => !read.isRead(prop))
  return { ...Object.fromEntries(others), coordinates: ends.join(', ') }
}

export function tidied(props: JsonObject): Formatted {
  const omitted = new Set<string>()
  // A table's columns and a chart's axes may name the two keys.
  const isKeyed = 'columns' in props || Object.values(props).some((item) => /^lat(itude)?$/.test(asText(item) ?? ''))
  function visit(value: unknown, depth: number): unknown {
    if (depth > MAX_DEPTH) return value
    if (Array.isArray(value)) return value.map((item) => visit(item, depth + 1))
    const record = asRecord(value)
    if (!record) return value
    const entries = Object.entries(record).flatMap(([prop, item]) => {
      if (!depth && isForeignExpression(prop, item)) {
        omitted.add(prop)
        // Like a binding with no data, so that a picker is still a picker.
        return SOURCE.test(prop) ? [[prop, undefined]] : []
      }
      if (!isForeignHandler(prop, item, depth ? undefined : record))
        return [[prop, visit(depth ? item : unpacked(prop, item), depth + 1)]]
      omitted.add(prop)
      return []
    })
    return isKeyed ? Object.fromEntries(entries) : withCoordinates(Object.fromEntries(entries))
  }
  return { props: visit(props, 0) as JsonObject, omitted: [...omitted] }
}
