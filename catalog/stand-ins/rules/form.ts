// A form that lists its fields in a prop. Each becomes an input, and what is entered goes with the form's action.
import {
  type ActionRef,
  describesSecretField,
  type JsonObject,
  own,
  type Part,
  type Unknown,
} from '../../../src/view/index.ts'
import { LockedField } from '../locked-field.tsx'
import { column, type Draw, part, present, text } from '../parts.ts'
import { Reader } from '../reader.ts'
import { type As, asAction, asCell, asFlag, asRecord, asRecords, asText } from '../values.ts'
import { humanise, wordsOf } from '../words.ts'
import { drawCheckBox, drawDate, drawPicker, drawSlider, drawTextField } from './inputs.ts'
import { ROWS } from './tables.ts'

const FIELDS = 'fields formfields inputs formitems questions'
const GROUPS = 'sections groups fieldsets'
const VALUES = 'values value formdata model data initialvalues defaultvalues'
const KIND = 'type fieldtype inputtype kind component widget control'
const OPTIONS = 'options choices enum'
const DEFAULTS = 'defaultvalue default initialvalue defaultchecked initialchecked defaultselected'
const BUTTON_WORDS = 'submit submitlabel submittext submitaction onsubmit action buttonlabel buttontext cancellabel'
const IS_FORM = /^(form|survey|questionnaire|quiz)$/
const INPUT_KIND =
  /text|string|number|numeric|integer|e?mail|tel|phone|url|password|date|time|select|dropdown|radio|choice|check|bool|switch|toggle|slider|range|input/i
/** These leave a form, and must not wait for its required fields. */
const LEAVES = /^(cancel|reset|clear|back|close|dismiss|skip|discard|abort|previous)$/
const MAX_DEPTH = 3

export interface Form {
  main: Part
  /** The other props, whose actions now send the fields. */
  read: Reader
  note?: string
}

/** A copy of some props with their actions replaced. `names` are the key and the label that each one has. */
function mapActions(value: unknown, map: (action: ActionRef, names: unknown[]) => unknown, names: unknown[]): unknown {
  const action = asAction(value)
  if (action) return map(action, [...names, asRecord(action.wire.event)?.name])
  if (Array.isArray(value)) return value.map((item) => mapActions(item, map, names))
  const record = asRecord(value)
  if (!record) return value
  return Object.fromEntries(Object.entries(record).map(([key, item]) => [key, mapActions(item, map, [...names, key])]))
}

const leaves = (names: unknown[]): boolean =>
  names.some((name) => LEAVES.test(wordsOf(asText(name) ?? '').filter((word) => word !== 'on')[0] ?? ''))

/** A list of fields, or a map of them by name. A bare word is a text field. */
const asFields: As<[key: string, field: JsonObject][]> = (value) => {
  const entries = Object.entries(Array.isArray(value) ? value : (asRecord(value) ?? {}))
  const fields = entries.map(([key, item]) => [
    key,
    Array.isArray(value) && typeof item === 'string' ? { name: item } : asRecord(item),
  ])
  return fields.length && fields.every(([, field]) => field) ? (fields as [string, JsonObject][]) : undefined
}

function asksForEntry(field: JsonObject): boolean {
  const read = new Reader(field)
  const inner = read.peek(FIELDS, asRecords)
  if (inner) return inner.some(asksForEntry)
  return INPUT_KIND.test(read.peek(KIND, asText) ?? '') || read.find(`placeholder required ${OPTIONS}`) !== undefined
}

function ruleFor(kind: string, field: Reader, given: unknown): Draw {
  if (field.find(OPTIONS, (value) => Array.isArray(value) || asRecords(value))) return drawPicker
  if (/check|bool|switch|toggle/.test(kind) || typeof given === 'boolean') return drawCheckBox
  if (/slider|range/.test(kind) && !/date|time/.test(kind)) return drawSlider
  return /date|time/.test(kind) ? drawDate : drawTextField
}

/** What an input that nobody has touched stands for. */
function initialOf(draw: Draw, { props }: Part, given: unknown): unknown {
  if (draw === drawCheckBox) return given === true || given === 'true'
  if (draw === drawSlider) return given ?? props.min
  if (draw === drawPicker) return props.variant === 'multipleSelection' ? [given ?? []].flat() : given
  return asCell(given) ?? ''
}

function locked({ props }: Part, given: unknown): Part {
  const options = asRecords(props.options) ?? []
  const chosen = options.filter(({ value }) => [props.value].flat().includes(value))
  const labels = (list: JsonObject[]): string => list.map((option) => option.label).join(', ')
  return part(LockedField, {
    label: props.label,
    value: chosen.length ? labels(chosen) : asCell(given),
    placeholder: props.placeholder ?? (labels(options) || undefined),
    secret: props.variant === 'obscured',
  })
}

