// Stand-ins for controls. Each writes what is entered to the prop that it came from, in that prop's own type.
import { type Component, type JsonObject, Node, type Part } from '../../../src/view/index.ts'
import { basicComponents } from '../../basic/index.ts'
import { asAffix } from '../affixes.ts'
import { isCommonIcon } from '../icon-names.ts'
import { type Draw, NAMES, part, present, row, stack, text } from '../parts.ts'
import { Reader } from '../reader.ts'
import { say } from '../speech.ts'
import { type As, asAction, asFlag, asNodes, asNumber, asRecord, asText, listOf } from '../values.ts'
import { humanise } from '../words.ts'
import { drawLink } from './content.ts'

const { Button, CheckBox, ChoicePicker, DateTimeInput, Icon, Slider, TextField } = basicComponents

const asChecks: As<string[]> = listOf(asText)

interface Control {
  /** The names that its value may have. */
  names: string
  props(value: unknown): JsonObject
  convert?(entered: unknown): unknown
  /** A choice is complete as soon as it is made, unlike typing, so its action runs then. */
  actsAtOnce?: boolean
}

/** An input holds the bare value, so its prefix and its unit go in its label: "Budget ($)". */
function labelWithUnit(read: Reader): string | undefined {
  const label = read.take('label title', asText) ?? read.take('arialabel text', asText)
  const prefix = read.take('prefix valueprefix prefixtext addonbefore currency', (value) =>
    isCommonIcon(asText(value) ?? '') ? undefined : asAffix(value),
  )
  const suffix = read.take('unit units suffix valueunit valuesuffix suffixtext addonafter', asAffix)
  const said = label?.split(/[\s()[\],]+/) ?? []
  const unit = [prefix, suffix].filter((affix) => affix && !said.includes(affix)).join(' ')
  return label && unit ? `${label} (${unit})` : (label ?? (unit || undefined))
}

function control(component: Component, read: Reader, { names, props, convert, actsAtOnce }: Control): Part {
  const prop = read.find(names) ?? 'value'
  const value = read.use(prop)
  const label = labelWithUnit(read)
  read.take('name', asText)
  return {
    ...part(component, { label, value, checks: read.take('checks', asChecks), ...props(value) }),
    writes: { value: { prop, convert } },
    onChange: actsAtOnce ? read.take(`onchange ${NAMES.action}`, asAction) : undefined,
  }
}

const kindOf = (read: Reader, words: string[]): string =>
  [...words, read.take('type inputtype textfieldtype', asText), read.take('variant', asText)].join(' ').toLowerCase()

export const drawTextField: Draw = (read, words) => {
  if (read.peek('children child', asNodes)) return undefined
  const kind = kindOf(read, words)
  if (/\b(date|time|datetime)\b/.test(kind)) return drawDate(read, kind.split(' '))
  const secret = read.take('obscured obscure obscuretext password ispassword secure securetextentry masked', asFlag)
  const long = /area|multiline|longtext|editor/.test(kind) || read.take('multiline', asFlag)
  const hidden = secret || /password|passcode|obscure|secret|masked|secure|\bpin\b/.test(kind)
  const variant = hidden ? 'obscured' : long ? 'longText' : /number|numeric/.test(kind) ? 'number' : 'shortText'
  // A TextField cannot hold to a range, so the warning names it.
  for (const end of [read.find('min', asNumber), read.find('max', asNumber)]) if (end) read.omit(end)
  return control(TextField, read, {
    names: 'value text query defaultvalue initialvalue',
    props: () => ({ variant, placeholder: read.take('placeholder', asText) }),
  })
}

export const drawCheckBox: Draw = (read) =>
  read.peek('options items', listOf(Boolean))
    ? drawPicker(read, ['checkbox'])
    : control(CheckBox, read, {
        names: 'checked ischecked ison value selected isselected on defaultchecked enabled active',
        props: () => ({}),
        actsAtOnce: true,
      })

export const drawSlider: Draw = (read, words) => {
  if (read.peek('children images slides items value defaultvalue', listOf(Boolean))) return undefined
  const min = read.take('min minvalue minimum minimumvalue', asNumber) ?? 0
  const max = read.take('max maxvalue maximum maximumvalue', asNumber) ?? 100
  const step = read.take('step', asNumber) ?? (words.includes('stepper') ? 1 : undefined)
  const steps = read.take('steps divisions', asNumber) ?? (step ? Math.round((max - min) / step) : undefined)
  return control(Slider, read, { names: 'value defaultvalue', props: () => ({ min, max, steps }) })
}

/** A stepper with two ends counts things, and one without lists the steps of a task. */
export const drawStepper: Draw = (read, words) =>
  read.find('min minvalue', asNumber) && read.find('max maxvalue', asNumber) ? drawSlider(read, words) : undefined

