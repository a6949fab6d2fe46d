import { loadNamedIcons } from '../assets/named-icons.ts'
import { flatten } from '../surface/node.ts'
import type { Job } from './job.ts'

/** Gives a stand-in to each plain view that draws only in a browser, and loads the icons. Every format runs this first. */
export async function standInForBrowserViews(job: Job, counted: 'nodes' | 'pictureNodes' = 'nodes'): Promise<void> {
  for (const card of job.cards) {
    if (flatten(card.root).some(({ component }) => component?.plainHtml)) {
      const { replaceBrowserViews } = await import('../targets/browser-views/index.ts')
      replaceBrowserViews(job, card, counted)
    }
    await loadNamedIcons(job.config.platform, card)
  }
}
