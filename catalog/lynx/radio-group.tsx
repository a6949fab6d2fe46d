import type { VNode } from 'preact'
import * as z from 'zod'
import { checks, defineComponent, dynamic, type ViewContext } from '../../src/view/index.ts'
import { fieldCss, unfilledNote } from '../basic/field.tsx'
import { fieldFailure, useFailure } from '../basic/live/field.tsx'
import { Toggle } from '../basic/live/toggle.tsx'
import { toggleCss, toggleEmail, toggleText } from '../basic/toggle.tsx'

const schema = z.object({
  items: dynamic(z.array(z.string())),
  value: dynamic(z.string()),
  usageHint: z.enum(['default', 'card', 'row']).default('default'),
  checks: checks(),
})

type Props = z.output<typeof schema>

function useRadios(
  { items, value, usageHint, checks: failures }: Props,
  { uid, set }: ViewContext,
  drawn: boolean,
): VNode {
  const [failure, touch] = useFailure(failures, uid)
  const choose = (item: string): void => {
    set('value', item)
    touch()
  }
  return (
    <div class={`a2ui-radios a2ui-radios-${usageHint}`} role="radiogroup">
      {[...new Set(items)].map((item) => (
        <Toggle
          key={item}
          kind="radio"
          label={item}
          checked={item === value}
          drawn={drawn}
          input={{ name: uid, onChange: () => choose(item) }}
        />
      ))}
      {fieldFailure(failure, uid)}
    </div>
  )
}

export const RadioGroup = defineComponent({
  name: 'RadioGroup',
  description: 'Picks one of a list of texts.',
  schema,
  view: (props, context) => useRadios(props, context, false),
  picture: (props, context) => useRadios(props, context, true),
  text: ({ items, value }) => items.map((item) => toggleText('radio', item, item === value)).join('\n'),
  email: ({ items, value }, { node }) => (
    <div>
      {items.map((item) => toggleEmail('radio', item, item === value))}
      {!items.includes(value) && unfilledNote(node)}
    </div>
  ),
  css: [
    fieldCss,
    toggleCss,
    `
.a2ui-radios { display: flex; flex-direction: column; gap: 8px; min-width: 0 }
.a2ui-radios-row { flex-direction: row; flex-wrap: wrap; column-gap: 20px }
.a2ui-radios-card { width: 100% }
.a2ui-radios-card > .a2ui-toggle { padding: 10px 12px; border: 1px solid var(--a2ui-outline); border-radius: var(--a2ui-control-radius); background-color: var(--a2ui-surface) }
.a2ui-radios-card > .a2ui-toggle:has(.a2ui-on), .a2ui-radios-card > .a2ui-toggle:has(> input:checked) { border-color: var(--a2ui-accent); background-color: var(--a2ui-tint) }
`,
  ],
})
