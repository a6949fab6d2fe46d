import * as z from 'zod'
import { checks, defineComponent, dynamic } from '../../src/view/index.ts'
import { fieldCss, unfilledNote } from './field.tsx'
import { liveCheckBox } from './live/check-box.tsx'
import { Toggle } from './live/toggle.tsx'
import { toggleCss, toggleEmail, toggleText } from './toggle.tsx'

export const schema = z.object({
  label: dynamic(z.string()),
  value: dynamic(z.boolean()).default(false),
  checks: checks(),
})

export const CheckBox = defineComponent({
  ...liveCheckBox,
  schema,
  picture: ({ label, value }) => (
    <div>
      <Toggle kind="checkbox" label={label} checked={value} drawn />
    </div>
  ),
  text: ({ label, value }) => toggleText('checkbox', label, value),
  email: ({ label, value }, { node }) => (
    <div>
      {toggleEmail('checkbox', label, value)}
      {!value && unfilledNote(node)}
    </div>
  ),
  css: [fieldCss, toggleCss],
})
