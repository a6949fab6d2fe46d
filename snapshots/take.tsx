import { decodeHTML } from 'entities/decode'
import { keepCards } from '../src/answers/keep.ts'
import type { Input } from '../src/input/processor.ts'
import type { StoredSurface } from '../src/protocol/stored-state.ts'
import { createJob, type Job, resolveInput } from '../src/render/job.ts'
import { prepareViews } from '../src/render/prepare-views.ts'
import type { ResolvedConfig } from '../src/settings/config.ts'
import { redrawnWith } from '../src/settings/needs.ts'
import { toBase64 } from '../src/shared/base64.ts'
import { clip, type Diagnostic } from '../src/shared/diagnostics.ts'
import type { Timings } from '../src/shared/timing.ts'
import { toStored } from '../src/surface/surface.ts'
import { isTransparent } from '../src/targets/html/ground.ts'
import { drawJson } from '../src/targets/html/json.ts'
import { PAGE_PADDING } from '../src/targets/html/markup.tsx'
import { drawPage } from '../src/targets/html/page.tsx'
import { drawText, shownText, titleOf } from '../src/targets/text/index.ts'
import { FORMAT_VERSION, type SnapshotOptions, type SnapshotRecord } from './record.ts'

export interface SnapshotRequest {
  id: string
  /** The snapshot's address, without an extension. */
  url: string
  now: number
  input: Input
  options: SnapshotOptions
  /** The surfaces of the snapshot that this one continues. */
  earlier?: StoredSurface[]
}

export interface NewSnapshot {
  record: SnapshotRecord
  warnings: Diagnostic[]
}

const MAX_ALT = 2_000

/** Gives a page the very images that the picture has, so that it shows the same whatever becomes of their hosts. */
const withFrozenImages = (html: string, { images }: Job): string =>
  html.replace(
    /(<img[^>]*? src|<video[^>]*? poster)="(http[^"]*)"/g,
    (_, start, url) => `${start}="${images.get(decodeHTML(url)) ?? 'data:,'}"`,
  )

/** The size that sites which unfurl links ask for. */
const PREVIEW = { width: 1200, height: 630 }

function previewJob(job: Job): Job {
  const share = job.config.limits.pixels / (PREVIEW.width * PREVIEW.height)
  const scale = share >= 1 ? 1 : Math.floor(10 * Math.sqrt(share)) / 10
  // Each site would put a colour of its own behind a transparent picture.
  const background = isTransparent(job) ? undefined : job.options.background
  return redrawnWith(job, { ...PREVIEW, scale, background, fit: 'contain' })
}

/** Draws every output of a snapshot. It stores nothing. */
export async function takeSnapshot(
  config: ResolvedConfig,
  request: SnapshotRequest,
  timings?: Timings,
): Promise<NewSnapshot> {
  const { id, url, now, input, earlier } = request
  const { expiresIn, ...options } = request.options
  const job = resolveInput({ ...createJob(config, options, timings), earlier }, input, 'pictureNodes')
  await prepareViews(job, 'pictureNodes')
  const { drawPng } = await import('../src/targets/picture/index.ts')
  const { png, width, height } = await drawPng(job)
  const preview = await drawPng(previewJob(job))
  // The preview had a width of its own.
  await job.refit?.(job.options.width - 2 * PAGE_PADDING)
  const text = await shownText(job)
  const title = clip(titleOf(job, text), 120)
  const alt = clip(text || title, MAX_ALT)
  const tags = {
    title,
    description: clip(alt.replace(/\s+/g, ' '), 200),
    type: 'website',
    url: `${url}.html`,
    image: `${url}.preview.png`,
    'image:type': 'image/png',
    'image:width': preview.width,
    'image:height': preview.height,
    'image:alt': clip(alt, 400),
  }
  const head = [
    ...Object.entries(tags).map(([name, content]) => <meta property={`og:${name}`} content={String(content)} />),
    <meta name="twitter:card" content="summary_large_image" />,
  ]
  const html = withFrozenImages(await drawPage(redrawnWith(job, {}), head), job)
  const record: SnapshotRecord = {
    formatVersion: FORMAT_VERSION,
    id,
    createdAt: now,
    expiresAt: expiresIn && now + expiresIn * 1000,
    options: request.options,
    surfaces: [...job.surfaces.values()].map(toStored),
    width,
    height,
    alt,
    outputs: {
      png: toBase64(png),
      'preview.png': toBase64(preview.png),
      html,
      txt: `${await drawText(redrawnWith(job, {}))}\n`,
      json: JSON.stringify({ ...drawJson(job), warnings: job.diagnostics.list }),
    },
  }
  await keepCards(job)
  return { record, warnings: job.diagnostics.list }
}
