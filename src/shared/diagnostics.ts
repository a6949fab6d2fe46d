import { closest, distance } from 'fastest-levenshtein'
import type { Code } from './codes.ts'
import { A2uiError, type Location, type OwnDiagnostic } from './error.ts'
import { mapValues } from './json.ts'
import { clip, plainName, quote } from './wording.ts'

// These have files of their own, which a page's first touch loads without this one.
export * from './error.ts'
export * from './wording.ts'

export type Report = (code: Code, message: string, location?: Location) => void

/** Ids and keys come from the input, and each diagnostic would repeat them at any length. */
const MAX_MESSAGE = 1_000
const MAX_NAME = 300
const MAX_REPEATS = 20_000

/** Collects a request's diagnostics, without repeats, up to a limit. */
export class Diagnostics {
  readonly list: OwnDiagnostic[] = []
  readonly #seen = new Set<string>()
  readonly #limit: number
  #repeats = 0

  constructor(limit: number) {
    this.#limit = limit
  }

  readonly report: Report = (code, given, location = {}) => {
    if (this.list.length >= this.#limit || this.#repeats > MAX_REPEATS) return
    const message = clip(given, MAX_MESSAGE)
    const at = mapValues({ ...location }, (value) => (typeof value === 'string' ? clip(value, MAX_NAME) : value))
    const key = JSON.stringify([message, at.surfaceId, at.componentId ?? at.messageIndex])
    if (this.#seen.has(key)) {
      if (++this.#repeats <= MAX_REPEATS) return
      this.list.push({ code, message: 'There are too many problems to list. Mend these, and look again.' })
    } else {
      this.#seen.add(key)
      this.list.push({ code, message, ...at })
    }
  }

  /** Strict mode: any problem refuses the whole batch. */
  refuseAny(): void {
    const [first] = this.list
    if (first) throw new A2uiError(422, first.code, first.message, { diagnostics: this.list })
  }
}

/** The end of a message about a name that is not among `choices`: the near miss, or else the choices. */
export function hint(given: unknown, choices: readonly string[]): string {
  if (!choices.length) return 'Remove it.'
  if (typeof given === 'string' && given.length < 64) {
    const plain = choices.map(plainName)
    const nearest = closest(plainName(given), plain)
    if (distance(plainName(given), nearest) <= Math.min(3, given.length / 3)) {
      return `Did you mean ${quote(choices[plain.indexOf(nearest)])}?`
    }
  }
  return `Use one of: ${choices
    .slice(0, 24)
    .map((choice) => clip(choice, 60))
    .join(', ')}${choices.length > 24 ? ', …' : '.'}`
}
