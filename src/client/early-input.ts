import type { Control } from './early-touch.ts'

/** What the server's markup alone would give. A range, for one, rounds its value to a step. */
function untouchedValue(control: Control): string {
  const copy = control.cloneNode() as Control
  copy.value = control.defaultValue
  return copy.value
}

const isToggle = ({ type }: Control): boolean => type === 'radio' || type === 'checkbox'

/** Whether a control holds something other than what the server drew. */
export function isEntered(control: Control): boolean {
  const { type, value, checked, defaultChecked } = control
  if (isToggle(control)) return checked !== defaultChecked && (checked || type === 'checkbox')
  return value !== untouchedValue(control) || control.validity.badInput
}

/** Notes what the user entered before the script arrived. Returns a function that enters it again. */
export function noteEarlyInput(root: Element): () => void {
  const entries = [...root.querySelectorAll<Control>('input, textarea')]
    .filter(isEntered)
    .map((control) => [control, isToggle(control) ? { checked: control.checked } : { value: control.value }] as const)
  return () => {
    for (const [control, entered] of entries) {
      // Writing even the same value would wipe what is unfinished, such as `12.` or half a date.
      if (Object.entries(entered).some(([name, value]) => Reflect.get(control, name) !== value))
        Object.assign(control, entered)
      for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }))
    }
  }
}
