// Draws a component that has no view with components that have one. The rules that choose them are in catalog/stand-ins.
import type { Component } from '../define/component.ts'
import { layoutOf } from '../define/layout.ts'
import type { Role, Schema } from '../define/schema.ts'
import { type JsonObject, mapValues, own } from '../shared/json.ts'
import { type EvalContext, evaluateFields } from './evaluate.ts'
import type { Regional } from './format-date.ts'
import { type ActionRef, Node, type Wiring } from './node.ts'
import { Entries } from './stand-in-entries.ts'

/** A component with its resolved props. Its children are other parts, or nodes that are resolved already. */
export interface Part extends Omit<Wiring, 'ownerKey'> {
  component: Component
  props: JsonObject
  weight?: number
}

/** What is known of a component that has no view. */
export interface Unknown {
  type: string
  /** Resolved, with nodes for children. A binding with no data is undefined. */
  props: JsonObject
  /** What its catalog says of it, if we have the catalog. */
  schema: Schema | undefined
  /** How its figures and dates are written. */
  regional: Regional
  /** Binds the fields that it describes in its props, for these of its actions to send. */
  entriesFor(actions: ActionRef[]): Entries
}

export interface Guess {
  part: Part
  /** The name of what it is drawn as. */
  as: string
  /** The props with content that is not drawn. */
  omitted: string[]
  /** A sentence for the warning, on what else the stand-in cannot do. */
  note?: string
}

export interface StandIns {
  /** Undefined if it has nothing to draw. */
  guess(unknown: Unknown): Guess | undefined
  /** Whether a prop is about looks or behaviour, so that leaving it out loses nothing. */
  isSetting(prop: string, value: unknown): boolean
  /** Whether the config says what to draw this component as. */
  isMapped(type: string): boolean
}

/** Turns a node into its stand-in. `count` hears of each node that is added. False if there is nothing to draw. */
export function becomeStandIn(
  owner: Node,
  resolved: JsonObject,
  schema: Schema | undefined,
  outer: EvalContext,
  count: () => void,
): boolean {
  const { batch, regional, surface } = outer
  const entriesFor = (actions: ActionRef[]): Entries => new Entries(owner, outer, actions)
  const guess = batch.standIns?.guess({ type: owner.type, props: resolved, schema, regional, entriesFor })
  if (!guess) return false
  const { part, ...about } = guess
  const wire = surface.components.get(owner.id)?.wire
  let added = 0

  function fill(node: Node, { component, props, writes, onChange }: Part): Node {
    function add(given: Part | Node): Node {
      const child = given instanceof Node ? given : create(given)
      node.children.push(child)
      return child
    }
    function role(kind: Role, value: unknown): unknown {
      if (kind === 'child') return value ? add(value as Part) : undefined
      if (kind === 'children') return ((value ?? []) as Part[]).map(add)
      return kind === 'checks' ? (value ?? []) : (value ?? undefined)
    }
    const context = { ...outer, dialect: undefined, role }
    node.children = []
    node.props = evaluateFields(props, component.props, context)
    node.parsed = node.props
    node.kind = 'component'
    node.component = component
    node.layout = layoutOf(component, node.props)
    const bound = writes && mapValues(writes, (write) => ({ binding: own(wire, write.prop) ?? '', ...write }))
    node.wiring = { ownerKey: owner.key, writes: bound, onChange }
    const problem = component.problem?.(node.props, context.batch.budget)
    if (problem) context.report('invalid_component', problem)
    return node
  }

  function create(given: Part): Node {
    count()
    const node = new Node(`${owner.key}~${++added}`, owner.id, owner.scope)
    node.type = given.component.name
    node.weight = given.weight
    return fill(node, given)
  }

  owner.standIn = { ...about, given: owner.props }
  fill(owner, part)
  return true
}
