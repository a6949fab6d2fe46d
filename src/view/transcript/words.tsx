import type { ComponentChildren } from 'preact'
import * as z from 'zod'
import { defineComponent } from '../../define/component.ts'
import { markdownText } from '../markdown/plain-text.ts'
import { Markdown } from '../markdown/view.tsx'
import { type Direction, hasRightToLeft, textDirection } from '../text-direction.ts'
import { Side, Snug } from './side.tsx'

const schema = z.object({ text: z.string() })

export const AssistantWords = defineComponent({
  name: 'AssistantWords',
  schema,
  view: ({ text }, { say }) => (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for controls
    <div class="a2ui-prose" role="group" aria-label={say('assistant')}>
      <Markdown text={text} />
    </div>
  ),
  email: ({ text }) => (
    <Side speaker="assistant">
      <Markdown text={text} />
    </Side>
  ),
  text: ({ text }, context) => markdownText(text, context),
  chat: ({ text }) => ({ type: 'text', text, markdown: true }),
})

/** English keeps its order in a conversation that runs from the right. */
const directionOf = (text: string): Direction | undefined => (hasRightToLeft(text) ? textDirection(text) : 'ltr')

/** Outlook for Windows keeps no white space, so lines need elements, and indentation needs spaces that do not collapse. */
const keptInMail = (text: string): ComponentChildren =>
  text.split('\n').flatMap((line, index) => {
    const kept = line.replaceAll('\t', '    ').replace(/^ | (?= )/g, '\u00A0')
    return index ? [<br />, kept] : kept
  })

/** A person types no Markdown: `2*3*4` is a size. */
export const UserWords = defineComponent({
  name: 'UserWords',
  schema,
  view: ({ text }) => (
    <Side speaker="user">
      <p class="a2ui-bubble a2ui-typed" dir={directionOf(text)}>
        {text}
      </p>
    </Side>
  ),
  email: ({ text }) => (
    <Side speaker="user">
      <Snug class="a2ui-bubble">
        <div dir={directionOf(text)}>{keptInMail(text)}</div>
      </Snug>
    </Side>
  ),
  text: ({ text }) => text,
  chat: ({ text }) => text,
})
