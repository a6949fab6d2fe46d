import type { Platform, WasmName } from '../../platform/platform.ts'
import type { Bytes } from '../../shared/bytes.ts'
import { makeRoomFor } from './wasm-queue.ts'

const WASM_PAGE = 65_536
/** About what decoding or encoding takes. */
export const CODEC_BYTES_PER_PIXEL = 24

export type Decoded = { width: number; height: number; data: ArrayBufferView } | null

/** A jSquash module has one of these. A decoder's setting is AVIF's bit depth, or whether to turn a JPEG. */
export interface CodecInstance {
  decode(bytes: Bytes, setting?: number | boolean): Decoded
  encode(pixels: Bytes, width: number, height: number, options: object): Bytes | null
}

/** The decoders answer with this. Where it is lacking, the first codec would define its own, which keeps that codec's memory for good. */
class ImageData {
  constructor(data: ArrayBufferView, width: number, height: number) {
    Object.assign(this, { data, width, height })
  }
}

/**
 * A codec for one use, so that neither a failure nor grown memory outlives the image.
 * Its memory is capped by the count of pixels, since a file's data may belie its header. Call it only in your turn.
 */
export async function startCodec(
  platform: Platform,
  name: WasmName,
  { default: create }: { default: (options: object) => Promise<unknown> },
  pixels: number,
  printErr: (message: string) => void = () => {},
): Promise<CodecInstance> {
  makeRoomFor(platform, pixels * CODEC_BYTES_PER_PIXEL)
  const module = await platform.wasm(name)
  const instantiateWasm = (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): unknown => {
    const instance = new WebAssembly.Instance(module, imports)
    const memory = Object.values(instance.exports).find(
      (value) => value instanceof WebAssembly.Memory,
    ) as WebAssembly.Memory
    const grow = memory.grow.bind(memory)
    memory.grow = (pages: number): number => {
      if (memory.buffer.byteLength + pages * WASM_PAGE > 40e6 + 60 * pixels) throw new RangeError('Out of memory')
      return grow(pages)
    }
    done(instance)
    return instance.exports
  }
  if (!('ImageData' in globalThis)) Object.assign(globalThis, { ImageData })
  // Without `locateFile`, a codec looks for its wasm by its own URL, which a Worker does not have.
  const options = { noInitialRun: true, locateFile: (file: string) => file, instantiateWasm, printErr }
  return (await create(options)) as CodecInstance
}
