// What the handlers of a React view were seen to do, for the tokens of its card. See src/targets/controls.
import type { ActionRef, Node } from '../surface/node.ts'
import { emptySurface, type Surface, setData } from '../surface/surface.ts'
import type { Field } from './fields.ts'

export interface Write {
  path: string
  value: unknown
}

/** The action that a button sends, and the component that has it. */
export interface Press {
  node: Node
  action: ActionRef
  label: string
}

export interface ViewControls {
  fields: Field[]
  /** For each of the view's buttons, in the order of its markup. */
  presses: (Press | undefined)[]
}

export const viewControls = new WeakMap<Node, ViewControls>()

/** The actions that a handler has a part in: it makes the event up, or first writes these to the data. */
export const preparations = new WeakMap<ActionRef, Write[]>()

/** A copy of a surface with some data changed. */
export function withWrites(surface: Surface, writes: Write[]): Surface {
  if (!writes.length) return surface
  const copy = { ...surface, data: emptySurface(surface.id, surface.version).data }
  copy.data.set('/', structuredClone(surface.data.get('/')))
  for (const { path, value } of writes) setData(copy, path, value)
  return copy
}
