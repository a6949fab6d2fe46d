import type { InputHTMLAttributes, VNode } from 'preact'
import { Phrase } from '../../../src/view/live.ts'

export interface ToggleProps {
  kind: 'checkbox' | 'radio'
  label: string
  checked: boolean
  chip?: boolean
  /** In a picture there is no input, so the mark is told its state. */
  drawn?: boolean
  input?: Pick<InputHTMLAttributes, 'name' | 'onChange' | 'aria-label'>
}

/** A checkbox, a radio button or a chip: a native input, invisible, over a mark that we draw. */
export function Toggle({ kind, label, checked, chip, drawn, input }: ToggleProps): VNode {
  const on = drawn && checked ? ' a2ui-on' : ''
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: it holds the control, except in a picture
    <label class="a2ui-toggle">
      {!drawn && <input {...input} type={kind as 'checkbox'} checked={checked} autocomplete="off" />}
      {chip ? (
        <span class={`a2ui-chip${on}`}>
          <Phrase text={label} />
        </span>
      ) : (
        <>
          <span class={`a2ui-mark a2ui-mark-${kind}${on}`}>
            {(checked || !drawn) && (
              <svg viewBox="0 0 16 16" aria-hidden="true">
                {kind === 'radio' ? (
                  <circle cx="8" cy="8" r="3.5" fill="currentColor" />
                ) : (
                  <path
                    d="M3.5 8.5l3 3 6-7"
                    fill="none"
                    stroke="currentColor"
                    stroke-width="2"
                    stroke-linecap="round"
                    stroke-linejoin="round"
                  />
                )}
              </svg>
            )}
          </span>
          {label ? (
            <span class="a2ui-toggle-label">
              <Phrase text={label} />
            </span>
          ) : null}
        </>
      )}
    </label>
  )
}
