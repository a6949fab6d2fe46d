import { ActionButton, type LiveComponent } from '../../../src/view/live.ts'
import type { schema } from '../button.tsx'

/** A button that shows only an icon still needs a name. Its id is the best that the agent has given. */
export const spoken = (id: string): string =>
  id
    .replace(/([a-z])([A-Z])|[-_]/g, '$1 $2')
    .replace(/\b(btn|button)\b/i, '')
    .trim() || id

export const liveButton: LiveComponent<typeof schema> = {
  name: 'Button',
  layout: { kind: 'small' },
  view: ({ child: content, label, text, variant, action: pressed, checks: failures }, { id, aria, typeOf }) => (
    <ActionButton
      action={pressed}
      variant={variant}
      disabled={failures.length > 0}
      title={failures[0]}
      aria-label={/^(Icon|Image)$/.test(typeOf(content) ?? '') ? spoken(id) : undefined}
      {...aria}
    >
      {content ?? label ?? text}
    </ActionButton>
  ),
  labelsItself: true,
}
