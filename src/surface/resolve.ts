import type { Component } from '../define/component.ts'
import { layoutOf } from '../define/layout.ts'
import type { Role, Schema } from '../define/schema.ts'
import { isActionAllowed } from '../protocol/actions.ts'
import { callName, isTemplate } from '../protocol/versions.ts'
import type { Code } from '../shared/codes.ts'
import { isObject, type JsonObject, mapValues, own } from '../shared/json.ts'
import { safeLink } from '../shared/safe-urls.ts'
import { quote } from '../shared/wording.ts'
import type { BatchContext } from './batch-context.ts'
import { ACCESSIBILITY, unusableAddress } from './common-props.ts'
import { blank, checkOutcome, type EvalContext, evaluate, evaluateFields } from './evaluate.ts'
import type { Regional } from './format-date.ts'
import { type Accessibility, ActionRef, Node, type Scope } from './node.ts'
import type { Admitted, Surface } from './surface.ts'
import { templateScopes } from './template.ts'
import { mayHoldTable } from './weights.ts'

export interface ResolveOptions {
  regional: Regional
  /** The limit that nodes count against. */
  counted?: 'nodes' | 'pictureNodes'
  /** Hears each path of the data that a component shows, or that its action would send. */
  onRead?(componentId: string, path: string): void
  /** What a user has entered into props that are bound to nothing, by node key. */
  local?: ReadonlyMap<string, JsonObject>
  /** The props that a user has changed, bound or not, by node key. */
  edited?: ReadonlyMap<string, ReadonlySet<string>>
  /** What a template's row is called in its nodes' keys. The default is its path, which changes if the row moves. */
  rowName?(path: string): string
}

export function evalContextOf(
  surface: Surface,
  componentId: string,
  scope: Scope,
  batch: BatchContext,
  regional: Regional,
): EvalContext {
  const at = { messageIndex: surface.components.get(componentId)?.messageIndex, surfaceId: surface.id, componentId }
  const report = (code: Code, message: string): void => batch.report(code, message, at)
  return { surface, batch, regional, scope, dialect: surface.dialect, calls: 0, fromAction: false, report }
}

function resolveAction(value: unknown, context: EvalContext): ActionRef {
  const wire = isObject(value) ? value : {}
  const { event, functionCall } = wire
  if (context.onRead && isObject(event)) evaluate(event.context, {}, context)
  if (isObject(event) && typeof event.name === 'string')
    return new ActionRef(wire, !isActionAllowed(event.name, context.batch.actions))
  if (!isObject(functionCall) || callName(functionCall, context.surface.dialect) !== 'openUrl')
    return new ActionRef(wire, false)
  const url = evaluate(
    isObject(functionCall.args) ? functionCall.args.url : undefined,
    { type: 'string', format: 'uri' },
    context,
  )
  const href = typeof url === 'string' ? safeLink(url) : undefined
  // An image's data is an address, but not one that a link may lead to.
  if (url && !href) context.report('invalid_url', unusableAddress())
  return new ActionRef(wire, !href, href)
}

export function failingChecks(value: unknown, context: EvalContext): string[] {
  const checks = Array.isArray(value) ? value : []
  context.batch.budget.spend('textLength', checks.length)
  return checks.filter(isObject).flatMap((check) => {
    const outcome = checkOutcome(check, context)
    if (outcome.valid === true || outcome.severity === 'warning' || outcome.severity === 'info') return []
    return (
      (evaluate(outcome.message ?? check.message, { type: 'string' }, { ...context, dialect: undefined }) as string) ||
      context.regional.say('Check this value')
    )
  })
}

/** A prop that Zod parses gets its blank only afterwards, so that a blank is never taken for the agent's value. */
function resolvingSchema({ props, zod: { parsers } }: Component): Schema {
  if (!parsers) return props
  const properties = { ...props.properties, ...mapValues(parsers, ({ input }) => input) }
  return { ...props, properties, required: props.required?.filter((prop) => !own(parsers, prop)) }
}

function parseFor(
  props: JsonObject,
  admitted: Admitted,
  context: EvalContext,
  edited?: ReadonlySet<string>,
): JsonObject | undefined {
  const { component, faultyProps } = admitted
  if (!component?.zod.parse) return component && props
  return component.zod.parse(props, {
    blank: (prop) => blank(component.props.properties?.[prop] ?? {}, context),
    isRequired: (prop) => component.props.required?.includes(prop) ?? false,
    isEdited: (prop) => edited?.has(prop) ?? false,
    refuse: (prop, message) => void ((prop && faultyProps.has(prop)) || context.report('invalid_component', message)),
  })
}

