import { read } from '../../src/input/processor.ts'
import { Diagnostics } from '../../src/shared/diagnostics.ts'
import { Budget, resolveLimits } from '../../src/shared/limits.ts'

/** The messages as the server counts them. An input that it would refuse has none. */
export function messagesIn(input: string): unknown[] {
  try {
    return read(input, new Budget(resolveLimits()), new Diagnostics(1)).messages
  } catch {
    return []
  }
}
