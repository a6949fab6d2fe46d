import * as z from 'zod'
import {
  Box,
  child,
  children,
  defineComponent,
  dynamic,
  Markdown,
  markdownProblem,
  markdownText,
  Stack,
} from '../../src/view/index.ts'

export const CARD_INSET = 42

export const Card = defineComponent({
  name: 'Card',
  layout: { fills: true },
  // Only `child` is in the catalog. Agents often send the others, and their content should not be lost.
  schema: z.object({
    title: dynamic(z.string()).optional(),
    subtitle: dynamic(z.string()).optional(),
    child: child().optional(),
    children: children().optional(),
  }),
  view: ({ title, subtitle, child: content, children: more }) => (
    <Box class="a2ui-card" inset={CARD_INSET}>
      {title || subtitle || more ? (
        <Stack>
          {title && <Markdown text={title} level={3} />}
          {subtitle && <Markdown text={subtitle} class="a2ui-caption" />}
          {content}
          {more}
        </Stack>
      ) : (
        content
      )}
    </Box>
  ),
  text: ({ title = '', subtitle = '', child: content, children: more = [] }, context) =>
    [markdownText(title, context), markdownText(subtitle, context), ...[content, ...more].map(context.text)]
      .filter(Boolean)
      .join('\n'),
  problem: ({ title = '', subtitle = '' }, context) =>
    markdownProblem(title, context) ?? markdownProblem(subtitle, context),
  email: 'view',
  css: `
.a2ui-card { display: flex; flex-direction: column; min-width: 0; min-height: 0; padding: var(--a2ui-padding); border: 1px solid var(--a2ui-border); border-radius: var(--a2ui-radius); background-color: var(--a2ui-surface) }
.a2ui-card .a2ui-card, .a2ui-row > .a2ui-card { padding: 14px }
.a2ui-card .a2ui-card { border-radius: var(--a2ui-control-radius) }
.a2ui-column > .a2ui-card { align-self: stretch }
.a2ui-row > .a2ui-card { flex-grow: 1; min-width: auto; max-width: none }
.a2ui-row.a2ui-row > .a2ui-card[data-a2ui-weight] { min-width: 136px }
`,
})
