// A view may wrap another component's. That one then needs the same node, with the props that its own schema gives.
import type { Component } from '../define/component.ts'
import { layoutOf } from '../define/layout.ts'
import type { Schema } from '../define/schema.ts'
import type { JsonObject } from '../shared/json.ts'
import type { EvalContext } from '../surface/evaluate.ts'
import { Node } from '../surface/node.ts'
import { propsWithoutChildren } from '../surface/resolve.ts'
import type { Admitted } from '../surface/surface.ts'

const hasRole = ({ role, items, properties = {} }: Schema): boolean =>
  Boolean(role || (items && hasRole(items)) || Object.values(properties).some(hasRole))

/** `properties` are those that the wrapper hands on, which it may have changed. */
export function recast(node: Node, component: Component, properties: JsonObject, context: EvalContext): Node {
  const admitted = context.surface.components.get(node.id) as Admitted
  const wire = { ...properties, id: node.id, component: component.name }
  // The node alone has its children, actions and checks, and what was typed into a field that is bound to nothing.
  const resolved = Object.entries(component.props.properties ?? {})
    .filter(([prop, schema]) => hasRole(schema) || (prop === 'value' && properties.value === admitted.wire.value))
    .flatMap(([prop]) => (prop in node.parsed ? [[prop, node.parsed[prop]]] : []))
  const props = { ...propsWithoutChildren({ ...admitted, wire, component }, context), ...Object.fromEntries(resolved) }
  const inner = Object.assign(new Node(node.key, node.id, node.scope), {
    kind: node.kind,
    type: component.name,
    component,
    props,
    parsed: props,
    layout: layoutOf(component, props),
    children: node.children,
    accessibility: component.labelsItself ? node.accessibility : undefined,
    evalContext: node.evalContext,
  })
  // A node gets its listener after it is drawn.
  return Object.defineProperty(inner, 'listener', { get: () => node.listener })
}
