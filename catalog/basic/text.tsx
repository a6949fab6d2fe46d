import * as z from 'zod'
import { defineComponent, dynamic, Markdown, markdownText } from '../../src/view/index.ts'

export const textStyle = (variant: string, inline: boolean): { level?: number; class?: string } => ({
  level: Number(variant[1]) || undefined,
  class: variant === 'caption' && !inline ? 'a2ui-caption' : undefined,
})

export const Text = defineComponent({
  name: 'Text',
  schema: z.object({
    text: dynamic(z.string()),
    variant: z.enum(['h1', 'h2', 'h3', 'h4', 'h5', 'caption', 'body']).default('body'),
  }),
  view: ({ text, variant }, { inline }) => <Markdown text={text} {...textStyle(variant, inline)} />,
  text: ({ text }) => markdownText(text),
  email: 'view',
  css: '.a2ui-caption { font-size: 13px; line-height: 18px; color: var(--a2ui-muted) }',
})
