import { download, type Source } from '../../assets/download.ts'
import type { Bytes } from '../../shared/bytes.ts'
import { quote } from '../../shared/diagnostics.ts'
import type { PictureNeeds } from '../needs.ts'
import { ImageError, reasonOf } from './image-error.ts'
import { allowancesOf } from './photos/allowance.ts'
import { type Vetted, vet } from './photos/vet.ts'
import { childrenOf, type Element, type Tree } from './tree.ts'

/** A copy that is few bytes still takes time to decode. */
const PIXELS_PER_COPIED_BYTE = 8

/** Failed downloads are remembered too. A data URI is not: it costs no request, and its copy would only hold memory. */
function downloadOnce({ downloads }: PictureNeeds, src: string, source: Source): Promise<Bytes> {
  const file = downloads.get(src) ?? download(src, source)
  if (!/^data:/i.test(src)) downloads.set(src, file)
  return file
}

/** An image that has no box, but a width to stay within, gets its own size or less. */
function fitToRoom({ props }: Element, [width, height]: Vetted['ownSize']): void {
  const zoom = Math.min(1, Number(props['data-a2ui-room']) / width)
  if (zoom) props.style = { ...props.style, width: `${width * zoom}px`, height: `${height * zoom}px` }
}

/** Gives each image of a tree its vetted data, or leaves its placeholder and says why. An engine never sees a URL. */
export async function placeImages(
  job: PictureNeeds,
  { images }: Tree,
  page: { width: number; scale: number } = job.options,
): Promise<void> {
  const { config, diagnostics, budget } = job
  const source: Source = { platform: config.platform, hosts: config.imageHosts ?? [], budget }
  const settle = <Value>(work: Promise<Value>): Promise<Value | Error> =>
    work.catch((error) => (error instanceof Error ? error : new ImageError('it could not be read. Check the file')))
  const sources = [...allowancesOf(images, page)]
  const downloads = sources.map(([src]) =>
    settle(
      (async () => {
        source.budget.spend('images')
        return downloadOnce(job, src, source)
      })(),
    ),
  )
  const vetted = new Map<string, Vetted | Error>()
  // In order, and one at a time: which image meets a limit must not depend on the network.
  const files = await Promise.all(downloads)
  for (const [index, [src, room]] of sources.entries()) {
    const bytes = files[index] as (typeof files)[number]
    vetted.set(src, bytes instanceof Error ? bytes : await settle(vet(bytes, room, source)))
  }
  const placed = new Set<string>()
  for (const { parent, image, componentId } of images) {
    const src = String(image.props.src)
    const found = vetted.get(src) as Vetted | Error
    const others = childrenOf(parent).filter((child) => child !== image)
    try {
      if (found instanceof Error) throw found
      if (placed.has(src)) budget.spend('imageCopyBytes', Math.max(found.bytes, found.pixels / PIXELS_PER_COPIED_BYTE))
      else budget.spend('totalImageBytes', found.bytes)
      placed.add(src)
      job.images.set(src, found.uri)
      Object.assign(image.props, { src: found.uri, ownSize: found.ownSize })
      fitToRoom(image, found.ownSize)
      parent.props.children = childrenOf(parent).filter(
        (child) => typeof child === 'string' || child.props['data-a2ui-fallback'] === undefined,
      )
    } catch (error) {
      parent.props.children = others
      diagnostics.report(
        'image_unavailable',
        `The image ${quote(src)} is shown as a placeholder: ${reasonOf(error)}.`,
        { componentId },
      )
    }
  }
}
