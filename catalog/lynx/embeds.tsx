// Lynx bundles are code, which is never loaded here. These show their fallback text only.
import * as z from 'zod'
import { Box, type Component, defineComponent } from '../../src/view/index.ts'

const FALLBACK = 'Open this in the app to see it.'

function embed(name: string, description: string, props: z.ZodRawShape): Component {
  return defineComponent({
    name,
    description,
    schema: z.object({ url: z.string(), webUrl: z.string().optional(), ...props, fallbackText: z.string().optional() }),
    view: ({ fallbackText }, { say }) => <Box class="a2ui-embed">{fallbackText || say(FALLBACK)}</Box>,
    text: ({ fallbackText }, { say }) => fallbackText || say(FALLBACK),
    email: 'view',
    css: '.a2ui-embed { padding: 12px 14px; border-radius: var(--a2ui-control-radius); background-color: var(--a2ui-placeholder); color: var(--a2ui-muted); overflow-wrap: anywhere }',
  })
}

export const LazyComponent = embed('LazyComponent', 'A Lynx bundle. Outside the app, only its fallback text shows.', {
  sourceData: z.unknown().optional(),
})

export const McpApp = embed('McpApp', 'An MCP app. Outside the app, only its fallback text shows.', {
  mcpAppData: z.unknown().optional(),
  theme: z.enum(['light', 'dark']).optional(),
  autoWidth: z.boolean().optional(),
  autoHeight: z.boolean().optional(),
  height: z.number().optional(),
})
