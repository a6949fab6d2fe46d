import { ExpressionParser } from '@a2ui/web_core/expressions'
import { V0_9 } from '../protocol/versions.ts'
import { toText } from '../shared/json.ts'
import { type EvalContext, evaluate } from './evaluate.ts'

const parser = new ExpressionParser()

/** The calls in a template run in the catalog of the call that holds it, and are never the agent's. */
export function interpolate(template: string, catalogId: unknown, context: EvalContext): string {
  let parts: unknown[]
  try {
    parts = parser.parse(template)
  } catch {
    // The parser's own message quotes the text.
    context.report(
      'invalid_component',
      `An expression in formatString cannot be read. Close each \${, bracket and quote, or write \\\${ for plain text.`,
    )
    return template
  }
  // The parser spells bindings and calls the v0.9 way in every version.
  const surface = typeof catalogId === 'string' ? { ...context.surface, catalogId } : context.surface
  const batch = context.batch.askAgent ? { ...context.batch, askAgent: undefined } : context.batch
  const inner = { ...context, surface, batch, dialect: V0_9, fromAction: false }
  return parts.map((part) => toText(evaluate(part, {}, inner))).join('')
}
