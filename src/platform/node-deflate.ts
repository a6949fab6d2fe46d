import { deflateSync, inflateSync } from 'node:zlib'
import type { Platform } from './platform.ts'

export const deflate: Platform['deflate'] = async (bytes) => deflateSync(bytes, { level: 3 })

/** One piece holds a card's rows, so that they need not be joined. */
export const inflate: Platform['inflate'] = async (bytes) => inflateSync(bytes, { chunkSize: 1 << 20 })
