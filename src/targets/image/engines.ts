import type { ResvgRenderOptions } from '@resvg/resvg-wasm'
import type { SatoriOptions } from 'satori/standalone'
import createResvg from '../../../generated/resvg.js'
import createSatori from '../../../generated/satori.js'
import type { Platform } from '../../platform.ts'
import { glyphPath } from './outlines.ts'
import { rememberStyles } from './style-memo.ts'

export interface Pixels {
  width: number
  height: number
  /** RGBA. */
  data: Uint8Array
}

/** resvg's memory never shrinks, so after a picture of this size the instance is let go. */
const LARGE_PIXELS = 2_500_000

let satori: ReturnType<typeof createSatori> | undefined
let resvg: ReturnType<typeof createResvg> | undefined
let turn: Promise<unknown> = Promise.resolve()

/** Runs work after all earlier work has ended. */
function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = turn.then(work)
  turn = result.then(
    () => {},
    () => {},
  )
  return result
}

/** Lays a tree out as SVG. One at a time, since each run of Satori clears an image cache that all share. */
export async function layOut(platform: Platform, tree: unknown, options: SatoriOptions): Promise<string> {
  const [layout, harfbuzz, callback] = await Promise.all([
    platform.wasm('layout'),
    platform.wasm('harfbuzz'),
    platform.wasm('callback'),
  ])
  return inTurn(async () => {
    if (!satori) {
      satori = createSatori({ harfbuzz, callback, rememberStyles, glyphPath })
      await satori.init(layout)
    }
    try {
      return await satori.default(tree as never, options)
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) satori = undefined
      throw error
    }
  })
}

type Rendered = ReturnType<InstanceType<ReturnType<typeof createResvg>['Resvg']>['render']>

/** Rasterises SVG and hands the image to `use`, which must keep neither it nor its pixels. A panic costs the instance, and nothing more. */
export async function rasterise<Result>(
  platform: Platform,
  svg: string,
  options: ResvgRenderOptions,
  use: (image: Rendered) => Result,
): Promise<Result> {
  const module = await platform.wasm('resvg')
  return inTurn(async () => {
    const engine = resvg ?? createResvg()
    if (!resvg) await engine.initWasm(module)
    resvg = undefined
    const renderer = new engine.Resvg(svg, options)
    const image = renderer.render()
    const result = use(image)
    if (image.width * image.height < LARGE_PIXELS && svg.length < LARGE_PIXELS) resvg = engine
    image.free()
    renderer.free()
    return result
  })
}
