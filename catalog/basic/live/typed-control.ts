import type { TargetedEvent } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { afterPress } from './press.ts'

type Control = HTMLInputElement | HTMLTextAreaElement

/** What the browser holds against an entry. */
export type Refusal = (typeof REFUSALS)[number]

const REFUSALS = ['badInput', 'rangeUnderflow', 'rangeOverflow'] as const

const refusalOf = ({ validity }: Control): Refusal | undefined => REFUSALS.find((kind) => validity[kind])

const hasFocus = (control: Control): boolean => (control.getRootNode() as Document).activeElement === control

/**
 * The attributes of a control that is typed in. Its `value` leaves out what is unfinished, such as `12.`, `-` or half
 * a date, so writing even the same value back would wipe that. The data is written only once the typing is over.
 * An entry that the browser refuses stays in view, and `enter` is given an empty text for it. The refusal that is
 * `shown` waits for the typing or a press to end, and the `current` one does not.
 */
export function useTypedControl(
  value: string,
  enter: (text: string) => void,
  touch: () => void,
): [attributes: object, shown: Refusal | undefined, current: () => Refusal | undefined] {
  const [defaultValue] = useState(value)
  const [refusal, setRefusal] = useState<Refusal>()
  const ref = useRef<Control>(null)
  const entry = useRef({ isTyping: false, refusal: undefined as Refusal | undefined, value }).current

  function showData(control: Control): void {
    if (entry.isTyping || control.value === entry.value || (entry.refusal && !entry.value)) return
    control.value = entry.value
    entry.refusal = undefined
    setRefusal(undefined)
  }

  function judge(control: Control): void {
    const found = refusalOf(control)
    entry.refusal = found
    // Every date is too early while its year is being typed.
    if (!found || !entry.isTyping) afterPress(() => setRefusal(found))
  }

  useLayoutEffect(() => {
    // On the first draw, the control may hold what was typed before the runtime arrived.
    if (entry.value === value || !ref.current) return
    entry.value = value
    showData(ref.current)
  }, [value])

  const attributes = {
    ref,
    defaultValue,
    autocomplete: 'off',
    // A date's parts give no input event until all are filled.
    onKeyDown({ key }: KeyboardEvent) {
      if (/^\d$/.test(key)) entry.isTyping = true
    },
    onInput({ currentTarget: control }: TargetedEvent<Control>) {
      entry.isTyping = hasFocus(control)
      judge(control)
      enter(entry.refusal ? '' : control.value)
      touch()
    },
    onBlur({ currentTarget: control }: TargetedEvent<Control>) {
      entry.isTyping = false
      judge(control)
      showData(control)
      touch()
    },
  }
  return [attributes, refusal, () => entry.refusal]
}
