import type { Platform } from '../../platform/platform.ts'
import type { Bytes } from '../../shared/bytes.ts'
import type { Pixels } from './engine.ts'
import { startCodec } from './start-codec.ts'

export interface Codec {
  name: string
  /** In pixels. The file format can hold no more. */
  longestSide: number
  encode(platform: Platform, pixels: Pixels): Promise<Bytes | null>
}

export const JPEG: Codec = {
  name: 'JPEG',
  longestSide: 65_500,
  async encode(platform, { data, width, height }) {
    const { defaultOptions } = await import('@jsquash/jpeg/meta.js')
    const encoder = await import('@jsquash/jpeg/codec/enc/mozjpeg_enc.js')
    const codec = await startCodec(platform, 'jpeg-encoder', encoder, width * height)
    // Colour at half the resolution, which is usual, would blur coloured text.
    const crisp = { quality: 90, auto_subsample: false, chroma_subsample: 1 }
    const options = { ...defaultOptions, ...crisp, baseline: true, progressive: false, optimize_coding: false }
    return codec.encode(data as Bytes, width, height, options)
  },
}

/** Text and flat colour are both smaller and sharper without loss. A photo is several times larger. */
export const webpCodec = (hasPhotos: boolean): Codec => ({
  name: 'WebP',
  longestSide: 16_383,
  async encode(platform, { data, width, height }) {
    const { defaultOptions } = await import('@jsquash/webp/meta.js')
    const encoder = await import('@jsquash/webp/codec/enc/webp_enc_simd.js')
    const codec = await startCodec(platform, 'webp-encoder', encoder, width * height)
    const mode = hasPhotos ? { quality: 92, method: 2, low_memory: 1 } : { lossless: 1, quality: 20, method: 1 }
    return codec.encode(data as Bytes, width, height, { ...defaultOptions, ...mode })
  },
})
