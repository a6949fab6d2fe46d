import type * as z from 'zod'
import type { ChatContext, ChatForm } from '../../src/view/index.ts'
import { CheckBox } from '../basic/check-box.tsx'
import { ChoicePicker } from '../basic/choice-picker.tsx'
import { DateTimeInput } from '../basic/date-time-input.tsx'
import { withinRange } from '../basic/ranges.ts'
import { Slider } from '../basic/slider.tsx'
import { TextField } from '../basic/text-field.tsx'
import { type FormEntry, form } from './form.ts'

const FIELD_KINDS = { shortText: 'text', longText: 'long', number: 'number', obscured: 'secret' } as const

const labelOf = (label: string | undefined, { node }: ChatContext): string => label || node.accessibility?.label || ''

export function dateForm(props: z.output<typeof DateTimeInput.schema>, context: ChatContext): ChatForm {
  const { label, value, enableDate, enableTime, min, max } = props
  const kind = enableDate === enableTime ? 'datetime' : enableDate ? 'date' : 'time'
  const dateOf = (moment?: string) => /^\d{4}-\d\d-\d\d$/.exec(context.formatDate(moment, 'yyyy-MM-dd'))?.[0]
  const timeOf = (moment?: string) => /^\d\d:\d\d$/.exec(context.formatDate(moment, 'HH:mm'))?.[0]
  const date = kind === 'time' ? undefined : dateOf(value)
  const time = kind === 'date' ? undefined : timeOf(value)
  if (value && !date && !time) context.warn('Its value is no date or time, so the input is empty. Give ISO 8601.')
  const limitOf = kind === 'time' ? timeOf : dateOf
  return { type: 'date', kind, label: labelOf(label, context), date, time, min: limitOf(min), max: limitOf(max) }
}

export const inputForms: FormEntry[] = [
  form(TextField, ({ label, value, placeholder, variant }, context) => ({
    type: 'field',
    // A number input could not show a value that is not a number.
    kind: variant === 'number' && Number.isNaN(Number(value)) ? 'text' : FIELD_KINDS[variant],
    label: labelOf(label, context),
    value,
    placeholder,
  })),
  form(CheckBox, ({ label, value }, context) => ({ type: 'checkbox', label: labelOf(label, context), value })),
  form(ChoicePicker, ({ label, variant, options, value, filterable }, context) => {
    const selected = new Set(value)
    return {
      type: 'choice',
      label: labelOf(label, context),
      multiple: variant === 'multipleSelection',
      options: options.map(({ label, value }) => ({ label: label || value, value, selected: selected.has(value) })),
      filterable,
    }
  }),
  form(Slider, ({ label, min, max, value }, context) => ({
    type: 'slider',
    label: labelOf(label, context),
    min,
    max,
    value: value === undefined ? value : withinRange(value, min, max),
  })),
  form(DateTimeInput, dateForm),
]
