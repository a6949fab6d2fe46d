import type { InputHTMLAttributes, VNode } from 'preact'
import { Phrase } from '../../src/view/index.ts'

export interface ToggleProps {
  kind: 'checkbox' | 'radio'
  label: string
  checked: boolean
  chip?: boolean
  /** In a picture there is no input, so the mark is told its state. */
  drawn: boolean
  input: Pick<InputHTMLAttributes, 'name' | 'onChange' | 'aria-label'>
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

export const toggleText = (kind: ToggleProps['kind'], label: string, checked: boolean): string =>
  `${kind === 'radio' ? (checked ? '(x)' : '( )') : checked ? '[x]' : '[ ]'} ${label}`

export const toggleEmail = (kind: ToggleProps['kind'], label: string, checked: boolean): VNode => (
  <div>
    <span class={checked ? 'a2ui-mark-email' : 'a2ui-hint'}>
      {kind === 'radio' ? (checked ? '◉' : '○') : checked ? '☑\uFE0E' : '☐'}
    </span>
    {'\u00A0 '}
    <Phrase text={label} />
  </div>
)

export const toggleCss = `
.a2ui-toggle { display: flex; position: relative; gap: 10px; min-width: 0; max-width: 100%; cursor: pointer }
.a2ui-toggle > input { position: absolute; top: 0; left: 0; z-index: 1; width: 100%; height: 100%; opacity: 0; cursor: pointer }
.a2ui-toggle-label { min-width: 0 }
.a2ui-mark { display: block; flex: none; width: 18px; height: 18px; margin: 2px 0; border: 1px solid var(--a2ui-faint); border-radius: 5px; background-color: var(--a2ui-surface); color: transparent }
.a2ui-mark > svg { display: block; width: 16px; height: 16px }
.a2ui-mark-radio { border-radius: 9px }
.a2ui-mark.a2ui-on, input:checked + .a2ui-mark { border-color: var(--a2ui-primary); background-color: var(--a2ui-primary); color: var(--a2ui-on-primary) }
.a2ui-mark-email { color: var(--a2ui-accent) }
.a2ui-chip { display: block; min-width: 0; padding: 5px 13px; border: 1px solid var(--a2ui-outline); border-radius: 16px; background-color: var(--a2ui-surface); font-size: 14px; line-height: 20px; font-weight: 500 }
.a2ui-chip.a2ui-on, input:checked + .a2ui-chip { border-color: var(--a2ui-accent); background-color: var(--a2ui-tint); color: var(--a2ui-accent) }
.a2ui-toggle > input:focus-visible + span { outline: 2px solid var(--a2ui-accent); outline-offset: 2px }
`
