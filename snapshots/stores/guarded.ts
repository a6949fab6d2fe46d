import { A2uiError } from '../../src/shared/diagnostics.ts'

/** The cause goes to the log and not to the caller, since it can hold paths. */
export async function guarded<Result>(failure: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work()
  } catch (cause) {
    if (cause instanceof A2uiError) throw cause
    console.error(cause)
    const { code } = cause as { code?: unknown }
    const reason =
      code === 'ENOSPC'
        ? 'the disk is full'
        : cause instanceof RangeError
          ? cause.message
          : `the store failed${typeof code === 'string' ? ` (${code})` : ''}`
    throw new A2uiError(503, 'store_failed', `${failure}: ${reason}. Check the store, and try again.`, { cause })
  }
}