/** Gives a node its view, unless the component's schema refuses props that the view cannot do without. */
function bindView(node: Node, admitted: Admitted, context: EvalContext, edited?: ReadonlySet<string>): void {
  const { component } = admitted
  const parsed = parseFor(node.props, admitted, context, edited)
  node.kind = parsed ? 'component' : 'unknown'
  node.parsed = parsed ?? node.props
  if (!component || !parsed) return
  node.component = component
  node.layout = layoutOf(component, parsed)
  const problem = component.problem?.(parsed, context.batch.budget)
  if (problem) context.report('invalid_component', problem)
}

/** What a component's own code would be given, with its children, actions and checks left empty. */
export function propsWithoutChildren(admitted: Admitted, outer: EvalContext): JsonObject {
  const context = { ...outer, role: (role: Role) => (role === 'children' || role === 'checks' ? [] : undefined) }
  const props = evaluateFields(admitted.wire, admitted.component ? resolvingSchema(admitted.component) : {}, context)
  return parseFor(props, admitted, context) ?? props
}

/** Walks a surface from a component down, counting as it goes: a tiny input can describe an enormous tree. */
export function resolve(surface: Surface, batch: BatchContext, options: ResolveOptions, rootId = 'root'): Node {
  const { budget } = batch
  const instances = new Map<string, number>()
  const ancestors = new Set<string>()
  const schemas = new Map<Admitted, Schema>()

  function schemaOf(admitted: Admitted): Schema {
    const { component } = admitted
    const schema =
      schemas.get(admitted) ?? (component ? resolvingSchema(component) : batch.parts.inferSchema(admitted, surface))
    schemas.set(admitted, schema)
    return schema
  }

  function resolveRole(role: Role, value: unknown, parent: Node, context: EvalContext): unknown {
    if (role === 'action') return resolveAction(value, context)
    if (role === 'checks') return failingChecks(value, context)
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
    return Array.from(templateScopes(surface, value.path, parent.scope, budget), (scope) =>
      add(value.componentId, scope),
    )
  }

  /** Resolves the components that a React view may ask for by id. They are a prop, so that their arrival redraws it. */
  function addNamed(node: Node, strings: string[], context: EvalContext): void {
    const { path } = node.scope
    const ids = [...new Set(strings)].filter(
      (id) => surface.components.has(id) && !ancestors.has(path ? `${id}@${path}` : id) && id !== rootId,
    )
    if (ids.length) node.props['@named'] = resolveRole('children', ids, node, context)
    node.evalContext = context
  }

  function standIn(node: Node, admitted: Admitted, context: EvalContext): void {
    const sent = mapValues(schemaOf(admitted).properties ?? {}, () => undefined)
    const props = { ...sent, ...node.props, ...options.local?.get(node.key) }
    batch.parts.becomeStandIn(node, props, admitted.declared, context, () => budget.spend(options.counted ?? 'nodes'))
  }

  function visit(id: string, scope: Scope): Node {
    budget.spend(options.counted ?? 'nodes')
    budget.spend('textLength', id.length + scope.path.length)
    budget.enforce('depth', ancestors.size + 1)
    const instance = scope.path ? `${id}@${scope.path}` : id
    const key = scope.path && options.rowName ? `${id}@${options.rowName(scope.path)}` : instance
    const repeats = instances.get(instance) ?? 0
    instances.set(instance, repeats + 1)
    const node = new Node(repeats ? `${key}#${repeats}` : key, id, scope)
    const admitted = surface.components.get(id)
    if (!admitted) return node

    const { wire } = admitted
    const context = evalContextOf(surface, id, scope, batch, options.regional)
    if (options.onRead) context.onRead = (path) => options.onRead?.(id, path)
    if (ancestors.has(instance)) {
      context.report('cycle', `${quote(id)} contains itself. Remove it from the children of its own descendant.`)
      node.kind = 'cut'
      return node
    }
    ancestors.add(instance)
    budget.spend('textLength', wire.component.length)
    node.type = wire.component
    const local = options.local?.get(node.key)
    const withRoles: EvalContext = { role: (kind, value) => resolveRole(kind, value, node, context), ...context }
    node.props = evaluateFields(local ? { ...wire, ...local } : wire, schemaOf(admitted), withRoles)
    if (admitted.component?.mayName) addNamed(node, admitted.component.mayName(wire), context)
    if (typeof wire.weight === 'number' && wire.weight > 0) node.weight = Math.min(wire.weight, 1e6)
    node.accessibility = evaluate(wire.accessibility, ACCESSIBILITY, context) as Accessibility | undefined
    bindView(node, admitted, withRoles, options.edited?.get(node.key))
    if (!admitted.component && batch.standIns) standIn(node, admitted, context)
    ancestors.delete(instance)
    return node
  }

  const root = visit(rootId, { path: '' })
  if (mayHoldTable(root)) batch.parts.shareColumns(root)
  return root
}
