import type { Element } from 'domhandler'
import { DomUtils, parseDocument } from 'htmlparser2'
import type { Source } from '../../assets/download.ts'
import { loadGlyphs } from '../../assets/fonts.ts'
import type { Bytes } from '../../shared/bytes.ts'
import { ImageError } from './image-error.ts'
import { rasterise } from './resvg.ts'
import { paintCostOf } from './svg-paint-cost.ts'
import { largestCause, MAX_PARSE_COST, parseCostOf, tooComplex } from './svg-parse-cost.ts'

const MAX_SIDE = 640
/** About the work of a large picture. It lets a detailed illustration through. */
const MAX_PAINT_COST = 800_000_000
/** Both costs are charged to `totalImagePixels`, so that many SVGs cannot add up to more than two of the heaviest. */
const PIXELS_PER_PARSE_COST = 1_500
const PAINT_COST_PER_PIXEL = 250

/** One blur can take seconds, so shapes are drawn without their filters. Prefixes go too: they would hide names. */
function tidy(element: Element): void {
  element.name = element.name.replace(/^.*:/, '')
  delete element.attribs.filter
  if (element.attribs.style) element.attribs.style = element.attribs.style.replace(/filter[^;]*/gi, '')
}

/** Draws an agent's SVG on its own, as a PNG, so that nothing in it can touch the picture around it. */
export async function drawSvgImage(
  { platform, budget }: Source,
  bytes: Bytes,
  { width, height }: { width: number; height: number },
): Promise<Uint8Array> {
  const source = new TextDecoder().decode(bytes)
  if (source.includes('<!ENTITY')) throw tooComplex('entities of its own')
  if (source.split('<', MAX_PARSE_COST + 1).length > MAX_PARSE_COST) throw tooComplex('too many elements')
  const svg = DomUtils.findOne(({ name }) => name === 'svg', parseDocument(source, { xmlMode: true }).children)
  if (!svg) throw new ImageError('it is not a whole SVG. Check the file')
  for (const element of DomUtils.findAll(() => true, [svg])) tidy(element)
  const paid = parseCostOf(svg) * PIXELS_PER_PARSE_COST
  budget.spend('totalImagePixels', paid)
  const text = DomUtils.textContent(DomUtils.getElementsByTagName('text', svg))
  if (text.length > 500) throw new ImageError('it is an SVG with too much text. Send it as a PNG')
  const { fonts = [] } = text ? await loadGlyphs(platform, budget.limits, { text, locale: 'en', faces: [] }) : {}
  const font = {
    fontBuffers: fonts.filter(({ weight }) => weight === 400).map(({ data }) => new Uint8Array(data)),
  }
  // The size is set on the file itself: left to resvg, an odd one could ask for any amount of memory.
  const zoom = MAX_SIDE / Math.max(width, height)
  const [w, h] = [width, height].map((side) => Math.max(1, Math.round(side * zoom)))
  Object.assign(svg.attribs, {
    viewBox: svg.attribs.viewBox ?? `0 0 ${width} ${height}`,
    width: `${w}`,
    height: `${h}`,
    xmlns: 'http://www.w3.org/2000/svg',
  })
  const payForPaint = (simplified: string): void => {
    const costs = paintCostOf(simplified, MAX_SIDE)
    const total = [...costs.values()].reduce((sum, cost) => sum + cost, 0)
    if (total > MAX_PAINT_COST) throw tooComplex(largestCause(costs))
    budget.spend('totalImagePixels', Math.max(0, total / PAINT_COST_PER_PIXEL - paid))
  }
  return rasterise(
    platform,
    DomUtils.getOuterHTML(svg, { xmlMode: true }),
    { font },
    (image) => image.asPng(),
    payForPaint,
  )
}
