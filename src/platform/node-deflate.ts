import { deflateSync, inflateSync } from 'node:zlib'
import type { Platform } from './platform.ts'

export const deflate: Platform['deflate'] = async (bytes) => deflateSync(bytes, { level: 3 })

/** One piece holds the whole, so that nothing is joined. A damaged file may claim any length. */
export const inflate: Platform['inflate'] = async (bytes, length) =>
  inflateSync(bytes, { chunkSize: Math.min(length, 1 << 24) + 64 })
