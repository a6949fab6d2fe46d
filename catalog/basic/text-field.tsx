import * as z from 'zod'
import { checks, defineComponent, dynamic, Phrase } from '../../src/view/index.ts'
import { emailField, fieldCss, fieldText, pictureField, unfilledNote } from './field.tsx'
import { DOTS, inputClass, liveTextField } from './live/text-field.tsx'
import { matches } from './pattern.ts'

export const schema = z.object({
  label: dynamic(z.string()).optional(),
  value: dynamic(z.string()).default(''),
  placeholder: dynamic(z.string()).optional(),
  variant: z.enum(['shortText', 'longText', 'number', 'obscured']).default('shortText'),
  validationRegexp: z.string().optional(),
  checks: checks(),
})

export const TextField = defineComponent({
  ...liveTextField(matches),
  schema,
  picture: ({ label, value, placeholder, variant }, { concealed }) =>
    pictureField(
      label,
      <span class={value ? inputClass(variant) : `${inputClass(variant)} a2ui-hint`}>
        <Phrase text={value || (concealed ? DOTS : placeholder)} />
      </span>,
    ),
  text: ({ label, value, placeholder }, { concealed }) =>
    fieldText(label, concealed ? DOTS : value || (placeholder ? `(${placeholder})` : '')),
  email: ({ label, value, placeholder }, { concealed, node, say }) =>
    emailField(
      label,
      concealed
        ? DOTS
        : value
          ? value.split('\n').flatMap((line, index) => [index > 0 && <br />, <Phrase text={line} />])
          : [
              placeholder && (
                <span class="a2ui-hint">
                  <Phrase text={placeholder} />
                </span>
              ),
              unfilledNote(node, say('Not filled in')),
            ],
    ),
  secrets: ({ variant }) => (variant === 'obscured' ? ['value'] : []),
  css: [
    fieldCss,
    '.a2ui-input-long { min-height: 84px; white-space: pre-wrap; field-sizing: content; resize: vertical }',
  ],
})
