import { loadNamedIcons } from '../assets/named-icons.ts'
import { flatten } from '../surface/node.ts'
import { PAGE_PADDING } from '../targets/html/markup.tsx'
import type { Job } from './job.ts'
import { typesetPassages } from './passages.ts'

/** Loads the icons, typesets, and runs the effects of a team's views. Every format does this first. `width` is the surfaces' own. */
export async function prepareViews(
  job: Job,
  counted: 'nodes' | 'pictureNodes' = 'nodes',
  width = job.options.width - 2 * PAGE_PADDING,
): Promise<void> {
  const loadIcons = async (): Promise<void> => {
    for (const card of job.cards) await loadNamedIcons(job.config.platform, card)
  }
  await loadIcons()
  await typesetPassages(job)
  if (job.options.context && !job.config.catalogs.some(({ wrapper }) => wrapper))
    job.diagnostics.report(
      'unused_context',
      'No catalog has a wrapper, so nothing reads the option `context`. Give --wrapper your providers.',
    )
  if (!job.cards.some(({ root }) => flatten(root).some(({ component }) => component?.plainHtml))) return
  const { prepareAppViews } = await import('../targets/app-views/index.ts')
  let drawnAt: number | undefined
  job.refit = async (wanted) => {
    if (wanted === drawnAt) return
    drawnAt = wanted
    await prepareAppViews(job, wanted, counted)
    // A stand-in may have named more.
    await loadIcons()
  }
  await job.refit(width)
}
