import type { CardRecord } from '../src/answers/records.ts'
import { toHex } from '../src/shared/bytes.ts'
import { A2uiError } from '../src/shared/diagnostics.ts'
import { AnswerBook } from './answers.ts'
import { decodeRecord, encodeRecord, type SnapshotRecord } from './record.ts'
import { markerOf, sweepFolder } from './stores/expiry.ts'
import { guarded } from './stores/guarded.ts'
import type { SnapshotStore } from './stores/store.ts'

const ID = /^[0-9a-f]{32}$/

export const newId = (): string => toHex(crypto.getRandomValues(new Uint8Array(16)))

type Lifetime = Pick<SnapshotRecord, 'id' | 'expiresAt'>

const recordKey = (id: string): string => `snapshots/${id}`

const expiryKey = ({ id, expiresAt }: Lifetime): string => markerOf('expiry', expiresAt ?? 0, id)

const notFound = (): A2uiError =>
  new A2uiError(404, 'not_found', 'There is no such snapshot. Check the id: it may have expired, or been deleted.')

/** Snapshots by id, and answers, over any store. */
export class Archive {
  readonly #store: SnapshotStore
  readonly now: () => number
  readonly answers: AnswerBook
  #sweptAt = 0

  constructor(store: SnapshotStore, now: () => number = Date.now) {
    this.#store = store
    this.now = now
    this.answers = new AnswerBook(store, now)
  }

  save(record: SnapshotRecord): Promise<void> {
    return guarded('The snapshot could not be saved', async () => {
      // The marker goes first: a record without one would never be removed.
      if (record.expiresAt) await this.#store.put(expiryKey(record), new Uint8Array())
      await this.#store.put(recordKey(record.id), encodeRecord(record))
    })
  }

  /** It sweeps too, since a host that only renders cards has nothing else that would. */
  readonly saveCard = async (card: CardRecord): Promise<void> => {
    await this.answers.saveCard(card)
    await this.sweepIfDue()
  }

  /** Refuses with a 404 that does not tell a wrong id from an expired one. */
  open(id: string): Promise<SnapshotRecord> {
    return guarded('The snapshot could not be read', async () => {
      const bytes = ID.test(id) ? await this.#store.get(recordKey(id)) : undefined
      const record = bytes && decodeRecord(bytes)
      if (record && (record.expiresAt ?? Infinity) > this.now()) return record
      if (record) await this.#remove({ id, expiresAt: record.expiresAt })
      throw notFound()
    })
  }

  /** Deletes by id, even a record that cannot be read. The sweep removes the expiry marker that such a one leaves. */
  delete(id: string): Promise<void> {
    return guarded('The snapshot could not be deleted', async () => {
      const bytes = ID.test(id) ? await this.#store.get(recordKey(id)) : undefined
      if (!bytes) throw notFound()
      let expiresAt: number | undefined
      try {
        expiresAt = Number(decodeRecord(bytes).expiresAt) || undefined
      } catch {}
      await this.#remove({ id, expiresAt })
      if (expiresAt && expiresAt <= this.now()) throw notFound()
    })
  }

  #remove(record: Lifetime): Promise<void> {
    return guarded('The snapshot could not be deleted', async () => {
      await this.#store.delete(recordKey(record.id))
      if (record.expiresAt) await this.#store.delete(expiryKey(record))
    })
  }

  /** Removes what has expired, up to `batches` batches of it. A failure is logged, and the next sweep tries again. */
  async sweep(batches = 10): Promise<void> {
    this.#sweptAt = this.now()
    try {
      await sweepFolder(this.#store, 'expiry', (marker) => recordKey(marker.slice(-32)), this.now, batches)
      await this.answers.sweep(batches)
    } catch (error) {
      console.error(error)
    }
  }

  /** For hosts with no timer: sweeps a little, at most once a minute. */
  async sweepIfDue(): Promise<void> {
    if (this.now() - this.#sweptAt >= 60_000) await this.sweep(1)
  }
}
