import type { Platform } from './platform.ts'
import { WORKER_LIMITS } from './worker-limits.ts'

/** The part of Cloudflare's Images binding that we use. */
export interface ImagesBinding {
  input(image: ReadableStream<Uint8Array>): {
    transform(size: { width: number; height: number; fit: 'scale-down' }): {
      output(options: { format: 'image/jpeg' | 'image/webp'; quality: number }): Promise<{ response(): Response }>
    }
  }
}

export const imagesService = (binding: ImagesBinding): Pick<Platform, 'limits' | 'scaleImage'> => ({
  limits: { ...WORKER_LIMITS, imageBytes: 8 * 1024 * 1024, downloadBytes: 20_000_000 },
  async scaleImage(bytes, width, height, format) {
    const result = await binding
      .input(new Response(bytes).body as ReadableStream<Uint8Array>)
      .transform({ width, height, fit: 'scale-down' })
      .output({ format, quality: 90 })
    return new Uint8Array(await result.response().arrayBuffer())
  },
})
