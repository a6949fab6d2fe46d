// The wasm instances that draw pictures are shared by all renders, and share a Worker's memory too.
import type { Platform } from '../../platform/platform.ts'

/** In a Worker, work that takes more than this may need the memory that an idle engine holds. */
const MANY_BYTES = 24_000_000

let turn: Promise<unknown> = Promise.resolve()
const releases = new Set<() => void>()

/** Runs work after all earlier work has ended. */
export function exclusively<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = turn.then(work)
  turn = result.then(
    () => {},
    () => {},
  )
  return result
}

/** Says how to let go of an idle instance, should other work need its memory. */
export function onMemoryNeeded(release: () => void): void {
  releases.add(release)
}

/** Call it only in your turn, when no other instance is at work. */
export function releaseIdleMemory(): void {
  for (const release of releases) release()
}

/** Lets idle instances go, if work that takes so many bytes may need theirs. Call it only in your turn. */
export function makeRoomFor({ scarceMemory }: Platform, bytes: number): void {
  if (scarceMemory && bytes > MANY_BYTES) releaseIdleMemory()
}
