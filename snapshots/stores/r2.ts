import type { SnapshotStore } from './store.ts'

/** The part of Cloudflare's `R2Bucket` that is used. */
export interface Bucket {
  get(key: string): Promise<{ arrayBuffer(): Promise<ArrayBuffer> } | null>
  /** Resolves to null if the condition does not hold. */
  put(key: string, value: Uint8Array, options?: { onlyIf: { etagDoesNotMatch: string } }): Promise<unknown>
  delete(key: string): Promise<void>
  list(options: { prefix: string; limit: number }): Promise<{ objects: { key: string }[] }>
}

/** R2 itself makes each write atomic and durable. */
export const r2Store = (bucket: Bucket): SnapshotStore => ({
  async get(key) {
    const object = await bucket.get(key)
    return object ? new Uint8Array(await object.arrayBuffer()) : undefined
  },
  put: async (key, bytes) => void (await bucket.put(key, bytes)),
  create: async (key, bytes) => (await bucket.put(key, bytes, { onlyIf: { etagDoesNotMatch: '*' } })) !== null,
  delete: (key) => bucket.delete(key),
  list: async (folder, limit) => (await bucket.list({ prefix: `${folder}/`, limit })).objects.map(({ key }) => key),
})
