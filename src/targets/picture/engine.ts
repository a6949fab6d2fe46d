// What a picture asks of an engine. Parsing, CSS, fonts, images, limits, warnings and encoding are done
// outside it, so every engine starts from the same scene and every format works with every engine.
import type { Font } from '../../assets/fonts.ts'
import type { Medium, RefusedCss } from '../../document/undrawn.ts'
import type { Platform } from '../../platform/platform.ts'
import type { Bytes } from '../../shared/bytes.ts'
import type { Rewrite } from './plain-html/element.ts'
import type { Element } from './tree.ts'

export interface Size {
  width: number
  height: number
}

/** In CSS pixels, from the picture's top left corner. */
export interface Rectangle {
  left: number
  top: number
  width: number
  height: number
}

/** Where an element that has a `key` was laid out. */
export interface ElementBox extends Rectangle {
  key: number
}

export interface Pixels {
  width: number
  height: number
  /** RGBA. */
  data: Uint8Array
  /** Whether each colour has been multiplied by its alpha. */
  premultiplied?: boolean
}

/** Everything that a picture is drawn from. Its images are data URIs, so an engine fetches nothing. */
export interface Scene {
  /** Each element has all its styles inline. The engine may change it. */
  root: Element
  fonts: Font[]
  /** Each emoji's picture, as a data URI. */
  emoji: Record<string, string>
  /** In CSS pixels. Without a height, the picture is as tall as its content. */
  width: number
  height?: number
  /** Device pixels for each CSS pixel. Boxes are snapped to them. */
  scale: number
  /** Whether any part of the tree is ordinary HTML. */
  plainHtml: boolean
  /** Whether to fill in the layout's `boxes`. */
  measure: boolean
  /** Given when all that will be asked of the layout is one PNG of the whole, with or without transparency. */
  onlyPng?: { alpha: boolean }
  /** The memory that an engine's own process may take. */
  mostBytes: number
  onRefusedCss(refused: RefusedCss): void
}

/** A part of a layout to paint. `left` and `top` are in CSS pixels, and `width` and `height` in device pixels. */
export interface Viewport {
  left: number
  top: number
  width: number
  height: number
  scale: number
}

/** Sizes are in device pixels. */
export interface Png extends Size {
  png: Bytes
}

/** A scene that has been laid out. Neither of its outputs need be made from the other. */
export interface Layout {
  /** In CSS pixels. */
  width: number
  height: number
  /** Each element comes before those inside it. */
  boxes: ElementBox[]
  /** For `onlyPng`, from an engine whose pixels are costly to hand over: the file, and the sides where its content is cut. */
  finished?: Png & { scale: number; cutEdges: string[] }
  svg(): Promise<string>
  /** Lends the pixels to `use`, which must not keep them: they may be a view of the engine's own memory. */
  paint<Result>(viewport: Viewport, use: (pixels: Pixels) => Result): Promise<Result>
}

export interface Engine {
  medium: Medium
  /** Rewrites, in place, what the engine would draw wrongly. It runs before a diff traces the tree. */
  adapt(root: Element): void
  /** Loads what rewrites each element of ordinary HTML, parents first. */
  loadPlainRewrite(): Promise<Rewrite>
  layOut(platform: Platform, scene: Scene): Promise<Layout>
}
