import type { Location } from '../shared/diagnostics.ts'
import type { BatchContext } from './batch-context.ts'
import { type Surface, setData } from './surface.ts'

/** The array slots that a write would skip: each serialises as `null,`. */
function holesOf(surface: Surface, segments: string[]): number {
  let holes = 0
  let value: unknown = surface.data.get('/')
  for (const key of segments) {
    if (/^\d+$/.test(key) && (value === undefined || value === null || Array.isArray(value))) {
      holes += Math.max(0, Math.min(Number(key), 10_000) - (value?.length ?? 0))
    }
    value = (value as Record<string, unknown> | null | undefined)?.[key]
  }
  return holes
}

/** Writes to the data model. Every write is charged in full, so that the total bounds both the result and the work. */
export function writeData(surface: Surface, path: string, value: unknown, batch: BatchContext, at: Location): void {
  const segments = path.split('/').filter(Boolean)
  batch.budget.enforce('depth', segments.length)
  const json = JSON.stringify(value) ?? ''
  batch.budget.spend('dataModelBytes', json.length + path.length + 5 * holesOf(surface, segments))
  surface.secrets.removed.delete(path)
  try {
    // Through JSON, so that the model holds only what a message can.
    setData(surface, path, json ? JSON.parse(json) : undefined)
  } catch (error) {
    batch.report(
      'invalid_message',
      `${(error as Error).message.slice(0, 240)} Write to a path inside an object or an array.`,
      at,
    )
  }
}
