import type { ResvgRenderOptions } from '@resvg/resvg-wasm'
import createResvg from '../../../generated/resvg.js'
import type { Platform } from '../../platform/platform.ts'
import { exclusively, releaseIdleMemory } from './wasm-queue.ts'

/** resvg's memory never shrinks. Past this size, an instance is let go. */
const RESVG_BYTES = 16_000_000
/** Rasterising an SVG of this length may need the memory that an idle engine holds. */
const LONG_SVG = 3_000_000
/** resvg copies each picture to crop it, unless the crop is empty. */
const NO_CROP = { left: 0, top: 0, right: 0, bottom: 0 }

let resvg: ReturnType<typeof createResvg> | undefined

type Rendered = ReturnType<InstanceType<ReturnType<typeof createResvg>['Resvg']>['render']>

/** Rasterises SVG and hands the image to `use`, which must keep neither it nor its pixels. A panic costs the instance, and nothing more. */
export async function rasterise<Result>(
  platform: Platform,
  svg: string,
  options: ResvgRenderOptions,
  use: (image: Rendered) => Result,
  /** Sees resvg's simplified copy of the SVG before it is painted, and may throw. */
  vet?: (simplified: string) => void,
): Promise<Result> {
  const module = await platform.wasm('resvg')
  return exclusively(async () => {
    if (svg.length > LONG_SVG) releaseIdleMemory()
    const engine = resvg ?? createResvg()
    if (!resvg) await engine.initWasm(module)
    resvg = undefined
    const renderer = new engine.Resvg(svg, { crop: NO_CROP, ...options })
    vet?.(renderer.toString())
    const image = renderer.render()
    const result = use(image)
    // The pixels are lent, so their buffer is the whole of the instance's memory.
    if (image.pixels.buffer.byteLength < RESVG_BYTES) resvg = engine
    image.free()
    renderer.free()
    return result
  })
}
