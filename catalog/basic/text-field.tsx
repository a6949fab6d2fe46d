import { useRef } from 'preact/hooks'
import * as z from 'zod'
import { checks, defineComponent, dynamic, Phrase, useReadOnly } from '../../src/view/index.ts'
import {
  emailField,
  failureAttributes,
  fieldCss,
  fieldFailure,
  fieldLabel,
  fieldText,
  useFailure,
  valueDirection,
} from './field.tsx'
import { matches } from './pattern.ts'
import { NUMBER } from './ranges.ts'
import { useTypedControl } from './typed-control.ts'

/** The same for every secret, so that it does not even tell the length. */
const DOTS = '••••••••'

/** The secret is not in the page and cannot be sent, so a control must not look filled. */
const ASK_AGAIN = 'Hidden. Enter it again'

const NOT_A_NUMBER = 'Enter a number'

/** The characters that fit in the narrowest field. */
const NARROWEST = 12

const INPUT_TYPES = { shortText: 'text', number: 'number', obscured: 'password' } as const

/** A pattern that is broken, or too costly to run, does not reject what was typed. */
export function breaksPattern(pattern: string, value: string): boolean {
  let calls = 2_000
  try {
    return !matches(pattern, value, (spent) => {
      calls -= spent
      if (calls < 0) throw new RangeError('too costly')
    })
  } catch {
    return false
  }
}

export const TextField = defineComponent({
  name: 'TextField',
  layout: { fills: true },
  schema: z.object({
    label: dynamic(z.string()).optional(),
    value: dynamic(z.string()).default(''),
    placeholder: dynamic(z.string()).optional(),
    variant: z.enum(['shortText', 'longText', 'number', 'obscured']).default('shortText'),
    validationRegexp: z.string().optional(),
    checks: checks(),
  }),
  view(
    { label, value, placeholder, variant, validationRegexp, checks: failures },
    { id, target, aria, uid, set, concealed, direction, paged, width },
  ) {
    const [failedCheck, touch, state] = useFailure(failures, uid)
    const [typed, refusal, currentRefusal] = useTypedControl(value, (text) => set('value', text), touch)
    const first = useRef(value).current
    const judge = (text: string): string | undefined => {
      if (!text) return undefined
      if (variant === 'number' && text !== first && !NUMBER.test(text)) return NOT_A_NUMBER
      return validationRegexp && breaksPattern(validationRegexp, text) ? 'Check the format' : undefined
    }
    state.refuse = (text) => (currentRefusal() ? NOT_A_NUMBER : judge(text as string))
    if (value) state.demand = undefined
    const failure = refusal ? NOT_A_NUMBER : (state.demand ?? failedCheck ?? (state.speaks ? judge(value) : undefined))
    const readOnly = useReadOnly()
    const takesInput = !readOnly && target === 'html'
    const hint = concealed ? (takesInput ? ASK_AGAIN : DOTS) : placeholder
    const style = variant === 'longText' ? 'a2ui-input a2ui-input-long' : 'a2ui-input'
    const control = {
      class: style,
      ...typed,
      dir: valueDirection(value || hint || '', direction),
      placeholder: hint,
      'aria-label': label ? undefined : (placeholder ?? id),
      ...aria,
      ...failureAttributes(failure, uid),
    }
    // A number input shows nothing at all for a value that is not a number. Changing back would move the caret.
    const heldText = useRef(false)
    heldText.current ||= Number.isNaN(Number(value))
    const type = variant === 'longText' || (variant === 'number' && heldText.current) ? 'text' : INPUT_TYPES[variant]
    // With no script or on a locked card the field is off, and its one line could not be scrolled.
    const lines = Math.ceil((value.length * 9) / Math.min(width, 300))
    const isLocked = readOnly && variant !== 'obscured' && value.length > NARROWEST
    const mustWrap = isLocked || (paged && lines > 1)
    return (
      <div class="a2ui-field">
        {/* biome-ignore lint/a11y/noLabelWithoutControl: it holds the control, except in a picture */}
        <label>
          {fieldLabel(label)}
          {target !== 'html' ? (
            <span class={value ? style : `${style} a2ui-hint`}>
              <Phrase text={value || hint} />
            </span>
          ) : variant === 'longText' || mustWrap ? (
            <textarea {...control} rows={isLocked ? lines : undefined} />
          ) : (
            <input {...control} type={type as 'text'} step={type === 'number' ? 'any' : undefined} />
          )}
        </label>
        {fieldFailure(failure, uid)}
      </div>
    )
  },
  text: ({ label, value, placeholder }, { concealed }) =>
    fieldText(label, concealed ? DOTS : value || (placeholder ? `(${placeholder})` : '')),
  email: ({ label, value, placeholder }, { concealed }) =>
    emailField(
      label,
      concealed
        ? DOTS
        : value
          ? value.split('\n').flatMap((line, index) => [index > 0 && <br />, <Phrase text={line} />])
          : placeholder && (
              <span class="a2ui-hint">
                <Phrase text={placeholder} />
              </span>
            ),
    ),
  secrets: ({ variant }) => (variant === 'obscured' ? ['value'] : []),
  labelsItself: true,
  css: [
    fieldCss,
    '.a2ui-input-long { min-height: 84px; white-space: pre-wrap; field-sizing: content; resize: vertical }',
  ],
})
