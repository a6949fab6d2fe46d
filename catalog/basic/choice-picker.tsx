import { useState } from 'preact/hooks'
import * as z from 'zod'
import { checks, defineComponent, dynamic } from '../../src/view/index.ts'
import { emailLabel, fieldCss, fieldFailure, fieldLabel, useFailure } from './field.tsx'
import { Toggle, toggleCss, toggleEmail, toggleText } from './toggle.tsx'

const kindOf = (variant: string): 'radio' | 'checkbox' => (variant === 'mutuallyExclusive' ? 'radio' : 'checkbox')

export const ChoicePicker = defineComponent({
  name: 'ChoicePicker',
  schema: z.object({
    label: dynamic(z.string()).optional(),
    variant: z.enum(['mutuallyExclusive', 'multipleSelection']).default('mutuallyExclusive'),
    options: z.array(z.object({ label: dynamic(z.string()), value: z.string() })),
    value: dynamic(z.array(z.string())).default([]),
    displayStyle: z.enum(['checkbox', 'chips']).default('checkbox'),
    filterable: z.boolean().default(false),
    checks: checks(),
  }),
  view({ label, variant, options, value, displayStyle, filterable, checks: failures }, { target, aria, uid, set }) {
    const [failure, touch] = useFailure(failures, uid)
    const [filter, setFilter] = useState('')
    const kind = kindOf(variant)
    const drawn = target !== 'html'
    const selected = new Set(value)
    const choose = (option: string, on: boolean): void => {
      set('value', (current: string[]) => {
        const others = kind === 'radio' ? [] : current.filter((other) => other !== option)
        return on ? [...others, option] : others
      })
      touch()
    }
    const shown = options.filter((option) =>
      (option.label || option.value).toLowerCase().includes(filter.toLowerCase()),
    )
    return (
      // biome-ignore lint/a11y/useAriaPropsSupportedByRole: both roles take a label
      <div
        class={displayStyle === 'chips' && !filterable ? 'a2ui-picker' : 'a2ui-field'}
        role={kind === 'radio' ? 'radiogroup' : 'group'}
        aria-label={label}
        {...aria}
      >
        {fieldLabel(label)}
        {filterable &&
          (drawn ? (
            <span class="a2ui-input a2ui-filter a2ui-hint">Filter</span>
          ) : (
            <input
              class="a2ui-input a2ui-filter"
              type="text"
              autocomplete="off"
              placeholder="Filter"
              aria-label="Filter the options"
              value={filter}
              onInput={(event) => setFilter(event.currentTarget.value)}
            />
          ))}
        <div class={`a2ui-options a2ui-options-${displayStyle}`}>
          {shown.map((option) => (
            <Toggle
              key={option.value}
              kind={kind}
              label={option.label || option.value}
              checked={selected.has(option.value)}
              chip={displayStyle === 'chips'}
              drawn={drawn}
              input={{
                name: kind === 'radio' ? uid : undefined,
                onChange: (event) => choose(option.value, (event.currentTarget as HTMLInputElement).checked),
              }}
            />
          ))}
          {filter !== '' && !shown.length && <span class="a2ui-hint">No matches</span>}
        </div>
        {fieldFailure(failure, uid)}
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
  email({ label, variant, options, value }) {
    const selected = new Set(value)
    return (
      <div>
        {emailLabel(label)}
        {options.map((option) =>
          toggleEmail(kindOf(variant), option.label || option.value, selected.has(option.value)),
        )}
      </div>
    )
  },
  labelsItself: true,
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
