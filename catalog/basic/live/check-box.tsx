import type { LiveComponent } from '../../../src/view/live.ts'
import type { schema } from '../check-box.tsx'
import { failureAttributes, fieldFailure, useFailure } from './field.tsx'
import { Toggle } from './toggle.tsx'

export const liveCheckBox: LiveComponent<typeof schema> = {
  name: 'CheckBox',
  view({ label, value, checks: failures }, { id, aria, uid, set }) {
    const [failure, touch] = useFailure(failures, uid)
    const onChange = (event: Event): void => {
      set('value', (event.currentTarget as HTMLInputElement).checked)
      touch()
    }
    const input = { 'aria-label': label ? undefined : id, ...aria, ...failureAttributes(failure, uid), onChange }
    return (
      <div>
        <Toggle kind="checkbox" label={label} checked={value} input={input} />
        {fieldFailure(failure, uid)}
      </div>
    )
  },
  labelsItself: true,
}
