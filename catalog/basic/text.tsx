import * as z from 'zod'
import { defineComponent, dynamic, Markdown, markdownProblem, markdownText } from '../../src/view/index.ts'
import { liveText } from './live/text.tsx'

export const schema = z.object({
  text: dynamic(z.string()),
  variant: z.enum(['h1', 'h2', 'h3', 'h4', 'h5', 'caption', 'body']).default('body'),
})

export const Text = defineComponent({
  ...liveText({ Markdown, markdownProblem }),
  schema,
  text: ({ text }, context) => markdownText(text, context),
  email: 'view',
  css: '.a2ui-caption { font-size: 13px; line-height: 18px; color: var(--a2ui-muted) }',
})
