import { open, rename, rm } from 'node:fs/promises'

export const ifMissing =
  <Value>(value: Value) =>
  (error: NodeJS.ErrnoException): Value => {
    if (error.code === 'ENOENT') return value
    throw error
  }

/** Writes a draft, flushes it and renames it, so that a kill or a full disk leaves the old file or the new one. */
export async function writeAtomically(path: string, draft: string, bytes: Uint8Array, place = rename): Promise<void> {
  try {
    const file = await open(draft, 'wx')
    await file
      .writeFile(bytes)
      .then(() => file.sync())
      .finally(() => file.close())
    await place(draft, path)
  } finally {
    await rm(draft, { force: true })
  }
}
