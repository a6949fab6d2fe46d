import { validate } from '../define/validate.ts'
import { canonicalCatalogId } from '../protocol/versions.ts'
import { hint, quote } from '../shared/diagnostics.ts'
import type { JsonObject } from '../shared/json.ts'
import { type BatchContext, findCatalog, findFunction } from './batch-context.ts'

/** Checks a call that the agent makes of the renderer against the catalog that it names. */
export function checkAgentCall(call: JsonObject, batch: BatchContext, messageIndex: number): void {
  const name = call['@call'] ?? call.call
  if (typeof name !== 'string') return
  const catalogId = typeof call.catalogId === 'string' ? canonicalCatalogId(call.catalogId, '1.0') : undefined
  const catalog = findCatalog(batch, catalogId)
  const found = findFunction(batch, name, catalogId)
  if (catalog && !catalog.functions.has(name)) {
    const advice = hint(name, [...catalog.functions.keys()])
    batch.report('unknown_function', `The function ${quote(name)} is not in the catalog. ${advice}`, { messageIndex })
    return
  }
  // Without a known catalog, the function may be one that only the live app has.
  if (!found) return
  const { schema, returnType } = found.entry
  const report = (message: string): void => batch.report('invalid_message', message, { messageIndex })
  validate(call.args ?? {}, schema, { subject: name, report })
  if (typeof call.returnType === 'string' && returnType !== 'any' && call.returnType !== returnType)
    report(`The call of ${quote(name)} has the wrong \`returnType\`: ${quote(returnType)} is due. Correct the call.`)
}
