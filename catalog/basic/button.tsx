import * as z from 'zod'
import { action, checks, child, defineComponent, dynamic } from '../../src/view/index.ts'
import { liveButton, spoken } from './live/button.tsx'

// `label` and `text` are not in the catalog, but agents often send them in place of `child`.
export const schema = z.object({
  child: child().optional(),
  label: dynamic(z.string()).optional(),
  text: dynamic(z.string()).optional(),
  variant: z.enum(['default', 'primary', 'borderless']).default('default'),
  action: action().optional(),
  checks: checks(),
})

export const Button = defineComponent({
  ...liveButton,
  schema,
  text({ child: content, label, text, action: pressed }, context) {
    const words = content ? context.text(content).replaceAll('\n', ' ') : (label ?? text)
    // A link's address must not be lost with its icon.
    const name = words || (pressed?.href && (context.node.accessibility?.label ?? spoken(context.id)))
    return name ? `[${name}]${pressed?.href ? ` ${pressed.href}` : ''}` : ''
  },
  email: 'view',
})
