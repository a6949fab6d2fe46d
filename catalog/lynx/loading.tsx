import * as z from 'zod'
import { defineComponent } from '../../src/view/index.ts'

export const Loading = defineComponent({
  name: 'Loading',
  description: 'Holds the place of content that is on its way.',
  schema: z.object({ variant: z.enum(['inline', 'block']).default('inline') }),
  view: ({ variant }, { say }) => (
    <div class="a2ui-loading" role="status" aria-label={say('Loading')}>
      {(variant === 'block' ? [45, 100, 80] : [60]).map((width) => (
        <span class="a2ui-loading-line" style={`width:${width}%`} />
      ))}
    </div>
  ),
  text: (_, { say }) => `${say('Loading')}…`,
  email: (_, { say }) => <div class="a2ui-caption">{`${say('Loading')}…`}</div>,
  css: `
.a2ui-loading { display: flex; flex-direction: column; gap: 10px; width: 100%; padding: 5px 0 }
.a2ui-row > .a2ui-loading { flex: 1 1 0; min-width: 80px; max-width: none }
.a2ui-loading-line { height: 12px; border-radius: 6px; background-color: var(--a2ui-border) }
`,
})
