import * as z from 'zod'
import { Box, defineComponent } from '../../src/view/index.ts'
import { liveDivider } from './live/divider.tsx'

export const schema = z.object({ axis: z.enum(['horizontal', 'vertical']).default('horizontal') })

export const Divider = defineComponent({
  ...liveDivider,
  schema,
  text: () => '',
  email: ({ axis }) => axis === 'horizontal' && <Box class="a2ui-divider-email">{'\u00A0'}</Box>,
  css: `
.a2ui-divider { flex: none; align-self: stretch; margin: 0; border: 0; background-color: var(--a2ui-border); overflow: visible }
.a2ui-divider-horizontal { height: 1px }
.a2ui-column > .a2ui-divider-horizontal { margin: 2px 0 }
.a2ui-divider-vertical { width: 1px; height: auto; min-height: 20px }
.a2ui-row > .a2ui-divider-vertical { flex: none }
.a2ui-row > .a2ui-divider-horizontal { align-self: center; min-width: 12px; max-width: none }
.a2ui-divider-email { border-top: 1px solid var(--a2ui-border); font-size: 1px; line-height: 1px }
`,
})
