import type { Diagnostic } from '../../shared/diagnostics.ts'
import type { RenderedSurface } from '../../targets/html/json.ts'

/** What `renderer.stream` yields, and `POST /v1/stream` sends as server-sent events. */
export type StreamEvent =
  | { event: 'css'; data: { css: string } }
  | { event: 'surface'; data: RenderedSurface }
  | { event: 'delete'; data: { surfaceId: string } }
  | { event: 'done'; data: { warnings: Diagnostic[] } }
  | { event: 'error'; data: { error: { code: string; message: string }; diagnostics: Diagnostic[] } }

export const errorEvent = (error: { code: string; message: string; diagnostics: Diagnostic[] }): StreamEvent => ({
  event: 'error',
  data: { error: { code: error.code, message: error.message }, diagnostics: error.diagnostics },
})

/** Remembers what the receiver has, so that only changes are sent. */
export class SentSurfaces {
  /** The characters of the surfaces that the receiver has. */
  size = 0
  readonly #sent = new Map<string, string>()
  #css: string | undefined

  constructor(css: string) {
    this.#css = css
  }

  *send(surface: RenderedSurface): Generator<StreamEvent> {
    if (this.#css !== undefined) yield { event: 'css', data: { css: this.#css } }
    this.#css = undefined
    const [before = '', json] = [this.#sent.get(surface.surfaceId), JSON.stringify(surface)]
    this.size += json.length - before.length
    this.#sent.set(surface.surfaceId, json)
    if (json !== before) yield { event: 'surface', data: surface }
  }

  *remove(surfaceId: string): Generator<StreamEvent> {
    this.size -= this.#sent.get(surfaceId)?.length ?? 0
    if (this.#sent.delete(surfaceId)) yield { event: 'delete', data: { surfaceId } }
  }

  *replaceAll(surfaces: RenderedSurface[]): Generator<StreamEvent> {
    const standing = new Set(surfaces.map(({ surfaceId }) => surfaceId))
    for (const surfaceId of this.#sent.keys()) if (!standing.has(surfaceId)) yield* this.remove(surfaceId)
    for (const surface of surfaces) yield* this.send(surface)
  }
}
