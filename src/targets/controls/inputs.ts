// Reads each input of a view: what it shows, and what its handler does with an entry.
import type { Element } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import type { Field } from '../../actions/fields.ts'
import type { ChatChoice } from '../../define/chat.ts'
import type { ChatInputPart } from '../../define/chat-form.ts'
import { closest } from '../../document/parse.ts'
import { toText } from '../../shared/json.ts'
import { displayOf, isHidden } from '../text/shown.ts'
import { isInputElement, labeller } from './labels.ts'
import type { Page } from './page.ts'
import { fire, type Outcome, type Rehearse } from './rehearse.ts'
import { itemsIn, type ValueProps } from './value-props.ts'

export type Binding = Omit<Field, 'name' | 'id' | 'scope'>

export interface ViewInput {
  part: ChatInputPart
  /** Its controls, the first of which is where it stands. */
  controls: Element[]
  labels: Element[]
  /** It is disabled or read-only. */
  off: boolean
  /** Where an entry goes, if that was seen. */
  binding?: Binding
  field?: Field
}

export interface InputSetting {
  page: Page
  rehearse: Rehearse
  read(path: string): unknown
  valuePropsOf(element: Element): ValueProps | undefined
}

type Reading = Pick<ViewInput, 'part' | 'binding'>
type Option = ChatChoice['options'][number]

const MOMENTS = {
  date: ['date', 'date', '2001-02-03'],
  time: ['time', 'time', '04:05'],
  'datetime-local': ['datetime', 'moment', '2001-02-03T04:05'],
} as const

const kindOf = ({ name, attribs }: Element): string =>
  name === 'input' ? (attribs.type ?? 'text') : /^(select|textarea)$/.test(name) ? name : (attribs.role ?? '')

const isChecked = ({ name, attribs }: Element): boolean =>
  name === 'input' ? 'checked' in attribs : attribs['aria-checked'] === 'true'

const isOff = (element: Element): boolean =>
  'readonly' in element.attribs ||
  element.attribs['aria-disabled'] === 'true' ||
  Boolean(closest(element, ({ attribs }) => 'disabled' in attribs))

/** A native box is often hidden behind the one that its label draws. */
const isOnShow = (element: Element): boolean =>
  !closest(element, (one) => isHidden(one) && (one !== element || !/checkbox|radio|slider/.test(kindOf(one)))) &&
  (displayOf(element) !== 'none' ||
    Boolean(closest(element, ({ name }) => name === 'label')) ||
    kindOf(element) === 'slider')

const numberOf = (text: unknown): number | undefined =>
  toText(text) && Number.isFinite(Number(text)) ? Number(text) : undefined

/** An entry can be stored for the view only if its handler does nothing but store it. */
const soleChange = ({ changes, sent }: Outcome): Outcome['changes'][number] | undefined =>
  changes.length === 1 && !sent.length ? changes[0] : undefined

function enter({ page, rehearse }: InputSetting, element: Element, state: Record<string, unknown>): Outcome {
  const typed = rehearse(() => fire(page, element, 'input|change', state))
  return typed.writes.length ? typed : rehearse(() => fire(page, element, 'blur|focusout', state))
}

const typeInto = (setting: InputSetting, element: Element, value: string): ReturnType<typeof soleChange> =>
  soleChange(enter(setting, element, { value, valueAsNumber: Number(value) }))

function tick(setting: InputSetting, element: Element, checked: boolean): Outcome {
  const kinds = element.name === 'input' ? 'click|input|change' : 'click'
  return setting.rehearse(() => fire(setting.page, element, kinds, { checked }))
}

/** A number in the range that is not the one on show. */
const otherNumber = (shown: number | undefined, min = 1, max = min + 7): number => (shown === max ? min : max)

function readNumber(setting: InputSetting, element: Element, label: string): Reading {
  const { value = '', placeholder } = element.attribs
  const isRange = kindOf(element) === 'range'
  const min = numberOf(element.attribs.min) ?? (isRange ? 0 : undefined)
  const max = numberOf(element.attribs.max) ?? (isRange ? 100 : undefined)
  const sample = otherNumber(numberOf(value), min, max)
  const { path = '', value: stored } = typeInto(setting, element, String(sample)) ?? {}
  const part: ChatInputPart = isRange
    ? { type: 'slider', label, min: min ?? 0, max: max ?? 100, value: numberOf(value) }
    : { type: 'field', kind: 'number', label, value, placeholder }
  if (stored === String(sample)) return { part, binding: { path, kind: 'numeral', shown: value } }
  return { part, binding: stored === sample ? { path, kind: 'number', shown: numberOf(value), min, max } : undefined }
}

