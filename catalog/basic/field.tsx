// What the input components share in pictures, text, email and CSS.
import type { ComponentChildren, VNode } from 'preact'
import { Box, type Node, Phrase } from '../../src/view/index.ts'
import { fieldLabel } from './live/field.tsx'

export const fieldText = (label: string | undefined, value: string): string =>
  label ? `${label.replace(/[:：]\s*$/, '')}: ${value}`.trim() : value

export const pictureField = (label: string | undefined, control: VNode): VNode => (
  <div class="a2ui-field">
    {/* biome-ignore lint/a11y/noLabelWithoutControl: a picture has the page's markup, with a drawing for the control */}
    <label>
      {fieldLabel(label)}
      {control}
    </label>
  </div>
)

export const emailLabel = (label: string | undefined): ComponentChildren =>
  label && (
    <div class="a2ui-label">
      <Phrase text={label} />
    </div>
  )

/** The words for an empty input. Where a button leads to a page that asks for it, the email puts that in their place. */
export const unfilledNote = ({ key }: Node, words?: string): VNode => (
  <div class="a2ui-hint" style="font-size:13px;font-style:italic" data-a2ui-unfilled={key}>
    {words}
  </div>
)

/** It has no box, since nothing can be typed in an email. */
export const emailField = (label: string | undefined, value: ComponentChildren): VNode => (
  <div>
    {emailLabel(label)}
    <Box class="a2ui-input-email">{value}</Box>
  </div>
)

export const fieldCss = `
.a2ui-field { display: block; width: 100%; min-width: 0 }
.a2ui-field > label { display: block }
.a2ui-row > .a2ui-field, .a2ui-row.a2ui-row > .a2ui-field[data-a2ui-weight] { flex: 1 1 0; width: auto; min-width: 140px; max-width: none }
.a2ui-row > .a2ui-column:has(.a2ui-field), .a2ui-row.a2ui-row > .a2ui-column[data-a2ui-weight]:has(.a2ui-field) { min-width: 180px; max-width: none }
.a2ui-align-auto > .a2ui-field ~ .a2ui-button { align-self: flex-end }
.a2ui-row > .a2ui-field ~ .a2ui-text { align-self: flex-end; margin-bottom: 10px }
.a2ui-label { display: block; margin-bottom: 6px; font-size: 13px; line-height: 18px; font-weight: 500; overflow-wrap: anywhere }
.a2ui-failure { display: block; margin-top: 4px; font-size: 13px; line-height: 18px; color: var(--a2ui-danger) }
.a2ui-input-email { padding-inline-start: 10px; border-inline-start: 2px solid var(--a2ui-border); overflow-wrap: anywhere }
.a2ui-input { padding: 8px 11px; border: 1px solid var(--a2ui-outline); border-radius: var(--a2ui-control-radius); background-color: var(--a2ui-surface); color: var(--a2ui-text); overflow-wrap: anywhere }
.a2ui-input { display: block; width: 100%; min-width: 0; min-height: 40px; text-align: start }
.a2ui-input[dir="ltr"] { text-align: right }
.a2ui-input::placeholder { color: var(--a2ui-muted); opacity: 1 }
.a2ui-input:focus-visible { outline-offset: -1px }
.a2ui-input[aria-invalid] { border-color: var(--a2ui-danger); outline-color: var(--a2ui-danger) }
.a2ui-hint { color: var(--a2ui-muted) }
`
