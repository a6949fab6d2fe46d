import * as z from 'zod'
import type { StoredSurface } from '../src/protocol/stored-state.ts'
import { OPTIONS } from '../src/settings/options.ts'

const {
  hydrate: _hydrate,
  envelope: _envelope,
  from: _from,
  to: _to,
  subject: _subject,
  preheader: _preheader,
  teamsWebhook: _teamsWebhook,

  ...drawing
} = OPTIONS

export const snapshotOptions = z.strictObject({
  ...drawing,
  theme: drawing.theme.unwrap().default('light').describe('light, dark, auto, or a theme from the config'),
  expiresIn: drawing.expiresIn.describe("The snapshot's life in seconds. By default it never expires"),
})

export type SnapshotOptions = z.output<typeof snapshotOptions>

/** Raise this, and add a migration to `decodeRecord`, whenever the meaning of a record changes. */
export const FORMAT_VERSION = 1

/** One snapshot, whole: it is a single object in the store, so that it is there entirely or not at all. */
export interface SnapshotRecord {
  formatVersion: typeof FORMAT_VERSION
  id: string
  /** Milliseconds since 1970. */
  createdAt: number
  expiresAt?: number
  options: SnapshotOptions
  /** Every surface, drawn or not, as its shortest batch. Obscured values are already gone. */
  surfaces: StoredSurface[]
  width: number
  height: number
  alt: string
  /** Served as they are, for ever. Pictures are in base64. Chat pictures and older records have no link preview. */
  outputs: Record<'png' | 'html' | 'txt' | 'json', string> & { 'preview.png'?: string }
}

export const encodeRecord = (record: SnapshotRecord): Uint8Array => new TextEncoder().encode(JSON.stringify(record))

export function decodeRecord(bytes: Uint8Array): SnapshotRecord {
  let record: SnapshotRecord | undefined
  try {
    record = JSON.parse(new TextDecoder().decode(bytes))
  } catch {}
  if (record?.formatVersion === FORMAT_VERSION && record.outputs && record.surfaces) return record
  if (!record?.formatVersion || record.formatVersion === FORMAT_VERSION)
    throw new RangeError('its record is damaged. Restore it, or delete the snapshot')
  throw new RangeError(
    `the record has format version ${record.formatVersion}, and this release reads ${FORMAT_VERSION}. Upgrade a2ui-ssr`,
  )
}
