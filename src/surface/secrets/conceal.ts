// Secrets are removed from the surface itself before anything is resolved, so that no output, state, stored record
// or diagnostic can hold one. A path that was ever secret stays so, whatever becomes of its field.
import type { Schema } from '../../define/schema.ts'
import { bindingPath } from '../../protocol/versions.ts'
import { isObject, mapValues, own } from '../../shared/json.ts'
import type { BatchContext } from '../batch-context.ts'
import { type EvalContext, evaluate } from '../evaluate.ts'
import type { Regional } from '../format-date.ts'
import { flatten, type Node, type Scope } from '../node.ts'
import { evalContextOf, propsWithoutChildren } from '../resolve.ts'
import { type Admitted, absolutePath, literalKey, readData, type Surface, type WireComponent } from '../surface.ts'
import { guessSecrets, MARKER_PROPS, mayHaveSecrets } from './detect.ts'
import { mayHoldFields, type Slot, secretSlots, slotsHolding } from './fields.ts'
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

/** Notes the paths that secrets are taken from. Returns the slots that are not just bindings or data. */
function remember(slots: Slot[], context: EvalContext): Slot[] {
  const { secrets, dialect } = context.surface
  const onRead = (path: string): void => void secrets.paths.add(canonical(path))
  return slots.filter(({ holder, key, path }) => {
    if (path !== undefined) onRead(path)
    else evaluate(holder[key], ANY, { ...context, onRead })
    return path === undefined && bindingPath(holder[key], dialect) === undefined && isFilled(holder[key])
  })
}

/** A copy of a component with these slots blank, and without their values in its checks. */
function blanked(wire: WireComponent, slots: Slot[]): WireComponent {
  const values = new Set(slots.map(({ holder, key }) => holder[key]))
  const keys = new Map<unknown, string[]>()
  for (const { holder, key } of slots) keys.set(holder, [...new Set(keys.get(holder)).add(key)])
  function copy(value: unknown): unknown {
    if (Array.isArray(value)) return value.map(copy)
    if (!isObject(value)) return value
    return mapValues(value, (item, key) =>
      keys.get(value)?.includes(key) ? '' : key === 'checks' ? without(values, item) : copy(item),
    )
  }
  return copy(wire) as WireComponent
}

function removeLiterals(
  { components, secrets }: Surface,
  admitted: Admitted,
  slots: Slot[],
  found?: Set<unknown>,
): void {
  const { wire } = admitted
  if (!slots.length || components.get(wire.id) !== admitted) return
  for (const { holder, key } of slots) found?.add(holder[key])
  components.set(wire.id, { ...admitted, wire: blanked(wire, slots) })
  secrets.removed.add(literalKey(wire.id))
}

function removeData(surface: Surface, found?: Set<unknown>): void {
  const { paths, removed } = surface.secrets
  for (const path of paths) {
    if (!isFilled(readData(surface, path))) continue
    found?.add(readData(surface, path))
    surface.data.set(path, path === '/' ? {} : '')
    removed.add(path)
  }
}

/** Blanks every secret of a surface, drawn or not. `found` gains the values that were removed. */
export function conceal(surface: Surface, batch: BatchContext, regional: Regional, found?: Set<unknown>): void {
  const { components, replaced } = surface
  const versions = [...replaced, ...components.values()]
  const dataHoldsFields = mayHoldFields(surface.data.get('/'))
  const withFields = new Set(versions.filter(({ wire }) => dataHoldsFields || mayHoldFields(wire)))
  const suspects = versions.filter((admitted) => withFields.has(admitted) || mayHaveSecrets(admitted))
  // Whatever is wrong with these components is reported when they are resolved.
  const quiet = { ...batch, report() {} }
  const ids = new Set(suspects.map(({ wire }) => wire.id))
  const scopes = ids.size ? scopesOf(ids, versions, surface, quiet.budget) : undefined
  for (const admitted of suspects) {
    const { wire } = admitted
    const instances = scopes?.get(wire.id)?.length ? (scopes.get(wire.id) as Scope[]) : [{ path: '' }]
    const literals = instances.flatMap((scope) => {
      quiet.budget.spend('textLength', 40)
      const context = evalContextOf(surface, wire.id, scope, quiet, regional)
      const props = mayHaveSecrets(admitted) ? secretProps(admitted, context) : []
      const nested = withFields.has(admitted) ? secretSlots(wire, context) : []
      return remember([...props.map((key) => ({ holder: wire, key })), ...nested], context)
    })
    removeLiterals(surface, admitted, literals, found)
  }
  removeData(surface, found)
}

/** Blanks what a node's view was seen to put in a password input. Its props alone did not tell. */
export function concealShown(
  surface: Surface,
  { id, scope }: Node,
  texts: Set<string>,
  batch: BatchContext,
  regional: Regional,
): void {
  const admitted = surface.components.get(id)
  if (!admitted) return
  const context = evalContextOf(surface, id, scope, batch, regional)
  const { wire } = admitted
  const inProps = slotsHolding(texts, wire, context).filter(
    ({ holder, key }) => holder !== wire || !/^(id|component)$/.test(key),
  )
  // A view may read the data by itself.
  const slots = inProps.length ? inProps : slotsHolding(texts, { data: { [surface.dialect.path]: '/' } }, context)
  removeLiterals(surface, admitted, remember(slots, context))
  removeData(surface)
}

/** The keys of the nodes whose secret was removed, which show dots in its place. */
export function concealedKeys({ secrets, components, dialect }: Surface, root: Node): string[] {
  if (!secrets.removed.size) return []
  const lostValue = ({ id, scope, component, parsed, wiring }: Node): boolean =>
    // The fields of a form share its id, and only its passwords lost anything.
    (secrets.removed.has(literalKey(id)) && (!wiring?.writes?.value?.name || parsed.variant === 'obscured')) ||
    (component?.secrets?.(parsed) ?? ['value']).some((prop) => {
      const path = bindingPath(wiring?.writes?.[prop]?.binding ?? components.get(id)?.wire[prop], dialect)
      return path !== undefined && secrets.removed.has(canonical(absolutePath(path, scope.path)))
    })
  return flatten(root)
    .filter(lostValue)
    .map(({ key }) => key)
}
