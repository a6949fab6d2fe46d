// What a component's view and its text form are both given.
import type { CommonContext } from '../define/component.ts'
import type { Action, Child } from '../define/props.ts'
import type { JsonObject } from '../shared/json.ts'
import { formatDate } from '../surface/format-date.ts'
import { mapProps, type Node } from '../surface/node.ts'
import { origins } from './button-address.ts'
import { type Environment, type Live, nodeOf } from './environment.ts'

export function viewProps(node: Node, childOf: (child: Node) => Child, live?: Live, readOnly = false): JsonObject {
  return mapProps(node.parsed, childOf, (ref): Action => {
    const run = (): void => (live ? live.run(node, ref) : node.listener?.send(ref))
    const action = { href: ref.href, inert: ref.inert || (readOnly && !ref.href), run }
    origins.set(action, { node, action: ref })
    return action
  }) as JsonObject
}

export function commonContext(
  node: Node,
  { regional, open, concealed }: Pick<Environment, 'regional' | 'open' | 'concealed'>,
): CommonContext {
  return {
    node,
    id: node.id,
    ...regional,
    isOpen: (child) => open.includes((nodeOf(child) ?? node).id),
    typeOf: (child) => nodeOf(child)?.component?.name ?? nodeOf(child)?.type,
    concealed: concealed.includes(node.key),
    formatDate: (value, pattern) => formatDate(value, pattern, regional),
  }
}
