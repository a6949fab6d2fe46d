// Takumi lays a scene out and paints it in one call. Every workaround for it is in this folder.
import type { Node } from '@takumi-rs/core'
import type { Platform } from '../../../platform/platform.ts'
import { engineMedium } from '../drawn-css.ts'
import type { ElementBox, Engine, Layout, Rectangle, Scene, Viewport } from '../engine.ts'
import { adapt } from './adapt.ts'
import { type Canvas, canvasOf, type Painting } from './canvas.ts'
import { fitFluidRows } from './fluid-rows.ts'
import { withTakumi } from './instance.ts'
import { measureNodes } from './measure.ts'
import { type Nodes, toNodes } from './nodes.ts'
import { rewritePlain } from './plain-html.ts'
import { skippingRefused } from './refusals.ts'
import { unpack } from './runs.ts'

const medium = engineMedium({
  name: 'a picture',
  properties:
    '(min-|max-)?(inline|block)-size border-(start|end)-(start|end)-radius text-(align-last|justify|underline-position|wrap-(mode|style)) white-space-collapse line-break hyphens hyphenate-character empty-cells (-webkit-)?box-decoration-break offset(-.*)? grid(-template|(-row|-column)?-gap)? unicode-bidi',
  lacks: ([name, value]) => /(width|height)$/.test(name) && /^(min|max|clamp)\(.*%/.test(value),
})

const BAND_PIXELS = { native: 8_000_000, wasm: 1_500_000 }

/** An element in a line of text has no box of its own in Takumi, so it gets that of its paragraph. */
function boxesOf({ root, sources }: Nodes, measured: Map<Node, Rectangle>): ElementBox[] {
  function within(node: Node, outer?: Rectangle): ElementBox[] {
    const element = sources.get(node)
    if (!element || element.props.style?.display === 'none') return []
    const { key } = element
    const box = measured.get(node) ?? outer
    const own = box && key !== undefined ? [{ ...box, key }] : []
    return [...own, ...((node.type === 'container' && node.children) || []).flatMap((child) => within(child, box))]
  }
  return within(root)
}

async function layOut(platform: Platform, scene: Scene): Promise<Layout> {
  const { scale } = scene
  const tree = toNodes(scene)
  const nodes = [...tree.sources.keys()]
  const attempt = skippingRefused(nodes, scene)
  const bandPixels = BAND_PIXELS[platform.startProgram ? 'native' : 'wasm']
  const run = <Result>(work: (canvas: Canvas) => Promise<Result>): Promise<Result> =>
    withTakumi(platform, scene, (takumi) => attempt(() => work(canvasOf(takumi, scene, tree.root, bandPixels))))

  /** Measuring costs a whole layout, so most pictures are painted at once, and their pixels tell their height. */
  async function drawAtOnce(canvas: Canvas): Promise<{ whole?: Painting; finished?: Layout['finished'] }> {
    if (scene.measure || scene.height) return {}
    if (scene.onlyPng && platform.startProgram) return { finished: await canvas.finish(scene.onlyPng.alpha) }
    return { whole: await canvas.paintWhole() }
  }

  const { whole, finished, measured } = await run(async (canvas) => {
    await fitFluidRows(nodes, scale, canvas.measure)
    const drawn = await drawAtOnce(canvas)
    const keyed = nodes.filter((node) => tree.sources.get(node)?.key !== undefined)
    return {
      ...drawn,
      measured: drawn.whole || drawn.finished ? undefined : await measureNodes(keyed, scale, canvas.measure),
    }
  })
  const height = scene.height ?? measured?.height ?? ((whole ?? finished)?.height ?? 0) / scale
  const isPainted = ({ left, top, ...size }: Viewport): boolean =>
    !left && !top && size.scale === scale && size.width === whole?.width && size.height === whole.height

  return {
    width: scene.width,
    height,
    boxes: scene.measure && measured ? boxesOf(tree, measured.boxes) : [],
    finished,
    svg: () => run((canvas) => canvas.svg(height)),
    async paint(viewport, use) {
      const { painted, ...size } = whole && isPainted(viewport) ? whole : await run((canvas) => canvas.paint(viewport))
      return unpack(painted, (data) => use({ ...size, data }))
    },
  }
}

export const takumiEngine: Engine = { medium, adapt, loadPlainRewrite: async () => rewritePlain, layOut }
