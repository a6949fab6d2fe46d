// What a person does to a surface before its runtime has come, for the loader and for React alike.

export const TOUCH_EVENTS = ['pointerdown', 'pointerup', 'focusin', 'keydown', 'input', 'click']

export type Control = HTMLInputElement

/** A click or a key that only the runtime can answer. */
export interface Touch {
  event: Event
  target: HTMLElement
  wasDisabled: boolean
  /** Each control, and a copy that holds what it held then. */
  entries: [Control, Control][]
}

/** Adds an event to `touches`, if it would be lost. Inputs and links work by themselves, and hydration reads them back. */
export function noteTouch(event: Event, root: Element, touches: Touch[]): void {
  const target = event.target as HTMLElement
  if (target.closest('input, textarea, label, a, video, audio')) return
  // A disabled button gets no click, and what was typed before may be about to enable it.
  const disabled = target.closest<HTMLElement>('button:disabled')
  if (disabled ? event.type !== 'pointerup' : event.type !== 'click' && event.type !== 'keydown') return
  touches.push({
    event,
    target: disabled ?? target,
    wasDisabled: Boolean(disabled ?? target.closest('[aria-disabled=true]')),
    entries: [...root.querySelectorAll<Control>('input, textarea')].map((one) => [one, one.cloneNode() as Control]),
  })
}
