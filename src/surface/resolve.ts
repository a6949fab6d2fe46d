import { isActionAllowed } from '../actions.ts'
import type { Role, Schema } from '../define/schema.ts'
import { quote } from '../diagnostics.ts'
import { isObject, type JsonObject, segment } from '../json.ts'
import { enforce } from '../limits.ts'
import { callName, isTemplate } from '../protocol.ts'
import { safeLink } from '../url.ts'
import { ACCESSIBILITY } from './admit.ts'
import { evaluate, evaluateFields, type Place } from './evaluate.ts'
import type { Regional } from './format-date.ts'
import { inferSchema } from './infer.ts'
import { type Accessibility, ActionRef, Node, type Scope } from './node.ts'
import type { Rules } from './rules.ts'
import { type Admitted, absolutePath, readData, type Surface } from './surface.ts'

export interface ResolveOptions {
  regional: Regional
  /** The limit that nodes count against. */
  counted?: 'nodes' | 'pictureNodes'
  /** What a user has entered into props that are bound to nothing, by node key. */
  local?: ReadonlyMap<string, JsonObject>
}

export function placeOf(surface: Surface, componentId: string, scope: Scope, rules: Rules, regional: Regional): Place {
  const at = { messageIndex: surface.components.get(componentId)?.messageIndex, surfaceId: surface.id, componentId }
  const report = (code: string, message: string): void => rules.report(code, message, at)
  return { surface, rules, regional, scope, dialect: surface.dialect, calls: 0, fromAction: false, report }
}

function resolveAction(value: unknown, place: Place): ActionRef {
  const wire = isObject(value) ? value : {}
  const { event, functionCall } = wire
  if (isObject(event) && typeof event.name === 'string')
    return new ActionRef(wire, !isActionAllowed(event.name, place.rules.actions))
  if (!isObject(functionCall) || callName(functionCall, place.surface.dialect) !== 'openUrl')
    return new ActionRef(wire, false)
  const url = evaluate(
    isObject(functionCall.args) ? functionCall.args.url : undefined,
    { type: 'string', format: 'uri' },
    place,
  )
  const href = typeof url === 'string' ? safeLink(url) : undefined
  return new ActionRef(wire, !href, href)
}

function failingChecks(value: unknown, place: Place): string[] {
  return (Array.isArray(value) ? value : []).filter(isObject).flatMap((check) => {
    // Early drafts put the call in the check itself.
    const result = evaluate(check.condition ?? check, {}, place)
    const outcome = isObject(result) && 'valid' in result ? result : { valid: result }
    if (outcome.valid || (outcome.severity ?? 'error') !== 'error') return []
    return (
      (evaluate(outcome.message ?? check.message, { type: 'string' }, { ...place, dialect: undefined }) as string) ||
      'Check this value'
    )
  })
}

/** Walks a surface from a component down, counting as it goes: a tiny input can describe an enormous tree. */
export function resolve(surface: Surface, rules: Rules, options: ResolveOptions, rootId = 'root'): Node {
  const { budget } = rules
  const instances = new Map<string, number>()
  const ancestors = new Set<string>()
  const inferred = new Map<Admitted, Schema>()

  function schemaOf(admitted: Admitted): Schema {
    const schema = admitted.component?.props ?? inferred.get(admitted) ?? inferSchema(admitted.wire, surface)
    inferred.set(admitted, schema)
    return schema
  }

  function resolveRole(role: Role, value: unknown, parent: Node, place: Place): unknown {
    if (role === 'action') return resolveAction(value, place)
    if (role === 'checks') return failingChecks(value, place)
    const add = (id: string, scope = parent.scope): Node => {
      const node = visit(id, scope)
      parent.children.push(node)
      return node
    }
    if (role === 'child') return typeof value === 'string' ? add(value) : undefined
    if (!isTemplate(value)) {
      const ids = Array.isArray(value) ? value : [value]
      budget.spend('textLength', ids.length)
      return ids.filter((id) => typeof id === 'string').map((id) => add(id))
    }
    const path = absolutePath(value.path, parent.scope.path).replace(/\/$/, '')
    const data = readData(surface, path)
    // Keys, not indices: v0.8 keeps lists in maps, and a deleted item leaves a gap in an array.
    const items = typeof data === 'object' && data ? Object.entries(data) : []
    budget.spend('textLength', path.length + (Array.isArray(data) ? data.length : 0))
    return items
      .filter(([, item]) => item !== undefined && item !== null)
      .map(([key], index) =>
        add(value.componentId, { path: `${path}/${segment(key)}`, index: Array.isArray(data) ? Number(key) : index }),
      )
  }

  function visit(id: string, scope: Scope): Node {
    budget.spend(options.counted ?? 'nodes')
    budget.spend('textLength', id.length + scope.path.length)
    enforce(budget.limits, 'depth', ancestors.size + 1)
    const instance = scope.path ? `${id}@${scope.path}` : id
    const repeats = instances.get(instance) ?? 0
    instances.set(instance, repeats + 1)
    const node = new Node(repeats ? `${instance}#${repeats}` : instance, id, scope)
    const admitted = surface.components.get(id)
    if (!admitted) return node

    const { wire, component } = admitted
    const place = placeOf(surface, id, scope, rules, options.regional)
    if (ancestors.has(instance)) {
      place.report('cycle', `${quote(id)} contains itself. Remove it from the children of its own descendant.`)
      node.kind = 'cut'
      return node
    }
    ancestors.add(instance)
    budget.spend('textLength', wire.component.length)
    node.kind = component ? 'component' : 'unknown'
    node.type = wire.component
    node.component = component
    const local = options.local?.get(node.key)
    const role = (kind: Role, value: unknown): unknown => resolveRole(kind, value, node, place)
    node.props = evaluateFields(local ? { ...wire, ...local } : wire, schemaOf(admitted), { ...place, role })
    if (typeof wire.weight === 'number' && wire.weight > 0) node.weight = Math.min(wire.weight, 1e6)
    node.accessibility = evaluate(wire.accessibility, ACCESSIBILITY, place) as Accessibility | undefined
    const problem = component?.problem?.(node.props)
    if (problem) place.report('invalid_component', problem)
    ancestors.delete(instance)
    return node
  }

  return visit(rootId, { path: '' })
}
