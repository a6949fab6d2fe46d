import type { VNode } from 'preact'
import * as z from 'zod'
import { defineComponent, dynamic, Phrase } from '../../src/view/index.ts'
import type { Say } from '../../src/view/live.ts'
import { Glyph, glyphCss } from '../basic/glyph.tsx'
import { EMAIL_LAYOUT } from './email-layout.ts'

const item = z.object({
  title: dynamic(z.string()),
  description: dynamic(z.string()).optional(),
  time: dynamic(z.string()).optional().describe('Shown as it is written, such as "Mar 2, 9:30".'),
  status: dynamic(z.enum(['done', 'current', 'upcoming', 'failed'])).optional(),
})

type Item = z.output<typeof item>

const ICONS: Record<string, string> = { done: 'check', failed: 'close' }
export const SIGNS: Record<string, string> = { done: '✓', failed: '✕', current: '●', upcoming: '○' }
const TEXT_MARKS = { done: '[x]', current: '[>]', upcoming: '[ ]', failed: '[!]' }

const words = ({ title, description, time, status }: Item): (VNode | false)[] => [
  <div class={`a2ui-event-title a2ui-event-title-${status ?? 'plain'}`}>
    <Phrase text={title} />
  </div>,
  !!time && (
    <div class="a2ui-event-time">
      <Phrase text={time} />
    </div>
  ),
  !!description && (
    <div class="a2ui-event-description">
      <Phrase text={description} />
    </div>
  ),
]

/** Each status has a shape of its own, so that none is told by colour alone. */
function marker({ status }: Item, step: number | undefined, say: Say): VNode {
  const icon = ICONS[status ?? '']
  const dot = !icon && !step && status !== 'upcoming'
  return (
    <div
      class={`a2ui-marker a2ui-marker-${status ?? (step ? 'step' : 'plain')}`}
      {...(status ? { role: 'img', 'aria-label': say(status) } : { 'aria-hidden': true })}
    >
      {icon ? (
        <div class="a2ui-marker-icon">
          <Glyph name={icon} />
        </div>
      ) : (
        step
      )}
      {dot && <div class="a2ui-marker-dot" />}
    </div>
  )
}

export const Timeline = defineComponent({
  name: 'Timeline',
  description: 'Events in order, such as the history of a delivery. As `steps`, the numbered stages of a process.',
  layout: { fills: true, minWidth: 180 },
  schema: z.object({ items: dynamic(z.array(item)), variant: z.enum(['timeline', 'steps']).default('timeline') }),
  view: ({ items, variant }, { say }) => (
    <ol class="a2ui-timeline">
      {items.map((event, index) => {
        const last = index === items.length - 1
        return (
          <li class="a2ui-event" aria-current={event.status === 'current' ? 'step' : undefined}>
            <div class="a2ui-event-rail">
              {marker(event, variant === 'steps' ? index + 1 : undefined, say)}
              {!last && <div class={`a2ui-event-line${event.status === 'done' ? ' a2ui-event-line-done' : ''}`} />}
            </div>
            <div class={`a2ui-event-words${last ? '' : ' a2ui-event-spaced'}`}>{words(event)}</div>
          </li>
        )
      })}
    </ol>
  ),
  text: ({ items, variant }) =>
    items
      .map(({ title, description, time, status }, index) => {
        const lead = [
          variant === 'steps' ? `${index + 1}.` : '-',
          status && TEXT_MARKS[status],
          title,
          time && `(${time})`,
        ]
        return lead.filter(Boolean).join(' ') + (description ? `\n  ${description}` : '')
      })
      .join('\n'),
  email: ({ items, variant }, { say }) => (
    <table {...EMAIL_LAYOUT}>
      {items.map((event, index) => {
        const { status } = event
        const numbered = variant === 'steps' && !ICONS[status ?? '']
        const cell = `vertical-align:top;padding-top:${index ? 14 : 0}px`
        return (
          <tr>
            <td style={`${cell};width:34px`}>
              <div
                class={`a2ui-sign a2ui-sign-${status ?? 'plain'}`}
                {...(status && { role: 'img', 'aria-label': say(status) })}
              >
                {numbered ? index + 1 : (SIGNS[status ?? ''] ?? '•')}
              </div>
            </td>
            <td style={cell}>{words(event)}</td>
          </tr>
        )
      })}
    </table>
  ),
  css: [
    glyphCss,
    `
.a2ui-timeline { display: flex; flex-direction: column; min-width: 0; margin: 0; padding: 0; list-style-type: none }
.a2ui-column > .a2ui-timeline { align-self: stretch }
.a2ui-row.a2ui-row > .a2ui-timeline { flex: 1 1 0; min-width: 180px; max-width: none }
.a2ui-row > .a2ui-card:not([data-a2ui-weight]) > .a2ui-timeline { min-width: 180px }
.a2ui-event { display: flex; gap: 12px }
.a2ui-event-rail { display: flex; flex-direction: column; align-items: center; flex: none; width: 22px }
.a2ui-event-line { flex-grow: 1; width: 2px; margin: 3px 0; border-radius: 1px; background-color: var(--a2ui-border) }
.a2ui-event-line-done { background-color: var(--a2ui-primary) }
.a2ui-event-words { display: flex; flex-direction: column; flex: 1 1 0; min-width: 0 }
.a2ui-event-spaced { padding-bottom: 18px }
.a2ui-event-title { font-weight: 500; overflow-wrap: anywhere }
.a2ui-event-title-current { font-weight: 600 }
.a2ui-event-title-upcoming { color: var(--a2ui-muted) }
.a2ui-event-title-failed { color: var(--a2ui-danger) }
.a2ui-event-time { font-size: 13px; line-height: 18px; color: var(--a2ui-muted) }
.a2ui-event-description { padding-top: 2px; font-size: 14px; line-height: 20px; color: var(--a2ui-muted); overflow-wrap: anywhere }
.a2ui-marker { display: flex; align-items: center; justify-content: center; flex: none; width: 22px; height: 22px; border-radius: 11px; font-size: 12px; line-height: 16px; font-weight: 600; color: var(--a2ui-accent) }
.a2ui-marker-icon { width: 16px; height: 16px }
.a2ui-marker-dot { width: 10px; height: 10px; border-radius: 5px; background-color: var(--a2ui-accent) }
.a2ui-marker-step { background-color: var(--a2ui-tint) }
.a2ui-marker-done { background-color: var(--a2ui-primary); color: var(--a2ui-on-primary) }
.a2ui-marker-current { border: 2px solid var(--a2ui-accent); background-color: var(--a2ui-tint) }
.a2ui-marker-upcoming { border: 2px solid var(--a2ui-outline); color: var(--a2ui-muted) }
.a2ui-marker-failed { background-color: var(--a2ui-danger); color: var(--a2ui-surface) }
.a2ui-sign { width: 22px; border-radius: 11px; font-size: 12px; line-height: 22px; font-weight: 600; text-align: center; background-color: var(--a2ui-tint); color: var(--a2ui-accent) }
.a2ui-sign-done { background-color: var(--a2ui-primary); color: var(--a2ui-on-primary) }
.a2ui-sign-upcoming { background-color: var(--a2ui-placeholder); color: var(--a2ui-muted) }
.a2ui-sign-failed { background-color: var(--a2ui-danger); color: var(--a2ui-surface) }
`,
  ],
})