function readText(setting: InputSetting, element: Element, label: string): Reading {
  const type = kindOf(element)
  const { placeholder, min, max } = element.attribs
  const value = element.attribs.value ?? DomUtils.textContent(element).replace(/^\n/, '')
  if (Object.hasOwn(MOMENTS, type)) {
    const [shownAs, kind, sample] = MOMENTS[type as keyof typeof MOMENTS]
    const [date, time] = [value.match(/^\d{4}-\d\d-\d\d/)?.[0], value.match(/\d\d:\d\d/)?.[0]]
    const change = typeInto(setting, element, sample)
    const [from, to] = [min, max].map((limit) => limit?.split('T')[0])
    return {
      part: { type: 'date', kind: shownAs, label, date, time, min: from, max: to },
      binding: change?.value === sample ? { path: change.path, kind, shown: value, min, max } : undefined,
    }
  }
  const secret = type === 'password' || undefined
  // Both letter cases and a digit, so that a handler which rewrites an entry is found out.
  const sample = value === 'aZ 7' ? 'bY 8' : 'aZ 7'
  const change = typeInto(setting, element, sample)
  const part = {
    type: 'field',
    kind: secret ? 'secret' : type === 'textarea' ? 'long' : 'text',
    label,
    value,
    placeholder,
  } as const
  if (change?.value === sample)
    return {
      part,
      binding: { path: change.path, kind: 'text', shown: value, secret, max: numberOf(element.attribs.maxlength) },
    }
  // A handler that drops the letters, or refuses them, may take a number.
  if (/[a-z]/i.test(toText(change?.value))) return { part }
  const { binding } = readNumber(setting, element, label)
  return { part: binding && !secret ? { ...part, kind: 'number' } : part, binding: binding && { ...binding, secret } }
}

function choice(label: string, options: Option[], multiple: boolean, path?: string, stored: unknown[] = []): Reading {
  const values = options.map(({ value }) => value)
  const binding: Binding | undefined =
    path === undefined
      ? undefined
      : {
          path,
          kind: 'choice',
          shown: options.flatMap(({ value, selected }) => (selected ? value : [])),
          options: values,
          stored: stored.every((one, index) => one === values[index]) ? undefined : stored,
          several: multiple,
          bare: !multiple,
        }
  return { part: { type: 'choice', label, multiple, options }, binding }
}

/** Every option must write to the same place. The one that is chosen already may change nothing. */
function oneOf({ read }: InputSetting, label: string, options: Option[], outcomes: Outcome[]): Reading {
  const changes = outcomes.map(soleChange)
  const path = changes.find(Boolean)?.path
  const isIdle = (index: number): boolean =>
    !outcomes[index]?.changes.length && Boolean(options[index]?.selected || outcomes[index]?.writes.length)
  if (path === undefined || !changes.every((change, index) => change?.path === path || isIdle(index)))
    return choice(label, options, false)
  const stored = changes.map((change) => (change ? (change.value ?? null) : read(path)))
  return choice(label, options, false, path, stored)
}

function readSelect(setting: InputSetting, element: Element, label: string): Reading {
  const options = DomUtils.getElementsByTagName('option', element)
    .filter(({ attribs }) => !('disabled' in attribs || 'hidden' in attribs))
    .map((option) => {
      const text = DomUtils.textContent(option).trim()
      return {
        label: option.attribs.label ?? text,
        value: option.attribs.value ?? text,
        selected: 'selected' in option.attribs,
      }
    })
  const choose = (chosen: Option[]): Outcome =>
    enter(setting, element, {
      value: chosen[0]?.value,
      selectedIndex: options.indexOf(chosen[0] as Option),
      selectedOptions: chosen,
      get options() {
        return options.map((option) => ({ ...option, selected: chosen.includes(option) }))
      },
    })
  if (!('multiple' in element.attribs))
    return oneOf(
      setting,
      label,
      options,
      options.map((option) => choose([option])),
    )
  const [write, ...more] = choose(options).writes
  const isList = Array.isArray(write?.value) && write.value.length === options.length && !more.length
  return choice(label, options, true, isList ? write.path : undefined, isList ? (write.value as unknown[]) : [])
}

