// Draws a surface once, only to see what each view does on a server. The whole tree is drawn, since a view may need
// its parent's context. Effects never run here.
import { type Element, isTag, type ParentNode } from 'domhandler'
import { parseDocument } from 'htmlparser2'
import { options, type VNode } from 'preact'
import { A2uiError } from '../../shared/diagnostics.ts'
import { Budget } from '../../shared/limits.ts'
import { Node } from '../../surface/node.ts'
import type { Card } from '../../view/card.ts'
import { nodeOf } from '../../view/environment.ts'
import { surfaceMarkup } from '../html/markup.tsx'
import type { TrialNeeds } from '../needs.ts'

export interface Trial {
  element?: Element
  failure?: { error: unknown }
  hasState?: boolean
  hasEffect?: boolean
  /** It read `window` or `document`, if only to ask whether there is one. */
  askedForBrowser?: boolean
}

/** Marks the elements that a view holds a ref to. */
export const HELD = 'data-a2ui-held'

/** Preact keeps these short names stable for its add-ons: a vnode's parent, and the hooks for a render and a hook. */
type Placed = VNode & { __?: Placed }
interface Hooks {
  vnode?(vnode: VNode): void
  __r?(vnode: Placed): void
  __h?(component: unknown, index: number, type: number): void
}
const STATE_HOOKS = [1, 2]
const EFFECT_HOOKS = [3, 4]

function ownerOf(vnode: Placed | undefined): Node | undefined {
  const node = nodeOf(vnode)
  return node instanceof Node ? node : vnode && ownerOf(vnode.__)
}

/** Runs a synchronous render, and tells `note` what each node's view does. All that it sets is put back. */
function observe(render: () => string, note: (node: Node, seen: Trial) => void): string {
  const hooks = options as Hooks
  const { vnode, __r, __h } = hooks
  const absent = ['window', 'document'].filter((name) => !(name in globalThis))
  let owner: Node | undefined
  const see = (seen: Trial): undefined => void (owner && note(owner, seen))
  hooks.vnode = (made) => {
    vnode?.(made)
    if (typeof made.type === 'string' && made.ref) Object.assign(made.props, { [HELD]: '' })
  }
  hooks.__r = (drawn) => {
    owner = ownerOf(drawn)
    __r?.(drawn)
  }
  hooks.__h = (component, index, type) => {
    if (STATE_HOOKS.includes(type)) see({ hasState: true })
    if (EFFECT_HOOKS.includes(type)) see({ hasEffect: true })
    __h?.(component, index, type)
  }
  for (const name of absent)
    Object.defineProperty(globalThis, name, { configurable: true, get: () => see({ askedForBrowser: true }) })
  try {
    return render()
  } finally {
    Object.assign(hooks, { vnode, __r, __h })
    for (const name of absent) Reflect.deleteProperty(globalThis, name)
  }
}

/** What each view that was reached did, by its node's key. */
export function runTrial(job: TrialNeeds, card: Card): Map<string, Trial> {
  const trials = new Map<string, Trial>()
  const note = (key: string, seen: Trial): void => void trials.set(key, Object.assign(trials.get(key) ?? {}, seen))
  function onViewError({ key }: Node, error: unknown): void {
    if (error instanceof A2uiError) throw error
    note(key, { failure: { error } })
  }
  function collect({ children }: ParentNode): void {
    for (const element of children.filter(isTag)) {
      const key = element.attribs['data-a2ui-key']
      if (key) note(key, { element })
      collect(element)
    }
  }
  // It has a budget of its own, or each element would count twice against the limits.
  const trying = { ...job, budget: new Budget(job.config.limits) }
  const markup = observe(
    () => surfaceMarkup(trying, card, { target: 'html', idPrefix: 'a2ui', traced: true, onViewError }),
    ({ key }, seen) => note(key, seen),
  )
  collect(parseDocument(markup))
  return trials
}
