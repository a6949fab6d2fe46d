// The keys that a host's `values` may have. A misspelt one would leave the old value to pass for the answer.
import { A2uiError, clip, hint, quote } from '../shared/diagnostics.ts'
import type { JsonObject } from '../shared/json.ts'
import type { Contents } from './contents.ts'
import { keysOf } from './fields.ts'

/** A token that an earlier release sealed does not list the card's other inputs, so it must let any key pass. */
export function refuseUnknownKeys(values: JsonObject, { fields, otherInputs }: Contents): void {
  if (!otherInputs) return
  const known = new Set([...fields.flatMap(keysOf), ...otherInputs])
  const unknown = Object.keys(values).filter((key) => !known.has(key))
  if (!unknown.length) return
  const named = clip(unknown.map((key) => quote(key)).join(', '), 400)
  throw new A2uiError(
    400,
    'invalid_payload',
    `The card has no input with the id ${named}. The keys of \`values\` are the ids of its inputs. ${hint(unknown[0], [...known])}`,
  )
}
