import { Box, type LiveComponent, type MarkdownKit, Stack } from '../../../src/view/live.ts'
import type { schema } from '../card.tsx'

export const CARD_INSET = 42

export const liveCard = ({ Markdown, markdownProblem }: MarkdownKit): LiveComponent<typeof schema> => ({
  name: 'Card',
  layout: { fills: true },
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
  problem: ({ title = '', subtitle = '' }, context) =>
    markdownProblem(title, context) ?? markdownProblem(subtitle, context),
})
