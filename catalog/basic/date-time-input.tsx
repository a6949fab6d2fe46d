import * as z from 'zod'
import { checks, defineComponent, dynamic, Phrase } from '../../src/view/index.ts'
import { emailField, fieldCss, fieldText, pictureField, unfilledNote } from './field.tsx'
import { Glyph, glyphCss } from './glyph.tsx'
import { liveDateTimeInput, MODES, modeOf, readable } from './live/date-time-input.tsx'

export const schema = z.object({
  label: dynamic(z.string()).optional(),
  value: dynamic(z.string()).default(''),
  enableDate: z.boolean().default(false),
  enableTime: z.boolean().default(false),
  min: dynamic(z.string()).optional(),
  max: dynamic(z.string()).optional(),
  checks: checks(),
})

export type Props = z.output<typeof schema>

export const DateTimeInput = defineComponent({
  ...liveDateTimeInput,
  schema,
  picture: (props, context) =>
    pictureField(
      props.label,
      <span class="a2ui-input a2ui-date">
        <span class={props.value ? undefined : 'a2ui-hint'}>
          <Phrase text={readable(props, context) || context.say(MODES[modeOf(props)].hint)} />
        </span>
        <span class="a2ui-date-icon">
          <Glyph name={modeOf(props) === 'time' ? 'schedule' : 'calendarToday'} />
        </span>
      </span>,
    ),
  text: (props, context) => fieldText(props.label, readable(props, context)),
  email(props, context) {
    const value = readable(props, context)
    return emailField(
      props.label,
      value ? <Phrase text={value} /> : unfilledNote(context.node, context.say('Not filled in')),
    )
  },
  css: [
    fieldCss,
    glyphCss,
    `
.a2ui-date, .a2ui-date-input { font-size: 14px; line-height: 22px }
.a2ui-date-input { height: 40px }
.a2ui-date { display: flex; align-items: center; justify-content: space-between; gap: 6px }
.a2ui-date-icon { flex: none; width: 16px; height: 16px; color: var(--a2ui-muted) }
`,
  ],
})
