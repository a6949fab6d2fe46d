// A read-only surface's controls are switched off as elements, so that it holds for views of any origin.
import { createContext, type VNode } from 'preact'

export const READ_ONLY_CLASS = 'a2ui-read-only'

/** True inside what opens a Modal of a read-only surface. That still works, since it only shows more to read. */
export const OpenerContext = createContext(false)

/** Whether an element takes input or acts. A button that only shows or hides content does neither. */
export function isControl(tag: string, attribute: (name: string) => unknown): boolean {
  if (tag !== 'button') return /^(input|select|textarea)$/.test(tag)
  const role = attribute('role')
  if (role && role !== 'button') return role !== 'tab'
  const discloses = (attribute('aria-expanded') ?? attribute('aria-haspopup') ?? null) !== null
  return !discloses && attribute('class') !== 'a2ui-dialog-close'
}

/** Disables an element as a view makes it on the server, if it is a control. */
export function disableControl({ type, props }: VNode): void {
  const attributes = props as Record<string, unknown>
  if (typeof type === 'string' && isControl(type, (name) => attributes[name])) attributes.disabled = true
}

/** Marks a button that is off only for want of a script, so that a link may yet take its place. */
export const LINKABLE = 'data-a2ui-linkable'

/** With no script, even a button that only shows or hides content does nothing. */
export function disableScripted({ type, props }: VNode, mayLink: boolean): void {
  const attributes = props as Record<string, unknown>
  if (typeof type !== 'string' || !/^(button|input|select|textarea)$/.test(type)) return
  if (attributes.disabled || attributes.popovertarget || attributes.popoverTarget) return
  attributes.disabled = true
  if (mayLink) attributes[LINKABLE] = ''
}

// Colours rather than opacity, which mail clients ignore and which would make the values hard to read.
export const readOnlyCss = `
&.a2ui-read-only {
  .a2ui-button.a2ui-disabled, .a2ui-input { border-color: var(--a2ui-border); background-color: var(--a2ui-placeholder); color: var(--a2ui-muted); opacity: 1 }
  textarea.a2ui-input { field-sizing: content; resize: none }
  .a2ui-button-borderless.a2ui-disabled { background-color: transparent }
  .a2ui-toggle, .a2ui-mark-email { color: var(--a2ui-muted) }
  .a2ui-mark, .a2ui-chip { border-color: var(--a2ui-outline) }
  .a2ui-mark.a2ui-on, input:checked + .a2ui-mark { border-color: var(--a2ui-muted); background-color: var(--a2ui-muted); color: var(--a2ui-surface) }
  .a2ui-chip.a2ui-on, input:checked + .a2ui-chip { border-color: var(--a2ui-muted); background-color: var(--a2ui-placeholder); color: var(--a2ui-text) }
  .a2ui-slider-filled { background-color: var(--a2ui-faint) }
  .a2ui-slider-thumb { border-color: var(--a2ui-faint) }
  .a2ui-range { --a2ui-primary: var(--a2ui-faint) }
  .a2ui-toggle, .a2ui-toggle > input, .a2ui-range { cursor: default }
  .a2ui-modal-trigger button:disabled { pointer-events: none }
}
`
