// The pictures of a Slack or Teams message are drawn with it, perhaps on a thread, and stored here afterwards.
import { pictureRecord } from '../snapshots/picture.tsx'
import { whyImageCannotShow } from '../src/assets/public-images.ts'
import type { Format, Results } from '../src/render/formats.ts'
import type { RenderOptions } from '../src/settings/options.ts'
import { type AppContext, bodyOf, saveCards, taskContext } from './context.ts'
import { clientGone } from './tasks.ts'

/** A service must be able to fetch a picture, and a caller with no key may not fill the store. */
function picturesUrl(c: AppContext, format: Format): string | undefined {
  const { appConfig, lacksStore } = c.var.services
  const mayStore = appConfig.apiKey || !appConfig.public
  if ((format !== 'slack' && format !== 'teams') || !appConfig.publicUrl || !mayStore || lacksStore) return undefined
  const url = `${c.var.base}/v1/snapshots`
  return whyImageCannotShow(url, format) ? undefined : url
}

/** Renders the request's body, and stores the pictures that the result points to. It then lists them as `pictures`. */
export async function renderAndStore(c: AppContext, format: Format, options: RenderOptions): Promise<Results[Format]> {
  const { tasks, archive } = c.var.services
  const context = { ...taskContext(c), picturesUrl: picturesUrl(c, format) }
  const { keptPictures = [], keptCards = [], ...result } = await tasks.render(context, format, await bodyOf(c), options)
  await saveCards(c, keptCards)
  if (!keptPictures.length) return result
  // Nobody would learn their ids, so they could never be deleted.
  if (c.req.raw.signal.aborted) throw clientGone()
  const records = keptPictures.map((picture) => pictureRecord(picture, archive.now()))
  for (const record of records) await archive.save(record)
  await archive.sweepIfDue()
  const pictures = records.map(({ id, expiresAt }) => ({
    id,
    url: `${context.picturesUrl}/${id}.png`,
    expiresAt: expiresAt && new Date(expiresAt).toISOString(),
  }))
  return Object.assign(result, { pictures })
}
