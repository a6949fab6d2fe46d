// Reads an image's file, which only a data URI or an allowed host can give.
import { download, type Source } from '../../assets/download.ts'
import type { Bytes } from '../../shared/bytes.ts'
import type { ChatNeeds } from '../needs.ts'
import { ImageError, reasonOf } from '../picture/image-error.ts'
import { readHeader } from '../picture/photos/header.ts'
import { vet } from '../picture/photos/vet.ts'
import { rasterise } from '../picture/resvg.ts'
import { type Painted, SCALE } from './picture-store.ts'

/** In CSS pixels. Teams takes a picture of up to 1,024 pixels a side. */
const TALLEST = 400

/** A server that has several formats should give us the one that a service would get. */
const accept = 'image/png,image/jpeg,image/gif,image/*;q=0.5'

const sourceOf = ({ config, budget }: ChatNeeds): Source => ({
  platform: config.platform,
  hosts: config.imageHosts ?? [],
  budget,
  accept,
})

function fileOf(job: ChatNeeds, src: string): Promise<Bytes> {
  if (!job.downloads.has(src)) {
    job.budget.spend('images')
    job.downloads.set(src, download(src, sourceOf(job)))
  }
  return job.downloads.get(src) as Promise<Bytes>
}

/** Undefined if we cannot have the file or read it. The service still may, as its limits are not ours. */
export async function formatOfFile(job: ChatNeeds, src: string): Promise<string | undefined> {
  try {
    return readHeader(await fileOf(job, src)).format
  } catch {
    return undefined
  }
}

/** An image of any format that we read, as a PNG of its own shape. It throws an `ImageError` that says why not. */
export async function convertImage(job: ChatNeeds, src: string, widest: number): Promise<Painted> {
  const source = sourceOf(job)
  try {
    const room = { width: widest * SCALE, height: TALLEST * SCALE, uses: 1, share: 1 }
    const { uri, ownSize } = await vet(await fileOf(job, src), room, source)
    const zoom = SCALE * Math.min(1, widest / ownSize[0], TALLEST / ownSize[1])
    const [width, height] = ownSize.map((side) => Math.max(1, Math.round(side * zoom))) as [number, number]
    job.budget.spend('chatPixels', width * height)
    const size = `width="${width}" height="${height}"`
    // A reader's theme is unknown, so the picture brings its own ground.
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><image ${size} preserveAspectRatio="none" href="${uri}"/></svg>`
    const png = await rasterise(source.platform, svg, { background: job.theme.tokens.surface }, (image) =>
      image.asPng(),
    )
    return { png, width, height }
  } catch (error) {
    throw new ImageError(reasonOf(error), { cause: error })
  }
}
