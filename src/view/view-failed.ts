import { A2uiError, clip, type Diagnostics } from '../shared/diagnostics.ts'
import type { Node } from '../surface/node.ts'

/** A view or a text form threw. That costs its own box, or the whole of a strict render. */
export function viewFailed(
  job: { strict: boolean; diagnostics: Diagnostics },
  surfaceId: string,
  node: Node,
  error: unknown,
): void {
  if (error instanceof A2uiError) throw error
  const message = `The view of ${node.type} failed: ${clip(String((error as Error)?.message ?? error), 200)}. Correct the view, or its props.`
  const at = { surfaceId, componentId: node.id }
  if (job.strict)
    throw new A2uiError(422, 'view_failed', message, {
      cause: error,
      diagnostics: [{ code: 'view_failed', message, ...at }],
    })
  job.diagnostics.report('view_failed', message, at)
}
