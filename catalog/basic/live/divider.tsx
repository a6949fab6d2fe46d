import type { LiveComponent } from '../../../src/view/live.ts'
import type { schema } from '../divider.tsx'

export const liveDivider: LiveComponent<typeof schema> = {
  name: 'Divider',
  layout: { width: 1 },
  view: ({ axis }) => (
    <hr class={`a2ui-divider a2ui-divider-${axis}`} aria-orientation={axis === 'vertical' ? axis : undefined} />
  ),
}
