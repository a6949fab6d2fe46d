// Makes the inputs of a card that was drawn for no script into those of a form.
import { Element, Text } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import { type Field, fieldOf } from '../../actions/fields.ts'
import type { SealLog } from '../../actions/seal.ts'
import type { Entries } from '../../answers/form-data.ts'
import type { ChatInputPart } from '../../define/chat-form.ts'
import { closest } from '../../document/parse.ts'
import { toText } from '../../shared/json.ts'
import { flatten, type Node } from '../../surface/node.ts'
import { type Card, indexOf } from '../../view/card.ts'
import { LINKABLE } from '../../view/read-only.ts'
import type { View } from '../controls/index.ts'
import { isInputElement } from '../controls/labels.ts'
import { ownElements } from '../controls/presses.ts'
import { reveal } from './buttons.ts'

interface Input {
  field: Field
  controls: Element[]
  /** What a React view's input shows. */
  part?: ChatInputPart
}

const NATIVE = /^(input|select|textarea)$/
const INPUT_TYPES: Record<string, string> = {
  number: 'number',
  boolean: 'checkbox',
  date: 'date',
  time: 'time',
  moment: 'datetime-local',
}
/** For a control that we put among an app's own, whose reset leaves it bare. */
const BOX_STYLE =
  'width:100%;min-height:40px;padding:8px 11px;border:1px solid var(--a2ui-outline);border-radius:8px;background:var(--a2ui-surface);color:var(--a2ui-text)'
const TICK_STYLE = 'flex:none;width:18px;height:18px;accent-color:var(--a2ui-primary)'
const FAILURE_STYLE = 'display:block;margin-top:4px;font-size:13px;line-height:18px;color:var(--a2ui-danger)'

const hasClass = ({ attribs }: Element, name: string): boolean => Boolean(attribs.class?.split(' ').includes(name))
const isTick = ({ attribs }: Element): boolean => /checkbox|switch|radio/.test(`${attribs.type} ${attribs.role}`)
const controlsIn = (root: Element): Element[] => ownElements(root).filter(isInputElement)

function make(name: string, attribs: Record<string, string>, text?: string): Element {
  const element = new Element(name, attribs)
  if (text !== undefined) DomUtils.appendChild(element, new Text(text))
  return element
}

/** Puts a browser's own control in the place of one that needs a script. */
function native(control: Element, { field, part }: Input): Element {
  const { id, 'aria-label': label = part?.label, role, 'aria-checked': checked } = control.attribs
  const named = { ...(id && { id }), ...(label && { 'aria-label': label }) }
  let made: Element
  if (isTick(control))
    made = make('input', {
      ...named,
      type: role === 'radio' ? 'radio' : 'checkbox',
      style: TICK_STYLE,
      ...(checked === 'true' && { checked: '' }),
    })
  else if (field.kind !== 'choice')
    made = make('input', {
      ...named,
      type: INPUT_TYPES[field.kind] ?? 'text',
      value: toText(field.shown),
      style: BOX_STYLE,
    })
  else {
    made = make('select', { ...named, style: BOX_STYLE, ...(field.several && { multiple: '' }) })
    const chosen = [field.shown].flat()
    if (!field.several && !field.options?.some((value) => chosen.includes(value)))
      DomUtils.appendChild(made, make('option', { value: '' }, ''))
    for (const [index, value] of (field.options ?? []).entries()) {
      const words = part?.type === 'choice' ? part.options[index]?.label : undefined
      DomUtils.appendChild(
        made,
        make('option', { value, ...(chosen.includes(value) && { selected: '' }) }, words ?? value),
      )
    }
  }
  // A slider's thumb lies in its track, which goes too.
  DomUtils.replaceElement(
    (role === 'slider' && closest(control.parent as Element, ({ attribs }) => 'data-orientation' in attribs)) ||
      control,
    made,
  )
  return made
}

/** With no script, nothing would show where a slider stands, so its number is typed. */
function asNumber(range: Element): void {
  const { min, max } = range.attribs
  Object.assign(
    range.attribs,
    { type: 'number' },
    hasClass(range, 'a2ui-range') ? { class: 'a2ui-input', style: '' } : { style: BOX_STYLE },
  )
  const hint = DomUtils.findOne((one) => hasClass(one, 'a2ui-hint'), range.parent?.children ?? [])
  if (hint) hint.children = [new Text(`${min}–${max}`)]
}

function setFlag({ attribs }: Element, name: string, on: boolean): void {
  if (on) attribs[name] = ''
  else delete attribs[name]
}

