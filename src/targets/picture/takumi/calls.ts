// Takumi is reached by messages, so that the same code drives it in another process and as wasm.
import type { Node, Renderer, RenderOptions } from '@takumi-rs/core'
import type { Layout } from '../engine.ts'
import type { Painted } from './runs.ts'

export interface Methods extends Pick<Renderer, 'renderSvg' | 'measure' | 'registerFont' | 'unregisterFont'> {
  render(node: Node, options: RenderOptions): Promise<Painted>
  /** Only in Takumi's process, where it spares the pixels their journey. */
  renderPng(
    node: Node,
    options: RenderOptions & { width: number; devicePixelRatio: number },
    alpha: boolean,
  ): Promise<NonNullable<Layout['finished']>>
}

export interface Call {
  method: keyof Methods
  args: unknown[]
  /** Takumi's process ends itself if it grows past this. */
  mostBytes: number
}

export type Takumi = <Name extends keyof Methods>(
  method: Name,
  ...args: Parameters<Methods[Name]>
) => Promise<Awaited<ReturnType<Methods[Name]>>>

/** One renderer, native or wasm. */
export interface Instance {
  ended: boolean
  ask(call: Call): Promise<unknown>
  /** Is called after each turn of work. */
  rest?(): void
}
