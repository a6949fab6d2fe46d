import type { ChatChoice, ChatDate, ChatField, ChatInputElement } from '../../../define/chat.ts'
import type { Say } from '../../../words/say.ts'
import type { CardElement } from './card.ts'
import { escapedLabel, isInert, plainLabel } from './literal.ts'

/** More options than this take less room in a menu. */
const MAX_LISTED_OPTIONS = 5

const named = (id: string, label: string): object => ({ id, ...(label && { label: plainLabel(label) }) })

function field({ name, label, kind, value, placeholder }: ChatField): CardElement {
  const common = { ...named(name, label), ...(placeholder && { placeholder: plainLabel(placeholder) }) }
  // A number input would rewrite a value such as 007, and the action would then differ from a live card's.
  if (kind === 'number' && (!value || (Number.isFinite(Number(value)) && String(Number(value)) === value)))
    return { type: 'Input.Number', ...common, ...(value && { value: Number(value) }) }
  return {
    type: 'Input.Text',
    ...common,
    ...(value && { value }),
    ...(kind === 'long' && { isMultiline: true }),
    ...(kind === 'secret' && { style: 'password' }),
  }
}

function choice({ name, label, multiple, options, filterable }: ChatChoice): CardElement {
  // The words beside a radio button are read as Markdown, and those in a menu are not.
  const listed =
    multiple || (!filterable && options.length <= MAX_LISTED_OPTIONS && options.every(({ label }) => isInert(label)))
  const selected = options.filter(({ selected }) => selected).map(({ value }) => value)
  return {
    type: 'Input.ChoiceSet',
    ...named(name, label),
    style: listed ? 'expanded' : filterable ? 'filtered' : 'compact',
    wrap: true,
    ...(multiple && { isMultiSelect: true }),
    ...(selected.length > 0 && { value: selected.slice(0, multiple ? undefined : 1).join(',') }),
    choices: options.map(({ label, value }) => ({
      title: (listed ? escapedLabel : plainLabel)(label || value),
      value,
    })),
  }
}

function dateAndTime({ name, label, kind, date, time, min, max }: ChatDate): CardElement {
  if (kind === 'time') return { type: 'Input.Time', ...named(name, label), value: time, min, max }
  const day = { type: 'Input.Date', ...named(name, label), value: date, min, max }
  if (kind === 'date') return day
  const hour = { type: 'Input.Time', id: `${name}.time`, value: time }
  return {
    type: 'ColumnSet',
    columns: [
      { type: 'Column', width: 'stretch', items: [day] },
      { type: 'Column', width: 'stretch', verticalContentAlignment: 'Bottom', items: [hour] },
    ],
  }
}

export function input(element: ChatInputElement, say: Say): CardElement[] {
  switch (element.type) {
    case 'field':
      return [field(element)]
    case 'date':
      return [dateAndTime(element)]
    case 'choice':
      return [choice(element)]
    case 'checkbox': {
      const title = escapedLabel(element.label) || '\u00A0'
      return [{ type: 'Input.Toggle', id: element.name, title, value: String(element.value), wrap: true }]
    }
    case 'slider': {
      const { name, label, min, max, value } = element
      const range = say('{min} to {max}', element)
      return [
        {
          type: 'Input.Number',
          ...named(name, label ? `${label} (${range})` : range),
          min,
          max,
          value,
        },
      ]
    }
  }
}