/** Undefined unless the props describe fields to fill in. */
export function drawForm({ props, schema, entriesFor }: Unknown, words: string[]): Form | undefined {
  const probe = new Reader(props, schema)
  const isNamed = words.some((word) => IS_FORM.test(word))
  const prop = probe.find(`${FIELDS} ${GROUPS}${isNamed ? ' items' : ''}`, asFields)
  if (prop === undefined) return undefined
  const { [prop]: listed, ...others } = props
  const actions: ActionRef[] = []
  mapActions(others, (action, names) => leaves(names) || actions.push(action), [])
  const fields = asFields(probe.use(prop))?.map(([, field]) => field) ?? []
  const asks = fields.some(asksForEntry)
  const hasValues = fields.every((field) => 'value' in field)
  // Typed values with no action may be a record's facts, and `fields` beside rows are a table's columns.
  const isForm = isNamed ? asks || actions.length > 0 || !hasValues : asks && actions.length > 0
  if (!isForm || (!isNamed && probe.find(ROWS, (value) => Array.isArray(value) || undefined))) return undefined

  const entries = entriesFor(actions)
  const valuesProp = probe.find(VALUES, (value) => value === undefined || asRecord(value))
  const values = asRecord(probe.use(valuesProp)) ?? {}
  const omitted = new Set<string>()
  const used = new Set<string>()
  let note: string | undefined

  function drawField(record: JsonObject, place: string[], depth: number): Part[] {
    const field = new Reader(record)
    const label = field.take('label title question prompt text', asText)
    const help = text(field.take('description helpertext helptext help hint', asText), 'caption')
    const inner = field.find(FIELDS, asFields)
    if (inner && depth < MAX_DEPTH) {
      const heading = text(label ?? field.take('name', asText), 'h5')
      return present([heading, help, ...drawFields(field.use(inner), [...place, inner], depth + 1)]) as Part[]
    }
    const key = /^\d+$/.test(place.at(-1) ?? '') ? undefined : place.at(-1)
    const name = field.take('name key field id prop', asText) ?? key ?? label ?? 'value'
    const stated = wordsOf(field.take(KIND, asText) ?? '').join(' ')
    const secret = describesSecretField(record, true)
    const kind = secret ? 'password' : stated.replace(/integer|float|decimal/, 'number')
    // Beside a tick, a `value` in words is only the box's code, as in HTML.
    const tick = field.peek('value', asText) && field.find('checked ischecked defaultchecked', asFlag)
    const valueKey = tick || field.find(`value checked ischecked selected selectedvalue ${DEFAULTS} currentvalue`)
    const fallback = field.find(DEFAULTS)
    const [current, preset] = [field.use(valueKey), field.use(fallback)]
    const literal = current ?? preset
    const given = own(values, name) ?? literal
    used.add(name)
    const required = field.take('required isrequired', asFlag) ?? false
    const isFixed = field.take('disabled readonly', (value) => value === true || undefined)
    const path = field.take('path valuepath datapath bind binding', asText)
    const title = label ?? humanise(name)
    if (/file|upload/.test(kind)) {
      omitted.add(name)
      return []
    }
    const draw = ruleFor(kind, field, given)
    const unread = Object.fromEntries(Object.entries(record).filter(([one]) => !field.isRead(one)))
    function control(value: unknown): Part | undefined {
      const read = new Reader({ ...unread, label: title, value })
      const drawn = draw(read, kind.split(' '))
      for (const [left] of read.rest()) omitted.add(left)
      return drawn
    }
    const first = control(given)
    if (!first) {
      omitted.add(name)
      return []
    }
    const inField = [...place, valueKey ?? 'value']
    const places = valuesProp ? (valueKey ? [inField, [valuesProp, name]] : [[valuesProp, name], inField]) : [inField]
    const isHidden = kind === 'hidden'
    const initial = isHidden || isFixed ? given : initialOf(draw, first, given)
    const entry = entries.add({ name, places, path, initial, required: required && !isFixed && !isHidden, secret })
    if (isHidden) return []
    if (!entry && !isFixed)
      note = 'Its fields are read-only, because nothing would send them. Give it an `action` with an `event`.'
    const drawn = (entry && control(entry.value)) ?? first
    const { convert } = drawn.writes?.value ?? {}
    const input =
      entry && !isFixed
        ? {
            ...part(drawn.component, { ...drawn.props, checks: entry.failures }),
            // With a null, the field would go back to its first value.
            writes: { value: { ...entry.write, convert: convert && ((entered: unknown) => convert(entered) ?? '') } },
          }
        : locked(drawn, entry ? entry.value : given)
    return help ? [input, help] : [input]
  }

  const drawFields = (list: unknown, place: string[], depth: number): Part[] =>
    (asFields(list) ?? []).flatMap(([key, field]) => drawField(field, [...place, key], depth))

  const main = column(drawFields(listed, [prop], 0))
  const rest = mapActions(others, (action) => entries.sending(action), []) as JsonObject
  if (valuesProp) rest[valuesProp] = Object.fromEntries(Object.entries(values).filter(([name]) => !used.has(name)))
  const read = new Reader(rest, schema)
  read.omitted.push(...omitted)
  // A label with no action would be shown as a fact.
  if (!actions.length)
    for (const name of BUTTON_WORDS.split(' ')) if (read.find(name)) read.omit(read.find(name) as string)
  return { main, read, note }
}
