import { useRef } from 'preact/hooks'
import type { LiveComponent, TextContext, ViewContext } from '../../../src/view/live.ts'
import type { Props, schema } from '../date-time-input.tsx'
import { intl } from '../intl.ts'
import { momentRange } from '../ranges.ts'
import { failureAttributes, fieldFailure, fieldLabel, useFailure } from './field.tsx'
import { type Refusal, useTypedControl } from './typed-control.ts'

/** Without a `last` moment, a browser takes years of six digits, which ISO 8601 does not have. */
export const MODES = {
  date: { pattern: 'yyyy-MM-dd', style: { dateStyle: 'medium' }, hint: 'Select a date', last: '9999-12-31' },
  time: { pattern: 'HH:mm', style: { timeStyle: 'short' }, hint: 'Select a time', last: undefined },
  'datetime-local': {
    pattern: "yyyy-MM-dd'T'HH:mm",
    style: { dateStyle: 'medium', timeStyle: 'short' },
    hint: 'Select a date and time',
    last: '9999-12-31T23:59',
  },
} as const

export const modeOf = ({ enableDate, enableTime }: Props): keyof typeof MODES =>
  enableDate === enableTime ? 'datetime-local' : enableDate ? 'date' : 'time'

/** The value as people read it. What is no date is shown as it is. */
export function readable(props: Props, { formatDate, locale }: TextContext | ViewContext): string {
  const wall = formatDate(props.value, "yyyy-MM-dd'T'HH:mm'Z'")
  if (!/^\d{4}-\d\d-\d\dT\d\d:\d\dZ$/.test(wall) || Number.isNaN(Date.parse(wall))) return props.value
  const format = intl(Intl.DateTimeFormat, locale, { ...MODES[modeOf(props)].style, timeZone: 'UTC' })
  // ICU versions disagree on the space before AM and PM, and a picture must be the same everywhere.
  return format.format(new Date(wall)).replaceAll('\u202F', ' ')
}

/** What the user picked, as ISO 8601 in the zone that it was shown in. */
export function toIso(
  picked: string,
  value: string,
  { formatDate, timeZone }: Pick<ViewContext, 'formatDate' | 'timeZone'>,
): string {
  if (!picked.includes('T')) return picked
  const wall = `${picked.slice(0, 16)}:00`
  if (timeZone) return wall + formatDate(wall + formatDate(`${wall}Z`, 'XXX'), 'XXX')
  return /T.*(Z|[+-]\d\d:?\d\d)$/.test(value) ? wall + formatDate(value, 'XXX') : wall
}

function refusalText(refusal: Refusal, props: Props, context: ViewContext): string {
  const [word, limit] =
    refusal === 'rangeUnderflow' ? (['later', props.min] as const) : (['earlier', props.max] as const)
  const mode = modeOf(props)
  return refusal === 'badInput' || !limit
    ? context.say(`Enter a complete ${mode === 'datetime-local' ? 'date and time' : mode}`)
    : context.say(`Enter {limit} or ${word}`, { limit: readable({ ...props, value: limit }, context) })
}

export const liveDateTimeInput: LiveComponent<typeof schema> = {
  name: 'DateTimeInput',
  layout: { fills: true },
  view(props, context) {
    const { label, value } = props
    const { aria, uid, set, formatDate } = context
    const [failedCheck, touch, state] = useFailure(props.checks, uid)
    const mode = modeOf(props)
    const { pattern, hint, last } = MODES[mode]
    const [min, max] = momentRange(props, pattern, formatDate)
    // The value is empty while a part is being typed, and its offset must outlast that.
    const lastFilled = useRef(value)
    if (value) lastFilled.current = value
    const enter = (picked: string): void => set('value', toIso(picked, lastFilled.current, context))
    const wall = /^[\d:T-]+$/.exec(formatDate(value, pattern))?.[0] ?? ''
    const [typed, refusal, currentRefusal] = useTypedControl(wall, enter, touch)
    const explain = (found?: Refusal): string | undefined =>
      found && refusalText(found, { ...props, min, max }, context)
    state.refuse = () => explain(currentRefusal())
    const failure = explain(refusal) ?? failedCheck
    return (
      <div class="a2ui-field">
        <label>
          {fieldLabel(label)}
          <input
            class="a2ui-input a2ui-date-input"
            type={mode as 'date'}
            min={min}
            max={max ?? last}
            aria-label={label ? undefined : context.say(hint)}
            {...aria}
            {...failureAttributes(failure, uid)}
            {...typed}
          />
        </label>
        {fieldFailure(failure, uid)}
      </div>
    )
  },
  labelsItself: true,
}
