import { useState } from 'preact/hooks'
import type { LiveComponent } from '../../../src/view/live.ts'
import type { Props, schema } from '../choice-picker.tsx'
import { fieldFailure, fieldLabel, useFailure } from './field.tsx'
import { Toggle } from './toggle.tsx'

export const kindOf = (variant: string): 'radio' | 'checkbox' =>
  variant === 'mutuallyExclusive' ? 'radio' : 'checkbox'

export const groupAttributes = ({ label, variant, displayStyle, filterable }: Props): object => ({
  class: displayStyle === 'chips' && !filterable ? 'a2ui-picker' : 'a2ui-field',
  role: kindOf(variant) === 'radio' ? 'radiogroup' : 'group',
  'aria-label': label,
})

export const liveChoicePicker: LiveComponent<typeof schema> = {
  name: 'ChoicePicker',
  view(props, { aria, uid, set, say }) {
    const { label, variant, options, value, displayStyle, filterable, checks: failures } = props
    const [failure, touch] = useFailure(failures, uid)
    const [filter, setFilter] = useState('')
    const kind = kindOf(variant)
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
      <div {...groupAttributes(props)} {...aria}>
        {fieldLabel(label)}
        {filterable && (
          <input
            class="a2ui-input a2ui-filter"
            type="text"
            autocomplete="off"
            placeholder={say('Filter')}
            aria-label={say('Filter the options')}
            value={filter}
            onInput={(event) => setFilter(event.currentTarget.value)}
          />
        )}
        <div class={`a2ui-options a2ui-options-${displayStyle}`}>
          {shown.map((option) => (
            <Toggle
              key={option.value}
              kind={kind}
              label={option.label || option.value}
              checked={selected.has(option.value)}
              chip={displayStyle === 'chips'}
              input={{
                name: kind === 'radio' ? uid : undefined,
                onChange: (event) => choose(option.value, (event.currentTarget as HTMLInputElement).checked),
              }}
            />
          ))}
          {filter !== '' && !shown.length && <span class="a2ui-hint">{say('No matches')}</span>}
        </div>
        {fieldFailure(failure, uid)}
      </div>
    )
  },
  labelsItself: true,
}
