import * as z from 'zod'
import { defineComponent, dynamic, Phrase, textDirection } from '../../src/view/index.ts'
import { toneCss, toneSchema } from './tone.ts'

export const Badge = defineComponent({
  name: 'Badge',
  description: 'A status or a tag of a word or two, in a coloured pill.',
  schema: z.object({ label: dynamic(z.string()), tone: dynamic(toneSchema).default('neutral') }),
  view: ({ label, tone }) => (
    <span class={`a2ui-badge a2ui-tone-${tone}${label ? '' : ' a2ui-badge-empty'}`} dir={textDirection(label)}>
      <Phrase text={label} />
    </span>
  ),
  text: ({ label }) => label && `[${label}]`,
  email: ({ label, tone }) =>
    label && (
      <span class={`a2ui-badge a2ui-badge-email a2ui-tone-${tone}`}>
        <Phrase text={label} />
      </span>
    ),
  layout: ({ label }) => ({ kind: 'small', width: Math.min(200, 20 + 7 * label.length) }),
  css: [
    toneCss,
    `
.a2ui-badge { display: block; align-self: flex-start; max-width: 100%; padding: 3px 10px; border-radius: 12px; background-color: var(--a2ui-tone-ground); color: var(--a2ui-tone); font-size: 12px; line-height: 18px; font-weight: 600; overflow-wrap: anywhere }
.a2ui-badge-email { display: inline-block }
.a2ui-badge-empty { display: none }
.a2ui-row.a2ui-row > .a2ui-badge { flex: none; max-width: 100% }
.a2ui-align-auto > .a2ui-badge, .a2ui-align-center > .a2ui-badge { align-self: center }
.a2ui-align-end > .a2ui-badge { align-self: flex-end }
`,
  ],
})