export const drawDate: Draw = (read, words) => {
  const name = words.join('')
  const enableTime = read.take('enabletime', asFlag) ?? name.includes('time')
  const enableDate = read.take('enabledate', asFlag) ?? (name.includes('date') || !enableTime)
  const [min, max] = [read.take('min mindate', asText), read.take('max maxdate', asText)]
  read.take('placeholder', asText)
  return control(DateTimeInput, read, {
    names: 'value date selected selecteddate time',
    props: () => ({ enableDate, enableTime, min, max }),
  })
}

interface Option {
  label: string
  value: unknown
}

/** An option may be a word, a record, or a child component that has a label. */
const asOption: As<Option> = (given) => {
  const record = given instanceof Node ? (given.standIn?.given ?? given.props) : asRecord(given)
  if (!record) return asText(given) === undefined ? undefined : { label: String(given), value: given }
  const read = new Reader(record)
  const label = read.take(NAMES.label, asText)
  const value = read.use(read.find('value id key')) ?? label
  const details = given instanceof Node ? [] : listOf(asText)(read.rest().map(([, detail]) => detail))
  if (asText(value) === undefined || !details || read.peek(NAMES.action, asAction)) return undefined
  return { label: [label ?? value, ...details].join(' · '), value }
}

/** A value that is none of the options would be sent unseen, so it becomes one. */
function withChosen(options: Option[], chosen: unknown[]): Option[] {
  const known = new Set(options.map(({ value }) => String(value)))
  const others = [...new Set(chosen)].filter((value) => !known.has(String(value)))
  return [...options, ...others.map((value) => ({ label: String(value), value }))]
}

export const drawPicker: Draw = (read, words) => {
  const listed =
    read.take('options choices items segments children', listOf(asOption)) ??
    (read.awaits('options choices') ? [] : undefined)
  if (!listed) return undefined
  const name = words.join('')
  const byIndex = read.find('selectedindex activeindex') !== undefined
  const names =
    'selectedindex activeindex value values selected selectedvalue selectedvalues selection selections defaultvalue'
  const held = read.peek(names, (value) => value ?? '')
  const wasList = Array.isArray(held)
  const chosen = [held].flat().filter((value) => asText(value) !== undefined)
  const options = byIndex ? listed : withChosen(listed, chosen)
  const values = options.map(({ value }, index) => (byIndex ? index : value))
  const kind = read.take('variant type', asText) ?? ''
  const several =
    read.take('multiple multi multiselect allowmultiple', asFlag) ??
    (/multi|checkbox|checklist/i.test(name + kind) || (wasList && !/radio|segment|exclusive|single/i.test(name + kind)))
  read.take('placeholder', asText)
  return control(ChoicePicker, read, {
    names,
    props: () => ({
      value: chosen.map(String),
      options: options.map(({ label }, index) => ({ label, value: String(values[index]) })),
      variant: several ? 'multipleSelection' : 'mutuallyExclusive',
      displayStyle: /chip|segment|toggle|pill|button/.test(name) ? 'chips' : 'checkbox',
    }),
    convert(entered) {
      const picked = values.filter((value) => (entered as string[]).includes(String(value)))
      return several || wasList ? picked : (picked[0] ?? null)
    },
    actsAtOnce: true,
  })
}

const asEmphasis: As<string> = (value) => {
  if (/^(primary|filled|contained|solid|flat|raised|cta)$/.test(String(asText(value)))) return 'primary'
  return /^(borderless|text|ghost|link|plain|invisible)$/.test(String(asText(value))) ? 'borderless' : undefined
}

const asName: As<string> = (value) =>
  typeof value === 'string' && /^[\w-]+$/.test(value) ? humanise(value) : undefined

export const drawButton: Draw = (read, words) => {
  const action = read.take(NAMES.action, asAction)
  const link = action ? undefined : drawLink(read, words)
  if (link) return link
  const inner = present([
    ...(read.take('icon leadingicon', asNodes) ?? []),
    ...(read.take('child children content', asNodes) ?? []),
  ])
  const nodes = inner.length ? inner : undefined
  const shown = read.take(`${NAMES.label} buttonlabel buttontext content`, asText)
  const name = read.take('icon iconname', (value) => (isCommonIcon(asText(value) ?? '') ? value : undefined))
  const label =
    shown ?? (nodes || name ? undefined : (read.take('arialabel tooltip', asText) ?? read.take('icon', asName)))
  const icon = name !== undefined && part(Icon, { name })
  const pieces = present([icon, ...(nodes ?? []), text(label)])
  if (!pieces.length) return undefined
  // A button's action that is only a word cannot be run.
  const handler = read.find('action', asName)
  if (handler) read.omit(handler)
  const emphasis = read.take('variant appearance type kind color', asEmphasis)
  return part(Button, {
    child: pieces.length > 1 ? row(pieces, { align: 'center' }) : stack(pieces),
    action,
    variant: read.take('primary', asFlag) ? 'primary' : (emphasis ?? (icon && !label ? 'borderless' : 'default')),
    checks: read.take('disabled isdisabled', asFlag) ? [say('This is not available.')] : read.take('checks', asChecks),
  })
}
