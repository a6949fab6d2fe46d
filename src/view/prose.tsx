import * as z from 'zod'
import { defineComponent } from '../define/component.ts'
import { markdownText } from './markdown/plain-text.ts'
import { Markdown } from './markdown/view.tsx'
import { Box } from './primitives/box.tsx'
import { Cell, LayoutTable } from './primitives/email-table.tsx'

export const PROSE_KINDS = ['user', 'assistant', 'note'] as const

/** The bubble's padding, and the gap that sets it off from the assistant's side. */
const BUBBLE_INSET = 68

/** What a transcript shows between its cards: someone's words, or a note on a card. It is in no catalog. */
export const Prose = defineComponent({
  name: 'Prose',
  schema: z.object({ kind: z.enum(PROSE_KINDS), text: z.string() }),
  view: ({ kind, text }) => (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for controls
    <div class={`a2ui-prose a2ui-prose-${kind}`} role="group" aria-label={kind}>
      <Box class={kind === 'user' ? 'a2ui-bubble' : undefined} inset={kind === 'user' ? BUBBLE_INSET : 0}>
        <Markdown text={text} />
      </Box>
    </div>
  ),
  email: ({ kind, text }) => (
    <LayoutTable width="100%">
      <tr>
        {kind === 'user' ? (
          <Cell class="a2ui-bubble-row" align="end">
            <LayoutTable>
              <tr>
                <Cell class="a2ui-bubble" align="start">
                  <Markdown text={text} />
                </Cell>
              </tr>
            </LayoutTable>
          </Cell>
        ) : (
          <Cell class={kind === 'note' ? 'a2ui-note-email' : undefined} align="start">
            <Markdown text={text} />
          </Cell>
        )}
      </tr>
    </LayoutTable>
  ),
  text: ({ kind, text }, context) => (kind === 'note' ? `(${text})` : markdownText(text, context)),
})
