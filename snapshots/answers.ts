// Cards that can be answered, and the record by which each is answered once.
//
// Each try at handing an answer to the host is a numbered record, made by the store's atomic create, so just one process
// holds each try. A second record says how it ended. Nothing is changed or deleted before it expires, so whatever moment
// a process dies at, the next can read how far it got.
import { sha256 } from 'hono/utils/crypto'
import { type CardRecord, FORMAT_VERSION } from '../src/answers/records.ts'
import { A2uiError } from '../src/shared/diagnostics.ts'
import { markerOf, sweepFolder } from './stores/expiry.ts'
import { guarded } from './stores/guarded.ts'
import type { SnapshotStore } from './stores/store.ts'

/** `unknown`: the host may have the answer, so no other may take its place. */
export type Ending = 'taken' | 'refused' | 'unknown'

interface Try {
  /** When its holder must have given up, in milliseconds since 1970. */
  until: number
  /** The answer, encrypted, since it may hold a password. */
  sealed: string
}

export interface Claim {
  id: string
  /** Seconds since 1970. */
  expires: number
  sealed: string
  /** The longest that `deliver` takes, in milliseconds. */
  timeout: number
  deliver(sealed: string): Promise<Ending>
}

/** A request that began just before its token expired may still need the records. */
const GRACE_MS = 60_000
/** For the store's own writes, and for clocks that differ between machines. */
const SLACK_MS = 3_000
const POLL_MS = 100
/** Each request reads every earlier try. */
const MOST_TRIES = 100

const notTaken = (): A2uiError =>
  new A2uiError(
    502,
    'answer_not_taken',
    "The host did not take the answer, so it is not recorded. Send it again. The server's log has the cause.",
  )

/** A token's id has letters of both cases, which some folders do not tell apart. */
const nameOf = async (id: string): Promise<string> => ((await sha256(id)) as string).slice(0, 32)

function decode<Value>(bytes: Uint8Array): Value {
  const record = JSON.parse(new TextDecoder().decode(bytes))
  if (record.formatVersion === FORMAT_VERSION) return record
  throw new RangeError(
    `its record has format version ${record.formatVersion}, and this release reads ${FORMAT_VERSION}. Upgrade a2ui-ssr`,
  )
}

export class AnswerBook {
  readonly #store: SnapshotStore
  readonly #now: () => number

  constructor(store: SnapshotStore, now: () => number) {
    this.#store = store
    this.#now = now
  }

  #read<Value>(name: string): Promise<Value | undefined> {
    return guarded('The answer could not be read', async () => {
      const bytes = await this.#store.get(`answers/${name}`)
      return bytes && decode<Value>(bytes)
    })
  }

  #create(name: string, expires: number, record: object): Promise<boolean> {
    return guarded('The card or its answer could not be saved', async () => {
      if (!this.#store.create) throw new RangeError('the store has no `create` method, which answers need')
      // The marker goes first: a record without one would never be removed.
      await this.#store.put(markerOf('answer-expiry', expires * 1000 + GRACE_MS, name), new Uint8Array())
      return this.#store.create(
        `answers/${name}`,
        new TextEncoder().encode(JSON.stringify({ formatVersion: FORMAT_VERSION, ...record })),
      )
    })
  }

  async saveCard(card: CardRecord): Promise<void> {
    await this.#create(`${await nameOf(card.id)}-card`, card.expires, card)
  }

  async card(id: string): Promise<CardRecord | undefined> {
    return this.#read(`${await nameOf(id)}-card`)
  }

  /** The latest try, with its number counted from 1. `known` is a number that it has reached. */
  async #latest(name: string, known = 0): Promise<{ count: number; last?: Try; ending?: Ending }> {
    let [count, last] = [Math.max(0, known - 1), undefined as Try | undefined]
    for (
      let next = await this.#read<Try>(`${name}-${count + 1}`);
      next;
      next = await this.#read<Try>(`${name}-${count + 1}`)
    )
      [count, last] = [count + 1, next]
    return { count, last, ending: last && (await this.#read<{ ending: Ending }>(`${name}-${count}-end`))?.ending }
  }

  /** The answer that the host has taken, if there is one. */
  async taken(id: string): Promise<string | undefined> {
    const { last, ending } = await this.#latest(await nameOf(id))
    return ending === 'taken' ? last?.sealed : undefined
  }

  /** Hands the host this answer, unless an earlier one stands. Resolves to the one that the host has taken. */
  async decide({ id, expires, sealed, timeout, deliver }: Claim): Promise<string> {
    const name = await nameOf(id)
    for (let known = 0, hasWaited = false; ; ) {
      const { count, last, ending } = await this.#latest(name, known)
      known = count
      if (last && ending === 'taken') return last.sealed
      if (last && !ending && this.#now() < last.until) {
        hasWaited = true
        await new Promise((resume) => setTimeout(resume, POLL_MS))
        continue
      }
      // Those who waited share the failure, or twenty posts would each wait for all the tries before their own.
      if ((hasWaited && ending) || count >= MOST_TRIES) throw notTaken()
      // An earlier try may have delivered its answer, which must then be the one to stand.
      const isRetry = Boolean(last) && ending !== 'refused'
      const own: Try = { until: this.#now() + timeout + SLACK_MS, sealed: last && isRetry ? last.sealed : sealed }
      if (!(await this.#create(`${name}-${count + 1}`, expires, own))) continue
      const result = await deliver(own.sealed)
      // If this fails, the try runs out as a crashed one does, and the same answer is offered again under the same id.
      await this.#create(`${name}-${count + 1}-end`, expires, {
        ending: result === 'refused' && isRetry ? 'unknown' : result,
      }).catch(() => {})
      if (result !== 'taken') throw notTaken()
      return own.sealed
    }
  }

  sweep(batches: number): Promise<void> {
    return sweepFolder(
      this.#store,
      'answer-expiry',
      (marker) => marker.replace(/^.*?\d{15}-/, 'answers/'),
      this.#now,
      batches,
    )
  }
}
