// Preact's hooks for add-ons, by which we see what a team's views do. It keeps their short names stable.
import { type Component, options, type VNode } from 'preact'
import { Node } from '../../surface/node.ts'
import { nodeOf } from '../../view/environment.ts'

/** A vnode with its parent, its component, its element and the start of its ids. */
export type Placed = VNode & { __?: Placed; __c?: Component; __e?: unknown; __m?: [string, number] }

interface Hooks {
  vnode?(vnode: VNode): void
  diffed?(vnode: Placed): void
  /** A component is about to render. */
  __r?(vnode: Placed): void
  /** It calls a hook. */
  __h?(component: unknown, index: number, type: number): void
  /** Effects are skipped. */
  __s?: boolean
  debounceRendering?(flush: () => void): void
  requestAnimationFrame?(flush: () => void): void
}

export const hooks = options as Hooks

export const isEffectHook = (type: number): boolean => type === 3 || type === 4

/** The node whose view a vnode is in. */
export function ownerOf(vnode: Placed | undefined): Node | undefined {
  const node = nodeOf(vnode)
  return node instanceof Node ? node : vnode && ownerOf(vnode.__)
}

/** Adds to hooks that are functions, and sets the others. Returns a function that puts all back. */
export function addHooks(added: Hooks): () => void {
  const earlier = Object.fromEntries(Object.keys(added).map((name) => [name, hooks[name as keyof Hooks]]))
  for (const [name, hook] of Object.entries(added)) {
    const before =
      /^(vnode|diffed|__r|__h)$/.test(name) && (earlier[name] as ((...given: unknown[]) => void) | undefined)
    const both = (...given: unknown[]): void => {
      if (before) before(...given)
      hook(...given)
    }
    Object.assign(hooks, { [name]: before ? both : hook })
  }
  return () => void Object.assign(hooks, earlier)
}
