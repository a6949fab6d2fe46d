import { randomUUID } from 'node:crypto'
import { link, mkdir, open, readdir, readFile, rename, rm, stat } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { ifMissing, writeAtomically } from './atomic-file.ts'
import type { SnapshotStore } from './store.ts'

const SCRATCH = '.incomplete'
/** Older than this, a file in the scratch folder belongs to no running process. */
const ABANDONED_MS = 60_000

async function syncFolder(path: string): Promise<void> {
  // Windows cannot open a folder, and makes a rename durable by itself.
  if (process.platform === 'win32') return
  const folder = await open(path, 'r')
  await folder.sync().finally(() => folder.close())
}

/** Files under a folder, each written whole or not at all. */
export function directoryStore(directory: string): SnapshotStore {
  const root = resolve(directory)
  const scratch = join(root, SCRATCH)

  async function removeAbandoned(): Promise<void> {
    for (const name of await readdir(scratch).catch(ifMissing([]))) {
      const age = Date.now() - ((await stat(join(scratch, name)).catch(ifMissing(undefined)))?.mtimeMs ?? 0)
      if (age > ABANDONED_MS) await rm(join(scratch, name), { force: true })
    }
  }

  async function write(key: string, bytes: Uint8Array, place: typeof rename): Promise<void> {
    const path = join(root, key)
    const isNewRoot = (await mkdir(scratch, { recursive: true })) !== undefined
    await mkdir(dirname(path), { recursive: true })
    await writeAtomically(path, join(scratch, randomUUID()), bytes, place)
    await Promise.all([dirname(path), root, ...(isNewRoot ? [dirname(root)] : [])].map(syncFolder))
  }

  return {
    get: (key) => readFile(join(root, key)).catch(ifMissing(undefined)),
    put: (key, bytes) => write(key, bytes, rename),
    // Unlike a rename, a link fails if its name is taken.
    create: (key, bytes) =>
      write(key, bytes, link).then(
        () => true,
        (error) => (error.code === 'EEXIST' ? false : Promise.reject(error)),
      ),
    async delete(key) {
      await rm(join(root, key), { force: true })
      await syncFolder(dirname(join(root, key))).catch(ifMissing(undefined))
    },
    async list(folder, limit) {
      // Listing is how expired records are found, so it is also the time to tidy up after a crash.
      await removeAbandoned()
      const names = await readdir(join(root, folder)).catch(ifMissing([]))
      return names
        .sort()
        .slice(0, limit)
        .map((name) => `${folder}/${name}`)
    },
  }
}

export const storeOnNode = (store: SnapshotStore | string = '.a2ui-snapshots'): SnapshotStore =>
  typeof store === 'string' ? directoryStore(store) : store
