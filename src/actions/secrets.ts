// A token holds an empty string in place of each secret. Sent on, that could wipe the value that the agent has stored.
import type { Diagnostic } from '../shared/diagnostics.ts'
import type { Contents } from './contents.ts'
import type { Field } from './fields.ts'
import { canonical, overlap } from './paths.ts'
import type { Answer } from './payload.ts'

/** The paths of the secrets that were removed from the card, or that Slack never asked for, and that nobody `typed`. */
export function missingSecrets({ withheld = [], fields }: Contents, { from }: Answer, typed: Field[]): string[] {
  const unasked = from === 'slack' ? fields.flatMap(({ secret, path }) => (secret ? canonical(path) : [])) : []
  const filled = new Set(typed.map(({ path }) => canonical(path)))
  return [...new Set([...withheld, ...unasked])].filter((path) => !filled.has(path))
}

/** One refusal for each missing secret that the action has read, at its field. */
export function secretRefusals(
  { fields, source, surfaceId }: Contents,
  missing: string[],
  read: string[],
): Diagnostic[] {
  return missing
    .filter((secret) => read.some((path) => overlap(secret, path)))
    .map((secret) => ({
      code: 'check_failed',
      message: 'Enter the hidden value again: it is not kept in the card',
      surfaceId,
      componentId: (fields.find(({ path }) => canonical(path) === secret) ?? source).id,
    }))
}
