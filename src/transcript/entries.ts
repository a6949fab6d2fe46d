// A card that was answered shows what was sent. With the agent's own values, it would misstate the answer.
import type { ActionNote } from '../input/notes.ts'
import { bindingPath } from '../protocol/versions.ts'
import { isObject, type JsonObject, keyOf, own } from '../shared/json.ts'
import { canonical, pointer } from '../surface/action-inputs.ts'
import type { BatchContext } from '../surface/batch-context.ts'
import type { Surface } from '../surface/surface.ts'
import { writeData } from '../surface/write-data.ts'

/** The context of each event of this name among a component's props. */
function contextsIn(value: unknown, name: string): JsonObject[] {
  if (typeof value !== 'object' || !value) return []
  const { event } = value as JsonObject
  if (!isObject(event)) return Object.values(value).flatMap((item) => contextsIn(item, name))
  return event.name === name && isObject(event.context) ? [event.context] : []
}

const valueAt = (value: unknown, path: string): unknown =>
  path
    .split('/')
    .filter(Boolean)
    .reduce(
      (outer, key) => (typeof outer === 'object' ? own((outer ?? {}) as JsonObject, keyOf(key)) : undefined),
      value,
    )

/**
 * Writes what an action sent into the fields that it came from, and nothing else of its context. A field in a list's
 * row is left as it was, since an action does not say which row it is from. Secrets are removed afterwards.
 */
export function showEntries(
  surface: Surface,
  { name, sourceComponentId, context = {} }: ActionNote,
  batch: BatchContext,
): void {
  const absolute = (value: unknown): string[] => {
    const path = bindingPath(value, surface.dialect)
    return path?.startsWith('/') ? [canonical(path)] : []
  }
  const wires = [...surface.components.values()].map(({ wire }) => wire)
  const source = wires.filter(({ id }) => id === sourceComponentId)
  const [asked = {}] = contextsIn(source.length ? source : wires, name)
  const fields = new Set(wires.flatMap(({ value }) => absolute(value)))
  batch.budget.spend('textLength', wires.length + (Object.keys(asked).length * fields.size) / 8)
  for (const [key, binding] of Object.entries(asked))
    for (const sent of absolute(binding))
      for (const field of fields) {
        const entry = field.startsWith(sent) ? valueAt(own(context, key), field.slice(sent.length)) : undefined
        if (entry !== undefined) writeData(surface, pointer(field), entry, batch, { surfaceId: surface.id })
      }
}
