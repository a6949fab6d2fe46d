import createTakumi from '../../../../generated/takumi.js'
import type { Platform } from '../../../platform/platform.ts'
import { onMemoryNeeded, releaseIdleMemory } from '../wasm-queue.ts'
import type { Instance } from './calls.ts'

/** Its memory never shrinks. Past this size, an instance is let go. */
const TAKUMI_BYTES = 32_000_000
const CACHE_BYTES = 2_000_000

let loaded: { renderer: object; memory: WebAssembly.Memory } | undefined

function release(): void {
  loaded = undefined
}

/** Call it only in your turn. */
export async function startWasm(platform: Platform): Promise<Instance> {
  releaseIdleMemory()
  onMemoryNeeded(release)
  const takumi = createTakumi()
  const { memory } = takumi.initSync({ module: await platform.wasm('takumi') })
  takumi.setGlyphCacheMaxBytes(CACHE_BYTES)
  loaded = { renderer: new takumi.Renderer({ cacheMaxBytes: CACHE_BYTES }), memory }
  return {
    get ended() {
      return !loaded
    },
    async ask({ method, args }) {
      try {
        return await Reflect.apply(Reflect.get(loaded?.renderer as object, method), loaded?.renderer, args)
      } catch (error) {
        if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) release()
        throw error
      }
    },
    rest() {
      if (loaded && loaded.memory.buffer.byteLength > TAKUMI_BYTES) release()
    },
  }
}
