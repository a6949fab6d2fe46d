import {
  ActionButton,
  action,
  Box,
  basicCatalog,
  checks,
  children,
  defineCatalog,
  defineComponent,
  defineFunction,
  dynamic,
  Stack,
} from 'a2ui-ssr/catalog'
import * as z from 'zod'

export const StatusBadge = defineComponent({
  name: 'StatusBadge',
  description: 'A short status, coloured by how good it is.',
  schema: z.object({
    label: dynamic(z.string()),
    tone: dynamic(z.enum(['good', 'warn', 'bad'])).default('good'),
  }),
  view: ({ label, tone }) => <span class={`badge badge-${tone}`}>{label}</span>,
  text: ({ label }) => `(${label})`,
  email: 'view',
  css: `
    .badge { align-self: flex-start; padding: 2px 10px; border: 1px solid; border-radius: 12px; font-size: 12px; line-height: 18px; font-weight: 500; overflow-wrap: anywhere }
    .badge-good { color: var(--a2ui-success) }
    .badge-warn { color: var(--a2ui-warning) }
    .badge-bad { color: var(--a2ui-danger) }`,
})

// It has no email form, so an email gets a picture of it.
export const MetricTile = defineComponent({
  name: 'MetricTile',
  description: 'One number with its label.',
  schema: z.object({ label: dynamic(z.string()), value: dynamic(z.string()) }),
  view: ({ label, value }) => (
    <div class="tile">
      <div class="tile-label">{label}</div>
      <div class="tile-value">{value}</div>
    </div>
  ),
  text: ({ label, value }) => `${label}: ${value}`,
  css: `
    .tile { padding: 12px 14px; border-radius: var(--a2ui-control-radius); background-color: var(--a2ui-tint); overflow-wrap: anywhere }
    .tile-label { font-size: 12px; line-height: 18px; color: var(--a2ui-muted) }
    .tile-value { font-size: 23px; line-height: 30px; font-weight: 600 }`,
})

export const Panel = defineComponent({
  name: 'Panel',
  description: 'A titled group that can be acknowledged.',
  schema: z.object({
    title: dynamic(z.string()),
    children: children(),
    seen: dynamic(z.boolean()).default(false),
    onSeen: action().optional(),
    checks: checks(),
  }),
  view({ title, children: items, seen, onSeen, checks: failures }, { set }) {
    const run = (): void => {
      set('seen', true)
      onSeen?.run()
    }
    return (
      <Box class="panel" inset={42}>
        <Stack>
          <h2 class="panel-title">{title}</h2>
          {items}
          {onSeen && (
            <ActionButton variant="primary" action={{ ...onSeen, run }} disabled={seen || failures.length > 0}>
              {seen ? 'Acknowledged' : 'Acknowledge'}
            </ActionButton>
          )}
        </Stack>
      </Box>
    )
  },
  email: 'view',
  css: `
    .panel { padding: var(--a2ui-padding); border: 1px solid var(--a2ui-border); border-radius: var(--a2ui-radius); background-color: var(--a2ui-surface) }
    .panel-title { margin: 0; font-size: 19px; line-height: 24px; font-weight: 600 }`,
})

export const formatDuration = defineFunction({
  name: 'formatDuration',
  description: 'Seconds as minutes and seconds.',
  args: z.object({ seconds: dynamic(z.number().min(0)) }),
  returnType: 'string',
  run: ({ seconds }) => `${Math.floor(seconds / 60)}m ${Math.floor(seconds % 60)}s`,
})

export const opsCatalog = defineCatalog({
  id: 'https://example.com/ops/catalog.json',
  name: 'ops',
  extends: [basicCatalog],
  components: [StatusBadge, MetricTile, Panel],
  functions: [formatDuration],
})
