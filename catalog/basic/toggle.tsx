import type { VNode } from 'preact'
import { Phrase } from '../../src/view/index.ts'
import type { ToggleProps } from './live/toggle.tsx'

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
