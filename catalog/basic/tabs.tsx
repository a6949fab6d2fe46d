import type { VNode } from 'preact'
import * as z from 'zod'
import { type Child, child, defineComponent, dynamic, Markdown, markdownText, Stack } from '../../src/view/index.ts'
import { initialTab, liveTabs } from './live/tabs.tsx'

const oneAfterAnother = (tabs: { title: string; child: Child }[]): VNode => (
  <Stack>{tabs.flatMap((tab) => [<Markdown text={tab.title} level={4} class="a2ui-tab-heading" />, tab.child])}</Stack>
)

export const schema = z.object({ tabs: z.array(z.object({ title: dynamic(z.string()), child: child() })) })

export const Tabs = defineComponent({
  ...liveTabs,
  schema,
  view: (props, context) => (context.paged ? oneAfterAnother(props.tabs) : liveTabs.view(props, context)),
  text({ tabs }, context) {
    const { text, isOpen, expanded } = context
    if (expanded) return tabs.map((tab) => `${markdownText(tab.title, context)}\n${text(tab.child)}`).join('\n\n')
    const selected = initialTab(tabs, isOpen)
    return `${tabs.map(({ title }, index) => (index === selected ? `[${title}]` : title)).join('  ')}\n${text(tabs[selected]?.child)}`
  },
  email: ({ tabs }) => oneAfterAnother(tabs),
  css: `
.a2ui-tabs { width: 100%; min-width: 0 }
.a2ui-row > .a2ui-tabs { min-width: 180px; max-width: none }
.a2ui-tab-list { display: flex; flex-wrap: wrap; gap: 2px; padding: 3px; border-radius: var(--a2ui-control-radius); background-color: var(--a2ui-placeholder) }
.a2ui-tab { display: block; flex: 1 1 auto; min-width: 0; padding: 6px 5px; border: 0; border-radius: 7px; color: var(--a2ui-muted); font-size: 13px; line-height: 20px; font-weight: 500; text-align: center; cursor: pointer }
.a2ui-tab-selected { background-color: var(--a2ui-surface); color: var(--a2ui-text) }
.a2ui-tab-panel { display: flex; flex-direction: column; min-width: 0; min-height: 0; margin-top: 16px }
.a2ui-tab-heading { color: var(--a2ui-accent) }
`,
})
