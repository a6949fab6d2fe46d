import * as z from 'zod'
import { checks, defineComponent, dynamic } from '../../src/view/index.ts'
import { emailLabel, fieldCss, unfilledNote } from './field.tsx'
import { groupAttributes, kindOf, liveChoicePicker } from './live/choice-picker.tsx'
import { fieldLabel } from './live/field.tsx'
import { Toggle } from './live/toggle.tsx'
import { toggleCss, toggleEmail, toggleText } from './toggle.tsx'

export const schema = z.object({
  label: dynamic(z.string()).optional(),
  variant: z.enum(['mutuallyExclusive', 'multipleSelection']).default('mutuallyExclusive'),
  options: z.array(z.object({ label: dynamic(z.string()), value: z.string() })),
  value: dynamic(z.array(z.string())).default([]),
  displayStyle: z.enum(['checkbox', 'chips']).default('checkbox'),
  filterable: z.boolean().default(false),
  checks: checks(),
})

export type Props = z.output<typeof schema>

export const ChoicePicker = defineComponent({
  ...liveChoicePicker,
  schema,
  picture(props, { aria, say }) {
    const { label, variant, options, value, displayStyle, filterable } = props
    const selected = new Set(value)
    return (
      <div {...groupAttributes(props)} {...aria}>
        {fieldLabel(label)}
        {filterable && <span class="a2ui-input a2ui-filter a2ui-hint">{say('Filter')}</span>}
        <div class={`a2ui-options a2ui-options-${displayStyle}`}>
          {options.map((option) => (
            <Toggle
              kind={kindOf(variant)}
              label={option.label || option.value}
              checked={selected.has(option.value)}
              chip={displayStyle === 'chips'}
              drawn
            />
          ))}
        </div>
      </div>
    )
  },
  text({ label, variant, options, value }) {
    const selected = new Set(value)
    return [
      label,
      ...options.map((option) => toggleText(kindOf(variant), option.label || option.value, selected.has(option.value))),
    ]
      .filter(Boolean)
      .join('\n')
  },
  email({ label, variant, options, value }, { node }) {
    const selected = new Set(value)
    return (
      <div>
        {emailLabel(label)}
        {options.map((option) =>
          toggleEmail(kindOf(variant), option.label || option.value, selected.has(option.value)),
        )}
        {!options.some((option) => selected.has(option.value)) && unfilledNote(node)}
      </div>
    )
  },
  css: [
    fieldCss,
    toggleCss,
    `
.a2ui-filter { margin-bottom: 10px }
.a2ui-options { display: flex; gap: 8px; min-width: 0 }
.a2ui-options-checkbox { flex-direction: column }
.a2ui-options-chips { flex-wrap: wrap }
`,
  ],
})
