import { deflateSync } from 'node:zlib'
import type { Platform } from './platform.ts'

export const deflate: Platform['deflate'] = async (bytes) => deflateSync(bytes, { level: 3 })
