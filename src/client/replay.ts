import type { Say } from '../words/say.ts'
import { type Control, TOUCH_EVENTS, type Touch } from './early-touch.ts'
import { showUnsent } from './unsent-notice.ts'

const ENTERED = ['value', 'checked', 'validity'] as const

/** Says that a press on a button is lost, until the next touch. Sending it at some later touch would be a surprise. */
export function reportLost(root: Element, touches: Touch[], say: Say): void {
  if (!touches.some(({ event, target }) => event.type !== 'keydown' && target.closest('button'))) return
  const notice = showUnsent(root, say, ' ', say('Try again.'))
  for (const type of TOUCH_EVENTS) root.addEventListener(type, () => notice.remove(), { capture: true, once: true })
}

function dispatch({ event, target }: Touch, root: Element): void {
  if (event.type === 'pointerup') target.click()
  else {
    // Later keys belong to whatever the earlier ones have moved the focus to.
    const focused = event.type === 'keydown' && root.querySelector(':focus')
    ;(focused || target).dispatchEvent(new (event.constructor as typeof Event)(event.type, event))
  }
}

/** Has the runtime read these controls. It draws in a microtask, so no key of the user's can come in between. */
async function enter(entries: Touch['entries']): Promise<void> {
  for (const [control] of entries)
    if (control.type !== 'radio' || control.checked)
      for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }))
}

/** Does again what was done before the runtime came, each with the values that the form had at that moment. */
export async function replay(root: Element, touches: Touch[], say: Say): Promise<void> {
  // After a turn, so that a button which early typing has enabled is enabled by then.
  await new Promise((resolve) => setTimeout(resolve))
  const editsSince = touches.map(({ entries }) =>
    entries.filter(([control, then]) => control.value !== then.value || control.checked !== then.checked),
  )
  for (const [index, touch] of touches.entries()) {
    const edited = editsSince[index] as Touch['entries']
    // No event can take back the first choice in a group of radio buttons.
    const isFirstChoice = ([{ type, name }]: [Control, Control]): boolean =>
      type === 'radio' && !edited.some(([, then]) => then.name === name && then.checked)
    if (!edited.length || touch.event.type === 'keydown') dispatch(touch, root)
    // Whoever types on after a tap on a disabled button takes it that nothing was sent.
    else if (touch.wasDisabled) continue
    else if (edited.some(isFirstChoice)) reportLost(root, [touch], say)
    else {
      // The old values only cover the real ones. Writing them would lose the caret, and wipe `12.` or half a date.
      for (const [control, then] of edited)
        for (const name of ENTERED)
          Object.defineProperty(control, name, { value: then[name], writable: true, configurable: true })
      await enter(edited)
      dispatch(touch, root)
      for (const [control] of edited) for (const name of ENTERED) Reflect.deleteProperty(control, name)
      await enter(edited)
    }
  }
}
