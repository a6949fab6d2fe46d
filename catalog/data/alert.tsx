import type { VNode } from 'preact'
import * as z from 'zod'
import {
  Box,
  defineComponent,
  dynamic,
  Markdown,
  markdownProblem,
  markdownText,
  Phrase,
  textDirection,
} from '../../src/view/index.ts'
import { Glyph, glyphCss } from '../basic/glyph.tsx'
import { type Tone, toneCss, toneSchema } from './tone.ts'
import { joined } from './wording.ts'

/** A tone is also a shape and a sign, for readers who do not see its colour. */
export const MARKS: Record<Tone, { icon: string; sign: string }> = {
  neutral: { icon: 'info', sign: 'i' },
  info: { icon: 'info', sign: 'i' },
  success: { icon: 'check_circle', sign: '✓' },
  warning: { icon: 'warning', sign: '!' },
  danger: { icon: 'error', sign: '✕' },
}

const bodyOf = (title: string | undefined, text: string): VNode => (
  <div class="a2ui-alert-body">
    {title && (
      <div class="a2ui-alert-title" dir={textDirection(title)}>
        <Phrase text={title} />
      </div>
    )}
    <Markdown text={text} />
  </div>
)

export const Alert = defineComponent({
  name: 'Alert',
  description: 'A notice that stands out from what is around it: a tip, a confirmation, a warning or an error.',
  schema: z.object({
    title: dynamic(z.string()).optional(),
    text: dynamic(z.string()).describe('Markdown.'),
    tone: dynamic(toneSchema).default('info'),
  }),
  view: ({ title, text, tone }, { say }) => (
    <Box
      class={`a2ui-alert a2ui-tone-${tone}`}
      dir={textDirection(title || text)}
      role={tone === 'danger' ? 'alert' : 'status'}
      inset={58}
    >
      <span class="a2ui-alert-icon" role="img" aria-label={say(tone === 'neutral' ? 'note' : tone)}>
        <Glyph name={MARKS[tone].icon} />
      </span>
      {bodyOf(title, text)}
    </Box>
  ),
  text: ({ title, text, tone }, context) => `(${MARKS[tone].sign}) ${joined('\n', title, markdownText(text, context))}`,
  problem: ({ text }, context) => markdownProblem(text, context),
  email: ({ title, text, tone }) => (
    <Box class={`a2ui-alert a2ui-alert-email a2ui-tone-${tone}`}>{bodyOf(title, text)}</Box>
  ),
  layout: { fills: true, minWidth: 180 },
  css: [
    toneCss,
    glyphCss,
    `
.a2ui-alert { display: flex; gap: 10px; min-width: 0; min-height: 0; padding: 12px 14px; border-radius: var(--a2ui-control-radius); background-color: var(--a2ui-tone-ground); font-size: 14px; line-height: 20px }
.a2ui-alert-email { border: 1px solid var(--a2ui-tone) }
.a2ui-alert-icon { display: block; flex: none; width: 20px; height: 20px; color: var(--a2ui-tone) }
.a2ui-alert-body { display: flex; flex-direction: column; flex: 1 1 auto; gap: 2px; min-width: 0; min-height: 0; text-align: start }
.a2ui-alert-title { font-weight: 600; color: var(--a2ui-tone); overflow-wrap: anywhere }
.a2ui-tone-neutral .a2ui-alert-title { color: var(--a2ui-text) }
.a2ui-column > .a2ui-alert { align-self: stretch }
.a2ui-row.a2ui-row > .a2ui-alert { flex: 1 1 0; min-width: 180px; max-width: none }
`,
  ],
})
