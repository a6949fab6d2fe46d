import type { Node } from '@takumi-rs/core'
import type { Layout, Scene, Size, Viewport } from '../engine.ts'
import type { Takumi } from './calls.ts'
import { familiesOf } from './fonts.ts'
import type { Measure } from './measure.ts'
import { type Painted, pixelCount, unpack } from './runs.ts'

/** Sizes are in device pixels. */
export interface Painting extends Size {
  painted: Painted
}

/** The calls that turn one scene's nodes into sizes, pixels and SVG. */
export interface Canvas {
  measure: Measure
  /** The whole picture, at its own height. Nothing if that is more than one band. */
  paintWhole(): Promise<Painting | undefined>
  /** The same, as a file. */
  finish(alpha: boolean): Promise<Layout['finished']>
  paint(viewport: Viewport): Promise<Painting>
  svg(height: number): Promise<string>
}

const inBox = (node: Node, style: Node['style']): Node => ({
  type: 'container',
  style: { display: 'block', ...style },
  children: [node],
})

/** Takumi paints at most `bandPixels` at once, which bounds its memory. */
export function canvasOf(takumi: Takumi, scene: Scene, root: Node, bandPixels: number): Canvas {
  const { width, scale } = scene
  const shared = { fontFamilies: familiesOf(scene.fonts) }
  const whole = { ...shared, width: Math.max(1, Math.round(width * scale)), devicePixelRatio: scale }
  const page = inBox(root, { width })
  // The page's colour must reach the edges that were rounded up. A translucent one cannot be painted twice.
  const backgroundColor = /^(#\w{3}|#\w{6}|rgb\([^)/]*\))$/.exec(scene.root.props.style?.backgroundColor ?? '')?.[1]
  const bandRows = (across: number): number => Math.max(1, Math.floor(bandPixels / across))

  function paintBand({ left, top, ...viewport }: Viewport, from: number, height: number): Promise<Painted> {
    const moved = inBox(root, { position: 'absolute', left: -left, top: -top - from / viewport.scale, width })
    const frame = inBox(moved, { position: 'relative', width: '100%', height: '100%', backgroundColor })
    return takumi('render', frame, {
      ...shared,
      width: viewport.width,
      height,
      devicePixelRatio: viewport.scale,
      format: 'raw',
    })
  }

  const mostRows = bandRows(whole.width)
  const framed = inBox(page, { width: '100%', minHeight: 1 / scale, maxHeight: mostRows / scale, backgroundColor })
  const ifWhole = <Result extends { height: number }>(result: Result): Result | undefined =>
    result.height < mostRows - 1 ? result : undefined

  return {
    measure: () => takumi('measure', page, whole),
    async paintWhole() {
      const painted = await takumi('render', framed, { ...whole, format: 'raw' })
      return ifWhole({ width: whole.width, height: pixelCount(painted) / whole.width, painted })
    },
    finish: async (alpha) => ifWhole(await takumi('renderPng', framed, { ...whole, format: 'raw' }, alpha)),
    async paint(viewport) {
      const { width, height } = viewport
      const rows = bandRows(width)
      if (height <= rows) return { width, height, painted: await paintBand(viewport, 0, height) }
      const painted = new Uint8Array(width * height * 4)
      for (let from = 0; from < height; from += rows)
        unpack(await paintBand(viewport, from, Math.min(rows, height - from)), (band) =>
          painted.set(band, from * width * 4),
        )
      return { width, height, painted }
    },
    svg: (height) => takumi('renderSvg', page, { ...shared, width, height: Math.ceil(height) }),
  }
}
