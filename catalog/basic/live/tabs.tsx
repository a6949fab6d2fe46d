import { useState } from 'preact/hooks'
import type { Child } from '../../../src/view/live.ts'
import { type LiveComponent, Phrase } from '../../../src/view/live.ts'
import type { schema } from '../tabs.tsx'

export const initialTab = (tabs: { child: Child }[], isOpen: (child: Child) => boolean): number =>
  Math.max(
    0,
    tabs.findIndex((tab) => tab.child && isOpen(tab.child)),
  )

export const liveTabs: LiveComponent<typeof schema> = {
  name: 'Tabs',
  layout: { fills: true },
  view({ tabs }, { isOpen, aria }) {
    const [chosen, choose] = useState(() => initialTab(tabs, isOpen))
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
  labelsItself: true,
}
