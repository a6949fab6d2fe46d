// A baseline is an ordinary PNG, with its metadata in a text chunk. Being one file, it is replaced whole or not at all.
import { deflateSync, inflateSync } from 'node:zlib'
import manifest from '../../package.json' with { type: 'json' }
import type { Bytes } from '../../src/shared/bytes.ts'
import type { Diagnostic } from '../../src/shared/diagnostics.ts'
import { chunk, chunksOf } from '../../src/targets/picture/png.ts'
import type { Capture } from '../diff/capture.ts'

/** Raise this, and add a migration to `decodeBaseline`, whenever the meaning of the metadata changes. */
const FORMAT_VERSION = 1

/** A zTXt chunk starts with its keyword, a zero, and a zero for deflate. */
const KEYWORD = Buffer.from('a2ui-ssr\0\0')
const END_CHUNK_BYTES = 12

export interface Baseline extends Capture {
  /** The release that drew it, and at what scale. An image optimiser may have stripped these, and the parts. */
  packageVersion?: string
  scale?: number
  /** The first release recorded none of the rest, and had only Satori. */
  engine?: string
  /** Of all that the picture was drawn from, and of the picture itself. */
  fingerprint?: string
  /** The theme's tokens and the app's CSS variables, so that a changed one can be named. */
  tokens?: Record<string, string>
  /** The warnings that only drawing finds. */
  drawingWarnings?: Diagnostic[]
}

export function encodeBaseline({ png, ...known }: Baseline): Bytes {
  const metadata = { formatVersion: FORMAT_VERSION, packageVersion: manifest.version, ...known }
  const text = chunk('zTXt', Buffer.concat([KEYWORD, deflateSync(asciiJson(metadata), { level: 9 })]))
  return Buffer.concat([png.subarray(0, -END_CHUNK_BYTES), text, png.subarray(-END_CHUNK_BYTES)])
}

/** PNG text is Latin-1. */
const asciiJson = (value: unknown): string =>
  JSON.stringify(value).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)

/** A baseline that a later release wrote, which no update may replace. */
export class NewerBaseline extends Error {}

export function decodeBaseline(file: Buffer<ArrayBuffer>): Baseline {
  if (file.toString('latin1', 1, 4) !== 'PNG') throw new Error('it is not a PNG')
  for (const { type, data, start, end } of chunksOf(file)) {
    if (type !== 'zTXt' || !KEYWORD.equals(data.subarray(0, KEYWORD.length))) continue
    const { formatVersion, ...metadata } = JSON.parse(inflateSync(data.subarray(KEYWORD.length)).toString())
    if (formatVersion !== FORMAT_VERSION) {
      throw new NewerBaseline(
        `The baseline has format version ${formatVersion}, and this release reads ${FORMAT_VERSION}. Upgrade a2ui-ssr to ${metadata.packageVersion} or later.`,
      )
    }
    return { engine: 'satori', ...metadata, png: Buffer.concat([file.subarray(0, start), file.subarray(end)]) }
  }
  return { png: file, parts: [] }
}
