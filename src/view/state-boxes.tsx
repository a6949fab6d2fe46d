// What is drawn in place of a component: one that has no view, has not arrived, or whose view threw.
import type { VNode } from 'preact'
import { clip } from '../shared/wording.ts'
import type { Node } from '../surface/node.ts'
import type { Say } from '../words/say.ts'
import { Box } from './primitives/box.tsx'

export const nameTag = (type: string): VNode => <div class="a2ui-box-name">{clip(type, 60)}</div>

export const PendingBox = (say: Say): VNode => (
  <div class="a2ui-pending" role="status" aria-label={say('Loading')} aria-busy="true" />
)

export const FailedBox = (node: Node, say: Say): VNode => (
  <Box class="a2ui-box">
    {nameTag(node.type)}
    <div class="a2ui-box-fact a2ui-box-quiet">{say('This part could not be drawn.')}</div>
  </Box>
)

export const stateBoxCss = `
.a2ui-box { padding: 10px 12px; border: 1px solid var(--a2ui-border); border-radius: var(--a2ui-control-radius); background-color: var(--a2ui-surface); color: var(--a2ui-text); overflow-wrap: anywhere; text-align: start }
.a2ui-box-group { padding-inline-start: 10px; border-inline-start: 2px solid var(--a2ui-border) }
.a2ui-box-name { font-size: 11px; line-height: 16px; font-weight: 500; letter-spacing: .2px; color: var(--a2ui-muted); overflow-wrap: anywhere }
.a2ui-box-heading { margin-top: 2px; font-weight: 600 }
.a2ui-box-text { margin-top: 2px; overflow-wrap: anywhere }
.a2ui-box-figure { margin-top: 2px; font-size: 19px; line-height: 24px }
.a2ui-box-fact { margin-top: 2px; font-size: 13px; line-height: 18px }
.a2ui-box-quiet { color: var(--a2ui-muted) }
.a2ui-box-part { margin-top: 6px }
.a2ui-pending { height: 22px; border-radius: 6px; background-color: var(--a2ui-border) }
.a2ui-row > .a2ui-box, .a2ui-row > .a2ui-box-group { flex-grow: 1; min-width: 128px; max-width: none }
.a2ui-row > .a2ui-box-wide, .a2ui-row.a2ui-row.a2ui-row > :has(.a2ui-box-wide) { min-width: min(100%, 260px) }
.a2ui-column > .a2ui-box-wide { align-self: stretch }
.a2ui-row > .a2ui-pending { min-width: 64px }
`
