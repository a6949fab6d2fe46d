import * as z from 'zod'
import { defineComponent, Phrase } from '../../src/view/index.ts'
import { emailField, fieldCss, fieldText, pictureField } from '../basic/field.tsx'
import { DOTS } from '../basic/live/text-field.tsx'

const schema = z.object({
  label: z.string().optional(),
  value: z.string().default(''),
  placeholder: z.string().optional(),
  secret: z.boolean().default(false),
})

const shown = ({ value, secret }: z.output<typeof schema>, concealed: boolean): string =>
  secret && concealed ? DOTS : value

const CLASS = 'a2ui-input a2ui-input-locked'

/** A form's field that takes no entry, because it is disabled or nothing would send it. */
export const LockedField = defineComponent({
  name: 'LockedField',
  layout: { fills: true },
  schema,
  view(props, { concealed }) {
    const control = { class: CLASS, readOnly: true, value: shown(props, concealed), placeholder: props.placeholder }
    const isLong = control.value.length > 36 || control.value.includes('\n')
    return pictureField(props.label, isLong ? <textarea {...control} /> : <input {...control} />)
  },
  picture: (props, { concealed }) =>
    pictureField(
      props.label,
      <span class={shown(props, concealed) ? CLASS : `${CLASS} a2ui-hint`}>
        <Phrase text={shown(props, concealed) || props.placeholder} />
      </span>,
    ),
  text: (props, { concealed }) =>
    fieldText(props.label, shown(props, concealed) || (props.placeholder ? `(${props.placeholder})` : '')),
  email: (props, { concealed }) => emailField(props.label, <Phrase text={shown(props, concealed) || '–'} />),
  css: [
    fieldCss,
    '.a2ui-input.a2ui-input-locked { border-color: var(--a2ui-border); background-color: var(--a2ui-placeholder); white-space: pre-wrap; field-sizing: content; resize: none }',
  ],
})