function showEntry(control: Element, entry: string[]): void {
  const [text = ''] = entry
  if (isTick(control)) setFlag(control, 'checked', entry.includes(control.attribs.value ?? ''))
  // A browser drops a textarea's first line break.
  else if (control.name === 'textarea') control.children = [new Text(text.replace(/^\r?\n/, '\n$&'))]
  else if (control.name === 'input') control.attribs.value = text
  else
    for (const option of DomUtils.getElementsByTagName('option', control))
      setFlag(option, 'selected', entry.includes(option.attribs.value ?? DomUtils.textContent(option).trim()))
}

function enable(input: Input, entries?: Entries): Element[] {
  const { field } = input
  const controls = input.controls.map((control) => (NATIVE.test(control.name) ? control : native(control, input)))
  for (const [index, control] of controls.entries()) {
    delete control.attribs.disabled
    control.attribs.name = field.name
    if (control.attribs.type === 'range') asNumber(control)
    if (isTick(control)) control.attribs.value = field.kind === 'choice' ? (field.options?.[index] ?? '') : 'true'
    // A browser's number field drops a comma without a word, and 12,50 becomes 1250.
    if (control.attribs.type === 'number')
      Object.assign(control.attribs, { type: 'text' }, Number(field.min) >= 0 && { inputmode: 'decimal' })
    if (field.secret || control.attribs.type === 'password') continue
    // A field of one line drops line breaks.
    const lines = field.kind === 'text' && toText(field.shown).includes('\n') ? [toText(field.shown)] : undefined
    if (lines) control.name = 'textarea'
    const entry = entries?.get(field.name) ?? lines
    if (entry) showEntry(control, entry)
  }
  return controls
}

function showFailure(controls: Element[], name: string, message: string): void {
  const id = `a2ui-failure-${name}`
  for (const { attribs } of controls) Object.assign(attribs, { 'aria-invalid': 'true', 'aria-describedby': id })
  const last = controls.at(-1) as Element
  const end =
    closest(last, (one) => hasClass(one, 'a2ui-options')) ?? closest(last, (one) => one.name === 'label') ?? last
  DomUtils.append(end, make('span', { id, style: FAILURE_STYLE }, message))
  reveal(last)
}

function inputsOf(node: Node, root: Element, card: Card, index: number, view?: View): Input[] {
  // A list of options can be filtered only by a script.
  for (const filter of ownElements(root).filter((one) => hasClass(one, 'a2ui-filter'))) DomUtils.removeElement(filter)
  const controls = controlsIn(root)
  const isOn = ({ attribs }: Element): boolean => LINKABLE in attribs || !('disabled' in attribs)
  const seen = view ? controlsIn(view.root) : []
  const read = (view?.inputs ?? []).flatMap(({ field, part, controls: theirs }) =>
    field ? { field, part, controls: theirs.flatMap((one) => controls[seen.indexOf(one)] ?? []).filter(isOn) } : [],
  )
  const field = read.length ? undefined : fieldOf(node, card.surface, index)
  const own = field
    ? [{ field, controls: controls.filter(isOn).slice(0, field.kind === 'choice' ? undefined : 1) }]
    : []
  return [...read, ...own].filter((input) => input.controls.length)
}

/** Returns the names of the inputs, and the messages of the failures that have none of them. */
export function enableInputs(
  { cards, sealed }: { cards: Card[]; sealed: SealLog },
  card: Card,
  surface: Element,
  views: Map<Node, View>,
  { entries, failures = [] }: { entries?: Entries; failures?: { field?: string; message: string }[] },
): { offered: string[]; unplaced: string[] } {
  const nodes = new Map(flatten(card.root).map((node) => [node.key, node]))
  const inputs = DomUtils.findAll(({ attribs }) => 'data-a2ui-key' in attribs, [surface]).flatMap((root) => {
    const node = nodes.get(root.attribs['data-a2ui-key'] as string)
    return node ? inputsOf(node, root, card, indexOf(cards, card), views.get(node)) : []
  })
  // What is typed where no button reads it would be lost.
  const read = new Set([...sealed.tokens.values()].flatMap((token) => token.inputs))
  const enabled = new Map(
    inputs.filter(({ field }) => read.has(field.name)).map((input) => [input.field.name, enable(input, entries)]),
  )
  let isFirst = true
  for (const [name, controls] of enabled) {
    const failure = failures.find(({ field }) => field === name)
    if (!failure) continue
    showFailure(controls, name, failure.message)
    if (isFirst) setFlag(controls[0] as Element, 'autofocus', true)
    isFirst = false
  }
  const placed = new Set(failures.filter(({ field }) => enabled.has(field ?? '')).map(({ message }) => message))
  return {
    offered: [...enabled.keys()],
    unplaced: failures.map(({ message }) => message).filter((message) => !placed.has(message)),
  }
}
