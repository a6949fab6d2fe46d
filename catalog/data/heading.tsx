import * as z from 'zod'
import {
  defineComponent,
  dynamic,
  Markdown,
  markdownProblem,
  markdownText,
  Phrase,
  textDirection,
} from '../../src/view/index.ts'
import { joined } from './wording.ts'

const CHARACTER_WIDTHS = [17, 13.5, 11]

export const Heading = defineComponent({
  name: 'Heading',
  description: 'The title of a page or a section, with an optional line above it and one below.',
  schema: z.object({
    text: dynamic(z.string()),
    level: z.int().min(1).max(5).default(2).describe('1 is the largest.'),
    eyebrow: dynamic(z.string()).optional().describe('A few words above the title, such as a category.'),
    subtitle: dynamic(z.string()).optional(),
  }),
  view: ({ text, level, eyebrow, subtitle }) => (
    <div class="a2ui-heading">
      {eyebrow && (
        <div class="a2ui-heading-eyebrow" dir={textDirection(eyebrow)}>
          <Phrase text={eyebrow} />
        </div>
      )}
      <Markdown text={text} level={level} />
      {subtitle && <Markdown text={subtitle} class="a2ui-heading-subtitle" />}
    </div>
  ),
  text: ({ text, eyebrow, subtitle = '' }, context) =>
    joined('\n', eyebrow, markdownText(text, context), markdownText(subtitle, context)),
  problem: ({ text, subtitle = '' }, context) => markdownProblem(text, context) ?? markdownProblem(subtitle, context),
  email: 'view',
  layout: ({ text, level, eyebrow, subtitle }) => ({
    kind: eyebrow || subtitle ? undefined : 'text',
    text,
    characterWidth: CHARACTER_WIDTHS[level - 1],
    heading: true,
  }),
  css: `
.a2ui-heading { display: flex; flex-direction: column; min-width: 0; min-height: 0 }
.a2ui-heading-eyebrow { margin-bottom: 4px; font-size: 13px; line-height: 18px; font-weight: 600; color: var(--a2ui-accent) }
.a2ui-heading > .a2ui-heading-subtitle { margin-top: 4px; font-size: 14px; line-height: 20px; color: var(--a2ui-muted) }
.a2ui-row > .a2ui-heading { min-width: auto }
.a2ui-align-auto > .a2ui-heading { align-self: center }
.a2ui-column.a2ui-align-center > .a2ui-heading { align-items: center; text-align: center }
.a2ui-column.a2ui-align-end > .a2ui-heading { align-items: flex-end; text-align: end }
`,
})
