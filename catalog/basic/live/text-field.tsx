import { useRef } from 'preact/hooks'
import { type LiveComponent, useReadOnly } from '../../../src/view/live.ts'
import type { Matcher } from '../pattern.ts'
import { NUMBER } from '../ranges.ts'
import type { schema } from '../text-field.tsx'
import { failureAttributes, fieldFailure, fieldLabel, useFailure, valueDirection } from './field.tsx'
import { useTypedControl } from './typed-control.ts'

/** The same for every secret, so that it does not even tell the length. */
export const DOTS = '••••••••'

/** The secret is not in the page and cannot be sent, so a control must not look filled. */
const ASK_AGAIN = 'Hidden. Enter it again'

/** The characters that fit in the narrowest field. */
const NARROWEST = 12

const INPUT_TYPES = { shortText: 'text', number: 'number', obscured: 'password' } as const

/** A pattern that is broken, or too costly to run, does not reject what was typed. */
export function breaksPattern(pattern: string, value: string, matches: Matcher): boolean {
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

export const inputClass = (variant: string): string =>
  variant === 'longText' ? 'a2ui-input a2ui-input-long' : 'a2ui-input'

export const liveTextField = (matches: Matcher): LiveComponent<typeof schema> => ({
  name: 'TextField',
  layout: { fills: true },
  view(
    { label, value, placeholder, variant, validationRegexp, checks: failures },
    { id, aria, uid, set, concealed, direction, paged, width, say },
  ) {
    const notANumber = say('Enter a number')
    const [failedCheck, touch, state] = useFailure(failures, uid)
    const [typed, refusal, currentRefusal] = useTypedControl(value, (text) => set('value', text), touch)
    const first = useRef(value).current
    const judge = (text: string): string | undefined => {
      if (!text) return undefined
      if (variant === 'number' && text !== first && !NUMBER.test(text)) return notANumber
      return validationRegexp && breaksPattern(validationRegexp, text, matches) ? say('Check the format') : undefined
    }
    state.refuse = (text) => (currentRefusal() ? notANumber : judge(text as string))
    if (value) state.demand = undefined
    const failure = refusal ? notANumber : (state.demand ?? failedCheck ?? (state.speaks ? judge(value) : undefined))
    const readOnly = useReadOnly()
    const hint = concealed ? (readOnly ? DOTS : say(ASK_AGAIN)) : placeholder
    const control = {
      class: inputClass(variant),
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
        {/* biome-ignore lint/a11y/noLabelWithoutControl: either branch is the control */}
        <label>
          {fieldLabel(label)}
          {variant === 'longText' || mustWrap ? (
            <textarea {...control} rows={isLocked ? lines : undefined} />
          ) : (
            <input {...control} type={type as 'text'} step={type === 'number' ? 'any' : undefined} />
          )}
        </label>
        {fieldFailure(failure, uid)}
      </div>
    )
  },
  labelsItself: true,
})
