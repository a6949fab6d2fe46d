import type { OwnDiagnostic } from '../../shared/error.ts'
import type { PushResult } from '../batch.ts'
import { MissingPart } from './registry.ts'

const NOT_LOADED: OwnDiagnostic = {
  code: 'not_hydrated',
  message:
    'These messages need a part of the runtime that could not be loaded. Check the network, and push them again.',
}

type Step = () => PushResult

/** Gives a function that runs pushes in their order. One that needs a part waits for it, and later ones wait behind. */
export function pushQueue(isClosed: () => boolean): (step: Step) => PushResult {
  let last: Promise<PushResult> | undefined

  function attempt(step: Step): PushResult | Promise<PushResult> {
    try {
      return isClosed() ? { applied: false, diagnostics: [] } : step()
    } catch (error) {
      if (!(error instanceof MissingPart)) throw error
      return error.arrival.then(
        () => attempt(step),
        () => ({ applied: false, diagnostics: [NOT_LOADED] }),
      )
    }
  }

  return (step) => {
    const run = (): ReturnType<typeof attempt> => attempt(step)
    const outcome = last ? last.then(run, run) : run()
    if (!(outcome instanceof Promise)) return outcome
    const done: Promise<PushResult> = outcome.finally(() => {
      if (last === done) last = undefined
    })
    last = done
    const pending = done.then((result) => {
      if (result.diagnostics.length && !result.applied)
        console.error('A push that had to wait was refused:', result.diagnostics)
      return result.pending ?? result
    })
    return { applied: false, diagnostics: [], pending }
  }
}
