import { callsRegex } from '../../../protocol/runtime-parts.ts'
import { flatten } from '../../../surface/node.ts'
import { type PushResult, Model as WholeModel } from '../../model.ts'
import { arrivalListeners, MissingPart, onMiss, part } from '../registry.ts'

export * from '../../model.ts'

type Push = Parameters<WholeModel['push']>

const NOT_LOADED = {
  code: 'not_hydrated',
  message:
    'These messages need a part of the runtime that could not be loaded. Check the network, and push them again.',
}

/** Holds a push that needs a part until that has arrived, and later pushes until it is done. */
export class Model extends WholeModel {
  readonly #redraw: () => void
  #last: Promise<PushResult> | undefined
  #isDisposed = false

  constructor(...[state, config, onChange, ...rest]: ConstructorParameters<typeof WholeModel>) {
    super(state, config, (...change) => onMiss('make do', () => onChange(...change)), ...rest)
    // An edit cannot wait, so it is drawn without the part, and again with it.
    this.#redraw = () => {
      this.refresh()
      onChange(this.root ? flatten(this.root).map(({ key }) => key) : [])
    }
  }

  override set(...edit: Parameters<WholeModel['set']>): void {
    arrivalListeners.add(this.#redraw)
    super.set(...edit)
  }

  override push(...[given, ...rest]: Push): PushResult {
    arrivalListeners.add(this.#redraw)
    // The caller may change its messages while they wait.
    const messages = structuredClone(given)
    const attempt = (): PushResult | Promise<PushResult> => this.#attempt(messages, ...rest)
    const outcome = this.#last ? this.#last.then(attempt, attempt) : attempt()
    if (!(outcome instanceof Promise)) return outcome
    const pending: Promise<PushResult> = outcome
      .then((result) => {
        if (result.diagnostics.length && !result.applied)
          console.error('A push that had to wait was refused:', result.diagnostics)
        return result
      })
      .finally(() => {
        if (this.#last === pending) this.#last = undefined
      })
    this.#last = pending
    return { applied: false, diagnostics: [], pending }
  }

  override dispose(): void {
    this.#isDisposed = true
    arrivalListeners.delete(this.#redraw)
    super.dispose()
  }

  #attempt(...push: Push): PushResult | Promise<PushResult> {
    if (this.#isDisposed) return { applied: false, diagnostics: [] }
    try {
      return onMiss('throw', () => {
        if (callsRegex(push[0])) part('patterns')
        return super.push(...push)
      })
    } catch (error) {
      if (!(error instanceof MissingPart)) throw error
      return error.arrival.then(
        () => this.#attempt(...push),
        () => ({ applied: false, diagnostics: [NOT_LOADED] }),
      )
    }
  }
}
