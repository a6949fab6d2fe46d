// resvg draws a clipped image on a layer as large as the whole image: hundreds of megabytes for a photo with
// `fit: none`. As a pattern, it takes only the room of the part that is seen.
import { attribute, boxOf } from './svg-tags.ts'

const MOST_LAYER_PIXELS = 2_000_000
/** Keeps the pattern's next tile from bleeding in at the edges. */
const MARGIN = 2
const OWN_ATTRIBUTES = / (?:x|y|width|height|href|preserveAspectRatio)="[^"]*"/g

function clipBox(svg: string, tag: string): ReturnType<typeof boxOf> | undefined {
  const id = /^url\(#(satori_cp-[\w-]+)\)$/.exec(attribute(tag, 'clip-path') ?? '')?.[1]
  const shape = id && new RegExp(`<clipPath id="${id}"[^>]*>(<(?:path|rect) [^>]+>)`).exec(svg)?.[1]
  return shape && !shape.includes(' transform="') ? boxOf(shape) : undefined
}

function asPattern(tag: string, box: ReturnType<typeof boxOf>, id: string): string {
  const [x, y] = [Math.floor(box[0]) - MARGIN, Math.floor(box[1]) - MARGIN]
  const tile = `x="${x}" y="${y}" width="${Math.ceil(box[2]) + 3 * MARGIN}" height="${Math.ceil(box[3]) + 3 * MARGIN}"`
  const image = `<image transform="translate(${-x} ${-y})"${tag.match(OWN_ATTRIBUTES)?.join('')}/>`
  const others = tag.slice('<image'.length).replace(OWN_ATTRIBUTES, '')
  return `<pattern id="${id}" patternUnits="userSpaceOnUse" ${tile}>${image}</pattern><rect ${tile} fill="url(#${id})"${others}`
}

/** An SVG with nothing to crop comes back uncopied, since it holds its photos and may be megabytes long. */
export function withCroppedImages(svg: string, scale: number): string {
  let cropped = svg
  for (const { 0: tag, index } of svg.matchAll(/<image [^>]+\/>/g)) {
    const [, , across, down] = boxOf(tag)
    const box = across * down * scale ** 2 > MOST_LAYER_PIXELS && clipBox(svg, tag)
    if (box && 2 * box[2] * box[3] < across * down)
      cropped = cropped.replace(tag, () => asPattern(tag, box, `crop-${index}`))
  }
  return cropped
}
