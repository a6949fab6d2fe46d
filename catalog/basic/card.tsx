import * as z from 'zod'
import {
  child,
  children,
  defineComponent,
  dynamic,
  Markdown,
  markdownProblem,
  markdownText,
} from '../../src/view/index.ts'
import { liveCard } from './live/card.tsx'

// Only `child` is in the catalog. Agents often send the others, and their content should not be lost.
export const schema = z.object({
  title: dynamic(z.string()).optional(),
  subtitle: dynamic(z.string()).optional(),
  child: child().optional(),
  children: children().optional(),
})

export const Card = defineComponent({
  ...liveCard({ Markdown, markdownProblem }),
  schema,
  text: ({ title = '', subtitle = '', child: content, children: more = [] }, context) =>
    [markdownText(title, context), markdownText(subtitle, context), ...[content, ...more].map(context.text)]
      .filter(Boolean)
      .join('\n'),
  email: 'view',
  css: `
.a2ui-card { display: flex; flex-direction: column; min-width: 0; min-height: 0; padding: var(--a2ui-padding); border: 1px solid var(--a2ui-border); border-radius: var(--a2ui-radius); background-color: var(--a2ui-surface) }
.a2ui-card .a2ui-card, .a2ui-row > .a2ui-card { padding: 14px }
.a2ui-card .a2ui-card { border-radius: var(--a2ui-control-radius) }
.a2ui-column > .a2ui-card { align-self: stretch }
.a2ui-row > .a2ui-card { flex-grow: 1; min-width: auto; max-width: none }
.a2ui-row.a2ui-row > .a2ui-card[data-a2ui-weight] { min-width: 136px }
.a2ui-row.a2ui-row > .a2ui-card[data-a2ui-weight]:has(.a2ui-metric, .a2ui-h1, .a2ui-h2) { min-width: auto }
.a2ui-row > .a2ui-card[data-a2ui-weight]:has(.a2ui-metric, .a2ui-h1, .a2ui-h2) > * { min-width: 106px }
`,
})
