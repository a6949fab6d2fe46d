// The lines that tell what happened in a conversation, beside what was said.
import type { VNode } from 'preact'
import * as z from 'zod'
import { defineComponent } from '../../define/component.ts'
import { Box } from '../primitives/box.tsx'
import { Side, Sign, Snug } from './side.tsx'

/** Stands under a card, and says what became of it. */
export const CardNote = defineComponent({
  name: 'CardNote',
  schema: z.object({ text: z.string() }),
  view: ({ text }) => (
    <div class="a2ui-card-note a2ui-aside" role="note">
      {text}
    </div>
  ),
  email: ({ text }) => <Snug class="a2ui-aside">{text}</Snug>,
  text: ({ text }) => `(${text})`,
  chat: ({ text }) => ({ type: 'text', text, subtle: true }),
})

const action = z.object({ text: z.string(), label: z.string().optional() })

/** Where the label stands in its line depends on the language, and `messages` may leave it out. */
function Choice({ text, label = text }: z.output<typeof action>): VNode {
  const chosen = text.includes(label) ? label : text
  const start = text.lastIndexOf(chosen)
  return (
    <div class="a2ui-line-words">
      {text.slice(0, start)}
      <strong class="a2ui-choice-label">{chosen}</strong>
      {text.slice(start + chosen.length)}
    </div>
  )
}

export const ActionLine = defineComponent({
  name: 'ActionLine',
  schema: action,
  view: (props) => (
    <Side speaker="user">
      <div class="a2ui-line a2ui-answer">
        <Sign name="check" />
        <Choice {...props} />
      </div>
    </Side>
  ),
  email: (props) => (
    <Side speaker="user">
      <Snug class="a2ui-answer">
        <Choice {...props} />
      </Snug>
    </Side>
  ),
  text: ({ text }) => text,
  chat: ({ text }) => text,
})

const error = z.object({ text: z.string(), cause: z.string(), message: z.string().optional() })
type ErrorProps = z.output<typeof error>

const Reason = ({ text, message }: ErrorProps): VNode => (
  <div class="a2ui-line-words">
    <div class="a2ui-mishap-title">{text}</div>
    {message && <div class="a2ui-mishap-message">{message}</div>}
  </div>
)

/** A denial is someone's decision and no fault, so it is not red. */
const toneOf = ({ cause }: ErrorProps): string => `a2ui-mishap a2ui-mishap-${cause === 'denied' ? 'denied' : 'fault'}`

const sentenceOf = ({ text, message }: ErrorProps): string => (message ? `${text}: ${message}` : text)

export const ErrorLine = defineComponent({
  name: 'ErrorLine',
  schema: error,
  view: (props) => (
    <Side speaker="note">
      <div class={`a2ui-line ${toneOf(props)}`}>
        <Sign name={props.cause === 'denied' ? 'barred' : 'alert'} />
        <Reason {...props} />
      </div>
    </Side>
  ),
  email: (props) => (
    <Box class={toneOf(props)}>
      <Reason {...props} />
    </Box>
  ),
  text: (props) => `(${sentenceOf(props)})`,
  chat: (props) => ({ type: 'text', text: sentenceOf(props), subtle: true }),
})
