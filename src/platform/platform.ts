import type { Bytes } from '../shared/bytes.ts'
import type { Limits } from '../shared/limits.ts'

export type WasmName =
  | 'layout'
  | 'harfbuzz'
  | 'subset'
  | 'callback'
  | 'pdf'
  | 'resvg'
  | 'takumi'
  | 'webp'
  | 'avif'
  | 'jpeg-decoder'
  | 'jpeg-encoder'
  | 'webp-encoder'

/** One of the package's programs, in a process of its own. It takes one message at a time. */
export interface ChildProgram {
  ended: boolean
  ask(message: object): Promise<unknown>
}

/** All that differs between Node and a Worker. */
export interface Platform {
  /** How many fetches the runtime lets one request wait for. By default, any number. */
  fetchesAtOnce?: number
  /** The defaults of limits, where there is less room than on Node. */
  limits?: Partial<Limits>
  /** Whether memory, more than time, bounds what can be decoded. */
  scarceMemory?: boolean
  /** Has a service outside our memory turn an image upright and fit it within a size. */
  scaleImage?(bytes: Bytes, width: number, height: number, type: 'image/jpeg' | 'image/webp'): Promise<Bytes>
  /** Reads a file of `dist/assets`; undefined when there is none. */
  readAsset(path: string): Promise<Bytes | undefined>
  wasm(name: WasmName): Promise<WebAssembly.Module>
  /** Absent where there are no processes, and so no native code. `timeout` is the seconds that an answer may take. */
  startProgram?(name: 'takumi', timeout?: number): ChildProgram
  /** Compresses to the zlib format. */
  deflate(bytes: Bytes): Promise<Bytes>
  /** `length` is that of the result, as far as it is known. */
  inflate(bytes: Bytes, length: number): Promise<Bytes>
  /** Makes one request. With `publicOnly`, it must not connect to a private address, whatever the name resolves to. */
  fetch(url: URL, init: RequestInit, publicOnly: boolean): Promise<Response>
}

export async function requireAsset(platform: Platform, path: string): Promise<Bytes> {
  const bytes = await platform.readAsset(path)
  if (!bytes) throw new Error(`The asset ${path} is missing. Serve the package's dist/assets folder with the renderer.`)
  return bytes
}
