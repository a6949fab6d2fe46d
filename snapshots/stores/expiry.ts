// What expires has an empty marker beside it. Markers sort by time, so a sweep reads only the front of their list.
import type { SnapshotStore } from './store.ts'

const BATCH = 200

export const markerOf = (folder: string, expiresAt: number, name: string): string =>
  `${folder}/${String(expiresAt).padStart(15, '0')}-${name}`

/** Removes what is due, up to `batches` batches of it. `keyOf` gives the key that a marker stands for. */
export async function sweepFolder(
  store: SnapshotStore,
  folder: string,
  keyOf: (marker: string) => string,
  now: () => number,
  batches: number,
): Promise<void> {
  for (let batch = 0; batch < batches; batch++) {
    const due = (await store.list(folder, BATCH)).filter((marker) => Number(/\d+/.exec(marker)) <= now())
    for (const marker of due) {
      await store.delete(keyOf(marker))
      await store.delete(marker)
    }
    if (due.length < BATCH) return
  }
}
