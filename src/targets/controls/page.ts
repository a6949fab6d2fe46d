// Draws a card once, and keeps the vnode behind each element that a person could use.
import type { Element } from 'domhandler'
import { DomUtils } from 'htmlparser2'
import { options, type VNode } from 'preact'
import { parseMarkup } from '../../document/parse.ts'
import type { JsonObject } from '../../shared/json.ts'
import { Budget } from '../../shared/limits.ts'
import type { Card } from '../../view/card.ts'
import { surfaceMarkup } from '../html/markup.tsx'
import type { MarkupNeeds } from '../needs.ts'

/** Preact keeps these short names stable for its add-ons: a vnode's parent, and the hook that runs before it is drawn. */
export type Drawn = VNode<JsonObject> & { __?: Drawn }
const hooks = options as { __b?(vnode: Drawn): void }

export interface Page {
  root: Element
  /** The root element of each plain view, by its node's key. */
  views: Map<string, Element>
  /** An element's vnode, and then those of the components around it. */
  vnodesOf(element: Element): Drawn[]
}

const MARK = 'data-a2ui-control'

export function drawPage(job: MarkupNeeds, card: Card): Page {
  const chains: Drawn[][] = []
  const unmarked = new Map<Drawn, Drawn['props']>()
  const { __b: next } = hooks
  hooks.__b = (vnode) => {
    next?.(vnode)
    if (
      typeof vnode.type !== 'string' ||
      !(vnode.props.role || /^(a|button|form|input|select|textarea)$/.test(vnode.type))
    )
      return
    const chain = [vnode]
    for (let outer = vnode.__; outer; outer = outer.__) if (typeof outer.type === 'function') chain.push(outer)
    if (!unmarked.has(vnode)) unmarked.set(vnode, vnode.props)
    vnode.props = { ...vnode.props, [MARK]: chains.push(chain) - 1 }
  }
  try {
    // It has a budget of its own, or each element would count twice against the limits.
    const apart = { ...job, budget: new Budget(job.config.limits) }
    const settings = { target: 'html', idPrefix: 'a2ui', traced: true, unscoped: true, paged: true } as const
    const root = parseMarkup(surfaceMarkup(apart, card, settings))
    const views = DomUtils.findAll(({ attribs }) => 'data-a2ui-plain' in attribs, root.children)
    return {
      root,
      views: new Map(views.map((element) => [element.attribs['data-a2ui-key'] ?? '', element])),
      vnodesOf: ({ attribs }) => chains[Number(attribs[MARK])] ?? [],
    }
  } finally {
    hooks.__b = next
    // A view may keep one vnode for all its renders.
    for (const [vnode, props] of unmarked) vnode.props = props
  }
}
