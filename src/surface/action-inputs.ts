// Which inputs an action depends on. A live card and `readAction` both refuse an answer by this rule.
import { isObject, type JsonObject } from '../shared/json.ts'
import { type EvalContext, evaluate, evaluateFields } from './evaluate.ts'
import type { Node } from './node.ts'
import { failingChecks } from './resolve.ts'
import type { Surface } from './surface.ts'

/** One spelling for each path, which ends in a slash so that a prefix is an ancestor. */
export const canonical = (path: string): string => `/${path}/`.replace(/\/+/g, '/')

/** A canonical path as the protocol spells it. */
export const pointer = (path: string): string => path.slice(0, -1) || '/'

/** Whether two canonical paths share any data. */
export const overlaps = (one: string, other: string): boolean => one.startsWith(other) || other.startsWith(one)

/** A component's checks, as the agent sent them. */
export function checksOf({ id, wiring }: Node, { components }: Surface): unknown[] | undefined {
  const { wire, component } = components.get(id) ?? {}
  const declared = Object.entries(component?.props.properties ?? {}).filter(([, { role }]) => role === 'checks')
  const checks =
    wiring?.writes?.value?.checks ??
    (component ? declared.map(([prop]) => prop) : ['checks']).flatMap((prop) => wire?.[prop] ?? [])
  return checks.length ? checks : undefined
}

/** A metric has a bound `value` too, and nobody may write to that. An input is what can have checks. */
export function isInput({ component, props, wiring }: Node): boolean {
  if (wiring) return wiring.writes?.value !== undefined
  const { value, checks } = component?.props.properties ?? {}
  return value !== undefined && checks?.role === 'checks' && props.disabled !== true && props.readOnly !== true
}

/** The messages of the checks that fail. */
export const failures = (checks: unknown[] | undefined, context: EvalContext): string[] =>
  evaluate(
    checks ?? [],
    { role: 'checks' },
    { ...context, role: (_, value) => failingChecks(value, context) },
  ) as string[]

type Checked = Pick<Node, 'id' | 'scope'> & { checks?: unknown[] }

/** The canonical paths that an event sends: directly, through a parent or through a function. */
export function pathsSent(event: JsonObject, context: EvalContext): Set<string> {
  const paths = new Set<string>()
  const listening = { ...context, onRead: (path: string) => paths.add(canonical(path)) }
  evaluateFields(isObject(event.context) ? event.context : {}, {}, listening)
  evaluate(event.userMessage, {}, listening)
  return paths
}

/** The inputs whose checks an event must pass, and the canonical paths that it and those checks read. */
export function inputsRead<Input extends Checked & { path: string }>(
  event: JsonObject,
  source: Checked,
  inputs: Input[],
  contextOf: (place: Checked) => EvalContext,
): { read: Set<Input>; paths: Set<string> } {
  const context = contextOf(source)
  const paths = pathsSent(event, context)
  const follow = (place: Checked): void =>
    void failures(place.checks, { ...contextOf(place), onRead: (path) => paths.add(canonical(path)) })
  follow(source)
  const others = new Map(inputs.map((input) => [input, canonical(input.path)]))
  // An input's checks may read more data, and the loop reaches those paths too.
  for (const path of paths) {
    context.batch.budget.spend('textLength', others.size / 8)
    for (const [input, written] of others) {
      if (!overlaps(path, written)) continue
      others.delete(input)
      follow(input)
    }
  }
  return { read: new Set(inputs.filter((input) => !others.has(input))), paths }
}
