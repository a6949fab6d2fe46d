import type { Layout, LiveComponent, MarkdownKit } from '../../../src/view/live.ts'
import type { schema } from '../text.tsx'

export const textStyle = (variant: string, inline: boolean): { level?: number; class?: string } => ({
  level: Number(variant[1]) || undefined,
  class: variant === 'caption' && !inline ? 'a2ui-caption' : undefined,
})

const CHARACTER_WIDTHS: Record<string, number> = { h1: 17, h2: 13.5, h3: 11, caption: 7.5 }

/** It also serves a team's own Text, whose props may be of any type. */
function textLayout(props: { text?: unknown; variant?: unknown }): Layout {
  const [text, variant] = [String(props.text ?? ''), String(props.variant)]
  return {
    kind: 'text',
    bare: 'text' in props,
    text,
    characterWidth: CHARACTER_WIDTHS[/^#{1,3} /.test(text) ? `h${text.indexOf(' ')}` : variant],
    heading: /^h\d$/.test(variant) || /^\s*#{1,6} /.test(text),
  }
}

export const liveText = ({ Markdown, markdownProblem }: MarkdownKit): LiveComponent<typeof schema> => ({
  name: 'Text',
  view: ({ text, variant }, { inline }) => <Markdown text={text} {...textStyle(variant, inline)} />,
  problem: ({ text }, context) => markdownProblem(String(text ?? ''), context),
  layout: textLayout,
})
