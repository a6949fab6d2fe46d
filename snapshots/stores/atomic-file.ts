import { open, rename, rm } from 'node:fs/promises'

export const ifMissing =
  <Value>(value: Value) =>
  (error: NodeJS.ErrnoException): Value => {
    if (error.code === 'ENOENT') return value
    throw error
  }

/** Writes a draft, flushes it and renames it, so that a kill or a full disk leaves the old file or the new one. */
export async function writeAtomically(path: string, draft: string, bytes: Uint8Array): Promise<void> {
  try {
    const file = await open(draft, 'wx')
    await file
      .writeFile(bytes)
      .then(() => file.sync())
      .finally(() => file.close())
    await rename(draft, path)
  } catch (error) {
    await rm(draft, { force: true })
    throw error
  }
}
