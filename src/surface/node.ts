import type { Component } from '../define/component.ts'
import type { Layout } from '../define/layout.ts'
import type { JsonObject } from '../shared/json.ts'
import type { EvalContext } from './evaluate.ts'

export interface Accessibility {
  label?: string
  description?: string
  live?: 'off' | 'polite' | 'assertive'
  hidden?: boolean
}

/** Where a value is evaluated: the data path that relative bindings start from, and the template's index. */
export interface Scope {
  path: string
  index?: number
}

/** Where an input of a stand-in puts what is entered. */
export interface Write {
  /** The owner's prop that takes the value. */
  prop: string
  convert?(value: unknown): unknown
  /** What that prop was sent as, which says whether it is bound. */
  binding?: unknown
  /** A field of a form has its own name and checks, beside those of the owner. */
  name?: string
  checks?: unknown[]
}

/** Ties a part of a stand-in to the component that it stands in for. */
export interface Wiring {
  ownerKey: string
  /** For each prop that a user can change. */
  writes?: Record<string, Write>
  /** Runs after each change. */
  onChange?: ActionRef
}

/** One drawn instance of a component, with every binding and call resolved. */
export class Node {
  /** Unique in its surface, and the same after data or other components change. */
  readonly key: string
  readonly id: string
  readonly scope: Scope
  /** A `pending` child has not arrived; an `unknown` one has no view; a `cut` one would contain itself. */
  kind: 'component' | 'unknown' | 'pending' | 'cut' = 'pending'
  type = ''
  component?: Component
  /** Holds Nodes where there are children, and ActionRefs where there are actions. */
  props: JsonObject = {}
  /** The props as the component's Zod schema outputs them, which is what its own code is given. */
  parsed: JsonObject = {}
  layout: Layout = {}
  children: Node[] = []
  weight?: number
  /** The least width of its column, if it is a cell of rows that share their columns. */
  columnWidth?: number
  accessibility?: Accessibility
  /** Set when it has no view of its own. `given` holds its own props, and `props` those of what it is drawn as. */
  standIn?: { as: string; omitted: string[]; note?: string; given: JsonObject }
  /** Its view draws only in a browser, so a server draws a stand-in or a box. */
  needsBrowser?: boolean
  /** The server's markup is not what a browser draws first, so there it is not adopted, but mounted afterwards. */
  mountsLater?: boolean
  /** What its view drew in the server's DOM, once its effects had run. */
  drawn?: Component['view']
  wiring?: Wiring
  /** For a React view, which may read the data itself. */
  evalContext?: EvalContext
  /** On a server, where a React view can neither write nor send, this is told what it would have. */
  declare listener?: { write(path: string, value: unknown): void; send(action: ActionRef): void }

  constructor(key: string, id: string, scope: Scope) {
    this.key = key
    this.id = id
    this.scope = scope
  }
}

/** An action as it was sent. Its context is resolved when it runs, not before. */
export class ActionRef {
  readonly wire: JsonObject
  readonly inert: boolean
  readonly href: string | undefined

  constructor(wire: JsonObject, inert: boolean, href?: string) {
    this.wire = wire
    this.inert = inert
    this.href = href
  }
}

/** Copies resolved props, replacing the children and the actions in them. */
export function mapProps(value: unknown, child: (node: Node) => unknown, action: (ref: ActionRef) => unknown): unknown {
  if (typeof value !== 'object' || value === null) return value
  if (value instanceof Node) return child(value)
  if (value instanceof ActionRef) return action(value)
  if (Array.isArray(value)) return value.map((item) => mapProps(item, child, action))
  // A schema's transform may have made a Date, or an instance of its own class.
  if (Object.getPrototypeOf(value) !== Object.prototype) return value
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapProps(item, child, action)]))
}

/** The actions in a node's props, at any depth. */
export function actionsOf({ props }: Node): ActionRef[] {
  const actions: ActionRef[] = []
  mapProps(props, Boolean, (action) => actions.push(action))
  return actions
}

/** A node's own content as plain data: equal for two nodes exactly when their views would draw the same. */
export const ownProps = (node: Node): JsonObject =>
  mapProps(
    { ...node.props, component: node.component?.name, weight: node.weight, accessibility: node.accessibility },
    ({ key, type, standIn, weight, columnWidth }) => ({ child: key, type, as: standIn?.as, weight, columnWidth }),
    (ref) => ({ ...ref }),
  ) as JsonObject

/** A node and all below it, each before its children. */
export function flatten(root: Node): Node[] {
  const nodes: Node[] = []
  function visit(node: Node): void {
    nodes.push(node)
    for (const child of node.children) visit(child)
  }
  visit(root)
  return nodes
}
