import type { ComponentChildren, VNode } from 'preact'
import { useContext } from 'preact/hooks'
import type { Action } from '../../define/props.ts'
import { actionAddress } from '../button-address.ts'
import { classes, type Environment, primitive, useEnvironment } from '../environment.ts'
import { Framed } from '../frame.tsx'
import { OpenerContext } from '../read-only.ts'

export interface ActionButtonProps {
  action?: Action
  variant?: 'default' | 'primary' | 'borderless'
  disabled?: boolean
  class?: string
  /** On a disabled button: the reason, which shows on hover, focus and tap. */
  title?: string
  'aria-label'?: string
  children?: ComponentChildren
}

export const buttonClass = ({ variant = 'default', class: name }: ActionButtonProps, off: unknown): string =>
  classes('a2ui-button', `a2ui-button-${variant}`, off && 'a2ui-disabled', name)

export function useButton(props: ActionButtonProps, { link, paged, readOnly, scriptless }: Environment): VNode {
  const { action, variant: _variant, disabled, class: _name, children, ...rest } = props
  const opens = useContext(OpenerContext) && !paged
  const href = paged || link ? actionAddress(action, link) : action?.href
  const inert = !(scriptless && link && href) && (action?.inert || (readOnly && !action?.href))
  // Checks cannot be met here, and the link leads to where they can.
  const leadsOn = href && !action?.href
  const off = !opens && ((disabled && !leadsOn) || inert)
  const style = buttonClass(props, off)
  const label = <Framed inline>{children}</Framed>
  // The Modal's own summary takes the click, and may hold no other control.
  if (opens && scriptless && !action?.href)
    return (
      <span {...rest} class={style}>
        {label}
      </span>
    )
  // A button that is disabled natively takes neither focus nor a tap, so only a mouse could ask for its reason.
  if (off && !inert && !readOnly && rest.title)
    return (
      <button
        {...rest}
        type="button"
        class={`${style} a2ui-explained`}
        aria-disabled="true"
        tabIndex={0}
        onClick={(event) => event.stopPropagation()}
      >
        {label}
      </button>
    )
  return href && !off ? (
    <a {...rest} class={style} href={href} target="_blank" rel="noopener noreferrer">
      {label}
    </a>
  ) : (
    <button
      {...rest}
      aria-haspopup={opens ? 'dialog' : undefined}
      type="button"
      class={style}
      disabled={off}
      onClick={action?.run}
    >
      {label}
    </button>
  )
}

/** A control that runs an action. One that only opens a URL is a link, and works without script. */
export const ActionButton = primitive((props: ActionButtonProps): VNode => useButton(props, useEnvironment()))

export const buttonCss = `
.a2ui-button { display: flex; align-items: center; justify-content: center; padding: 9px 15px; border: 1px solid var(--a2ui-outline); border-radius: var(--a2ui-control-radius); background-color: var(--a2ui-surface); color: var(--a2ui-text); font-size: 14px; line-height: 20px; font-weight: 500; text-align: center; text-decoration: none; cursor: pointer }
.a2ui-button-primary { border-color: var(--a2ui-primary); background-color: var(--a2ui-primary); color: var(--a2ui-on-primary) }
.a2ui-button-borderless { padding: 10px 4px; border: 0; background-color: transparent; color: var(--a2ui-accent) }
a.a2ui-button, button.a2ui-button { min-height: 40px }
.a2ui-email-stretch > .a2ui-button-frame { width: 100% }
.a2ui-button-link { display: block; color: inherit; text-decoration: none }
.a2ui-button .a2ui-row { column-gap: 6px }
.a2ui-button.a2ui-disabled { opacity: .5; cursor: not-allowed }
.a2ui-button.a2ui-explained:focus { anchor-name: --a2ui-explained; opacity: 1; border-color: var(--a2ui-outline); background-color: var(--a2ui-placeholder); color: var(--a2ui-muted) }
.a2ui-explained:focus::after { content: attr(title) / ""; position: fixed; position-anchor: --a2ui-explained; position-area: top; position-try-fallbacks: flip-block; z-index: 2; width: max-content; max-width: min(280px, 90vw); margin: 6px; padding: 5px 10px; border-radius: 6px; background-color: var(--a2ui-text); color: var(--a2ui-surface); font-size: 13px; line-height: 18px; font-weight: 400; pointer-events: none }
.a2ui-button:hover:not(:disabled):not(.a2ui-disabled) { filter: brightness(.96) }
.a2ui-align-auto > .a2ui-button { align-self: center }
`
