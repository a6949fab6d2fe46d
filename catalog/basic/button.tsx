import * as z from 'zod'
import { ActionButton, action, checks, child, defineComponent, dynamic } from '../../src/view/index.ts'

/** A button that shows only an icon still needs a name. Its id is the best that the agent has given. */
export const spoken = (id: string): string =>
  id
    .replace(/([a-z])([A-Z])|[-_]/g, '$1 $2')
    .replace(/\b(btn|button)\b/i, '')
    .trim() || id

export const Button = defineComponent({
  name: 'Button',
  layout: { kind: 'small' },
  // `label` and `text` are not in the catalog, but agents often send them in place of `child`.
  schema: z.object({
    child: child().optional(),
    label: dynamic(z.string()).optional(),
    text: dynamic(z.string()).optional(),
    variant: z.enum(['default', 'primary', 'borderless']).default('default'),
    action: action().optional(),
    checks: checks(),
  }),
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
  text({ child: content, label, text, action: pressed }, context) {
    const words = content ? context.text(content).replaceAll('\n', ' ') : (label ?? text)
    // A link's address must not be lost with its icon.
    const name = words || (pressed?.href && (context.node.accessibility?.label ?? spoken(context.id)))
    return name ? `[${name}]${pressed?.href ? ` ${pressed.href}` : ''}` : ''
  },
  email: 'view',
  labelsItself: true,
})
