import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import * as z from 'zod'
import {
  type Child,
  child,
  defineComponent,
  dynamic,
  Markdown,
  markdownText,
  Phrase,
  Stack,
} from '../../src/view/index.ts'

const initialTab = (tabs: { child: Child }[], isOpen: (child: Child) => boolean): number =>
  Math.max(
    0,
    tabs.findIndex((tab) => tab.child && isOpen(tab.child)),
  )

const oneAfterAnother = (tabs: { title: string; child: Child }[]): VNode => (
  <Stack>{tabs.flatMap((tab) => [<Markdown text={tab.title} level={4} class="a2ui-tab-heading" />, tab.child])}</Stack>
)

export const Tabs = defineComponent({
  name: 'Tabs',
  layout: { fills: true },
  schema: z.object({ tabs: z.array(z.object({ title: dynamic(z.string()), child: child() })) }),
  view({ tabs }, { isOpen, aria, paged }) {
    const [chosen, choose] = useState(() => initialTab(tabs, isOpen))
    if (paged) return oneAfterAnother(tabs)
    const last = tabs.length - 1
    const selected = Math.min(chosen, last)

    function move(event: KeyboardEvent): void {
      const list = (event.currentTarget as HTMLElement).parentElement as HTMLElement
      const [before, after] = [selected ? selected - 1 : last, selected === last ? 0 : selected + 1]
      const [ArrowLeft, ArrowRight] = list.matches(':dir(rtl)') ? [after, before] : [before, after]
      const next = ({ ArrowLeft, ArrowRight, Home: 0, End: last } as Record<string, number>)[event.key]
      if (next === undefined) return
      event.preventDefault()
      choose(next)
      ;(list.children[next] as HTMLElement).focus()
    }

    return (
      <div class="a2ui-tabs">
        <div class="a2ui-tab-list" role="tablist" {...aria}>
          {tabs.map(({ title }, index) => (
            <button
              type="button"
              role="tab"
              class={index === selected ? 'a2ui-tab a2ui-tab-selected' : 'a2ui-tab'}
              aria-selected={index === selected}
              tabIndex={index === selected ? 0 : -1}
              onClick={() => choose(index)}
              onKeyDown={move}
            >
              <Phrase text={title} />
            </button>
          ))}
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a panel with no control in it must still be reachable */}
        <div class="a2ui-tab-panel" role="tabpanel" aria-label={tabs[selected]?.title} tabIndex={0}>
          {tabs[selected]?.child}
        </div>
      </div>
    )
  },
  text({ tabs }, context) {
    const { text, isOpen, expanded } = context
    if (expanded) return tabs.map((tab) => `${markdownText(tab.title, context)}\n${text(tab.child)}`).join('\n\n')
    const selected = initialTab(tabs, isOpen)
    return `${tabs.map(({ title }, index) => (index === selected ? `[${title}]` : title)).join('  ')}\n${text(tabs[selected]?.child)}`
  },
  email: ({ tabs }) => oneAfterAnother(tabs),
  labelsItself: true,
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
