// A token holds a blank in place of each secret. Sent on, that could wipe the value that the agent has stored.
import type { OwnDiagnostic } from '../shared/diagnostics.ts'
import type { JsonObject } from '../shared/json.ts'
import { canonical, overlaps, pathsSent, pointer } from '../surface/action-inputs.ts'
import type { EvalContext } from '../surface/evaluate.ts'
import { readData, type Surface } from '../surface/surface.ts'
import type { Say } from '../words/say.ts'
import type { Field } from './fields.ts'
import { withWrites } from './view-controls.ts'

/** The canonical paths of the data that was removed from a surface. */
export const removedPaths = ({ secrets }: Surface): string[] =>
  [...secrets.removed].flatMap((key) => (key.startsWith('/') ? canonical(key) : []))

/** A password input in a React view shows that its data is secret only once the view is drawn. */
export function withoutSecretsOf(fields: Field[], surface: Surface): Surface {
  const found = fields.flatMap(({ secret, path }) => (secret ? pointer(canonical(path)) : []))
  const filled = found.filter((path) => (readData(surface, path) ?? '') !== '')
  const { paths, removed } = surface.secrets
  return {
    ...withWrites(
      surface,
      filled.map((path) => ({ path, value: '' })),
    ),
    secrets: { paths: new Set([...paths, ...found]), removed: new Set([...removed, ...filled]) },
  }
}

/** Those of the canonical `paths` that none of `fields` writes. */
export function unwritten(paths: string[], fields: Field[]): string[] {
  const written = new Set(fields.map(({ path }) => canonical(path)))
  return [...new Set(paths)].filter((path) => !written.has(path))
}

/** Those of the canonical `paths` that an event would send. */
export function sentOf(paths: string[], event: JsonObject, context: EvalContext): string[] {
  const sent = paths.length ? [...pathsSent(event, context)] : []
  return paths.filter((path) => sent.some((other) => overlaps(path, other)))
}

/** The refusal for a secret that was not entered, at its field. */
export const enterAgain = (secret: string, fields: Field[], surfaceId: string, say: Say): OwnDiagnostic => ({
  code: 'check_failed',
  message: say('Enter this again to send. The saved value is hidden'),
  surfaceId,
  componentId: fields.find(({ path }) => canonical(path) === secret)?.id,
})
