import { through } from '../shared/bytes.ts'
import { type ImagesBinding, imagesService } from './images-service.ts'
import type { Platform } from './platform.ts'
// The build puts these beside the bundle, and wrangler compiles them: workerd compiles no wasm at run time.
import avif from './wasm/avif.wasm'
import callback from './wasm/callback.wasm'
import harfbuzz from './wasm/harfbuzz.wasm'
import jpegDecoder from './wasm/jpeg-decoder.wasm'
import jpegEncoder from './wasm/jpeg-encoder.wasm'
import layout from './wasm/layout.wasm'
import pdf from './wasm/pdf.wasm'
import resvg from './wasm/resvg.wasm'
import subset from './wasm/subset.wasm'
import takumi from './wasm/takumi.wasm'
import webp from './wasm/webp.wasm'
import webpEncoder from './wasm/webp-encoder.wasm'
import { WORKER_LIMITS } from './worker-limits.ts'

export interface AssetsBinding {
  /** Static assets that hold the package's `dist/assets`. */
  ASSETS: { fetch(url: string): Promise<Response> }
  /** Cloudflare Images, which scales down the photos that a Worker has no memory for. */
  IMAGES?: ImagesBinding
}

export const workerPlatform = (env: AssetsBinding): Platform => ({
  async readAsset(path) {
    if (!env.ASSETS)
      throw new Error(
        'The Worker has no ASSETS binding. Bind [assets] to node_modules/a2ui-ssr/dist/assets in wrangler.toml.',
      )
    const response = await env.ASSETS.fetch(`https://assets.invalid/${path}`)
    return response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined
  },
  wasm: async (name) =>
    ({
      avif,
      'jpeg-decoder': jpegDecoder,
      'jpeg-encoder': jpegEncoder,
      callback,
      harfbuzz,
      layout,
      pdf,
      resvg,
      subset,
      takumi,
      webp,
      'webp-encoder': webpEncoder,
    })[name],
  deflate: async (bytes) =>
    new Uint8Array(
      await new Response(new Response(bytes).body?.pipeThrough(new CompressionStream('deflate'))).arrayBuffer(),
    ),
  inflate: (bytes) => through(bytes, new DecompressionStream('deflate')),
  limits: WORKER_LIMITS,
  ...(env.IMAGES && imagesService(env.IMAGES)),
  scarceMemory: true,
  fetchesAtOnce: 6,
  // A deployed Worker's `fetch` reaches no private network.
  fetch: (url, init) => fetch(url, init),
})
