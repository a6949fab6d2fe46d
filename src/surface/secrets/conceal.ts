// Secrets are removed from the surface itself before anything is resolved, so that no output, state, stored record
// or diagnostic can hold one. A path that was ever secret stays so, whatever becomes of its field.
import type { Schema } from '../../define/schema.ts'
import { bindingPath } from '../../protocol/versions.ts'
import { isObject, type JsonObject, mapValues, own } from '../../shared/json.ts'
import type { BatchContext } from '../batch-context.ts'
import { type EvalContext, evaluate } from '../evaluate.ts'
import type { Regional } from '../format-date.ts'
import { flatten, type Node, type Scope } from '../node.ts'
import { evalContextOf, propsWithoutChildren } from '../resolve.ts'
import { type Admitted, absolutePath, literalKey, readData, type Surface } from '../surface.ts'
import { guessSecrets, MARKER_PROPS, mayHaveSecrets } from './detect.ts'
import { scopesOf } from './scopes.ts'

const ANY: Schema = {}

const isFilled = (value: unknown): boolean => (value ?? '') !== ''

/** One spelling for each path, since `/a//b/` and `/a/b` are the same data. */
const canonical = (path: string): string => `/${path.split('/').filter(Boolean).join('/')}`

/** A field's checks repeat its value when that is a literal. */
export function without(secrets: Set<unknown>, value: unknown): unknown {
  if (secrets.has(value)) return ''
  if (Array.isArray(value)) return value.map((item) => without(secrets, item))
  return isObject(value) ? mapValues(value, (item) => without(secrets, item)) : value
}

function secretProps(admitted: Admitted, context: EvalContext): string[] {
  const { component, wire } = admitted
  const markers = Object.fromEntries(MARKER_PROPS.map((prop) => [prop, evaluate(own(wire, prop), ANY, context)]))
  const stated = component?.secrets?.(propsWithoutChildren(admitted, context)) ?? []
  return [...new Set([...stated, ...guessSecrets(admitted, markers)])].filter((prop) => prop in wire)
}

/** Notes the paths that one instance of a component takes its secrets from. Returns the props that are not just bindings. */
function remember(admitted: Admitted, context: EvalContext): string[] {
  const { surface } = context
  return secretProps(admitted, context).filter((prop) => {
    const value = admitted.wire[prop]
    evaluate(value, ANY, { ...context, onRead: (path) => surface.secrets.paths.add(canonical(path)) })
    return bindingPath(value, surface.dialect) === undefined && isFilled(value)
  })
}

/** Blanks every secret of a surface, drawn or not. `found` gains the values that were removed. */
export function conceal(surface: Surface, batch: BatchContext, regional: Regional, found?: Set<unknown>): void {
  const { components, replaced, secrets } = surface
  const versions = [...replaced, ...components.values()]
  const suspects = versions.filter(mayHaveSecrets)
  // Whatever is wrong with these components is reported when they are resolved.
  const quiet = { ...batch, report() {} }
  const ids = new Set(suspects.map(({ wire }) => wire.id))
  const scopes = ids.size ? scopesOf(ids, versions, surface, quiet.budget) : undefined
  for (const admitted of suspects) {
    const { id } = admitted.wire
    const instances = scopes?.get(id)?.length ? (scopes.get(id) as Scope[]) : [{ path: '' }]
    const literals = instances.flatMap((scope) => {
      quiet.budget.spend('textLength', 40)
      return remember(admitted, evalContextOf(surface, id, scope, quiet, regional))
    })
    if (!literals.length || components.get(id) !== admitted) continue
    const blanked = new Set(literals)
    const values = new Set([...blanked].map((prop) => admitted.wire[prop]))
    for (const value of values) found?.add(value)
    const wire: JsonObject = mapValues(admitted.wire, (value, prop) =>
      blanked.has(prop) ? '' : prop === 'checks' ? without(values, value) : value,
    )
    components.set(id, { ...admitted, wire: wire as Admitted['wire'] })
    secrets.removed.add(literalKey(id))
  }
  for (const path of secrets.paths) {
    if (!isFilled(readData(surface, path))) continue
    found?.add(readData(surface, path))
    surface.data.set(path, path === '/' ? {} : '')
    secrets.removed.add(path)
  }
}

/** The keys of the nodes whose secret was removed, which show dots in its place. */
export function concealedKeys({ secrets, components, dialect }: Surface, root: Node): string[] {
  if (!secrets.removed.size) return []
  const lostValue = ({ id, scope, component, parsed, wiring }: Node): boolean =>
    secrets.removed.has(literalKey(id)) ||
    (component?.secrets?.(parsed) ?? ['value']).some((prop) => {
      const path = bindingPath(components.get(id)?.wire[wiring?.writes?.[prop]?.prop ?? prop], dialect)
      return path !== undefined && secrets.removed.has(canonical(absolutePath(path, scope.path)))
    })
  return flatten(root)
    .filter(lostValue)
    .map(({ key }) => key)
}
