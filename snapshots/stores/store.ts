/** Where snapshots and answers are kept. A key is `folder/name`, in letters, digits and `-`. */
export interface SnapshotStore {
  /** Undefined if there is no such key. */
  get(key: string): Promise<Uint8Array | undefined>
  /** Resolves once the bytes are durable. A reader sees all of them or none, whatever happens part-way. */
  put(key: string, bytes: Uint8Array): Promise<void>
  /**
   * As `put`, unless the key is there already. Of calls at the same moment, from any process, just one resolves to true.
   * Only answers need it.
   */
  create?(key: string, bytes: Uint8Array): Promise<boolean>
  /** A key that is not there is no error. */
  delete(key: string): Promise<void>
  /** The first `limit` keys of a folder, in ascending order. */
  list(folder: string, limit: number): Promise<string[]>
}