function readCombobox(setting: InputSetting, element: Element, label: string): Reading {
  const props = setting.valuePropsOf(element)
  const options = itemsIn(props?.children).map((item) => ({ ...item, selected: item.value === props?.value }))
  const isWhole = options.length > 0 && (!props?.value || options.some(({ selected }) => selected))
  if (!isWhole) return { part: { type: 'field', kind: 'text', label, value: DomUtils.textContent(element).trim() } }
  return oneOf(
    setting,
    label,
    options,
    options.map(({ value }) => setting.rehearse(() => props?.onValueChange(value))),
  )
}

function readSlider(setting: InputSetting, element: Element, label: string): Reading {
  const props = setting.valuePropsOf(element)
  const { 'aria-valuemin': least, 'aria-valuemax': most, 'aria-valuenow': now } = element.attribs
  const thumbs = [props?.value].flat()
  const [min = 0, max = 100, value] = [least, most, now ?? thumbs[0]].map(numberOf)
  const sample = otherNumber(value, min, max)
  const given = Array.isArray(props?.value) ? [sample] : sample
  const change = thumbs.length === 1 ? soleChange(setting.rehearse(() => props?.onValueChange(given))) : undefined
  return {
    part: { type: 'slider', label, min, max, value },
    binding: change?.value === sample ? { path: change.path, kind: 'number', shown: value, min, max } : undefined,
  }
}

/** A box writes whether it is ticked, or adds its own item to a list and takes it out. */
function readBox(setting: InputSetting, element: Element, label: string): Reading {
  const value = isChecked(element)
  const part = { type: 'checkbox', label, value } as const
  const change = soleChange(tick(setting, element, !value))
  if (!change) return { part }
  const { path } = change
  if (change.value === !value) return { part, binding: { path, kind: 'boolean', shown: value } }
  const lists = [setting.read(path) ?? [], change.value]
  const [without, within] = value ? lists.reverse() : lists
  if (!Array.isArray(without) || !Array.isArray(within) || within.length !== without.length + 1) return { part }
  const [item, ...others] = within.filter((one) => !without.includes(one))
  const isItem = !others.length && /^(string|number)$/.test(typeof item)
  return { part, binding: isItem ? { path, kind: 'boolean', shown: value, item } : undefined }
}

const READERS: Record<string, typeof readText> = {
  select: readSelect,
  combobox: readCombobox,
  slider: readSlider,
  checkbox: readBox,
  switch: readBox,
  number: readNumber,
  range: readNumber,
  file: (_, __, label) => ({ part: { type: 'field', kind: 'text', label, value: '' } }),
}

/** The inputs among a view's own elements. Radio buttons that belong together are one. */
export function readInputs(given: InputSetting, elements: Element[]): ViewInput[] {
  const labelOf = labeller(elements)
  const groups = new Map<unknown, Element[]>()
  const groupOf = (radio: Element): Element | undefined =>
    closest(radio, ({ name, attribs }) => name === 'fieldset' || /^(radio)?group$/.test(attribs.role ?? ''))
  for (const element of elements.filter((one) => isInputElement(one) && isOnShow(one))) {
    const key = kindOf(element) === 'radio' ? (element.attribs.name ?? groupOf(element) ?? 'radio') : element
    groups.get(key)?.push(element) ?? groups.set(key, [element])
  }
  return [...groups.values()].map((controls) => {
    const [first] = controls as [Element]
    const off = controls.every(isOff)
    const setting = off ? { ...given, rehearse: () => given.rehearse(() => {}) } : given
    if (kindOf(first) !== 'radio') {
      const { text, elements: labels } = labelOf(first)
      const label = text || first.attribs.placeholder || ''
      return { controls, labels, off, ...(READERS[kindOf(first)] ?? readText)(setting, first, label) }
    }
    const group = groupOf(first)
    const title = group && labelOf(group)
    const usable = controls.filter((radio) => isChecked(radio) || !isOff(radio))
    const hasValues = new Set(usable.map(({ attribs }) => attribs.value)).size === usable.length
    const options = usable.map((radio, index) => ({
      label: labelOf(radio).text,
      value: (hasValues && radio.attribs.value) || String(index),
      selected: isChecked(radio),
    }))
    const labels = [...(title?.elements ?? []), ...controls.flatMap((radio) => labelOf(radio).elements)]
    const outcomes = usable.map((radio) => tick(setting, radio, true))
    return { controls, labels, off, ...oneOf(setting, title?.text ?? '', options, outcomes) }
  })
}
